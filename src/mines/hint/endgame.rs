//! Perfect play, by searching the whole game tree of a position with few layouts.
//!
//! A position is the set of layouts that still fit, and its value is how many of them the best
//! player wins. Opening a cell loses the layouts with a mine there, and splits the rest by the
//! number shown. A cell is *dead* if it can show only one number. Such a cell is never worth a
//! risk, and when every cell is dead exactly one layout can be won.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::mines::odds::engine::{CellSet, Field, Listing, MOST_LISTED_CELLS, Spot, how_many};
use crate::random::Random;
use crate::{Budget, Stop};

/// Cells are surveyed this many at a time, which the compiler turns into vector code.
const LANES: usize = 16;
const MOST_COLUMNS: usize = MOST_LISTED_CELLS.next_multiple_of(LANES);
const CHECK_EVERY: u64 = 1 << 16;

/// The best cell to open, and how many layouts that wins.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub spot: Spot,
    pub wins: usize,
}

/// Why a search ended without a verdict.
enum Halt {
    TooHard,
    Stopped(Stop),
}

/// A cell worth opening. Moves sort safest first, then by how many numbers they can show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    mined: u32,
    numbers_missing: u8,
    column: u8,
}

/// A set of layouts: a run of `Endgame::members`, and the sum of their keys.
#[derive(Clone, Copy, Default)]
struct Set {
    start: u32,
    len: u32,
    key: u64,
}

impl Set {
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy)]
struct Known {
    wins: u32,
    /// Otherwise `wins` is only an upper bound.
    is_exact: bool,
}

#[derive(Default)]
pub struct Endgame {
    /// The cells that are alive at the start, one to a column.
    columns: Vec<Spot>,
    /// A row for each layout. An entry is 0 for a mine, or has the bit of the number shown.
    shown: Vec<[u8; LANES]>,
    row_len: usize,
    /// The columns with a mine, for each layout.
    mines: Vec<CellSet>,
    /// A random key for each layout. Two sets share a sum with a chance of 2^-64.
    keys: Vec<u64>,
    /// Stacks, with a run for each level of the search.
    members: Vec<u32>,
    moves: Vec<Move>,
    memo: FxHashMap<u64, Known>,
    work_left: u64,
    budget: Budget,
}

