//! The zones of all patterns with a given number of tiles on a given board.
//!
//! On a chessboard colouring, every move flips the parity of the tiles on dark cells. The *even*
//! zones are numbered before the *odd* ones, so a move always leads from one half to the other.

use super::orders::Orders;
use crate::Size;
use crate::grid::{ones, subsets};

const LOW_BITS: u32 = 13;
const HALF: usize = 1 << LOW_BITS;
const PLACE_BITS: u32 = 4;
/// A record starts with the number of its first zone.
const HEAD: usize = size_of::<u32>();
/// Records are read as if every board had this many cells, which saves checking each cell.
const CELLS: usize = 32;

/// Flooding and neighbours on sets of cells, one bit for each cell.
#[derive(Clone, Copy)]
pub(super) struct Masks {
    cols: usize,
    all: u32,
    first_col: u32,
    dark: u32,
}

impl Masks {
    pub fn new(size: Size) -> Self {
        let select = |wanted: fn(usize, usize) -> bool| {
            let cells = size.cells().filter(|cell| wanted(cell.row, cell.col));
            cells.map(|cell| 1 << size.index(cell)).sum()
        };
        Self {
            cols: size.cols,
            all: select(|_, _| true),
            first_col: select(|_, col| col == 0),
            dark: select(|row, col| (row + col) % 2 == 1),
        }
    }

    #[inline]
    pub fn beside(self, cells: u32) -> u32 {
        let across = (cells & !self.first_col) >> 1 | (cells << 1) & !self.first_col;
        (across | cells >> self.cols | cells << self.cols) & self.all
    }

    /// The cells that a blank on `start` reaches without moving a tile on `cells`.
    pub fn region(self, cells: u32, start: usize) -> u32 {
        let mut region = 1 << start;
        loop {
            let grown = region | self.beside(region) & !cells;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    pub fn is_odd(self, cells: u32) -> bool {
        (cells & self.dark).count_ones() % 2 == 1
    }
}

/// What one tile's move does, whatever the order.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cells: u32,
    pub zone: usize,
    /// The tile's place in the reading order, before and after.
    pub places: (usize, usize),
}

pub(in crate::tiles) struct Zones {
    pub(super) masks: Masks,
    pub(super) orders: Orders,
    /// The cells and region of each zone.
    pub(super) list: Vec<(u32, u32)>,
    /// How many zones are even.
    pub(super) even: usize,
    /// Where the record of a set of cells starts is the sum of one number for each half of its bits.
    starts: Box<[[u32; HALF]; 2]>,
    /// For each set, its first zone and then a byte for each cell. The high half says which of the
    /// set's zones has a blank there, and the low half how many tiles come before it.
    records: Vec<u8>,
}

/// What a search reads of [`Zones`], held by value so that it need follow no pointers.
#[derive(Clone, Copy)]
pub(super) struct Atlas<'a> {
    starts: &'a [[u32; HALF]; 2],
    records: &'a [u8],
}

impl Atlas<'_> {
    #[inline]
    fn start(self, cells: u32) -> usize {
        let [low, high] = self.starts;
        (low[cells as usize % HALF] + high[(cells >> LOW_BITS) as usize % HALF]) as usize
    }

    /// For any cell: the zone of a blank there, and how many tiles come before it.
    #[inline]
    fn record(self, cells: u32) -> impl Fn(usize) -> (usize, usize) {
        let record = &self.records[self.start(cells)..][..HEAD + CELLS];
        let first = u32::from_ne_bytes([record[0], record[1], record[2], record[3]]) as usize;
        move |cell| {
            let byte = usize::from(record[HEAD + cell % CELLS]);
            (first + (byte >> PLACE_BITS), byte % (1 << PLACE_BITS))
        }
    }

    pub fn zone(self, cells: u32, blank: usize) -> usize {
        self.record(cells)(blank).0
    }

    /// The tile on `from` slides to the free cell `to`, which leaves the blank on `from`.
    #[inline]
    pub fn step(self, cells: u32, from: usize, to: usize) -> Step {
        let cells = cells ^ 1 << from ^ 1 << to;
        let record = self.record(cells);
        let ((zone, left), (_, entered)) = (record(from), record(to));
        let places = (left - usize::from(to < from), entered);
        Step {
            cells,
            zone,
            places,
        }
    }
}

impl Zones {
    pub fn new(size: Size, tiles: usize) -> Self {
        let area = size.area();
        let sets: Vec<u32> = subsets(area as u32, tiles as u32)
            .map(|set| set as u32)
            .collect();
        let mut zones = Self {
            masks: Masks::new(size),
            orders: Orders::new(tiles, size.cols),
            list: Vec::new(),
            even: 0,
            starts: starts(&sets, HEAD + area),
            records: vec![0; sets.len() * (HEAD + area) + CELLS],
        };
        for odd in [false, true] {
            zones.even = zones.list.len();
            for &cells in &sets {
                if zones.masks.is_odd(cells) == odd {
                    zones.add(cells, area);
                }
            }
        }
        zones
    }

    fn add(&mut self, cells: u32, area: usize) {
        let (start, first) = (self.atlas().start(cells), self.list.len());
        let (head, bytes) = self.records[start..][..HEAD + area].split_at_mut(HEAD);
        head.copy_from_slice(&(first as u32).to_ne_bytes());
        let mut before = 0;
        for (cell, byte) in bytes.iter_mut().enumerate() {
            *byte = before;
            before += (cells >> cell & 1) as u8;
        }
        let mut free = self.masks.all & !cells;
        while let Some(cell) = ones(free).next() {
            let region = self.masks.region(cells, cell);
            let which = (self.list.len() - first) as u8;
            ones(region).for_each(|cell| bytes[cell] |= which << PLACE_BITS);
            self.list.push((cells, region));
            free &= !region;
        }
    }

    #[inline]
    pub(super) fn atlas(&self) -> Atlas<'_> {
        Atlas {
            starts: &self.starts,
            records: &self.records,
        }
    }

    /// Shows `visit` every move of a tile out of `zone`.
    #[inline]
    pub(super) fn for_each_step(&self, zone: usize, mut visit: impl FnMut(Step)) {
        let ((cells, region), atlas) = (self.list[zone], self.atlas());
        for from in ones(cells & self.masks.beside(region)) {
            for to in ones(self.masks.beside(1 << from) & region) {
                visit(atlas.step(cells, from, to));
            }
        }
    }

    /// The words that hold one bit for each order.
    #[inline]
    pub(super) fn words_per_zone(&self) -> usize {
        self.orders.count.div_ceil(64)
    }

    /// The length of a table, in words.
    pub fn words(&self) -> usize {
        self.list.len() * self.words_per_zone()
    }

    pub fn table_bytes(&self) -> usize {
        self.words() * size_of::<u64>()
    }
}

/// Sets with the same high bits are neighbours in ascending order, and among them a set's place
/// depends only on its low bits.
fn starts(sets: &[u32], record: usize) -> Box<[[u32; HALF]; 2]> {
    let mut starts = Box::new([[0; HALF]; 2]);
    let mut first = 0;
    for run in sets.chunk_by(|a, b| a >> LOW_BITS == b >> LOW_BITS) {
        starts[1][(run[0] >> LOW_BITS) as usize] = (first * record) as u32;
        for (place, &set) in run.iter().enumerate() {
            starts[0][set as usize % HALF] = (place * record) as u32;
        }
        first += run.len();
    }
    starts
}
