//! A set of a cell's neighbours, as a byte.
//!
//! ```text
//! bit  0 1 2
//!      3 . 4      the direction opposite d is 7 - d
//!      5 6 7
//! ```

use crate::grid::ones;

/// The directions in a set of neighbours.
#[inline]
pub fn directions(set: u8) -> impl Iterator<Item = usize> {
    // The mask spares a bounds check wherever a direction is looked up.
    ones(set).map(|direction| direction & 7)
}

/// How many neighbours are in a set. Baseline x86-64 has no instruction for it.
#[inline]
pub fn how_many(set: u8) -> u8 {
    const COUNTS: [u8; 256] = {
        let (mut counts, mut set) = ([0; 256], 0);
        while set < 256 {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(set)]
}

/// A set of neighbours drawn in the top left corner of an 8x8 window, a byte to a row.
/// Shifting by [`WINDOW_SHIFT`] lays the sets of nearby cells over each other.
#[inline]
pub fn window(set: u8) -> u64 {
    let set = u64::from(set);
    set & 0b111 | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}

/// Where each direction lies in a [`window`].
pub const WINDOW_SHIFT: [u32; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
/// Where the cell itself lies in a [`window`].
pub const WINDOW_CENTRE: u32 = 9;
