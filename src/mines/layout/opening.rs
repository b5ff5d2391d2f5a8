//! What one click opens, and how many clicks a layout needs.

use super::Layout;
use crate::{Cell, Size};

/// Spreads a click on `cell`. `open` opens a cell, and tells whether it was a covered zero.
fn flood(size: Size, cell: Cell, mut open: impl FnMut(Cell) -> bool) {
    if !open(cell) {
        return;
    }
    let mut zeros = vec![cell];
    while let Some(zero) = zeros.pop() {
        zeros.extend(size.around(zero).filter(|&near| open(near)));
    }
}

impl Layout {
    /// Opens `cell` and, if it is a zero, its whole zero region with the rim.
    ///
    /// The caller keeps track of what is open: `uncover` is offered each cell, perhaps more than
    /// once, and returns whether it uncovered it just now. Nothing spreads from a cell that it
    /// refuses, such as a flagged one, or from a mine.
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use gridwise::{Cell, Size};
    /// use gridwise::mines::Layout;
    ///
    /// let layout = Layout::from_mines(Size::new(1, 6), [Cell::new(0, 3)])?;
    /// let mut opened = HashSet::new();
    /// layout.open(Cell::new(0, 0), |cell| opened.insert(cell));
    /// assert_eq!(opened.len(), 3);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn open(&self, cell: Cell, mut uncover: impl FnMut(Cell) -> bool) {
        if self.size().contains(cell) {
            flood(self.size(), cell, |cell| {
                uncover(cell) && !self.is_mine(cell) && self.number(cell) == 0
            });
        }
    }

    /// The fewest clicks that open every safe cell: one for each zero region, and one for each
    /// number that touches no zero.
    pub fn three_bv(&self) -> usize {
        const OPENED: u8 = u8::MAX;
        let (size, mut numbers) = (self.size(), self.numbers());
        let mut regions = 0;
        for index in 0..size.area() {
            if numbers.values()[index] == 0 {
                regions += 1;
                flood(size, size.cell(index), |cell| {
                    std::mem::replace(&mut numbers[cell], OPENED) == 0
                });
            }
        }
        let is_lone = |number: &&u8| **number < Self::MINE;
        regions + numbers.values().iter().filter(is_lone).count()
    }
}
