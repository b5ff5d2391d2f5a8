//! The layouts of components as paths through a layered graph.
//!
//! A component has one layer for each group and a node for each state that can come up there. An
//! edge says how many mines the group gets. Layouts that reach the same state share all that
//! follows, which is why they can be counted without being listed.
//!
//! ```text
//!  ? 1 ? 1 ?       root --0--> (1) --1--> (0) --0--> end
//!                       --1--> (0) --0--> (1) --1--> end
//! ```
//!
//! Each node has a *series*: for each number of mines, the *count* of ways to finish from there
//! with that many, and the *weight* of everything else that goes with such a finish. Counts flow
//! from the end to the root, then weights flow back.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::roomy;
use super::sweep::{Group, State, Step};
use super::weight::{Weight, risk};
use crate::{Budget, Stop};

/// `WAYS[cells][mines]`: the binomial coefficients.
pub const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        if mines == 0 {
            ways[cells][0] = 1.0;
        } else if cells > 0 {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
        }
        index += 1;
    }
    ways
};

/// A layer of up to this many states is searched faster than it is hashed.
const NARROW: usize = 12;
/// The budget is asked again after this many nodes.
const CHECK_EVERY: usize = 1 << 12;

/// A run of counts, and of weights: one for each number of mines from `fewest` up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Series {
    pub start: u32,
    pub len: u32,
    pub fewest: u32,
}

impl Series {
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// Empty if no layout passes through here.
    pub series: Series,
    first_edge: u32,
    /// The edges stand for `first_mines`, `first_mines + 1`, and so on.
    first_mines: u8,
    edge_count: u8,
}

/// Where the lists ended at some time, so that what came later can be dropped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub layers: usize,
    pub nodes: usize,
    pub edges: usize,
    pub counts: usize,
}

pub struct Diagram<W> {
    /// The first node of each layer. A component ends with its end layer and the node after that.
    pub layers: Vec<u32>,
    pub nodes: Vec<Node>,
    edges: Vec<u32>,
    pub counts: Vec<W>,
    pub weights: Vec<W>,
    /// 1, or 0 when there is no total and so no reason to tell numbers of mines apart.
    pub per_mine: u32,
    states: Vec<State>,
    next_states: Vec<State>,
    places: FxHashMap<State, u32>,
}

impl<W: Weight> Diagram<W> {
    pub fn new() -> Self {
        Self {
            layers: roomy(),
            nodes: roomy(),
            edges: roomy(),
            counts: roomy(),
            weights: roomy(),
            per_mine: 1,
            states: roomy(),
            next_states: roomy(),
            places: FxHashMap::default(),
        }
    }

    pub fn extent(&self) -> Extent {
        Extent {
            layers: self.layers.len(),
            nodes: self.nodes.len(),
            edges: self.edges.len(),
            counts: self.counts.len(),
        }
    }

    pub fn truncate(&mut self, extent: Extent) {
        self.layers.truncate(extent.layers);
        self.nodes.truncate(extent.nodes);
        self.edges.truncate(extent.edges);
        self.counts.truncate(extent.counts);
    }

    /// Asks the budget whether to go on, with `more_counts` on top of what is held.
    pub fn check(&self, budget: &Budget, more_counts: usize) -> Result<(), Stop> {
        self.check_memory(budget, more_counts)?;
        budget.check()
    }

    /// The half of [`check`](Self::check) that is cheap enough to ask at any time.
    pub fn check_memory(&self, budget: &Budget, more_counts: usize) -> Result<(), Stop> {
        let counts = self.counts.len().saturating_add(more_counts);
        let bytes = self.nodes.len() as u64 * size_of::<Node>() as u64
            + self.edges.len() as u64 * 4
            + self.next_states.len() as u64 * 128
            + counts as u64 * 2 * size_of::<W>() as u64;
        // Past this, indices would not fit in 32 bits.
        let bytes = usize::try_from(bytes).ok().filter(|_| bytes < 1 << 33);
        budget.check_memory(bytes.ok_or(Stop::Memory)?)
    }

    /// The nodes of a layer.
    #[inline]
    pub fn layer(&self, layer: usize) -> Range<usize> {
        self.layers[layer] as usize..self.layers[layer + 1] as usize
    }

    /// Each edge out of a node: how many mines, and the node it leads to.
    #[inline]
    pub fn edges(&self, node: Node) -> impl Iterator<Item = (u8, usize)> {
        edges_of(&self.edges, node)
    }

    /// Adds a component's nodes and edges. It has `roots` first states: 0, 1, and so on.
    pub fn grow(
        &mut self,
        groups: &[Group],
        steps: &[Step],
        roots: u8,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.states.clear();
        self.states.extend((0..roots).map(State::from));
        for (group, step) in groups.iter().zip(steps) {
            self.layers.push(self.nodes.len() as u32);
            let next_layer = (self.nodes.len() + self.states.len()) as u32;
            self.next_states.clear();
            for index in 0..self.states.len() {
                self.add_node(self.states[index], group.size, step, next_layer);
                if self.nodes.len().is_multiple_of(CHECK_EVERY) {
                    self.check(budget, 0)?;
                }
            }
            if self.states.len() > NARROW {
                self.places.clear();
            }
            std::mem::swap(&mut self.states, &mut self.next_states);
        }
        // Every clue is closed now, so there is just one state.
        self.layers
            .extend([0, 1].map(|end| self.nodes.len() as u32 + end));
        let series = self.new_series(0, 1);
        self.counts[series.start as usize] = W::ONE;
        self.nodes.push(Node {
            series,
            ..Node::default()
        });
        Ok(())
    }

