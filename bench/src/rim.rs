//! A maze in the form that the pathfinding peers search.

use gridwise::maze::Maze;
use gridwise::{Cell, Size};

/// Whether each cell is open, inside a rim of walls that saves checking the edges; and the size
/// with that rim.
pub fn open_within_rim(maze: &Maze) -> (Vec<bool>, Size) {
    let size = Size::new(maze.size().rows + 2, maze.size().cols + 2);
    let inner = |cell: Cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1));
    let open = size.cells().map(|cell| !maze.is_wall(inner(cell)));
    (open.collect(), size)
}
