//! Perfect play, by searching the whole game tree of a position with few layouts.
//!
//! A position is the set of layouts that still fit, and its value is how many of them the best
//! player wins. Opening a cell loses the layouts with a mine there, and splits the rest by the
//! number shown. A cell is *dead* if it can show only one number. Such a cell is never worth a
//! risk, and when every cell is dead exactly one layout can be won.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::numbers::{MINE, Numbers};
use crate::mines::odds::engine::{CellSet, Field, Listing, Spot, how_many};
use crate::random::Random;
use crate::{Budget, Stop};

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
    numbers: Numbers,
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
        if !self.numbers.fill(field, listing) {
            return Ok(None);
        }
        (self.work_left, self.budget) = (work, budget.clone());
        self.memo.clear();
        self.moves.clear();
        self.members.clear();
        let len = listing.layouts.len() as u32;
        self.members.extend(0..len);
        let unkeyed = self.keys.len() as u64..u64::from(len);
        self.keys
            .extend(unkeyed.map(|layout| Random::new(layout).bits()));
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
                    |column| self.numbers.columns[usize::from(column)],
                ),
                wins: wins as usize,
            })),
            Err(Halt::TooHard) => Ok(None),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }

    /// The value of `set` if that is above `floor`; otherwise some bound on it, at most `floor`.
    fn wins(&mut self, set: Set, floor: u32) -> Result<u32, Halt> {
        if set.len <= floor.max(1) {
            return Ok(set.len);
        }
        if let [a, b] = self.members[set.range()] {
            return Ok(1 + u32::from(self.numbers.can_tell_apart(a, b)));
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
        self.numbers
            .survey(&self.members[set.range()], |column, numbers, mined| {
                self.moves.push(Move {
                    mined,
                    numbers_missing: how_many(!numbers),
                    column,
                });
            });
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
    fn split(&mut self, set: Set, column: usize) -> ([Set; MINE], CellSet) {
        let mut outcomes = [Set::default(); MINE + 1];
        let outcome_of = |layout| self.numbers.outcome(layout, column);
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
            maybe_mined |= if number < MINE {
                self.numbers.mines[layout as usize]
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
