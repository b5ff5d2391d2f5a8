//! Depth-first search, a batch of nodes at a time.

use super::batch::{BATCH, Expander, Node};
use super::pruner::Pruner;
use crate::tiles::patterns::Patterns;
use crate::{Direction, Stop};

/// How many nodes are searched between looks at the budget.
const CHECK_EVERY: u64 = 1 << 14;

/// The root that a solution starts from, and its moves.
pub(super) type Found = Option<(usize, Vec<Direction>)>;

/// A depth-first search whose stack holds a level of nodes in each frame.
pub(super) struct Descent<'a> {
    expander: Expander<'a>,
    pub levels: Vec<Vec<Node>>,
}

impl<'a> Descent<'a> {
    pub fn new(patterns: &'a Patterns, pruner: &'a Pruner) -> Self {
        Self {
            expander: Expander::new(patterns, pruner),
            levels: Vec::new(),
        }
    }

    pub fn last_level(&self) -> &[Node] {
        &self.levels[self.levels.len() - 1]
    }

    /// Expands the whole of the last level, and counts the children.
    pub fn add_level(&mut self, left: usize) -> u64 {
        let mut level = Vec::new();
        let batches = self.levels[self.levels.len() - 1].chunks(BATCH).enumerate();
        let expand = |(index, batch)| self.expander.expand(batch, index * BATCH, left, &mut level);
        let nodes = batches.map(expand).sum();
        self.levels.push(level);
        nodes
    }

    /// Looks for a way of exactly `length` moves from one of `roots` to the goal.
    pub fn search(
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
    pub fn trace(&self, depth: usize, mut index: usize) -> (usize, Vec<Direction>) {
        let mut moves = Vec::with_capacity(depth);
        for level in self.levels[1..depth + 1].iter().rev() {
            moves.push(level[index].step);
            index = level[index].parent as usize;
        }
        moves.reverse();
        (index, moves)
    }
}
