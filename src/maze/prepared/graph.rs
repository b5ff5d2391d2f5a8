//! The graph of subgoals, before and after contraction.

use std::ops::Range;

use crate::Cell;
use crate::maze::length::Cost;

/// In place of a node: the edge crosses open ground and is no shortcut.
pub(super) const DIRECT: u32 = u32::MAX;

/// Subgoals in reading order, and the edges of each.
pub(super) struct Graph {
    pub cells: Vec<Cell>,
    pub edges: Vec<Vec<Edge>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub cost: Cost,
    pub to: u32,
    /// The node that this shortcut skips, or [`DIRECT`].
    pub via: u32,
}

/// Nodes numbered in the order they were contracted, and then the core.
///
/// A contracted node keeps only its edges to later nodes. A core node keeps all within the core.
#[derive(Clone, Debug, Default)]
pub(super) struct Hierarchy {
    pub cells: Vec<Cell>,
    pub node_of_subgoal: Vec<u32>,
    pub first_core: usize,
    /// Where each node's edges start, and then where the last one's end.
    pub starts: Vec<usize>,
    pub edges: Vec<Edge>,
}

impl Hierarchy {
    #[inline]
    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }

    pub fn core(&self) -> Range<usize> {
        self.first_core..self.cells.len()
    }

    /// Reads a little of the edges of these core nodes. The reads do not wait for each other, so the
    /// edges come from memory all at once rather than one node at a time.
    #[inline]
    pub fn warm_up(&self, nodes: &[u32]) {
        let samples = nodes.iter().map(|&node| {
            let start = self.starts[self.first_core + node as usize];
            // Four edges fill a cache line.
            [0, 4, 8, 12].iter().fold(0, |all, ahead| {
                all ^ self.edges.get(start + ahead).map_or(0, |edge| edge.to)
            })
        });
        std::hint::black_box(samples.fold(0, |all, sample| all ^ sample));
    }

    /// The node that the edge between two nodes skips, if it is a shortcut.
    pub fn skipped(&self, a: usize, b: usize) -> Option<usize> {
        let edge = self
            .edges(a.min(b))
            .iter()
            .find(|edge| edge.to as usize == a.max(b))?;
        (edge.via != DIRECT).then_some(edge.via as usize)
    }
}

/// A list of core nodes, counted from 0, whose distance has just fallen.
#[derive(Clone, Debug, Default)]
pub(super) struct Improved {
    nodes: Vec<u32>,
    count: usize,
}

impl Improved {
    pub fn with_room(room: usize) -> Self {
        Self {
            nodes: vec![0; room],
            count: 0,
        }
    }

    /// Lowers `distance` along each edge of the core node `from`, and lists the nodes that gain.
    ///
    /// Whether one gains is a coin toss, so it is counted rather than branched on.
    #[inline]
    pub fn relax(&mut self, hierarchy: &Hierarchy, from: usize, distance: &mut [Cost]) {
        let (edges, base) = (hierarchy.edges(hierarchy.first_core + from), distance[from]);
        let (room, mut gained) = (self.room(edges.len()), 0);
        for edge in edges {
            let next = edge.to as usize - hierarchy.first_core;
            room[gained] = next as u32;
            gained += usize::from(base + edge.cost < distance[next]);
            distance[next] = distance[next].min(base + edge.cost);
        }
        self.count += gained;
    }

    pub fn push(&mut self, node: usize) {
        self.room(1)[0] = node as u32;
        self.count += 1;
    }

    /// The list, which then starts afresh.
    #[inline]
    pub fn take(&mut self) -> &[u32] {
        &self.nodes[..std::mem::take(&mut self.count)]
    }

    #[inline]
    fn room(&mut self, more: usize) -> &mut [u32] {
        if self.nodes.len() < self.count + more {
            self.nodes.resize(2 * (self.count + more), 0);
        }
        &mut self.nodes[self.count..]
    }
}
