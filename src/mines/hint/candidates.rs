//! Picks the cells worth scoring, and the best of them.

use super::guesser::{Guesser, Root};
use super::lookahead::{Prospect, Trial};
use super::shapes::{interior_neighbours, is_in_pocket, is_plainly_dead};
use super::tuning::{FINALIST_REACH, POCKET, POCKET_CELLS, REACH, Traits};
use crate::Stop;
use crate::mines::odds::engine::{Field, Spot, Weight, how_many};

/// Scores closer than this are a tie, whatever rounding says, and the earlier candidate keeps it.
const TIE: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: Spot,
    safety: f64,
    /// A factor on its score, for what lies beyond the look-ahead.
    merit: f64,
    pub prospect: Prospect,
}

impl Candidate {
    /// No score can be higher.
    fn bound(&self) -> f64 {
        self.safety * self.merit
    }

    fn score(&self) -> f64 {
        self.prospect.score * self.merit
    }

    fn trial<'a, W: Weight>(&self, root: &'a Root<W>, floor: f64) -> Trial<'a, W> {
        Trial {
            frontier: &root.frontier,
            layouts: root.weighed.layouts,
            spot: self.spot,
            safety: self.safety,
            is_deep: false,
            floor: floor / self.merit,
        }
    }
}

impl<W: Weight> Guesser<W> {
    /// The whole frontier, the interior cells that lean on it, and the most cornered of the rest.
    pub(super) fn promising_cells(&mut self, field: &Field) -> Vec<Spot> {
        let mut cells = Vec::with_capacity(64);
        self.corners.clear();
        let mut fewest = u8::MAX;
        for &spot in &self.unknowns {
            if field.clues_around(spot) != 0 {
                cells.push(spot);
                continue;
            }
            let (around, interior) = (
                how_many(field.unknown_around(spot)),
                interior_neighbours(field, spot),
            );
            if interior < around {
                cells.extend((interior <= self.limits.interior_neighbours).then_some(spot));
            } else if around > 0 && around <= fewest {
                if around < fewest {
                    self.corners.clear();
                }
                fewest = around;
                self.corners
                    .extend((self.corners.len() < 4).then_some(spot));
            }
        }
        // These differ in nothing that the look-ahead can see, so one stands for all.
        cells.extend(self.corners.first());
        cells
    }

    /// The best of `cells` that is not dead.
    pub(super) fn best_of(
        &mut self,
        field: &mut Field,
        root: &Root<W>,
        cells: &[Spot],
    ) -> Result<Option<Candidate>, Stop> {
        let finalists = self.finalists(field, root, cells)?;
        let (mut best, mut best_rating) = (finalists.first().copied(), f64::MIN);
        for finalist in finalists.iter().filter(|_| finalists.len() > 1) {
            if self.is_tired() {
                break;
            }
            let deep = self.prospect(
                field,
                Trial {
                    is_deep: true,
                    ..finalist.trial(root, 0.0)
                },
            )?;
            let traits = Traits {
                log_score: finalist.score().ln(),
                log_safety: finalist.safety.ln(),
                log_deep_gain: (deep.score / finalist.prospect.score).ln(),
                doubt: deep.doubt / finalist.safety,
                wall_of_flips: self.stakes[finalist.spot].as_wall,
                interior_neighbours: interior_neighbours(field, finalist.spot).into(),
                mines_around: -f64::from(field.need(finalist.spot)),
            };
            if traits.rating() > best_rating + TIE {
                (best, best_rating) = (Some(*finalist), traits.rating());
            }
        }
        Ok(best)
    }

    /// The few that score highest, best first. A cell is dropped as soon as it cannot be one.
    fn finalists(
        &mut self,
        field: &mut Field,
        root: &Root<W>,
        cells: &[Spot],
    ) -> Result<Vec<Candidate>, Stop> {
        let mut candidates: Vec<Candidate> =
            cells.iter().map(|&spot| self.candidate(spot)).collect();
        candidates.sort_by(|a, b| b.bound().total_cmp(&a.bound()));
        let (mut leaders, mut least_bound, mut floor) = (Vec::<Candidate>::new(), 0.0, 0.0);
        for mut candidate in candidates {
            if candidate.bound() <= f64::max(least_bound, floor)
                || (self.is_tired() && !leaders.is_empty())
            {
                break;
            }
            if is_in_pocket(field, candidate.spot, POCKET_CELLS) {
                candidate.merit *= POCKET;
            }
            if candidate.bound() <= floor || is_plainly_dead(field, candidate.spot) {
                continue;
            }
            candidate.prospect = self.prospect(field, candidate.trial(root, floor))?;
            if !candidate.prospect.is_dead && candidate.score() > floor + TIE {
                least_bound = f64::max(least_bound, candidate.bound() * REACH);
                let place =
                    leaders.partition_point(|other| other.score() + TIE >= candidate.score());
                leaders.insert(place, candidate);
                leaders.truncate(self.limits.finalists);
                let last_place = leaders
                    .get(self.limits.finalists - 1)
                    .map_or(0.0, Candidate::score);
                floor = f64::max(leaders[0].score() * FINALIST_REACH, last_place);
            }
        }
        leaders.retain(|candidate| candidate.score() + TIE >= floor);
        Ok(leaders)
    }

    fn candidate(&self, spot: Spot) -> Candidate {
        let (risk, safety) = (self.risks[spot], 1.0 - self.risks[spot]);
        let credit = self.stakes[spot].credit().min(risk).min(safety);
        Candidate {
            spot,
            safety,
            merit: 1.0 + credit / safety,
            prospect: Prospect::default(),
        }
    }

    fn is_tired(&self) -> bool {
        self.counter.work > self.limits.work
    }
}
