//! A move, and its text form.

use std::fmt;
use std::str::FromStr;

use crate::game::typed;
use crate::{Cell, Error, Result};

/// A move in Minesweeper. The text forms are `row col`, `f row col` and `c row col`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Opens a cell.
    Open(Cell),
    /// Puts a flag on a cell, or takes it off.
    Flag(Cell),
    /// Opens the unflagged neighbours of a number that has all its flags.
    Chord(Cell),
}

impl Action {
    /// The cell acted on.
    pub fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) => cell,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self {
            Self::Open(_) => "",
            Self::Flag(_) => "f ",
            Self::Chord(_) => "c ",
        };
        write!(f, "{prefix}{}", typed::spell(self.cell()))
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = typed::tidy(text);
        let after = |word, letter| {
            text.strip_prefix(word)
                .or_else(|| text.strip_prefix(letter))
        };
        if let Some(rest) = after("flag", 'f') {
            typed::cell(rest).map(Self::Flag)
        } else if let Some(rest) = after("chord", 'c') {
            typed::cell(rest).map(Self::Chord)
        } else {
            typed::cell(&text).map(Self::Open)
        }
    }
}
