//! A* across the core, from the *gates* where the start's climb entered it to those of the goal's.

use super::Prepared;
use super::climb::Climb;
use super::frontier::Frontier;
use super::graph::Improved;
use super::landmarks::Aim;
use crate::maze::length::{Cost, STRAIGHT, UNREACHED};

const NO_PARENT: u32 = u32::MAX;
/// Good estimates keep every key that matters within a few steps of the least.
const BUCKET_WIDTH: Cost = STRAIGHT / 32;

/// A way through the core: its cost, and the gate of the goal's by which it leaves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub cost: Cost,
    pub node: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Crossing {
    /// These four count core nodes from 0.
    distance: Vec<Cost>,
    estimate: Vec<Cost>,
    parent: Vec<u32>,
    reached: Vec<u32>,
    frontier: Frontier,
    improved: Improved,
}

impl Crossing {
    pub fn new(map: &Prepared) -> Self {
        let core = map.hierarchy.core();
        let edges = map.hierarchy.edges.len() - map.hierarchy.starts[core.start];
        Self {
            distance: vec![UNREACHED; core.len()],
            estimate: vec![UNREACHED; core.len()],
            parent: vec![NO_PARENT; core.len()],
            reached: Vec::with_capacity(core.len()),
            improved: Improved::with_room(core.len()),
            // A node is expanded once, so each edge and each gate makes at most one entry.
            frontier: Frontier::with_capacity(edges + core.len()),
        }
    }

    /// The best way through the core, if it costs less than `to_beat`.
    pub fn run(
        &mut self,
        map: &Prepared,
        [up, down]: &[Climb; 2],
        to_beat: Cost,
    ) -> Option<Meeting> {
        let (hierarchy, first) = (&map.hierarchy, map.hierarchy.first_core);
        self.reached.drain(..).for_each(|node| {
            (self.distance[node as usize], self.estimate[node as usize]) = (UNREACHED, UNREACHED)
        });
        down.gates(hierarchy).next()?;
        let aim = map
            .landmarks
            .aim([up, down].map(|climb| climb.gates(hierarchy)));
        let least = up
            .gates(hierarchy)
            .map(|(gate, cost)| cost + aim.bound(gate))
            .min()?;
        self.frontier.restart(least, BUCKET_WIDTH);
        for (gate, cost) in up.gates(hierarchy) {
            self.distance[gate] = cost;
            self.reach(&aim, gate, NO_PARENT);
        }
        let mut improved = std::mem::take(&mut self.improved);
        let mut best = Meeting {
            cost: to_beat,
            node: 0,
        };
        while let Some((total, node)) = self.frontier.pop().filter(|&(total, _)| total < best.cost)
        {
            let distance = self.distance[node];
            if total > distance + self.estimate[node] {
                continue;
            }
            let cost = distance + down.distance[first + node];
            if cost < best.cost {
                best = Meeting {
                    cost,
                    node: first + node,
                };
            }
            improved.relax(hierarchy, node, &mut self.distance);
            for &next in improved.take() {
                self.reach(&aim, next as usize, node as u32);
            }
        }
        self.improved = improved;
        (best.cost < to_beat).then_some(best)
    }

    /// The nodes before `node` on the way found, back to a gate of the start's.
    pub fn way_back(&self, first_core: usize, node: usize) -> impl Iterator<Item = usize> {
        let parent = move |node: &usize| {
            let parent = self.parent[node - first_core];
            (parent != NO_PARENT).then(|| first_core + parent as usize)
        };
        std::iter::successors(parent(&node), parent)
    }

    #[inline(always)]
    fn reach(&mut self, aim: &Aim<'_>, node: usize, parent: u32) {
        if self.estimate[node] == UNREACHED {
            self.reached.push(node as u32);
            self.estimate[node] = aim.bound(node);
        }
        self.parent[node] = parent;
        // Open ground has many equally good nodes; going on from the one nearest the goal skips most.
        let estimate = self.estimate[node];
        self.frontier.push(
            self.distance[node] + estimate,
            (estimate >> STRAIGHT.ilog2()) as u32,
            node,
        );
    }
}
