//! A priority queue for searches whose least key only grows.
//!
//! Most entries are never taken, and sorting them is wasted work. So an entry first waits, unsorted,
//! in the *bucket* for its range of keys, and only the bucket in hand is kept as a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::length::Cost;

/// The last bucket also takes every key beyond it.
const BUCKETS: usize = 64 * 64;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Cost,
    tie: u32,
    node: u32,
    /// The entry put in the same bucket before this one.
    earlier: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    /// The key, the tie-breaker and the node, as one number.
    heap: BinaryHeap<Reverse<u128>>,
    entries: Vec<Entry>,
    /// The latest entry of each bucket that is `filled`.
    latest: Vec<u32>,
    filled: [u64; BUCKETS / 64],
    /// Buckets before this one are in the heap.
    next_bucket: usize,
    least_key: Cost,
    /// A bucket spans 2 to this power.
    width_log: u32,
}

impl Frontier {
    pub fn with_capacity(entries: usize) -> Self {
        Self {
            heap: BinaryHeap::with_capacity(entries),
            entries: Vec::with_capacity(entries),
            latest: vec![NONE; BUCKETS],
            filled: [0; _],
            next_bucket: 0,
            least_key: 0,
            width_log: 0,
        }
    }

    /// Empties the queue, and lays buckets about `width` wide from `least_key` on. These two affect
    /// speed alone.
    pub fn restart(&mut self, least_key: Cost, width: Cost) {
        self.heap.clear();
        self.entries.clear();
        (self.filled, self.next_bucket) = ([0; _], 0);
        (self.least_key, self.width_log) = (least_key, width.next_power_of_two().ilog2());
    }

    /// Of equal keys, the one with the least `tie` is taken first.
    #[inline]
    pub fn push(&mut self, key: Cost, tie: u32, node: usize) {
        let bucket = (key.saturating_sub(self.least_key) >> self.width_log).min(BUCKETS as Cost - 1)
            as usize;
        if bucket < self.next_bucket {
            return self.heap.push(heap_entry(key, tie, node as u32));
        }
        let (word, bit) = (&mut self.filled[bucket / 64], 1 << (bucket % 64));
        let earlier = std::hint::select_unpredictable(*word & bit == 0, NONE, self.latest[bucket]);
        *word |= bit;
        self.latest[bucket] = self.entries.len() as u32;
        self.entries.push(Entry {
            key,
            tie,
            node: node as u32,
            earlier,
        });
    }

    /// The least key, and its node.
    #[inline]
    pub fn pop(&mut self) -> Option<(Cost, usize)> {
        if self.heap.is_empty() {
            let word =
                (self.next_bucket / 64..BUCKETS / 64).find(|&word| self.filled[word] != 0)?;
            let bucket = word * 64 + self.filled[word].trailing_zeros() as usize;
            self.filled[word] &= self.filled[word] - 1;
            self.next_bucket = bucket + 1;
            let mut next = self.latest[bucket];
            while let Some(entry) = self.entries.get(next as usize) {
                self.heap.push(heap_entry(entry.key, entry.tie, entry.node));
                next = entry.earlier;
            }
        }
        self.heap
            .pop()
            .map(|Reverse(entry)| ((entry >> 64) as Cost, entry as u32 as usize))
    }
}

#[inline]
fn heap_entry(key: Cost, tie: u32, node: u32) -> Reverse<u128> {
    Reverse(u128::from(key) << 64 | u128::from(tie) << 32 | u128::from(node))
}
