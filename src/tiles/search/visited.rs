//! The positions that a search has reached, packed, each with the move that reached it.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Direction;
use crate::tiles::position::{Frame, Position};

/// A position's homes, in as few bits each as they need.
pub(super) type Packed = SmallVec<[u64; 2]>;

#[derive(Clone, Copy)]
struct Arrival {
    depth: u32,
    step: Option<Direction>,
}

pub(super) struct Visited<'a> {
    frame: &'a Frame,
    blank_home: u16,
    bits: usize,
    arrivals: FxHashMap<Packed, Arrival>,
}

impl<'a> Visited<'a> {
    pub fn new(frame: &'a Frame, start: &Position) -> Self {
        Self {
            frame,
            blank_home: start.blank_home() as u16,
            bits: frame.area().max(2).next_power_of_two().ilog2() as usize,
            arrivals: FxHashMap::default(),
        }
    }

    /// Records `position`, and gives it packed, unless it was reached as soon or sooner before.
    pub fn reach(
        &mut self,
        position: &Position,
        depth: usize,
        step: Option<Direction>,
    ) -> Option<Packed> {
        let (packed, depth) = (self.pack(position), depth as u32);
        match self.arrivals.entry(packed.clone()) {
            Entry::Occupied(old) if old.get().depth <= depth => return None,
            entry => entry.insert_entry(Arrival { depth, step }),
        };
        Some(packed)
    }

    /// The fewest moves in which `packed` was reached, and the last of them.
    pub fn arrival(&self, packed: &Packed) -> (usize, Option<Direction>) {
        let Arrival { depth, step } = self.arrivals[packed];
        (depth as usize, step)
    }

    /// The moves from the start to `position`.
    pub fn path(&self, mut position: Position) -> Vec<Direction> {
        let mut moves = Vec::new();
        while let (_, Some(step)) = self.arrival(&self.pack(&position)) {
            moves.push(step);
            position.play(self.frame, &[step.opposite()]);
        }
        moves.reverse();
        moves
    }

    /// The most memory held, counting a queue of `waiting` items of type `T`. A table or a queue
    /// that is about to grow needs room for its old self and for one twice as large.
    pub fn bytes<T>(&self, waiting: usize) -> usize {
        let words = self.frame.area().div_ceil(64 / self.bits);
        let spilled = if words > 2 { 8 * words + 16 } else { 0 };
        let (len, capacity) = (self.arrivals.len(), self.arrivals.capacity());
        let slots = capacity / 7 * 8 * if len + 4 > capacity { 3 } else { 1 };
        let table = slots.saturating_mul(size_of::<(Packed, Arrival)>() + 1);
        let queue = waiting.saturating_mul(3 * size_of::<T>());
        (len + waiting)
            .saturating_mul(spilled)
            .saturating_add(table)
            .saturating_add(queue)
    }

    fn pack(&self, position: &Position) -> Packed {
        let word = |homes: &[u16]| {
            homes
                .iter()
                .rfold(0, |word, &home| word << self.bits | u64::from(home))
        };
        position.homes.chunks(64 / self.bits).map(word).collect()
    }

    pub fn unpack(&self, packed: &Packed, position: &mut Position) {
        for (homes, &word) in position.homes.chunks_mut(64 / self.bits).zip(packed) {
            for (place, home) in homes.iter_mut().enumerate() {
                *home = (word >> (place * self.bits) & ((1 << self.bits) - 1)) as u16;
            }
        }
        let blank = position
            .homes
            .iter()
            .position(|&home| home == self.blank_home);
        position.blank = blank.unwrap_or(0);
    }
}
