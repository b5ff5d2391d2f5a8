//! The sets and lists of the language, as cell numbers in reading order.

use std::ops::Range;

use crate::{Cell, Size};

/// Cells by their number in reading order.
pub(in crate::logic) type Cells = Vec<usize>;

pub(super) fn numbered(size: Size, cells: impl IntoIterator<Item = Cell>) -> Cells {
    let mut numbers = Vec::with_capacity(8);
    cells
        .into_iter()
        .for_each(|cell| numbers.push(size.index(cell)));
    numbers
}

pub(super) fn rectangle(size: Size, rows: Range<usize>, cols: Range<usize>) -> Cells {
    let mut cells = Vec::with_capacity(rows.len() * cols.len());
    for row in rows {
        cells.extend(cols.clone().map(|col| row * size.cols + col));
    }
    cells
}

pub(super) fn row(size: Size, row: usize) -> Cells {
    rectangle(size, row..row + 1, 0..size.cols)
}

pub(super) fn col(size: Size, col: usize) -> Cells {
    rectangle(size, 0..size.rows, col..col + 1)
}

/// May name a cell twice, on a grid one cell wide.
pub(super) fn corners(size: Size) -> Cells {
    vec![0, size.cols - 1, size.area() - size.cols, size.area() - 1]
}

/// Names the corners twice.
pub(super) fn border(size: Size) -> Cells {
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    [
        row(size, 0),
        row(size, bottom),
        col(size, 0),
        col(size, right),
    ]
    .concat()
}

/// The whole diagonal through `cell` that moves `slope` columns with each row down.
pub(super) fn diagonal(size: Size, cell: Cell, slope: isize) -> Cells {
    let downs = (0..size.rows).map(|row| row as isize - cell.row as isize);
    numbered(
        size,
        downs.filter_map(|down| size.step(cell, down, down * slope)),
    )
}

pub(super) fn rows(size: Size) -> Vec<Cells> {
    (0..size.rows).map(|index| row(size, index)).collect()
}

pub(super) fn cols(size: Size) -> Vec<Cells> {
    (0..size.cols).map(|index| col(size, index)).collect()
}

pub(super) fn long_diagonals(size: Size) -> Vec<Cells> {
    if size.rows != size.cols {
        return Vec::new();
    }
    let (top_left, top_right) = (Cell::new(0, 0), Cell::new(0, size.cols - 1));
    vec![diagonal(size, top_left, 1), diagonal(size, top_right, -1)]
}

/// Every diagonal in both directions, down to the single cells in the corners.
pub(super) fn all_diagonals(size: Size) -> Vec<Cells> {
    let starting_from = move |side: usize, slope: isize| {
        let top = (0..size.cols).map(|col| Cell::new(0, col));
        let starts = top.chain((1..size.rows).map(move |row| Cell::new(row, side)));
        starts.map(move |start| diagonal(size, start, slope))
    };
    starting_from(0, 1)
        .chain(starting_from(size.cols - 1, -1))
        .collect()
}

/// The rows, the columns, then the long diagonals.
pub(in crate::logic) fn lines(size: Size) -> Vec<Cells> {
    let mut lines = rows(size);
    lines.extend(cols(size));
    lines.extend(long_diagonals(size));
    lines
}

/// The area that the top-left cell of a `block` may lie in.
pub(super) fn block_origins(size: Size, block: Size) -> Size {
    Size::new(
        (size.rows + 1).saturating_sub(block.rows),
        (size.cols + 1).saturating_sub(block.cols),
    )
}

pub(super) fn blocks(size: Size, block: Size) -> Vec<Cells> {
    let at = |Cell { row, col }| rectangle(size, row..row + block.rows, col..col + block.cols);
    block_origins(size, block).cells().map(at).collect()
}
