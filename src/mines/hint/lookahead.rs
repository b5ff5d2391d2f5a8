//! Scores a guess by what follows it.
//!
//! The *outlook* of a position is about the chance of surviving its next move: nearly 1 if it has
//! safe cells that are not dead, and otherwise the safety of its best guesses. A guess scores the
//! sum, over the numbers that it may show, of that number's chance times the outlook it leaves.

use smallvec::SmallVec;

use super::guesser::Guesser;
use super::shapes::{Spots, is_plainly_dead};
use crate::Stop;
use crate::mines::odds::engine::{Field, Frontier, Kind, Spot, Weighed, Weight, how_many};

/// More safe cells than this make no difference to the outlook.
const PLENTY: usize = 4;

/// A guess to score, in a position that has been counted.
#[derive(Clone, Copy)]
pub struct Trial<'a, W> {
    pub frontier: &'a Frontier,
    pub layouts: W,
    pub spot: Spot,
    pub safety: f64,
    /// Whether to try the following move too, instead of judging it by its safety.
    pub is_deep: bool,
    /// Scoring may stop as soon as the score cannot pass this.
    pub floor: f64,
}

/// What a guess leads to. Each figure counts dying as 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// At most the trial's floor if the scoring stopped early.
    pub score: f64,
    /// The chance of getting a safe cell that is not dead.
    pub progress: f64,
    /// The chance of surviving this move and the safest useful one after it.
    pub two_moves: f64,
    pub is_dead: bool,
}

/// The useful moves of a position, as their risks and cells, safest first.
#[derive(Default)]
struct Choices {
    safe: Spots,
    mines: usize,
    guesses: SmallVec<[(f64, Spot); 4]>,
}

impl<W: Weight> Guesser<W> {
    pub(super) fn prospect(
        &mut self,
        field: &mut Field,
        trial: Trial<'_, W>,
    ) -> Result<Prospect, Stop> {
        if field.unknown_around(trial.spot) == 0 {
            return Ok(Prospect {
                is_dead: true,
                ..Prospect::default()
            });
        }
        let (mark, need) = (self.counter.mark(), field.need(trial.spot));
        field.settle(trial.spot, false);
        field.show(trial.spot, 0);
        let prospect = self.try_numbers(field, trial);
        field.set_need(trial.spot, need);
        field.hide(trial.spot, 0);
        field.unsettle(trial.spot);
        self.counter.go_back(mark);
        prospect
    }

    fn try_numbers(&mut self, field: &mut Field, trial: Trial<'_, W>) -> Result<Prospect, Stop> {
        let spot = trial.spot;
        let mut prospect = Prospect::default();
        let Some(mut frontier) =
            self.counter
                .recount(field, trial.frontier, &[spot], Some(spot))?
        else {
            return Ok(prospect);
        };
        let (first_root, mut unseen) = (frontier[0].root, trial.safety);
        for need in 0..=how_many(field.unknown_around(spot)) {
            frontier[0].root = first_root + u32::from(need);
            field.set_need(spot, need as i8);
            let Some(weighed) = self.counter.weigh(field, &frontier)? else {
                continue;
            };
            let chance = weighed.layouts.over(trial.layouts);
            prospect.is_dead = chance > trial.safety * (1.0 - 1e-9);
            let choices = self.choices(field, &frontier, weighed);
            let mut outlook = self.outlook(&choices);
            if trial.is_deep {
                outlook = self.deep_outlook(field, &frontier, weighed, &choices, outlook)?;
            }
            prospect.score += chance
                * outlook
                * (1.0 - self.style.vague * chance / trial.safety)
                * if choices.mines == 0 {
                    1.0 - self.style.mined
                } else {
                    1.0
                };
            prospect.progress += if choices.safe.is_empty() { 0.0 } else { chance };
            prospect.two_moves += chance
                * if choices.safe.is_empty() {
                    1.0 - choices.risk(0)
                } else {
                    1.0
                };
            unseen -= chance;
            if prospect.score + unseen <= trial.floor {
                break;
            }
        }
        Ok(prospect)
    }

