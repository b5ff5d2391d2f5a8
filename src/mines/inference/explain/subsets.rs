//! Finds a few clues that, with the total, prove what all of them do.

use super::super::field::Field;
use super::super::solve::run_tiers;
use super::super::{Halt, Level, Options};
use crate::mines::{Position, Square};
use crate::{Budget, Cell};

/// The cells that all the trials of one shrinking may look at between them.
const EFFORT: usize = 1 << 20;
/// A trial that needs more memory than this, beyond its field, counts as proving nothing.
const TRIAL_BYTES: usize = 8 << 20;

/// Solves a position again and again with only some of its clues.
pub(in super::super) struct Subsets<'a> {
    position: &'a Position,
    budget: &'a Budget,
    trial_budget: Budget,
}

impl<'a> Subsets<'a> {
    pub fn new(position: &'a Position, budget: &'a Budget) -> Self {
        let memory = Field::bytes(position.size()).saturating_add(TRIAL_BYTES);
        Self {
            position,
            budget,
            trial_budget: budget.for_item().with_memory(memory.min(budget.memory())),
        }
    }

    /// What `clues` and the total settle.
    pub fn solve(&self, clues: &[Cell]) -> Result<Field, Halt> {
        let mut squares = self.position.squares().map(|&square| match square {
            Square::Clue(_) => Square::Safe,
            other => other,
        });
        for &clue in clues {
            squares[clue] = self.position[clue];
        }
        let fewer = Position::from_valid(squares, self.position.total());
        let mut field = Field::presolved(&fewer, &self.trial_budget)?;
        let options = Options::default();
        run_tiers(
            &mut field,
            &fewer,
            &options,
            &mut Level::Simple,
            &self.trial_budget,
        )?;
        Ok(field)
    }

    /// Drops clues, many at a time and then one by one, while the rest still give `proof`.
    /// When the effort or the budget runs out, what is left still gives it.
    pub fn shrink(
        &self,
        mut clues: Vec<Cell>,
        proof: impl Fn(Result<&Field, Halt>) -> bool,
    ) -> Vec<Cell> {
        let mut trials = (EFFORT / self.position.size().area()).max(1);
        let mut batch = clues.len();
        while batch > 0 {
            let mut start = 0;
            while start < clues.len() && trials > 0 && self.budget.check().is_ok() {
                trials -= 1;
                let end = clues.len().min(start + batch);
                let rest = [&clues[..start], &clues[end..]].concat();
                if proof(self.solve(&rest).as_ref().map_err(|&halt| halt)) {
                    clues = rest;
                } else {
                    start = end;
                }
            }
            batch /= 2;
        }
        clues
    }
}
