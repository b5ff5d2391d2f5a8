//! Turning a line of sight into steps.

use crate::Cell;
use crate::grid::BitGrid;
use crate::maze::heading::Heading;
use crate::maze::{Maze, Moves, Path};

/// Builds a path from cells that each see the next.
#[derive(Debug)]
pub(super) struct Walker {
    pub path: Path,
    end: Cell,
    /// Cells from which the cone in hand does not reach its target. Empty between walks.
    dead_ends: BitGrid,
}

impl Walker {
    pub fn new(maze: &Maze) -> Self {
        // A shortest path visits no cell twice.
        let longest = maze.walls.size().area() - maze.walls.count_ones();
        let path = Path::new(Cell::default(), Vec::with_capacity(longest));
        Self {
            path,
            end: Cell::default(),
            dead_ends: BitGrid::new(maze.size()),
        }
    }

    pub fn restart(&mut self, start: Cell) {
        self.path.restart(start);
        self.end = start;
    }

    /// Goes on to `to`, by depth-first search among the steps that a crow's flight could take.
    pub fn walk_to(&mut self, maze: &Maze, to: Cell) {
        let (from, mut has_backed_up) = (self.end, false);
        while self.end != to {
            let cell = self.end;
            let is_open =
                |&step: &Heading| maze.can_step(cell, step) && !self.dead_ends.get(step.next(cell));
            if let Some(step) = ways(cell, to, maze.moves).into_iter().find(is_open) {
                self.path.push(step);
                self.end = step.next(cell);
            } else {
                self.dead_ends.set(cell, true);
                has_backed_up = true;
                self.end = self
                    .path
                    .pop()
                    .expect("the target is in sight")
                    .opposite()
                    .next(cell);
            }
        }
        if has_backed_up {
            for row in from.row.min(to.row)..=from.row.max(to.row) {
                self.dead_ends.row_mut(row)[from.col.min(to.col) / 64..=from.col.max(to.col) / 64]
                    .fill(0);
            }
        }
    }
}

/// The first steps of the crow's flights from `from` to `to`; both are the same if there is one.
fn ways(from: Cell, to: Cell, moves: Moves) -> [Heading; 2] {
    let step = Heading::towards(from, to);
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    match moves {
        _ if !step.is_diagonal() => [step; 2],
        Moves::Four => step.sides(),
        Moves::Eight if rows == cols => [step; 2],
        Moves::Eight => [step, step.sides()[usize::from(cols > rows)]],
    }
}
