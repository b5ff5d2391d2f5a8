//! One bit for each cell, so that 64 cells are handled at once.
//!
//! ```text
//! column   0 1 2 ... 63 | 64 65 ... cols-1 | padding, always 0
//! bit      0 1 2 ... 63 |  0  1 ...
//! word     0            |  1
//! ```

use super::{Cell, Size};

/// A set of cells. Each row starts on a fresh word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BitGrid {
    size: Size,
    words: Vec<u64>,
}

impl BitGrid {
    /// No cell set.
    pub fn new(size: Size) -> Self {
        let words = vec![0; size.rows * size.cols.div_ceil(64)];
        Self { size, words }
    }

    pub fn from_fn(size: Size, mut is_set: impl FnMut(Cell) -> bool) -> Self {
        let mut bits = Self::new(size);
        size.cells().for_each(|cell| bits.set(cell, is_set(cell)));
        bits
    }

    /// Adds a row at the bottom, set where `symbols` holds `one`. The first row fixes the width.
    pub fn push_row(&mut self, symbols: &[u8], one: u8) {
        assert!(self.size.rows == 0 || self.size.cols == symbols.len());
        self.size = Size::new(self.size.rows + 1, symbols.len());
        let (whole, rest) = symbols.as_chunks::<64>();
        self.words.extend(whole.iter().map(|run| pack(run, one)));
        if !rest.is_empty() {
            let mut padded = [!one; 64];
            padded[..rest.len()].copy_from_slice(rest);
            self.words.push(pack(&padded, one));
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn words_per_row(&self) -> usize {
        self.size.cols.div_ceil(64)
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        self.words[self.word_index(cell)] >> (cell.col % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) {
        let (index, bit) = (self.word_index(cell), cell.col % 64);
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(value) << bit;
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row()..][..self.words_per_row()]
    }

    /// The caller keeps the padding at 0.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let width = self.words_per_row();
        &mut self.words[row * width..][..width]
    }

    pub fn count_ones(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The set cells, in reading order.
    pub fn ones(&self) -> impl Iterator<Item = Cell> + '_ {
        let width = self.words_per_row();
        self.words
            .iter()
            .enumerate()
            .flat_map(move |(index, &word)| {
                ones(word).map(move |bit| Cell::new(index / width, index % width * 64 + bit))
            })
    }

    #[inline]
    fn word_index(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell));
        cell.row * self.words_per_row() + cell.col / 64
    }
}

/// Bit `i` tells whether `symbols[i]` is `one`.
#[inline]
fn pack(symbols: &[u8; 64], one: u8) -> u64 {
    let flags = symbols.map(|symbol| u8::from(symbol == one));
    let (eights, _) = flags.as_chunks::<8>();
    eights.iter().rev().fold(0, |word, &eight| {
        // The product gathers the low bit of each byte in its top byte.
        word << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Every set of `chosen` of the first `cells` bits, in rising order (Gosper's method).
#[inline]
pub(crate) fn subsets(cells: u32, chosen: u32) -> impl Iterator<Item = u128> {
    let first = (chosen <= cells).then(|| (1 << chosen) - 1);
    std::iter::successors(first, move |&set: &u128| {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        let carried = set + (1 << lowest);
        Some(carried | (set ^ carried) >> 2 >> lowest).filter(|next| next >> cells == 0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn packed_rows_match_cell_by_cell_at_every_width() {
        let mut random = Random::new(1);
        for cols in 1..200 {
            let size = Size::new(3, cols);
            let symbols: Vec<u8> = (0..size.area()).map(|_| b"01*"[random.below(3)]).collect();
            let is_one = |cell| symbols[size.index(cell)] == b'1';
            let mut packed = BitGrid::new(Size::default());
            symbols
                .chunks(cols)
                .for_each(|row| packed.push_row(row, b'1'));
            assert_eq!(packed, BitGrid::from_fn(size, is_one));
            assert!(packed.ones().eq(size.cells().filter(|&cell| is_one(cell))));
        }
    }
}