impl Endgame {
    /// Solves the listed position, unless that takes more than `work`.
    pub fn solve(
        &mut self,
        field: &Field,
        listing: &Listing,
        work: u64,
        budget: &Budget,
    ) -> Result<Option<Verdict>, Stop> {
        if !self.tabulate(field, listing) {
            return Ok(None);
        }
        (self.work_left, self.budget) = (work, budget.clone());
        self.memo.clear();
        self.moves.clear();
        self.members.clear();
        let len = listing.layouts.len() as u32;
        self.members.extend(0..len);
        match self.best_move(
            Set {
                start: 0,
                len,
                key: 0,
            },
            0,
        ) {
            Ok((wins, column)) => Ok(Some(Verdict {
                spot: column.map_or_else(
                    || safest(listing),
                    |column| self.columns[usize::from(column)],
                ),
                wins: wins as usize,
            })),
            Err(Halt::TooHard) => Ok(None),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }

    /// Fills in the table. It fails if a cell can show both 0 and 8, which a byte cannot tell apart.
    fn tabulate(&mut self, field: &Field, listing: &Listing) -> bool {
        let layouts = &listing.layouts;
        self.columns.clear();
        self.shown.clear();
        self.mines.clear();
        self.mines.resize(layouts.len(), 0);
        let mut entries = Vec::new();
        for (index, &spot) in listing.cells.iter().enumerate() {
            let place_of = |near| listing.cells.iter().position(|&cell| cell == near);
            let around = field
                .among(spot, field.unknown_around(spot))
                .filter_map(place_of);
            let around: CellSet = around.map(|place| 1 << place).sum();
            let (start, mut numbers) = (entries.len(), 0u16);
            entries.extend(layouts.iter().map(|layout| {
                let bit = u16::from(layout & 1 << index == 0) << (layout & around).count_ones();
                numbers |= bit;
                (bit | bit >> 8) as u8
            }));
            if numbers & 0x101 == 0x101 {
                return false;
            } else if numbers.count_ones() > 1 {
                self.columns.push(spot);
            } else {
                entries.truncate(start);
            }
        }
        self.row_len = self.columns.len().div_ceil(LANES);
        self.shown.resize(layouts.len() * self.row_len, [0; LANES]);
        for (column, entries) in entries.chunks(layouts.len()).enumerate() {
            for (layout, &entry) in entries.iter().enumerate() {
                self.shown[layout * self.row_len + column / LANES][column % LANES] = entry;
                self.mines[layout] |= CellSet::from(entry == 0) << column;
            }
        }
        let new_keys = self.keys.len()..layouts.len();
        self.keys
            .extend(new_keys.map(|layout| Random::new(layout as u64).bits()));
        true
    }

    /// The value of `set` if that is above `floor`; otherwise some bound on it, at most `floor`.
    fn wins(&mut self, set: Set, floor: u32) -> Result<u32, Halt> {
        if set.len <= floor.max(1) {
            return Ok(set.len);
        }
        if let [a, b] = self.members[set.range()] {
            return Ok(1 + u32::from(self.can_tell_apart(a as usize, b as usize)));
        }
        if let Some(known) = self.memo.get(&set.key)
            && (known.is_exact || known.wins <= floor)
        {
            return Ok(known.wins);
        }
        let (wins, _) = self.best_move(set, floor)?;
        self.memo.insert(
            set.key,
            Known {
                wins,
                is_exact: wins > floor,
            },
        );
        Ok(wins)
    }

    fn can_tell_apart(&self, a: usize, b: usize) -> bool {
        let row =
            |layout: usize| self.shown[layout * self.row_len..][..self.row_len].as_flattened();
        let pairs = row(a).iter().zip(row(b));
        pairs.fold(false, |found, (&a, &b)| {
            found | (a != b) & (a != 0) & (b != 0)
        })
    }

    /// Like [`wins`](Self::wins), with the column to open.
    fn best_move(&mut self, set: Set, floor: u32) -> Result<(u32, Option<u8>), Halt> {
        let moves = self.survey(set)?;
        let (mut best, mut choice, mut tried) = (1, None, 0);
        for index in moves.clone() {
            let Move { mined, column, .. } = self.moves[index];
            if set.len - mined <= best.max(floor) {
                best = best.max(set.len - mined);
                break;
            }
            let wins = self.open(set, column, best.max(floor), tried)?;
            if wins > best {
                (best, choice) = (wins, Some(column));
            }
            tried |= 1 << column;
        }
        self.moves.truncate(moves.start);
        Ok((best, choice))
    }

    /// Pushes the moves worth trying, best first. A safe one costs nothing, so it stands alone.
    fn survey(&mut self, set: Set) -> Result<Range<usize>, Halt> {
        self.spend(set)?;
        let start = self.moves.len();
        let mut numbers = [[0u8; LANES]; MOST_COLUMNS / LANES];
        let mut mined = [[0u32; LANES]; MOST_COLUMNS / LANES];
        for part in 0..self.row_len {
            for members in self.members[set.range()].chunks(u8::MAX.into()) {
                let (mut seen, mut mines) = (numbers[part], [0u8; LANES]);
                for &layout in members {
                    let row = self.shown[layout as usize * self.row_len + part];
                    for lane in 0..LANES {
                        seen[lane] |= row[lane];
                        mines[lane] = mines[lane].wrapping_add(u8::from(row[lane] == 0));
                    }
                }
                numbers[part] = seen;
                (0..LANES).for_each(|lane| mined[part][lane] += u32::from(mines[lane]));
            }
        }
        let columns = numbers.as_flattened().iter().zip(mined.as_flattened());
        for (column, (&numbers, &mined)) in columns.take(self.columns.len()).enumerate() {
            if numbers & numbers.wrapping_sub(1) != 0 {
                let (numbers_missing, column) = (how_many(!numbers), column as u8);
                self.moves.push(Move {
                    mined,
                    numbers_missing,
                    column,
                });
            }
        }
        match self.moves[start..].iter().min() {
            Some(&safe) if safe.mined == 0 => {
                self.moves.truncate(start);
                self.moves.push(safe);
            }
            _ => self.moves[start..].sort_unstable(),
        }
        Ok(start..self.moves.len())
    }

    /// The value of opening `column`, on the terms of [`wins`](Self::wins).
    fn open(&mut self, set: Set, column: u8, floor: u32, tried: CellSet) -> Result<u32, Halt> {
        self.spend(set)?;
        let top = self.members.len();
        let (mut outcomes, maybe_mined) = self.split(set, usize::from(column));
        // If a cell tried before is safe whenever this one is, it was at least as good.
        let mut bound = 0;
        if tried & !maybe_mined == 0 {
            bound = outcomes.iter().map(|outcome| outcome.len).sum();
            // Small outcomes are cheap, and what they lose raises the floor for the large ones.
            outcomes.sort_unstable_by_key(|outcome| outcome.len);
            for outcome in outcomes.into_iter().filter(|outcome| outcome.len > 1) {
                let others = bound - outcome.len;
                bound = others + self.wins(outcome, floor.saturating_sub(others))?;
                if bound <= floor {
                    break;
                }
            }
        }
        self.members.truncate(top);
        Ok(bound)
    }

    /// Pushes the layouts for each number, and tells which columns hold a mine in any of them.
    fn split(&mut self, set: Set, column: usize) -> ([Set; 8], CellSet) {
        // The ninth outcome is the mine.
        let mut outcomes = [Set::default(); 9];
        let outcome_of = |layout: u32| {
            let entry = self.shown[layout as usize * self.row_len + column / LANES][column % LANES];
            entry.trailing_zeros() as usize
        };
        for &layout in &self.members[set.range()] {
            outcomes[outcome_of(layout)].len += 1;
        }
        let mut end = self.members.len() as u32;
        for outcome in &mut outcomes {
            end += outcome.len;
            outcome.start = end;
        }
        self.members.resize(end as usize, 0);
        let mut maybe_mined = 0;
        for index in set.range() {
            let layout = self.members[index];
            let number = outcome_of(layout);
            let outcome = &mut outcomes[number];
            outcome.start -= 1;
            outcome.key = outcome.key.wrapping_add(self.keys[layout as usize]);
            self.members[outcome.start as usize] = layout;
            maybe_mined |= if number < 8 {
                self.mines[layout as usize]
            } else {
                0
            };
        }
        let [numbers @ .., _] = outcomes;
        (numbers, maybe_mined)
    }

    fn spend(&mut self, set: Set) -> Result<(), Halt> {
        // Each visit has a fixed cost too, about that of this many layouts.
        const OVERHEAD: u64 = 16;
        let before = self.work_left;
        self.work_left = before
            .checked_sub(u64::from(set.len) + OVERHEAD)
            .ok_or(Halt::TooHard)?;
        if before / CHECK_EVERY != self.work_left / CHECK_EVERY {
            self.budget.check().map_err(Halt::Stopped)?;
        }
        Ok(())
    }
}

/// The cell with a mine in the fewest layouts.
fn safest(listing: &Listing) -> Spot {
    let mined = |&index: &usize| {
        listing
            .layouts
            .iter()
            .filter(|&layout| layout >> index & 1 == 1)
            .count()
    };
    listing.cells[(0..listing.cells.len()).min_by_key(mined).unwrap_or(0)]
}
