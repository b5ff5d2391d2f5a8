//! Expanding many nodes at once.
//!
//! A plain search waits for memory at each lookup and guesses wrong at each cutoff. Here every step
//! is a short loop over a whole batch, with no branch on the data: a child is always written, and
//! the count of kept children grows by 0 or 1. Children keep the order of a plain search.

use super::pruner::{Pruner, Trail};
use crate::Direction;
use crate::tiles::patterns::{Estimate, Lookup, MAX_PATTERN_CELLS, Patterns, Probe};
use crate::tiles::position::Position;
use crate::tiles::search::Guide;

/// The most parents in a batch.
pub(super) const BATCH: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Node {
    estimate: Estimate,
    homes: [u8; MAX_PATTERN_CELLS],
    trail: Trail,
    /// The parent's index in the level above, and the move from it.
    pub parent: u32,
    pub step: Direction,
}

impl Node {
    pub fn root(position: &Position, patterns: &Patterns) -> Self {
        let mut homes = [0; MAX_PATTERN_CELLS];
        (homes.iter_mut().zip(&position.homes)).for_each(|(slot, &home)| *slot = home as u8);
        Self {
            estimate: patterns.start(position),
            homes,
            trail: Trail::start(position.blank),
            parent: 0,
            step: Direction::Up,
        }
    }

    pub fn bound(&self, patterns: &Patterns) -> usize {
        patterns.bound(&self.estimate)
    }
}

/// A move that may become a node.
#[derive(Clone, Copy)]
struct Child {
    trail: Trail,
    parent: u8,
    step: Direction,
}

pub(super) struct Expander<'a> {
    /// For each view and each home.
    lookups: [[Lookup<'a>; MAX_PATTERN_CELLS]; 2],
    pruner: &'a Pruner,
    children: [Child; 4 * BATCH],
    /// For each view and each child, its lookup.
    probes: [[Probe<'a>; 4 * BATCH]; 2],
    /// The children that are still within the bound.
    alive: [u8; 4 * BATCH],
}

impl<'a> Expander<'a> {
    pub fn new(patterns: &'a Patterns, pruner: &'a Pruner) -> Self {
        let child = Child {
            trail: Trail::REFUSED,
            parent: 0,
            step: Direction::Up,
        };
        Self {
            lookups: [0, 1].map(|view| std::array::from_fn(|home| patterns.lookup(view, home))),
            pruner,
            children: [child; _],
            probes: [[Probe::NONE; _]; 2],
            alive: [0; _],
        }
    }

    /// Adds to `level` the children of `parents` that may be at most `left` moves from the goal,
    /// and counts all children. `first` is the index of the first parent in its own level.
    pub fn expand(
        &mut self,
        parents: &[Node],
        first: usize,
        left: usize,
        level: &mut Vec<Node>,
    ) -> u64 {
        let generated = self.generate(parents);
        let alive = self.sift::<0>(parents, generated, left);
        let alive = self.sift::<1>(parents, alive, left);
        let alive = &self.alive[..alive];

        let start = level.len();
        let parent = |&index: &u8| parents[usize::from(self.children[usize::from(index)].parent)];
        level.extend(alive.iter().map(parent));
        for (node, &index) in level[start..].iter_mut().zip(alive) {
            let index = usize::from(index);
            let Child {
                trail,
                parent,
                step,
            } = self.children[index];
            node.homes[node.trail.blank()] = node.homes[trail.blank()];
            node.estimate.apply(0, &self.probes[0][index]);
            node.estimate.apply(1, &self.probes[1][index]);
            (node.trail, node.step) = (trail, step);
            node.parent = first as u32 + u32::from(parent);
        }
        generated as u64
    }

    fn generate(&mut self, parents: &[Node]) -> usize {
        let mut count = 0;
        for (parent, node) in (0..).zip(parents) {
            for (step, trail) in Direction::ALL.into_iter().zip(self.pruner.next(node.trail)) {
                self.children[count % (4 * BATCH)] = Child {
                    trail,
                    parent,
                    step,
                };
                count += usize::from(trail != Trail::REFUSED);
            }
        }
        self.alive = std::array::from_fn(|index| index as u8);
        count
    }

    /// Of the `count` children alive, keeps those that `VIEW` allows, and counts them.
    fn sift<const VIEW: usize>(&mut self, parents: &[Node], count: usize, left: usize) -> usize {
        let mut has_slack = [false; 4 * BATCH];
        for &index in &self.alive[..count] {
            let child = self.children[usize::from(index)];
            let parent = &parents[usize::from(child.parent)];
            let (from, to) = (child.trail.blank(), parent.trail.blank());
            let lookup = &self.lookups[VIEW][usize::from(parent.homes[from])];
            self.probes[VIEW][usize::from(index)] = lookup.probe(&parent.estimate, from, to);
            has_slack[usize::from(index)] = usize::from(parent.estimate.sum(VIEW)) < left;
        }
        let mut kept = 0;
        for at in 0..count {
            let index = self.alive[at];
            self.alive[kept % (4 * BATCH)] = index;
            let rises = self.probes[VIEW][usize::from(index)].rises();
            kept += usize::from(has_slack[usize::from(index)] | !rises);
        }
        kept
    }
}
