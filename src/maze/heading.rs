//! The eight ways to step.

use super::Moves;
use super::length::{Cost, DIAGONAL, STRAIGHT};
use crate::Cell;

/// A step to a neighbouring cell. The four straight ones come first, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Heading {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

use Heading::*;

impl Heading {
    pub const STRAIGHT: [Self; 4] = [Up, Right, Down, Left];
    pub const DIAGONAL: [Self; 4] = [UpRight, DownRight, DownLeft, UpLeft];
    pub const ALL: [Self; 8] = [Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft];

    pub fn allowed(moves: Moves) -> &'static [Self] {
        match moves {
            Moves::Four => &Self::STRAIGHT,
            Moves::Eight => &Self::ALL,
        }
    }

    /// The step from `from` that nears `to` in both row and column. The cells must differ.
    #[inline]
    pub fn towards(from: Cell, to: Cell) -> Self {
        use std::cmp::Ordering::*;
        match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Less, Less) => UpLeft,
            (Less, Equal) => Up,
            (Less, Greater) => UpRight,
            (Equal, Less) => Left,
            (Equal, _) => Right,
            (Greater, Less) => DownLeft,
            (Greater, Equal) => Down,
            (Greater, Greater) => DownRight,
        }
    }

    /// Rows down and columns right.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        const DOWN: [isize; 8] = [-1, 0, 1, 0, -1, 1, 1, -1];
        const RIGHT: [isize; 8] = [0, 1, 0, -1, 1, 1, -1, -1];
        (DOWN[self as usize], RIGHT[self as usize])
    }

    /// The cell `steps` steps on. Past the top or left edge it wraps to a cell on no grid.
    #[inline]
    pub fn advance(self, cell: Cell, steps: usize) -> Cell {
        let (down, right) = self.offset();
        Cell::new(
            cell.row.wrapping_add_signed(down * steps as isize),
            cell.col.wrapping_add_signed(right * steps as isize),
        )
    }

    #[inline]
    pub fn next(self, cell: Cell) -> Cell {
        self.advance(cell, 1)
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    #[inline]
    pub fn is_vertical(self) -> bool {
        matches!(self, Up | Down)
    }

    /// The two steps that a diagonal is made of, or the two at right angles to a straight step.
    #[inline]
    pub fn sides(self) -> [Self; 2] {
        match self {
            Up | Down => [Left, Right],
            Left | Right => [Up, Down],
            UpRight => [Up, Right],
            DownRight => [Down, Right],
            DownLeft => [Down, Left],
            UpLeft => [Up, Left],
        }
    }

    #[inline]
    pub fn cost(self) -> Cost {
        if self.is_diagonal() {
            DIAGONAL
        } else {
            STRAIGHT
        }
    }
}
