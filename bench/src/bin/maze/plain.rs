//! The peer: breadth-first search as a good contest solution writes it.

use std::collections::VecDeque;

use gridwise::maze::Maze;
use gridwise::{Cell, Size};
use gridwise_bench::open_within_rim;

/// A byte for each cell, inside a rim of walls that saves checking the edges.
pub struct Grid {
    open: Vec<bool>,
    size: Size,
}

impl Grid {
    pub fn of(maze: &Maze) -> Self {
        let (open, size) = open_within_rim(maze);
        Self { open, size }
    }

    pub fn fewest_steps(&self, from: Cell, to: Cell) -> Option<u64> {
        let [from, to] =
            [from, to].map(|cell| self.size.index(Cell::new(cell.row + 1, cell.col + 1)));
        // One more than the distance, so that memory fresh from the system needs no filling.
        let mut distance = vec![0u32; self.open.len()];
        distance[from] = 1;
        let mut queue = VecDeque::from([from as u32]);
        while let Some(cell) = queue.pop_front() {
            let cell = cell as usize;
            if cell == to {
                return Some(u64::from(distance[cell]) - 1);
            }
            for next in [
                cell - self.size.cols,
                cell - 1,
                cell + 1,
                cell + self.size.cols,
            ] {
                if self.open[next] && distance[next] == 0 {
                    distance[next] = distance[cell] + 1;
                    queue.push_back(next as u32);
                }
            }
        }
        None
    }
}
