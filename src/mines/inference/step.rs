//! One deduction: a rule, its evidence and its consequence.

use serde::Serialize;

use super::Level;
use crate::catalogue::{all_of, common, mines as say, verbatim};
use crate::{Cell, Message};

/// A way to deduce. JSON spells it in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// A clue already touches all its mines, so its other neighbours are safe.
    Satisfied,
    /// A clue needs all its unknown neighbours, so they are mines.
    AllMines,
    /// Two clues share cells, which limits what their other cells hold.
    Pair,
    /// Every way to satisfy a few clues agrees on some cells.
    Search,
    /// Every way to satisfy some clues and the total agrees on some cells.
    Total,
}

impl Rule {
    /// The simplest level that uses this rule.
    pub fn level(self) -> Level {
        match self {
            Self::Satisfied | Self::AllMines => Level::Simple,
            Self::Pair => Level::Pairs,
            Self::Search | Self::Total => Level::Complete,
        }
    }
}

/// Cells that follow from a few clues, given the known cells and the steps before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub rule: Rule,
    /// The clues that it rests on.
    pub clues: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// For the sentence: a clue's number and its known mines; or what each of a pair still needs;
    /// or the total and the known mines.
    #[serde(skip)]
    pub(super) figures: [usize; 2],
}

impl Step {
    /// The step as a sentence.
    pub fn describe(&self) -> Message {
        let [first, second] = self.figures;
        let verdict = self.verdict();
        match (self.rule, self.clues.as_slice()) {
            (Rule::Satisfied, [clue]) if first == 0 => say::step_zero(clue, verdict),
            (Rule::Satisfied, [clue]) => say::step_satisfied(first, clue, verdict),
            (Rule::AllMines, [clue]) if second == 0 => say::step_all_mines(first, clue, verdict),
            (Rule::AllMines, [clue]) => {
                say::step_last_mines(first - second, clue, first, common::mines(second), verdict)
            }
            (Rule::Pair, [inner, outer]) if self.mines.is_empty() => {
                say::step_subset(first, inner, outer, verdict)
            }
            (Rule::Pair, [more, fewer]) => {
                let overflow = say::step_overflow(first, more, second, fewer, self.mines_found());
                if self.safe.is_empty() {
                    overflow
                } else {
                    say::step_overflow_and_rest(overflow, fewer, self.safe_found())
                }
            }
            (Rule::Total, []) if first == second => say::step_total_found(first, verdict),
            (Rule::Total, []) => say::step_total_fills(first - second, verdict),
            (Rule::Total, clues) => say::step_total(first - second, cell_list(clues), verdict),
            (_, clues) => say::step_search(cell_list(clues), verdict),
        }
    }

    fn verdict(&self) -> Message {
        match (self.mines.is_empty(), self.safe.is_empty()) {
            (true, _) => self.safe_found(),
            (_, true) => self.mines_found(),
            _ => say::both(self.mines_found(), self.safe_found()),
        }
    }

    fn mines_found(&self) -> Message {
        match self.mines.as_slice() {
            [cell] => say::is_mine(cell),
            cells => say::are_mines(cell_list(cells)),
        }
    }

    fn safe_found(&self) -> Message {
        match self.safe.as_slice() {
            [cell] => say::is_safe(cell),
            cells => say::are_safe(cell_list(cells)),
        }
    }
}

/// "r1c1, r1c2 and r2c1", cut short if it is too long to read.
pub(super) fn cell_list(cells: &[Cell]) -> Message {
    const LONGEST: usize = 16;
    if cells.len() <= LONGEST {
        return all_of(cells);
    }
    let (named, rest) = cells.split_at(LONGEST / 2);
    let named = named.iter().map(verbatim);
    all_of(named.chain([say::more_cells(rest.len())]))
}
