//! Contraction (Geisberger, Sanders, Schultes and Delling), kept cheap.
//!
//! To *contract* a node is to take it out and add a *shortcut* for each pair of its neighbours whose
//! shortest path ran through it. A needless shortcut is harmless, so the search for a *witness*, a
//! way round that is as short, can be as hasty as we like.

use super::graph::{DIRECT, Edge, Graph, Hierarchy};
use crate::catalogue::maze as say;
use crate::grid::ones;
use crate::maze::length::{Cost, UNREACHED};
use crate::{Budget, Cell, Stop};

/// The work to contract a node grows with the cube of its edges, so contraction goes in stages:
/// the most edges that a node may have, and the fewest queries that repay it.
const STAGES: [(usize, usize); 6] = [
    (4, 32),
    (6, 200),
    (8, 800),
    (12, 5_000),
    (16, 20_000),
    (24, 100_000),
];
/// A stage ends when a round takes out less than one node in this many.
const LEAST_SHARE: usize = 8;

pub(super) fn contract(graph: Graph, queries: usize, budget: &Budget) -> Result<Hierarchy, Stop> {
    let count = graph.cells.len();
    let mut contractor = Contractor {
        distance: vec![UNREACHED; count],
        shortcuts: Vec::new(),
        hierarchy: Hierarchy {
            node_of_subgoal: vec![0; count],
            starts: vec![0],
            ..Hierarchy::default()
        },
        graph,
    };
    let mut left: Vec<usize> = (0..count).collect();
    for (most_edges, _) in STAGES.into_iter().filter(|&(_, least)| queries >= least) {
        loop {
            let before = left.len();
            contractor.round(&mut left, most_edges);
            budget.report(
                say::adding_shortcuts,
                (count - left.len()) as u64,
                Some(count as u64),
            );
            budget.check()?;
            if (before - left.len()) * LEAST_SHARE <= before {
                break;
            }
        }
    }
    // Searches in the core wait on memory, so neighbours on the map should be neighbours there.
    left.sort_by_cached_key(|&node| z_order(contractor.graph.cells[node]));
    Ok(contractor.finish(&left))
}

/// The bits of the row and the column, interleaved: near cells mostly get near numbers.
fn z_order(cell: Cell) -> u64 {
    let spread = |index: usize| ones(index as u64).fold(0, |bits, place| bits | 1 << (2 * place));
    spread(cell.row) << 1 | spread(cell.col)
}

struct Contractor {
    graph: Graph,
    /// Grows by a node at a time. Its edges name subgoals until it is finished.
    hierarchy: Hierarchy,
    /// From the neighbour whose witnesses are being sought to each of its own neighbours.
    distance: Vec<Cost>,
    /// Pairs of edges of the node in hand that need a shortcut.
    shortcuts: Vec<(Edge, Edge)>,
}

impl Contractor {
    /// Contracts those of the nodes `left` that have few edges, but no two neighbours: that keeps
    /// the hierarchy shallow.
    fn round(&mut self, left: &mut Vec<usize>, most_edges: usize) {
        let mut must_wait = vec![false; self.graph.cells.len()];
        left.retain(|&node| {
            let stays = must_wait[node] || self.graph.edges[node].len() > most_edges;
            if !stays {
                self.graph.edges[node]
                    .iter()
                    .for_each(|edge| must_wait[edge.to as usize] = true);
                self.find_shortcuts(node);
                self.take_out(node);
            }
            stays
        });
    }

    fn find_shortcuts(&mut self, node: usize) {
        let Self {
            graph,
            distance,
            shortcuts,
            ..
        } = self;
        shortcuts.clear();
        let own = &graph.edges[node];
        for (index, first) in own.iter().enumerate().skip(1) {
            let around = &graph.edges[first.to as usize];
            around
                .iter()
                .for_each(|edge| distance[edge.to as usize] = edge.cost);
            (distance[node], distance[first.to as usize]) = (UNREACHED, 0);
            for second in &own[..index] {
                let ways = graph.edges[second.to as usize]
                    .iter()
                    .map(|edge| edge.cost + distance[edge.to as usize]);
                if ways.fold(UNREACHED, Cost::min) > first.cost + second.cost {
                    shortcuts.push((*first, *second));
                }
            }
            around
                .iter()
                .for_each(|edge| distance[edge.to as usize] = UNREACHED);
            distance[first.to as usize] = UNREACHED;
        }
    }

    fn take_out(&mut self, node: usize) {
        self.append(node);
        let edges = &mut self.graph.edges;
        for edge in std::mem::take(&mut edges[node]) {
            let theirs = &mut edges[edge.to as usize];
            if let Some(back) = theirs.iter().position(|back| back.to as usize == node) {
                theirs.swap_remove(back);
            }
        }
        for &(first, second) in &self.shortcuts {
            for (near, far) in [(first, second), (second, first)] {
                let shortcut = Edge {
                    cost: near.cost + far.cost,
                    to: far.to,
                    via: node as u32,
                };
                let own = &mut edges[near.to as usize];
                match own.iter_mut().find(|edge| edge.to == far.to) {
                    Some(longer) => *longer = shortcut,
                    None => own.push(shortcut),
                }
            }
        }
    }

    /// Gives `subgoal` the next number in the hierarchy, with the edges that it has now.
    fn append(&mut self, subgoal: usize) {
        let hierarchy = &mut self.hierarchy;
        hierarchy.node_of_subgoal[subgoal] = hierarchy.cells.len() as u32;
        hierarchy.cells.push(self.graph.cells[subgoal]);
        hierarchy.edges.extend(&self.graph.edges[subgoal]);
        hierarchy.starts.push(hierarchy.edges.len());
    }

    fn finish(mut self, core: &[usize]) -> Hierarchy {
        self.hierarchy.first_core = self.hierarchy.cells.len();
        core.iter().for_each(|&subgoal| self.append(subgoal));
        let mut hierarchy = self.hierarchy;
        for edge in &mut hierarchy.edges {
            edge.to = hierarchy.node_of_subgoal[edge.to as usize];
            edge.via = hierarchy
                .node_of_subgoal
                .get(edge.via as usize)
                .copied()
                .unwrap_or(DIRECT);
        }
        hierarchy
    }
}
