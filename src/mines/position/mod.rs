//! What a player can see.

use super::MAX_CELLS;
use crate::{Grid, Result, Size};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Opened, and showing how many mines touch it.
    Clue(u8),
    /// Known to hold a mine.
    Mine,
    /// Known to be safe, with its number not shown.
    Safe,
    /// Not known.
    Unknown,
}

/// A board in play: clues, known mines, known safe cells, unknowns, and perhaps the total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    squares: Grid<Square>,
    total: Option<usize>,
}

impl Position {
    /// A position with `total` mines in all, the known ones included.
    pub fn new(squares: Grid<Square>, total: Option<usize>) -> Result<Self> {
        squares.size().within(MAX_CELLS)?;
        Ok(Self { squares, total })
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// What is known of each cell.
    pub fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    /// The number of mines on the whole board, if it is known.
    pub fn total(&self) -> Option<usize> {
        self.total
    }
}
