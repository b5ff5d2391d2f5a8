//! Scores a guess by what follows it.
//!
//! A guess scores the sum, over the numbers that it may show, of that number's chance times the
//! outlook of the position that it leaves. All the numbers are counted in one diagram.

use smallvec::SmallVec;

use super::guesser::Guesser;
use super::outlook::{Choices, doubt};
use crate::Stop;
use crate::mines::odds::engine::{Field, Frontier, Kind, Spot, Weighed, Weight, how_many};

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
    /// The expected [`doubt`]. Only a deep trial works it out.
    pub doubt: f64,
    pub is_dead: bool,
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
        self.counter.budget.check()?;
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
            let choices = Choices::find(&self.counter, field, &frontier, weighed.interior_risk);
            let chance = weighed.layouts.over(trial.layouts);
            let mut deeper = None;
            if trial.is_deep {
                prospect.doubt += chance * doubt(&self.counter, &frontier, weighed.interior_risk);
                deeper = self.best_reply(field, &frontier, weighed, &choices)?;
            }
            prospect.score += chance * deeper.unwrap_or_else(|| choices.outlook());
            prospect.progress += if choices.safe.is_empty() { 0.0 } else { chance };
            prospect.two_moves += chance * choices.best_safety();
            prospect.is_dead = chance > trial.safety * (1.0 - 1e-9);
            unseen -= chance;
            if prospect.score + unseen < trial.floor {
                break;
            }
        }
        Ok(prospect)
    }

    /// The best score among the likeliest next moves, unless there are safe cells to spare.
    fn best_reply(
        &mut self,
        field: &mut Field,
        frontier: &Frontier,
        weighed: Weighed<W>,
        choices: &Choices,
    ) -> Result<Option<f64>, Stop> {
        let mut replies = SmallVec::<[(f64, Spot); 4]>::new();
        match choices.safe[..] {
            [] => {
                replies.extend(
                    choices
                        .guesses
                        .iter()
                        .filter_map(|&(risk, spot)| Some((risk, spot?))),
                );
                let is_interior = |&spot: &Spot| {
                    field.kind(spot) == Kind::Unknown && field.clues_around(spot) == 0
                };
                replies.extend(
                    weighed
                        .interior_risk
                        .zip(self.corners.iter().copied().find(is_interior)),
                );
            }
            [safe] => replies.push((0.0, safe)),
            _ => {}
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
        Ok((best > 0.0).then_some(best))
    }
}
