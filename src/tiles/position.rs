//! A board as the engines see it.
//!
//! Cells are numbered in reading order, and each tile, the blank too, is renamed after its home.
//! Every goal then reads 0, 1, 2, ..., and goals differ only in which name the blank has.

use super::Board;
use crate::{Cell, Direction, Size};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// For each cell, the home of what lies on it.
    pub homes: Vec<u16>,
    pub blank: usize,
}

impl Position {
    pub fn of(board: &Board, goal: &Board) -> Self {
        let home_of = inverse(goal.tiles());
        let homes = board.tiles().iter().map(|&tile| home_of[usize::from(tile)]);
        Self {
            homes: homes.collect(),
            blank: board.size().index(board.blank()),
        }
    }

    pub fn solved(goal: &Board) -> Self {
        Self::of(goal, goal)
    }

    /// The inverse of [`of`](Self::of).
    pub fn to_board(&self, goal: &Board) -> Board {
        let tiles = self
            .homes
            .iter()
            .map(|&home| goal.tiles()[usize::from(home)]);
        Board::trusted(goal.size(), tiles.collect())
    }

    #[inline]
    pub fn home(&self, cell: usize) -> usize {
        self.homes[cell].into()
    }

    pub fn blank_home(&self) -> usize {
        self.home(self.blank)
    }

    /// Each tile's cell and home.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize)> {
        let cells = (0..self.homes.len()).filter(|&cell| cell != self.blank);
        cells.map(|cell| (cell, self.home(cell)))
    }

    /// Slides the tile on `cell` into the blank.
    #[inline]
    pub fn slide(&mut self, cell: usize) {
        self.homes.swap(self.blank, cell);
        self.blank = cell;
    }

    pub fn play(&mut self, frame: &Frame, moves: &[Direction]) {
        for &step in moves {
            self.slide(frame.next(self.blank, step));
        }
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self {
            homes: self.homes.clone(),
            blank: self.blank,
        }
    }

    /// Keeps the allocation, which a derived `Clone` would not.
    fn clone_from(&mut self, source: &Self) {
        self.homes.clone_from(&source.homes);
        self.blank = source.blank;
    }
}

/// The permutation that undoes `permutation`.
pub(super) fn inverse(permutation: &[u16]) -> Vec<u16> {
    let mut inverse = vec![0; permutation.len()];
    for (index, &value) in permutation.iter().enumerate() {
        inverse[usize::from(value)] = index as u16;
    }
    inverse
}

/// The geometry of a size, looked up rather than divided out.
pub(super) struct Frame {
    pub size: Size,
    cells: Vec<(u16, u16)>,
    neighbours: Vec<[u16; 4]>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let neighbour = |cell, step: Direction| {
            let next = step.next_cell(size, cell);
            next.map_or(size.area(), |next| size.index(next)) as u16
        };
        let neighbours = |cell| Direction::ALL.map(|step| neighbour(cell, step));
        Self {
            size,
            cells: size
                .cells()
                .map(|at| (at.row as u16, at.col as u16))
                .collect(),
            neighbours: size.cells().map(neighbours).collect(),
        }
    }

    #[inline]
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        let (row, col) = self.cells[index];
        Cell::new(row.into(), col.into())
    }

    /// Where `step` leads from `cell`; off the board, to the one cell past the last.
    #[inline]
    pub fn next(&self, cell: usize, step: Direction) -> usize {
        self.neighbours[cell][step as usize].into()
    }

    /// Each move that stays on the board, and where it leads.
    #[inline]
    pub fn moves(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        let all = Direction::ALL.map(|step| (step, self.next(cell, step)));
        all.into_iter().filter(|&(_, next)| next < self.area())
    }

    /// How many rows and how many columns lie between two cells.
    #[inline]
    pub fn gaps(&self, first: usize, second: usize) -> (u32, u32) {
        let (a, b) = (self.cells[first], self.cells[second]);
        (a.0.abs_diff(b.0).into(), a.1.abs_diff(b.1).into())
    }

    #[inline]
    pub fn steps(&self, first: usize, second: usize) -> u32 {
        let (rows, cols) = self.gaps(first, second);
        rows + cols
    }
}
