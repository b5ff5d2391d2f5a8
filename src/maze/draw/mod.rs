//! Showing a maze, with or without a path: as text, SVG and PNG.

#[cfg(feature = "pictures")]
mod png;
mod svg;
mod text;

#[cfg(feature = "pictures")]
pub use self::png::png;
pub(super) use svg::read_svg;
pub use svg::svg;
pub use text::Style;

use super::{Maze, Path, Unit};
use crate::Cell;
use crate::grid::BitGrid;

impl Maze {
    /// Whether `block` is drawn dark. A picture's margin is wall, but is left as it was.
    fn is_inked(&self, block: Cell) -> bool {
        self.walls.get(block) && self.frame.is_none_or(|frame| frame.contains(block))
    }

    /// The blocks that `path` covers, doors between rooms included.
    fn trail(&self, path: Option<&Path>) -> BitGrid {
        let mut trail = BitGrid::new(self.walls.size());
        let cells = path
            .into_iter()
            .flat_map(Path::cells)
            .take_while(|&cell| self.size().contains(cell));
        let mut last: Option<Cell> = None;
        for block in cells.map(|cell| self.block_of(cell)) {
            trail.set(block, true);
            if let Some(last) = last.replace(block).filter(|_| self.unit == Unit::Rooms) {
                trail.set(
                    Cell::new(last.row.midpoint(block.row), last.col.midpoint(block.col)),
                    true,
                );
            }
        }
        trail
    }
}
