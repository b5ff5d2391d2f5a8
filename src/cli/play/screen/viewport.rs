//! The part of a board that fits on the screen.

use gridwise::{Cell, Direction, Size};
use ratatui::layout::{Position, Rect, Size as Extent};

/// How many cells a turn of the wheel scrolls.
const WHEEL_CELLS: usize = 3;

#[derive(Default)]
pub struct Viewport {
    /// The first cell shown, and how many are.
    pub first: Cell,
    pub shown: Size,
    /// Where they are on the screen.
    pub area: Rect,
    cell: Extent,
    /// The furthest that `first` can go.
    last: Cell,
    /// The cell last kept in view. The wheel may leave it behind, until it moves again.
    followed: Option<Cell>,
    /// The focus moved by a click, so it is in view already.
    stays: bool,
}

impl Viewport {
    /// Shows as many cells of `board` as fit in `room`, with `focus` among them.
    pub fn fit(&mut self, board: Size, cell: Extent, room: Extent, focus: Cell) {
        let fitting = |room: u16, cell: u16, all: usize| usize::from(room / cell).min(all);
        let shown = Size::new(
            fitting(room.height, cell.height, board.rows),
            fitting(room.width, cell.width, board.cols),
        );
        let has_moved = self.followed.replace(focus) != Some(focus);
        let stays = std::mem::take(&mut self.stays) && self.shows(focus);
        if (has_moved && !stays) || shown != self.shown {
            self.first.row = follow(self.first.row, shown.rows, focus.row);
            self.first.col = follow(self.first.col, shown.cols, focus.col);
        }
        self.last = Cell::new(board.rows - shown.rows, board.cols - shown.cols);
        self.go_to(self.first);
        self.area = Rect::new(
            0,
            0,
            shown.cols as u16 * cell.width,
            shown.rows as u16 * cell.height,
        );
        (self.shown, self.cell) = (shown, cell);
    }

    pub fn scroll(&mut self, direction: Direction) {
        let Cell { row, col } = self.first;
        self.go_to(match direction {
            Direction::Up => Cell::new(row.saturating_sub(WHEEL_CELLS), col),
            Direction::Down => Cell::new(row + WHEEL_CELLS, col),
            Direction::Left => Cell::new(row, col.saturating_sub(WHEEL_CELLS)),
            Direction::Right => Cell::new(row, col + WHEEL_CELLS),
        });
    }

    fn go_to(&mut self, first: Cell) {
        self.first = Cell::new(first.row.min(self.last.row), first.col.min(self.last.col));
    }

    /// Brings the focus back into view at the next fitting.
    pub fn refocus(&mut self) {
        self.followed = None;
    }

    /// Leaves the view as it is at the next fitting, if the focus is anywhere in it.
    pub fn stay(&mut self) {
        self.stays = true;
    }

    fn shows(&self, cell: Cell) -> bool {
        self.shown.contains(Cell::new(
            cell.row.wrapping_sub(self.first.row),
            cell.col.wrapping_sub(self.first.col),
        ))
    }

    /// Each cell shown, with its place on the screen.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        let Extent { width, height } = self.cell;
        self.shown.cells().map(move |Cell { row, col }| {
            let place = Rect::new(
                self.area.x + col as u16 * width,
                self.area.y + row as u16 * height,
                width,
                height,
            );
            (Cell::new(self.first.row + row, self.first.col + col), place)
        })
    }

    pub fn cell_at(&self, point: Position) -> Option<Cell> {
        self.cells()
            .find(|(_, place)| place.contains(point))
            .map(|(cell, _)| cell)
    }
}

/// The first index to show, so that `focus` is among the `shown` with some room around it.
fn follow(first: usize, shown: usize, focus: usize) -> usize {
    let margin = shown / 5;
    let earliest = (focus + margin + 1).saturating_sub(shown);
    first.max(earliest).min(focus.saturating_sub(margin))
}
