//! The fast search for a shortest solution: IDA* on pattern tables, a batch of nodes at a time.
//!
//! An *iteration* looks for a solution of exactly `bound` moves. Its top *levels* are expanded in
//! full, and the last of them is cut into *shares*, which threads search depth first. The solution
//! is always the first in `udlr` order, and nodes are counted as if the shares ran in order, so
//! neither depends on the threads.

mod batch;
mod descent;
mod pruner;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use batch::Node;
use descent::{Descent, Found};
use pruner::Pruner;

use super::patterns::Patterns;
use super::position::Position;
use crate::catalogue::tiles as say;
use crate::{Budget, Direction, Size, Stop, parallel};

/// About how many nodes of the last iteration make one share, and the most shares.
const SHARE_NODES: u64 = 1 << 13;
const MAX_SHARES: u64 = 1 << 10;
/// The nodes that a share starts from.
const SHARE_ROOTS: usize = 16;
/// More than it takes to build the longest automaton.
const LONG_AUTOMATON_BYTES: usize = 256 << 20;

pub(super) struct Search<'a> {
    size: Size,
    patterns: &'a Patterns,
    root: Node,
    /// No solution is shorter than this.
    pub bound: usize,
    last_nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(size: Size, position: &Position, patterns: &'a Patterns) -> Self {
        let root = Node::root(position, patterns);
        Self {
            size,
            patterns,
            root,
            bound: root.bound(patterns),
            last_nodes: 0,
        }
    }

    /// Searches until it has a shortest solution.
    pub fn finish(&mut self, nodes: &mut u64, budget: &Budget) -> Result<Vec<Direction>, Stop> {
        loop {
            if let Some(moves) = self.iterate(nodes, budget)? {
                return Ok(moves);
            }
        }
    }

    /// Finds a solution of `bound` moves, or else raises the bound. Adds its work to `nodes`.
    pub fn iterate(
        &mut self,
        nodes: &mut u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        budget.check()?;
        let pruner = Pruner::shared(self.size, self.duplicate_length(budget));
        let before = *nodes;
        let found = self.search_shares(&pruner, nodes, budget)?;
        self.last_nodes = *nodes - before;
        if found.is_none() {
            // Each move changes the colour of the blank's cell, so all solutions share a parity.
            self.bound += 2;
        }
        Ok(found)
    }

    /// A longer automaton prunes more, but is worth building only for a longer search.
    fn duplicate_length(&self, budget: &Budget) -> usize {
        match self.last_nodes {
            0..5_000 => 2,
            10_000_000.. if budget.check_memory(LONG_AUTOMATON_BYTES).is_ok() => 12,
            _ => 8,
        }
    }

    fn search_shares(
        &self,
        pruner: &Pruner,
        nodes: &mut u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let mut top = Descent::new(self.patterns, pruner);
        let shares = (self.last_nodes / SHARE_NODES).min(MAX_SHARES) as usize;
        top.levels.push(vec![self.root]);
        while top.levels.len() <= self.bound
            && (1..shares * SHARE_ROOTS).contains(&top.last_level().len())
        {
            *nodes += top.add_level(self.bound - top.levels.len());
        }
        let depth = top.levels.len() - 1;
        let shares = top.last_level().chunks(SHARE_ROOTS);
        let race = Race {
            budget,
            bound: self.bound,
            shares: shares.len() as u64,
            finished: AtomicU64::new(0),
            winner: AtomicUsize::new(usize::MAX),
        };
        let results = parallel::map_with(
            budget,
            shares.enumerate(),
            || Descent::new(self.patterns, pruner),
            |descent, (share, roots)| race.run(descent, share, roots, self.bound - depth),
        );
        let mut stopped = None;
        for (share, (count, result)) in results.into_iter().enumerate() {
            *nodes += count;
            match result {
                Ok(Some((root, rest))) => {
                    let (_, moves) = top.trace(depth, share * SHARE_ROOTS + root);
                    return Ok(Some([moves, rest].concat()));
                }
                Ok(None) => {}
                Err(stop) => stopped = Some(stop),
            }
        }
        stopped.map_or(Ok(None), Err)
    }
}

/// What the shares of one iteration know of each other.
struct Race<'a> {
    budget: &'a Budget,
    bound: usize,
    shares: u64,
    finished: AtomicU64,
    /// The first share known to hold a solution. Later ones may give up.
    winner: AtomicUsize,
}

impl Race<'_> {
    fn run(
        &self,
        descent: &mut Descent<'_>,
        share: usize,
        roots: &[Node],
        left: usize,
    ) -> (u64, Result<Found, Stop>) {
        let may_go_on = || match self.winner.load(Relaxed) < share {
            true => Err(Stop::Cancelled),
            false => self.budget.check(),
        };
        let mut nodes = 0;
        let result = descent.search(roots, left, &mut nodes, may_go_on);
        if let Ok(Some(_)) = result {
            self.winner.fetch_min(share, Relaxed);
        }
        if self.shares > 1 {
            let finished = self.finished.fetch_add(1, Relaxed) + 1;
            self.budget
                .report(|| say::trying(self.bound), finished, Some(self.shares));
        }
        (nodes, result)
    }
}
