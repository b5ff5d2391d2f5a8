//! Proof by contradiction: suppose a guess, follow it until it fails, and keep only what was used.

use rustc_hash::FxHashSet;

use super::inference::{Basis, COST_OF_CASES, Inference};
use super::reasoner::Reasoner;
use crate::Stop;
use crate::logic::circuit::Wire;

/// Gate evaluations after which no more arguments are looked for: a few seconds.
const EFFORT: u64 = 100_000_000;
/// No supposition is shorter than a guess and two steps, or a glance would have done.
const SHORTEST: usize = 3;

impl Reasoner<'_> {
    pub fn is_tired(&self) -> bool {
        self.search.lanes.work > EFFORT
    }

    /// Counts a call on the solver, so that there are only a few.
    pub fn tire(&mut self) {
        self.search.lanes.work += EFFORT / 8;
    }

    /// The simplest argument against any of `guesses`, with suppositions at most `depth` deep.
    pub fn simplest(&mut self, guesses: &[Wire], depth: usize) -> Result<Option<Inference>, Stop> {
        let mut best = self.shortest_supposition(guesses, 1)?;
        if best.as_ref().is_none_or(|best| best.cost() > COST_OF_CASES) {
            best = self.by_cases(guesses)?.or(best);
        }
        for depth in 2..=depth {
            if best.is_none() {
                best = self.shortest_supposition(guesses, depth)?;
            }
        }
        Ok(best)
    }

    pub fn shortest_supposition(
        &mut self,
        guesses: &[Wire],
        depth: usize,
    ) -> Result<Option<Inference>, Stop> {
        let mut best: Option<Inference> = None;
        for &guess in guesses {
            self.budget.check()?;
            if self.is_tired() || best.as_ref().is_some_and(|best| best.cost() <= SHORTEST) {
                break;
            }
            let found = self.refute(guess, depth)?;
            best = best.into_iter().chain(found).min_by_key(Inference::cost);
        }
        Ok(best)
    }

    fn refute(&mut self, guess: Wire, depth: usize) -> Result<Option<Inference>, Stop> {
        let start = self.trail.len();
        let (mut log, mut from) = (Vec::new(), start);
        self.assume(&[guess]);
        while !self.propagate(from, &mut log) {
            let inner = match depth {
                1 => None,
                _ => self.simplest(&self.guesses(), depth - 1)?,
            };
            let Some(inner) = inner else {
                self.undo(start);
                return Ok(None);
            };
            from = self.trail.len();
            self.assume(&inner.facts);
            log.push(inner);
            if self.trail.len() == from {
                break;
            }
        }
        Ok(Some(self.prune(guess, log)))
    }

    /// Walks `log` back from its contradiction, undoing it, and keeps the steps that led there.
    fn prune(&mut self, guess: Wire, log: Vec<Inference>) -> Inference {
        let mut needed = FxHashSet::default();
        let mut kept = Vec::new();
        let inside: FxHashSet<Wire> = log.iter().flat_map(|step| &step.facts).copied().collect();
        for mut inference in log.into_iter().rev() {
            self.undo(self.trail.len() - inference.facts.len());
            inference.facts.retain(|fact| needed.remove(fact));
            if kept.is_empty() || !inference.facts.is_empty() {
                self.justify(&mut inference, |fact| {
                    needed.contains(&fact) || !inside.contains(&fact)
                });
                needed.extend(&inference.given);
                kept.push(inference);
            }
        }
        self.undo(self.trail.len() - 1);
        needed.remove(&guess);
        kept.reverse();
        Inference {
            basis: Basis::Supposition(guess, kept),
            facts: vec![!guess],
            given: needed.into_iter().collect(),
        }
    }
}
