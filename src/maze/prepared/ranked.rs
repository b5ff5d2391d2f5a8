//! Numbering the set bits of a grid without a number for every cell.

use crate::Cell;
use crate::maze::lines::Lines;

/// A set of cells, numbered in reading order.
#[derive(Clone, Debug)]
pub(super) struct Ranked {
    pub bits: Lines,
    /// How many bits are set before each word, and then in all.
    before: Vec<u32>,
}

impl Ranked {
    pub fn new(bits: Lines) -> Self {
        let totals = bits.words().iter().scan(0, |total, word| {
            *total += word.count_ones();
            Some(*total)
        });
        Self {
            before: std::iter::once(0).chain(totals).collect(),
            bits,
        }
    }

    pub fn count(&self) -> usize {
        self.before[self.before.len() - 1] as usize
    }

    /// The number of the last member that is not after `cell`. There must be one.
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        let index = cell.row * self.bits.words_per_line() + cell.col / 64;
        let up_to_cell = self.bits.words()[index] << (63 - cell.col % 64);
        (self.before[index] + up_to_cell.count_ones()) as usize - 1
    }
}
