//! The game as the bot meets it: the mines are private to this file.
//!
//! A [`Table`] answers just one question, "what does this cell show?", and never again after a
//! mine. Nothing gives the layout back, and a table cannot be copied to try a move.

use crate::mines::Layout;
use crate::{Cell, Grid};

pub struct Table {
    numbers: Grid<u8>,
    is_lost: bool,
}

impl Table {
    pub fn new(layout: &Layout) -> Self {
        Self {
            numbers: layout.numbers(),
            is_lost: false,
        }
    }

    /// The number that `cell` shows, or `None` once the game is lost.
    #[inline]
    pub fn open(&mut self, cell: Cell) -> Option<u8> {
        let number = self.numbers[cell];
        self.is_lost |= number == Layout::MINE;
        (!self.is_lost).then_some(number)
    }
}
