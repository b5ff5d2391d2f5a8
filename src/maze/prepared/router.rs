//! Answering one query after another on a prepared map.

use super::Prepared;
use super::climb::Climb;
use super::cones::Spills;
use super::crossing::{Crossing, Meeting};
use super::walker::Walker;
use crate::Cell;
use crate::maze::length::{Cost, UNREACHED};
use crate::maze::lines::without_rim;
use crate::maze::{Length, Path, Unit};

/// One thread's working memory for queries on a [`Prepared`] map. Queries do not allocate.
#[derive(Debug)]
pub struct Router<'a> {
    map: &'a Prepared,
    spills: Spills,
    /// From the start, and from the goal.
    climbs: [Climb; 2],
    crossing: Crossing,
    /// The nodes that a path has still to visit, the next one last.
    ahead: Vec<usize>,
    walker: Walker,
}

/// How the shortest path runs.
#[derive(Clone, Copy)]
enum Route {
    /// From a port of the start to a port of the goal that it sees.
    Direct(Cell, Cell),
    /// Up from both ends to this node.
    Over(usize),
    /// Up from the start, across the core to this node, and down to the goal.
    Across(usize),
}

impl<'a> Router<'a> {
    pub(super) fn new(map: &'a Prepared) -> Self {
        let nodes = map.hierarchy.cells.len();
        Self {
            map,
            spills: Spills::new(map.maze.walls.size()),
            climbs: [Climb::new(nodes), Climb::new(nodes)],
            crossing: Crossing::new(map),
            ahead: Vec::with_capacity(nodes),
            walker: Walker::new(&map.maze),
        }
    }

    /// The length of a shortest path, or `None` unless the map [connects](Prepared::connects) the cells.
    pub fn length(&mut self, from: Cell, to: Cell) -> Option<Length> {
        let (cost, _) = self.search(from, to)?;
        Some(Length(if self.map.maze.unit == Unit::Rooms {
            cost / 2
        } else {
            cost
        }))
    }

    /// A shortest path, or `None` unless the map [connects](Prepared::connects) the cells.
    pub fn path(&mut self, from: Cell, to: Cell) -> Option<&Path> {
        let (_, route) = self.search(from, to)?;
        self.walker.restart(from);
        match route {
            Route::Direct(first, second) => [first, second]
                .into_iter()
                .for_each(|port| self.walk_to(port)),
            Route::Over(meeting) | Route::Across(meeting) => {
                self.list_nodes(meeting, matches!(route, Route::Across(_)));
                let entry = self.port(0, from, self.ahead[self.ahead.len() - 1]);
                let exit = self.port(1, to, self.ahead[0]);
                self.walk_to(entry);
                self.walk_nodes();
                self.walk_to(exit);
            }
        }
        self.walker.walk_to(&self.map.maze, to);
        Some(&self.walker.path)
    }

    fn search(&mut self, from: Cell, to: Cell) -> Option<(Cost, Route)> {
        let map = self.map;
        if !map.connects(from, to) {
            return None;
        }
        let (from, to) = (map.spot(from), map.spot(to));
        let mut best = self.direct(from, to);
        if best.0 == map.maze.moves.crow_flight(from, to) {
            return Some(best);
        }
        self.climb(0, from);
        self.climb(1, to);
        let [up, down] = &self.climbs;
        for node in up.reached.iter().map(|&node| node as usize) {
            let cost = up.distance[node] + down.distance[node];
            if cost < best.0 {
                best = (cost, Route::Over(node));
            }
        }
        Some(match self.crossing.run(map, &self.climbs, best.0) {
            Some(Meeting { cost, node }) => (cost, Route::Across(node)),
            None => best,
        })
    }

    /// The best route that needs no subgoal; it costs [`UNREACHED`] if there is none.
    fn direct(&mut self, from: Cell, to: Cell) -> (Cost, Route) {
        let (subgoals, moves) = (&self.map.subgoals, self.map.maze.moves);
        let mut best = (UNREACHED, Route::Direct(from, to));
        for first in subgoals.ports(from) {
            for second in subgoals.ports(to) {
                let cost = moves.crow_flight(from, first)
                    + moves.crow_flight(first, second)
                    + moves.crow_flight(second, to);
                if cost < best.0 && subgoals.sees(first, second, &mut self.spills) {
                    best = (cost, Route::Direct(first, second));
                }
            }
        }
        best
    }

    fn climb(&mut self, side: usize, end: Cell) {
        let (map, moves, climb) = (self.map, self.map.maze.moves, &mut self.climbs[side]);
        climb.clear();
        for port in map.subgoals.ports(end) {
            let to_port = moves.crow_flight(end, port);
            map.subgoals.look(port, &mut self.spills, |subgoal, cell| {
                climb.offer(
                    map.hierarchy.node_of_subgoal[subgoal] as usize,
                    to_port + moves.crow_flight(port, cell),
                );
            });
        }
        climb.run(&map.hierarchy);
    }

    /// The port through which the climb from `end` reached its first `node`.
    fn port(&mut self, side: usize, end: Cell, node: usize) -> Cell {
        let (map, moves) = (self.map, self.map.maze.moves);
        let (end, cell) = (map.spot(end), map.hierarchy.cells[node]);
        let fits = |&port: &Cell| {
            let cost = moves.crow_flight(end, port) + moves.crow_flight(port, cell);
            let mut is_seen = false;
            map.subgoals
                .look(port, &mut self.spills, |_, seen| is_seen |= seen == cell);
            is_seen && cost == self.climbs[side].distance[node]
        };
        map.subgoals.ports(end).skip(1).find(fits).unwrap_or(end)
    }

    /// Puts the nodes of the route through `meeting` in `ahead`, shortcuts not yet unpacked.
    fn list_nodes(&mut self, meeting: usize, crosses_core: bool) {
        let (hierarchy, [up, down]) = (&self.map.hierarchy, &self.climbs);
        self.ahead.push(meeting);
        self.ahead.extend(down.descent(hierarchy, meeting));
        self.ahead.reverse();
        if crosses_core {
            self.ahead
                .extend(self.crossing.way_back(hierarchy.first_core, meeting));
        }
        self.ahead
            .extend(up.descent(hierarchy, self.ahead[self.ahead.len() - 1]));
    }

    fn walk_nodes(&mut self) {
        let (hierarchy, mut last) = (&self.map.hierarchy, None);
        while let Some(&next) = self.ahead.last() {
            if let Some(skipped) = last.and_then(|last| hierarchy.skipped(last, next)) {
                self.ahead.push(skipped);
            } else {
                self.walk_to(hierarchy.cells[next]);
                last = self.ahead.pop();
            }
        }
    }

    fn walk_to(&mut self, spot: Cell) {
        let maze = &self.map.maze;
        self.walker.walk_to(maze, maze.cell_of(without_rim(spot)));
    }
}