    fn choices(&self, field: &mut Field, frontier: &Frontier, weighed: Weighed<W>) -> Choices {
        let counter = &self.counter;
        // What is certain is settled for a moment, since it may leave other cells dead.
        let mut certain = Spots::new();
        for group in counter
            .groups(frontier)
            .filter(|group| group.risk == 0.0 || group.risk == 1.0)
        {
            for spot in counter.cells_of(group) {
                field.settle(spot, group.risk == 1.0);
                certain.push(spot);
            }
        }
        let mut choices = Choices::default();
        let useful = certain
            .iter()
            .filter(|&&spot| field.kind(spot) == Kind::Safe && !is_plainly_dead(field, spot));
        choices.safe.extend(useful.copied().take(PLENTY));
        choices.mines = certain
            .iter()
            .filter(|&&spot| field.kind(spot) == Kind::Mine)
            .count();
        let keep = self.style.replies.max(2);
        if let Some(risk) = weighed.interior_risk.filter(|&risk| risk < 1.0) {
            choices.guesses.extend([(risk, NO_SPOT); 2]);
        }
        for group in counter
            .groups(frontier)
            .filter(|group| group.risk > 0.0 && group.risk < 1.0)
        {
            for spot in counter.cells_of(group) {
                let place = choices
                    .guesses
                    .iter()
                    .take_while(|guess| guess.0 <= group.risk)
                    .count();
                if place >= keep {
                    break;
                } else if !is_plainly_dead(field, spot) {
                    choices.guesses.truncate(keep - 1);
                    choices.guesses.insert(place, (group.risk, spot));
                }
            }
        }
        if choices.guesses.is_empty() {
            // Only dead cells are left, if any.
            let open = counter
                .groups(frontier)
                .map(|group| group.risk)
                .filter(|&risk| risk > 0.0 && risk < 1.0);
            choices
                .guesses
                .extend(open.reduce(f64::min).map(|risk| (risk, NO_SPOT)));
        }
        certain.iter().for_each(|&spot| field.unsettle(spot));
        choices
    }

    fn outlook(&self, choices: &Choices) -> f64 {
        let style = &self.style;
        let (first, second) = (choices.risk(0), choices.risk(1));
        match choices.safe.len() {
            0 if first == 0.0 => 1.0,
            0 => style.stuck * (1.0 - first - style.second_choice * (second - first)),
            safe => {
                1.0 - (1..safe).fold(first * style.relapse, |loss, _| loss * style.relapse_decay)
            }
        }
    }

    /// The outlook found by trying the best moves, where it is in doubt.
    fn deep_outlook(
        &mut self,
        field: &mut Field,
        frontier: &Frontier,
        weighed: Weighed<W>,
        choices: &Choices,
        shallow: f64,
    ) -> Result<f64, Stop> {
        let mut replies = SmallVec::<[(f64, Spot); 4]>::new();
        if choices.safe.len() >= self.style.deep_safe {
            return Ok(1.0 - (1.0 - shallow) * self.style.deep_relapse);
        } else if let Some(&safe) = choices.safe.first() {
            replies.push((0.0, safe));
        } else {
            replies.extend(
                choices
                    .guesses
                    .iter()
                    .copied()
                    .filter(|guess| guess.1 != NO_SPOT)
                    .take(self.style.replies),
            );
            let is_interior =
                |&&spot: &&Spot| field.kind(spot) == Kind::Unknown && field.clues_around(spot) == 0;
            replies.extend(
                weighed
                    .interior_risk
                    .zip(self.corners.iter().find(is_interior).copied()),
            );
        }
        let mut best = 0.0;
        for (risk, spot) in replies {
            if 1.0 - risk > best {
                let trial = Trial {
                    frontier,
                    layouts: weighed.layouts,
                    spot,
                    safety: 1.0 - risk,
                    is_deep: false,
                    floor: best,
                };
                best = best.max(self.prospect(field, trial)?.score);
            }
        }
        Ok(if best > 0.0 { best } else { shallow })
    }
}

/// Stands for a cell that is not named, such as any of the interior. It lies on the rim.
const NO_SPOT: Spot = 0;

impl Choices {
    /// The risk of the guess with this rank, or of the last if there are too few.
    fn risk(&self, rank: usize) -> f64 {
        self.guesses
            .get(rank)
            .or(self.guesses.last())
            .map_or(0.0, |guess| guess.0)
    }
}
