//! What each cell shows in each layout of an endgame.
//!
//! A row is a layout and a column is a cell that is not dead. An entry has the bit of the number
//! shown, or no bit for a mine, so OR-ing rows together gives the numbers that each cell can show.

use crate::mines::odds::engine::{CellSet, Field, Listing, Spot};

/// Columns are handled this many at a time, which the compiler turns into vector code.
const LANES: usize = 16;

/// What [`Numbers::outcome`] gives for a mine.
pub const MINE: usize = 8;

#[derive(Default)]
pub struct Numbers {
    /// The cell of each column.
    pub columns: Vec<Spot>,
    /// For each layout, the columns with a mine.
    pub mines: Vec<CellSet>,
    entries: Vec<[u8; LANES]>,
    row_len: usize,
}

impl Numbers {
    /// Fails if a cell can show both 0 and 8, which share a bit.
    pub fn fill(&mut self, field: &Field, listing: &Listing) -> bool {
        let layouts = &listing.layouts;
        let mut by_column = Vec::new();
        self.columns.clear();
        for (index, &spot) in listing.cells.iter().enumerate() {
            let place_of = |near| listing.cells.iter().position(|&cell| cell == near);
            let around = field
                .among(spot, field.unknown_around(spot))
                .filter_map(place_of);
            let around: CellSet = around.map(|place| 1 << place).sum();
            let (start, mut numbers) = (by_column.len(), 0u16);
            by_column.extend(layouts.iter().map(|layout| {
                let bit = u16::from(layout & 1 << index == 0) << (layout & around).count_ones();
                numbers |= bit;
                (bit | bit >> 8) as u8
            }));
            if numbers & 0x101 == 0x101 {
                return false;
            } else if numbers.count_ones() > 1 {
                self.columns.push(spot);
            } else {
                by_column.truncate(start);
            }
        }
        self.transpose(&by_column, layouts.len());
        true
    }

    fn transpose(&mut self, by_column: &[u8], layouts: usize) {
        self.row_len = self.columns.len().div_ceil(LANES);
        self.entries.clear();
        self.entries.resize(layouts * self.row_len, [0; LANES]);
        self.mines.clear();
        self.mines.resize(layouts, 0);
        for (column, entries) in by_column.chunks(layouts).enumerate() {
            for (layout, &entry) in entries.iter().enumerate() {
                self.entries[layout * self.row_len + column / LANES][column % LANES] = entry;
                self.mines[layout] |= CellSet::from(entry == 0) << column;
            }
        }
    }

    /// A value below [`MINE`] for each different number.
    #[inline]
    pub fn outcome(&self, layout: u32, column: usize) -> usize {
        let entry = self.entries[layout as usize * self.row_len + column / LANES][column % LANES];
        entry.trailing_zeros() as usize
    }

    /// Whether some cell is safe in both layouts and shows different numbers.
    #[inline]
    pub fn can_tell_apart(&self, a: u32, b: u32) -> bool {
        let row = |layout: u32| {
            self.entries[layout as usize * self.row_len..][..self.row_len].as_flattened()
        };
        let pairs = row(a).iter().zip(row(b));
        pairs.fold(false, |found, (&a, &b)| {
            found | (a != b) & (a != 0) & (b != 0)
        })
    }

    /// Calls `found(column, numbers, mined)` for each column that is not dead among `layouts`, with
    /// the set of its numbers and the count of layouts that have a mine there.
    #[inline]
    pub fn survey(&self, layouts: &[u32], mut found: impl FnMut(u8, u8, u32)) {
        for part in 0..self.row_len {
            let (mut numbers, mut mined) = ([0u8; LANES], [0u32; LANES]);
            for run in layouts.chunks(u8::MAX.into()) {
                let mut mined_in_run = [0u8; LANES];
                for &layout in run {
                    let row = self.entries[layout as usize * self.row_len + part];
                    for lane in 0..LANES {
                        numbers[lane] |= row[lane];
                        mined_in_run[lane] =
                            mined_in_run[lane].wrapping_add(u8::from(row[lane] == 0));
                    }
                }
                (0..LANES).for_each(|lane| mined[lane] += u32::from(mined_in_run[lane]));
            }
            for lane in
                (0..LANES).filter(|&lane| numbers[lane] & numbers[lane].wrapping_sub(1) != 0)
            {
                found((part * LANES + lane) as u8, numbers[lane], mined[lane]);
            }
        }
    }
}
