//! Derives the answer as a person would, always by the simplest step there is.
//!
//! | step | what it takes |
//! |---|---|
//! | direct | one statement, where one cell's other value would plainly break it; fewest premises first |
//! | cases | one or two statements and a few cases |
//! | suppose | a guess followed to a contradiction; the shortest found, nested only if plain ones are long |
//! | search | the solver's word, when nothing above is found within a fixed effort |

mod cases;
mod inference;
mod reasoner;
mod step;
mod suppose;

use std::collections::{BTreeMap, BTreeSet};

use self::inference::{Basis, Inference};
use self::reasoner::{Reasoner, parts};
pub use self::step::{Difficulty, Facts, Reasoning, Step};
use self::suppose::LONGEST_PLAIN;
use super::Puzzle;
use super::circuit::Wire;
use super::solve::shrink_conflict;
use crate::catalogue::logic as say;
use crate::{Budget, Stop};

/// Derives the facts in `fixed` from `statements`, or a contradiction if it is `None`.
/// If the budget stops it, `steps` holds those found so far.
pub(super) fn explain(
    puzzle: &Puzzle,
    statements: &[usize],
    fixed: Option<Vec<Wire>>,
    budget: &Budget,
    steps: &mut Vec<Step>,
) -> Result<(), Stop> {
    let parts = parts(puzzle, statements);
    let mut explainer = Explainer {
        puzzle,
        statements,
        reasoner: Reasoner::new(puzzle, &parts, budget),
        stale: (0..parts.len()).collect(),
        ranks: vec![None; parts.len()],
        ready: BTreeMap::new(),
        log: Vec::new(),
    };
    let end = explainer.run(fixed.as_deref());
    *steps = inference::steps(puzzle, &parts, explainer.log);
    end
}

/// The cells of `solution` that direct steps settle, helped by short suppositions if `may_suppose`.
/// This is much quicker than an explanation.
pub(super) fn reach(
    puzzle: &Puzzle,
    solution: &[bool],
    may_suppose: bool,
    budget: &Budget,
) -> Result<Vec<bool>, Stop> {
    let statements: Vec<usize> = (0..puzzle.statements().len()).collect();
    let parts = parts(puzzle, &statements);
    let mut reasoner = Reasoner::new(puzzle, &parts, budget);
    for part in 0..parts.len() {
        let facts = reasoner.glance(part).map(|inference| inference.facts);
        reasoner.assume(&facts.unwrap_or_default());
    }
    let mut from = 0;
    while !reasoner.propagate(from, &mut Vec::new()) && may_suppose {
        from = reasoner.trail.len();
        let mut wrong = reasoner.guesses();
        wrong.retain(|guess| guess.is_positive() != solution[guess.cell_index()]);
        match reasoner.shortest(&wrong, |reasoner, guess| Ok(reasoner.refute(guess)))? {
            Some(found) if found.cost() <= LONGEST_PLAIN => reasoner.assume(&found.facts),
            _ => break,
        }
    }
    Ok(puzzle
        .circuit()
        .cells()
        .map(|cell| !reasoner.is_open(cell))
        .collect())
}

/// Orders direct steps: a contradiction first, then by statements, premises and place in the file.
type Rank = (bool, usize, usize, usize);

struct Explainer<'a> {
    puzzle: &'a Puzzle,
    statements: &'a [usize],
    reasoner: Reasoner<'a>,
    /// The parts with a cell that was settled since they were last looked at.
    stale: BTreeSet<usize>,
    /// For each part, its place in `ready`.
    ranks: Vec<Option<Rank>>,
    /// The direct steps that can be taken now.
    ready: BTreeMap<Rank, Inference>,
    log: Vec<Inference>,
}

impl Explainer<'_> {
    fn run(&mut self, fixed: Option<&[Wire]>) -> Result<(), Stop> {
        while fixed.is_none_or(|fixed| self.reasoner.trail.len() < fixed.len()) {
            let (done, total) = (
                self.reasoner.trail.len(),
                fixed.map(|fixed| fixed.len() as u64),
            );
            self.reasoner
                .budget
                .report(say::explaining, done as u64, total);
            let inference = match self.direct_step()? {
                Some(inference) => inference,
                None => self.indirect_step(fixed)?,
            };
            self.reasoner.assume(&inference.facts);
            for fact in &inference.facts {
                self.stale
                    .extend(&self.reasoner.watchers[fact.cell_index()]);
            }
            self.log.push(inference);
            if self.reasoner.trail.len() == done {
                break;
            }
        }
        Ok(())
    }

    fn direct_step(&mut self) -> Result<Option<Inference>, Stop> {
        while let Some(part) = self.stale.pop_first() {
            self.reasoner.budget.check()?;
            if let Some(rank) = self.ranks[part].take() {
                self.ready.remove(&rank);
            }
            if let Some(mut inference) = self.reasoner.glance(part) {
                self.reasoner.justify(&mut inference, |_| false);
                let cited = self.reasoner.parts[part].statements.len();
                let rank = (
                    !inference.facts.is_empty(),
                    cited,
                    inference.given.len(),
                    part,
                );
                self.ranks[part] = Some(rank);
                self.ready.insert(rank, inference);
            }
        }
        Ok(self.ready.pop_first().map(|(_, inference)| inference))
    }

    fn indirect_step(&mut self, fixed: Option<&[Wire]>) -> Result<Inference, Stop> {
        let mut wrong = self.reasoner.guesses();
        if let Some(fixed) = fixed {
            wrong.retain(|&guess| fixed.binary_search(&!guess).is_ok());
        }
        if let Some(inference) = self.reasoner.simplest(&wrong)? {
            return Ok(inference);
        }
        let (mut statements, given) = (self.statements.to_vec(), self.reasoner.trail.clone());
        let facts = match (fixed, &wrong[..]) {
            (None, _) => Vec::new(),
            // One cell from the solver may be all that is needed to go on.
            (_, &[guess, ..]) if !self.reasoner.is_tired() => {
                let facts = [&given[..], &[guess]].concat();
                shrink_conflict(self.puzzle, &mut statements, &facts, self.reasoner.budget)?;
                self.reasoner.tire();
                vec![!guess]
            }
            _ => wrong.iter().map(|&guess| !guess).collect(),
        };
        Ok(Inference {
            basis: Basis::Search(statements),
            facts,
            given,
        })
    }
}
