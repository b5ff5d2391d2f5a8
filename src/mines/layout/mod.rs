//! Where every mine is.

use crate::grid::BitGrid;
use crate::{Cell, Size};

/// A board with every mine known, and perhaps the cell to open first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    mines: BitGrid,
    start: Option<Cell>,
}

impl Layout {
    pub(crate) fn from_bits(mines: BitGrid, start: Option<Cell>) -> Self {
        Self { mines, start }
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.mines.size()
    }

    /// Whether `cell` is on the board and holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.mines.get(cell)
    }

    /// The number of mines.
    pub fn total(&self) -> usize {
        self.mines.count_ones()
    }

    /// The cell to open first, if the layout was made for one.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }
}
