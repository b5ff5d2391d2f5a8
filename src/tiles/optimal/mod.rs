//! The fast search for a shortest solution: IDA* on pattern tables, a batch of nodes at a time.
//!
//! An *iteration* looks for a solution of exactly `bound` moves. Its top *levels* are expanded in
//! full, and the last of them is cut into *shares*, which threads search depth first. The solution
//! is always the alphabetically first, and nodes are counted as if the shares ran in order, so
//! neither depends on the threads.

mod batch;
mod pruner;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use batch::{BATCH, Expander, Node};
use pruner::Pruner;

use super::Move;
use super::patterns::Patterns;
use super::position::Position;
use crate::catalogue::tiles as say;
use crate::{Budget, Size, Stop, parallel};

/// How many nodes a share searches between looks at the budget.
const CHECK_EVERY: u64 = 1 << 14;
/// About how many nodes of the last iteration make one share, and the most shares.
const SHARE_NODES: u64 = 1 << 13;
const MAX_SHARES: u64 = 1 << 10;
/// The nodes that a share starts from.
const SHARE_ROOTS: usize = 16;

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
    pub fn finish(&mut self, nodes: &mut u64, budget: &Budget) -> Result<Vec<Move>, Stop> {
        loop {
            if let Some(moves) = self.iterate(nodes, budget)? {
                return Ok(moves);
            }
        }
    }

    /// Finds a solution of `bound` moves, or else raises the bound. Adds its work to `nodes`.
    pub fn iterate(&mut self, nodes: &mut u64, budget: &Budget) -> Result<Option<Vec<Move>>, Stop> {
        budget.check()?;
        let pruner = Pruner::shared(self.size, self.duplicate_length());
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
    fn duplicate_length(&self) -> usize {
        match self.last_nodes {
            0..5_000 => 2,
            5_000..500_000 => 8,
            500_000..50_000_000 => 11,
            _ => 14,
        }
    }

    fn search_shares(
        &self,
        pruner: &Pruner,
        nodes: &mut u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Stop> {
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

/// The root that a solution starts from, and its moves.
type Found = Option<(usize, Vec<Move>)>;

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

/// A depth-first search whose stack holds a level of nodes in each frame.
struct Descent<'a> {
    expander: Expander<'a>,
    levels: Vec<Vec<Node>>,
}

impl<'a> Descent<'a> {
    fn new(patterns: &'a Patterns, pruner: &'a Pruner) -> Self {
        Self {
            expander: Expander::new(patterns, pruner),
            levels: Vec::new(),
        }
    }

    fn last_level(&self) -> &[Node] {
        &self.levels[self.levels.len() - 1]
    }

    /// Expands the whole of the last level, and counts the children.
    fn add_level(&mut self, left: usize) -> u64 {
        let mut level = Vec::new();
        let batches = self.levels[self.levels.len() - 1].chunks(BATCH).enumerate();
        let expand = |(index, batch)| self.expander.expand(batch, index * BATCH, left, &mut level);
        let nodes = batches.map(expand).sum();
        self.levels.push(level);
        nodes
    }

    /// Looks for a way of exactly `length` moves from one of `roots` to the goal.
    fn search(
        &mut self,
        roots: &[Node],
        length: usize,
        nodes: &mut u64,
        may_go_on: impl Fn() -> Result<(), Stop>,
    ) -> Result<Found, Stop> {
        self.levels.resize_with(length + 1, Vec::new);
        roots.clone_into(&mut self.levels[0]);
        // For each level above this one, how many of its nodes are expanded.
        let mut stack = Vec::with_capacity(length);
        let (mut expanded, mut next_check) = (0, 0);
        loop {
            let depth = stack.len();
            if expanded == self.levels[depth].len() {
                let Some(above) = stack.pop() else {
                    return Ok(None);
                };
                expanded = above;
                continue;
            }
            if depth == length {
                // With no moves left, only the goal is within the bound.
                return Ok(Some(self.trace(depth, 0)));
            }
            if *nodes >= next_check {
                may_go_on()?;
                next_check = *nodes + CHECK_EVERY;
            }
            let (above, below) = self.levels.split_at_mut(depth + 1);
            let end = above[depth].len().min(expanded + BATCH);
            below[0].clear();
            let batch = &above[depth][expanded..end];
            *nodes += self
                .expander
                .expand(batch, expanded, length - depth - 1, &mut below[0]);
            stack.push(end);
            expanded = 0;
        }
    }

    /// The root of node `index` at `depth`, and the moves from it.
    fn trace(&self, depth: usize, mut index: usize) -> (usize, Vec<Move>) {
        let mut moves = Vec::with_capacity(depth);
        for level in self.levels[1..depth + 1].iter().rev() {
            moves.push(level[index].step);
            index = level[index].parent as usize;
        }
        moves.reverse();
        (index, moves)
    }
}
