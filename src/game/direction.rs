//! The moves of the games in which something travels: the blank, or the walker in a maze.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::typed;
use crate::catalogue::game as say;
use crate::{Cell, Error, ErrorCode, Lang, Message, Result, Size};

/// One step along a row or a column. The text form is `u`, `d`, `l` or `r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Direction {
    /// To the row above.
    #[serde(rename = "u")]
    Up,
    /// To the row below.
    #[serde(rename = "d")]
    Down,
    /// To the column before.
    #[serde(rename = "l")]
    Left,
    /// To the column after.
    #[serde(rename = "r")]
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The cell one step from `cell`, if it is on a grid of `size`.
    pub fn from(self, cell: Cell, size: Size) -> Option<Cell> {
        match self {
            Self::Up => size.step(cell, -1, 0),
            Self::Down => size.step(cell, 1, 0),
            Self::Left => size.step(cell, 0, -1),
            Self::Right => size.step(cell, 0, 1),
        }
    }

    /// The step back.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The direction in words.
    pub fn describe(self) -> Message {
        match self {
            Self::Up => say::up(),
            Self::Down => say::down(),
            Self::Left => say::left(),
            Self::Right => say::right(),
        }
    }

    /// The steps from one cell to another in the same row or column; otherwise none.
    pub(crate) fn between(from: Cell, to: Cell) -> Vec<Self> {
        let direction = match (from.row == to.row, from.col == to.col) {
            (true, _) if to.col < from.col => Self::Left,
            (true, _) => Self::Right,
            (_, true) if to.row < from.row => Self::Up,
            (_, true) => Self::Down,
            _ => return Vec::new(),
        };
        vec![direction; from.row.abs_diff(to.row) + from.col.abs_diff(to.col)]
    }

    /// The steps of a typed line: letters such as `rrd`, or words such as `right down`.
    pub(crate) fn read_all(line: &str) -> Result<Vec<Self>> {
        let mut steps = Vec::new();
        for word in typed::tidy(line).split_whitespace() {
            match Self::named(word) {
                Some(step) => steps.push(step),
                None => {
                    for letter in word.chars() {
                        steps.push(letter.to_string().parse()?);
                    }
                }
            }
        }
        if steps.is_empty() {
            return Err(not_a_direction());
        }
        Ok(steps)
    }

    fn named(word: &str) -> Option<Self> {
        let by_letter = Self::ALL.into_iter().find(|step| step.letter() == word);
        by_letter.or_else(|| {
            let is_called = |name: Message| {
                [Lang::En, Lang::Zh]
                    .iter()
                    .any(|&lang| name.text(lang) == word)
            };
            Self::ALL
                .into_iter()
                .find(|step| is_called(step.describe()))
        })
    }

    fn letter(self) -> &'static str {
        ["u", "d", "l", "r"][self as usize]
    }
}

fn not_a_direction() -> Error {
    Error::new(ErrorCode::BadSymbol, say::not_a_direction())
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(&typed::tidy(text)).ok_or_else(not_a_direction)
    }
}
