//! Mines at random.

use crate::grid::BitGrid;
use crate::random::Random;
use crate::{Cell, Size};

/// Places `mines` mines outside `kept_free`, every choice being equally likely.
///
/// The cells of `kept_free` are distinct and on the grid, and leave room for the mines.
pub(super) fn scatter(
    size: Size,
    mines: usize,
    kept_free: &[Cell],
    random: &mut Random,
) -> BitGrid {
    let room = size.area() - kept_free.len();
    // Drawing whichever kind of cell is rarer keeps most draws from hitting a cell twice.
    let draw_mines = mines <= room / 2;
    let (mut bits, mut left) = if draw_mines {
        (BitGrid::new(size), mines)
    } else {
        let full = BitGrid::from_fn(size, |cell| !kept_free.contains(&cell));
        (full, room - mines)
    };
    while left > 0 {
        let cell = Cell::new(random.below(size.rows), random.below(size.cols));
        if bits.get(cell) != draw_mines && !kept_free.contains(&cell) {
            bits.set(cell, draw_mines);
            left -= 1;
        }
    }
    bits
}