    #[inline]
    fn add_node(&mut self, state: State, size: u8, step: &Step, next_layer: u32) {
        let mut node = Node {
            first_edge: self.edges.len() as u32,
            ..Node::default()
        };
        for mines in 0..=size {
            if let Some(next) = step.after(state, mines) {
                let place = self.place_of(next);
                self.edges.push(next_layer + place);
                node.first_mines = mines - node.edge_count;
                node.edge_count += 1;
            }
        }
        self.nodes.push(node);
    }

    /// Where `state` stands in the next layer, which gains it if it is new.
    #[inline]
    fn place_of(&mut self, state: State) -> u32 {
        let new = self.next_states.len() as u32;
        let place = if self.states.len() > NARROW {
            *self.places.entry(state).or_insert(new)
        } else {
            let found = self.next_states.iter().position(|&known| known == state);
            found.map_or(new, |place| place as u32)
        };
        if place == new {
            self.next_states.push(state);
        }
        place
    }

    /// Appends a series of zero counts.
    #[inline]
    pub fn new_series(&mut self, fewest: u32, len: u32) -> Series {
        let start = self.counts.len() as u32;
        self.counts
            .extend(std::iter::repeat_n(W::ZERO, len as usize));
        Series { start, len, fewest }
    }

    /// Fills in the counts of the component whose layers start at `first_layer`.
    pub fn count(
        &mut self,
        groups: &[Group],
        first_layer: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        for (layer, group) in groups.iter().enumerate().rev() {
            for index in self.layer(first_layer + layer) {
                self.nodes[index].series = self.count_node(self.nodes[index], group.size);
                if (index + 1).is_multiple_of(CHECK_EVERY) {
                    self.check(budget, 0)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn count_node(&mut self, node: Node, size: u8) -> Series {
        let (mut fewest, mut end) = (u32::MAX, 0);
        for (mines, child) in self.edges(node) {
            let child = self.nodes[child].series;
            if child.len > 0 {
                let first = child.fewest + u32::from(mines) * self.per_mine;
                (fewest, end) = (fewest.min(first), end.max(first + child.len));
            }
        }
        if end == 0 {
            return Series::default();
        }
        let series = self.new_series(fewest, end - fewest);
        let (earlier, own) = self.counts.split_at_mut(series.start as usize);
        for (mines, child) in edges_of(&self.edges, node) {
            let child = self.nodes[child].series;
            let ways = WAYS[usize::from(size)][usize::from(mines)];
            let shift = (child.fewest + u32::from(mines) * self.per_mine).wrapping_sub(fewest);
            for term in 0..child.len {
                let sum = &mut own[(shift + term) as usize];
                *sum = *sum + earlier[(child.start + term) as usize].times(ways);
            }
        }
        series
    }

    /// Passes a root's weights down to the end, and sets each group's risk on the way.
    /// The weights of the component's other nodes must be zero.
    pub fn spread(
        &mut self,
        groups: &mut [Group],
        first_layer: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        for (layer, group) in groups.iter_mut().enumerate() {
            let (mut mined, mut safe) = (W::ZERO, W::ZERO);
            let nodes = self.layer(first_layer + layer);
            if nodes.len() > CHECK_EVERY {
                budget.check()?;
            }
            for &node in &self.nodes[nodes] {
                let own = node.series;
                if self.weights[own.range()]
                    .iter()
                    .all(|weight| weight.is_zero())
                {
                    continue;
                }
                for (mines, child) in edges_of(&self.edges, node) {
                    let child = self.nodes[child].series;
                    let ways = WAYS[usize::from(group.size)][usize::from(mines)];
                    let from = (own.start + child.fewest + u32::from(mines) * self.per_mine)
                        .wrapping_sub(own.fewest);
                    let mut through = W::ZERO;
                    for term in 0..child.len {
                        let weight = self.weights[(from + term) as usize].times(ways);
                        let to = (child.start + term) as usize;
                        self.weights[to] = self.weights[to] + weight;
                        through = through + weight * self.counts[to];
                    }
                    mined = mined + through.times(f64::from(mines));
                    safe = safe + through.times(f64::from(group.size - mines));
                }
            }
            group.risk = risk(mined, safe);
        }
        Ok(())
    }
}

#[inline]
fn edges_of(edges: &[u32], node: Node) -> impl Iterator<Item = (u8, usize)> {
    let children = &edges[node.first_edge as usize..][..usize::from(node.edge_count)];
    (node.first_mines..).zip(children.iter().map(|&child| child as usize))
}
