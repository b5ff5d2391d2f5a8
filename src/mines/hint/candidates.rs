//! Picks the cells worth scoring, and the best of them.

use super::guesser::{Guesser, Root};
use super::lookahead::{Prospect, Trial};
use super::shapes::{interior_neighbours, is_in_pocket, is_plainly_dead};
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
                cells.extend((interior <= self.style.interior_neighbours).then_some(spot));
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
        let mut candidates: Vec<Candidate> = cells
            .iter()
            .map(|&spot| self.candidate(field, spot))
            .collect();
        candidates.sort_by(|a, b| b.bound().total_cmp(&a.bound()));
        let keep_share = if self.style.finalists > 1 {
            self.style.finalist_reach
        } else {
            1.0
        };
        let (mut scored, mut least_bound, mut floor) = (Vec::<Candidate>::new(), 0.0, 0.0);
        for mut candidate in candidates {
            let is_tired = self.counter.work > self.style.work && !scored.is_empty();
            if candidate.bound() <= f64::max(least_bound, floor) || is_tired {
                break;
            }
            if is_plainly_dead(field, candidate.spot) {
                continue;
            }
            if is_in_pocket(field, candidate.spot, self.style.pocket_cells) {
                candidate.merit *= self.style.pocket;
            }
            if candidate.bound() <= floor {
                continue;
            }
            candidate.prospect = self.try_candidate(field, root, &candidate, false, floor)?;
            if !candidate.prospect.is_dead && candidate.score() > floor + TIE {
                least_bound = f64::max(least_bound, candidate.bound() * self.style.reach);
                let place =
                    scored.partition_point(|other| other.score() + TIE >= candidate.score());
                scored.insert(place, candidate);
                let last_finalist = scored
                    .get(self.style.finalists - 1)
                    .map_or(0.0, Candidate::score);
                floor = f64::max(scored[0].score() * keep_share, last_finalist);
            }
        }
        scored.retain(|candidate| candidate.score() >= floor);
        scored.truncate(self.style.finalists);
        self.best_finalist(field, root, &scored)
    }

    fn candidate(&self, field: &Field, spot: Spot) -> Candidate {
        let risk = self.risks[spot];
        let credit = self.credits[spot].min(risk).min(1.0 - risk);
        Candidate {
            spot,
            safety: 1.0 - risk,
            merit: (1.0 + credit / (1.0 - risk))
                * (1.0 - self.style.crowd * f64::from(how_many(field.unknown_around(spot))))
                * if field.clues_around(spot) == 0 {
                    1.0 - self.style.inner
                } else {
                    1.0
                }
                * {
                    let c = field.cell(spot);
                    let s = field.size();
                    if c.row == 0 || c.col == 0 || c.row + 1 == s.rows || c.col + 1 == s.cols {
                        1.0 - self.style.rim
                    } else {
                        1.0
                    }
                },
            prospect: Prospect::default(),
        }
    }

    fn best_finalist(
        &mut self,
        field: &mut Field,
        root: &Root<W>,
        finalists: &[Candidate],
    ) -> Result<Option<Candidate>, Stop> {
        let (mut best, mut best_score) = (finalists.first().copied(), 0.0);
        for finalist in finalists.iter().filter(|_| finalists.len() > 1) {
            if self.counter.work > self.style.work {
                break;
            }
            let share = self.style.deep_share;
            let shallow = (1.0 - share) * finalist.score();
            let deep =
                self.try_candidate(field, root, finalist, true, (best_score - shallow) / share)?;
            let score = shallow + share * deep.score * finalist.merit;
            if score > best_score + TIE {
                (best, best_score) = (Some(*finalist), score);
            }
        }
        Ok(best)
    }

    fn try_candidate(
        &mut self,
        field: &mut Field,
        root: &Root<W>,
        candidate: &Candidate,
        is_deep: bool,
        floor: f64,
    ) -> Result<Prospect, Stop> {
        let trial = Trial {
            frontier: &root.frontier,
            layouts: root.weighed.layouts,
            spot: candidate.spot,
            safety: candidate.safety,
            is_deep,
            floor: floor / candidate.merit,
        };
        self.prospect(field, trial)
    }
}
