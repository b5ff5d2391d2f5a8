//! The search from one end of a query, up the hierarchy as far as the core.
//!
//! Edges lead only to later nodes, so taking nodes in the order of their numbers needs no heap:
//! a set of bits will do.

use super::graph::Hierarchy;
use crate::maze::length::{Cost, UNREACHED};

#[derive(Clone, Debug)]
pub(super) struct Climb {
    /// For every node; [`UNREACHED`] but for those in `reached`.
    pub distance: Vec<Cost>,
    /// In order.
    pub reached: Vec<u32>,
    /// One bit for each node that waits to be taken.
    waiting: Vec<u64>,
    /// One bit for each word of `waiting` that is not 0.
    summary: Vec<u64>,
}

impl Climb {
    pub fn new(nodes: usize) -> Self {
        Self {
            distance: vec![UNREACHED; nodes],
            reached: Vec::with_capacity(nodes),
            waiting: vec![0; nodes.div_ceil(64)],
            summary: vec![0; nodes.div_ceil(64 * 64)],
        }
    }

    pub fn clear(&mut self) {
        self.reached
            .drain(..)
            .for_each(|node| self.distance[node as usize] = UNREACHED);
    }

    #[inline]
    pub fn offer(&mut self, node: usize, cost: Cost) {
        self.distance[node] = self.distance[node].min(cost);
        self.waiting[node / 64] |= 1 << (node % 64);
        self.summary[node / (64 * 64)] |= 1 << (node / 64 % 64);
    }

    /// Follows every edge upward from the nodes offered.
    pub fn run(&mut self, hierarchy: &Hierarchy) {
        for group in 0..self.summary.len() {
            while self.summary[group] != 0 {
                let word = group * 64 + self.summary[group].trailing_zeros() as usize;
                while self.waiting[word] != 0 {
                    let node = word * 64 + self.waiting[word].trailing_zeros() as usize;
                    self.waiting[word] &= self.waiting[word] - 1;
                    self.reached.push(node as u32);
                    if node < hierarchy.first_core {
                        let cost = self.distance[node];
                        hierarchy
                            .edges(node)
                            .iter()
                            .for_each(|edge| self.offer(edge.to as usize, cost + edge.cost));
                    }
                }
                self.summary[group] &= !(1 << (word % 64));
            }
        }
    }

    /// The core nodes reached, counted from 0, with their distances.
    pub fn gates(&self, hierarchy: &Hierarchy) -> impl Iterator<Item = (usize, Cost)> + Clone {
        let first = self
            .reached
            .partition_point(|&node| (node as usize) < hierarchy.first_core);
        self.reached[first..].iter().map(|&node| {
            (
                node as usize - hierarchy.first_core,
                self.distance[node as usize],
            )
        })
    }

    /// The nodes below `top` on the way to it, from the top down.
    pub fn descent(&self, hierarchy: &Hierarchy, mut top: usize) -> impl Iterator<Item = usize> {
        let contracted = self
            .reached
            .iter()
            .rev()
            .map(|&node| node as usize)
            .skip_while(|&node| node >= hierarchy.first_core);
        contracted.filter(move |&node| {
            let mut edges = hierarchy.edges(node).iter();
            let leads_there = edges.any(|edge| {
                edge.to as usize == top && self.distance[node] + edge.cost == self.distance[top]
            });
            if leads_there {
                top = node;
            }
            leads_there
        })
    }
}
