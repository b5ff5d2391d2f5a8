//! What the engines ask of a grid of walls. Everything off the grid counts as wall.

use crate::grid::BitGrid;
use crate::{Cell, Size};

#[inline]
pub(super) fn is_open(walls: &BitGrid, cell: Cell) -> bool {
    walls.size().contains(cell) && !walls.get(cell)
}

/// Bit `i` tells whether the cell `i` columns to the right of (`row`, `col`) is open.
#[inline]
pub(super) fn open_bits(walls: &BitGrid, row: isize, col: isize) -> u64 {
    let size = walls.size();
    if row as usize >= size.rows {
        return 0;
    }
    let words = walls.row(row as usize);
    let word = |index: isize| u128::from(words.get(index as usize).map_or(0, |word| !word));
    let bits = ((word((col >> 6) + 1) << 64 | word(col >> 6)) >> (col & 63)) as u64;
    bits & low_bits((size.cols as isize - col).max(0) as usize)
}

/// The lowest `count` bits, or all 64.
#[inline]
pub(super) fn low_bits(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { !0 }
}

/// A grid that is wall all over.
pub(super) fn solid(size: Size) -> BitGrid {
    let mut walls = BitGrid::new(size);
    for row in 0..size.rows {
        for (index, word) in walls.row_mut(row).iter_mut().enumerate() {
            *word = low_bits(size.cols - index * 64);
        }
    }
    walls
}
