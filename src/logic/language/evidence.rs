//! The counts that make a statement true or false of one answer.

use serde::Serialize;

use super::Span;
use super::code::Quantifier;
use super::value::Value;
use crate::catalogue::{all_of, logic as say};
use crate::logic::Ticks;
use crate::logic::circuit::Wire;
use crate::{Cell, Message};

/// More than this would not be read.
const MOST_EVIDENCE: usize = 12;

/// One thing about an answer that a statement depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Evidence {
    /// A cell that the statement names.
    Cell {
        /// The cell.
        cell: Cell,
        /// Whether it is ticked.
        ticked: bool,
    },
    /// A set that the statement counts.
    Count {
        /// The set, as the statement writes it.
        set: String,
        /// How many of its cells are ticked.
        ticked: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// The first case that settles a quantifier. The evidence after it is about that case.
    Example {
        /// The name that the quantifier binds.
        name: String,
        /// The cell, or the cells of the set, that it stands for.
        cells: Vec<Cell>,
    },
    /// A quantifier that no single case settles.
    Cases {
        /// The name that the quantifier binds.
        name: String,
        /// In how many cases its condition holds.
        holds: usize,
        /// How many cases there are.
        cases: usize,
    },
}

impl Evidence {
    /// The evidence in words.
    pub fn describe(&self) -> Message {
        match self {
            Self::Cell { cell, ticked: true } => say::is_ticked(cell),
            Self::Cell {
                cell,
                ticked: false,
            } => say::is_unticked(cell),
            Self::Count { set, ticked, cells } => say::set_has(ticked, set, cells),
            Self::Example { name, cells } => say::for_example(name, name_set(cells)),
            Self::Cases { name, holds, cases } => say::holds_for(cases, holds, name),
        }
    }
}

/// A rectangle by its corners, and any other set by its cells.
fn name_set(cells: &[Cell]) -> Message {
    if let [first, .., last] = cells
        && cells
            .iter()
            .all(|cell| (first.col..=last.col).contains(&cell.col))
        && cells.len() == (last.row - first.row + 1) * (last.col - first.col + 1)
    {
        return all_of([format!("{first}..{last}")]);
    }
    all_of(cells)
}

/// Gives the lowering an answer's ticks, and notes what it asks for.
pub(super) struct Trace<'a> {
    text: &'a str,
    ticks: &'a Ticks,
    notes: Vec<Evidence>,
    /// For each open quantifier: how many notes to keep, and whether they hold its example.
    open: Vec<(usize, bool)>,
}

impl<'a> Trace<'a> {
    pub fn new(text: &'a str, ticks: &'a Ticks) -> Self {
        Self {
            text,
            ticks,
            notes: Vec::new(),
            open: Vec::new(),
        }
    }

    pub fn read_cell(&mut self, index: usize) -> Wire {
        let cell = self.ticks.size().cell(index);
        let ticked = self.ticks.is_ticked(cell);
        self.notes.push(Evidence::Cell { cell, ticked });
        Wire::constant(ticked)
    }

    pub fn read_set(&mut self, set: Span, cells: &[usize]) -> Vec<Wire> {
        let ticks = cells.iter().map(|&index| self.ticks.grid().values()[index]);
        self.notes.push(Evidence::Count {
            set: set.of(self.text).to_owned(),
            ticked: ticks.clone().filter(|&ticked| ticked).count(),
            cells: cells.len(),
        });
        ticks.map(Wire::constant).collect()
    }

    pub fn begin_cases(&mut self) {
        self.open.push((self.notes.len(), false));
    }

    /// Keeps the notes of the case just run only if it is the first to settle its quantifier.
    pub fn end_case(&mut self, quantifier: Quantifier, name: Span, member: &Value, outcome: Wire) {
        let Some((kept, has_example)) = self.open.last_mut() else {
            return;
        };
        let settles = match quantifier {
            Quantifier::Some | Quantifier::No => outcome == Wire::TRUE,
            Quantifier::Every => outcome == Wire::FALSE,
            Quantifier::Count => false,
        };
        if settles && !*has_example {
            let cells = member.clone().into_set().into_iter();
            let example = Evidence::Example {
                name: name.of(self.text).to_owned(),
                cells: cells.map(|index| self.ticks.size().cell(index)).collect(),
            };
            self.notes.insert(*kept, example);
            (*kept, *has_example) = (self.notes.len(), true);
        }
        self.notes.truncate(*kept);
    }

    pub fn end_cases(&mut self, name: Span, outcomes: &[Wire]) {
        if let Some((_, false)) = self.open.pop() {
            self.notes.push(Evidence::Cases {
                name: name.of(self.text).to_owned(),
                holds: outcomes.iter().filter(|&&wire| wire == Wire::TRUE).count(),
                cases: outcomes.len(),
            });
        }
    }

    pub fn finish(mut self) -> Vec<Evidence> {
        self.notes.dedup();
        self.notes.truncate(MOST_EVIDENCE);
        self.notes
    }
}
