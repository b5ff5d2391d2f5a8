//! Ways to make a grid simpler, for shrinking.

use std::ops::Range;

use crate::{Cell, Grid, Size};

/// Parts of `0..length` to cut out, never all of it: halves, then quarters, down to single places.
pub(super) fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |width: usize| (width > 1).then_some(width / 2);
    std::iter::successors(halve(length), move |&width| halve(width)).flat_map(move |width| {
        // Short spans slide, since a pattern may repeat with any offset.
        let stride = if width <= 2 { 1 } else { width };
        let starts = (0..length).step_by(stride);
        starts.map(move |start| start..length.min(start + width))
    })
}

#[derive(Clone)]
pub(super) enum Edit {
    /// Removes these rows and these columns.
    Cut(Range<usize>, Range<usize>),
    /// Blanks these cells, counted in reading order.
    Blank(Range<usize>),
}

impl Edit {
    /// Cuts of rows or columns, the widest first, then blanks.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let rows = spans(size.rows).map(|rows| Self::Cut(rows, 0..0));
        let cols = spans(size.cols).map(|cols| Self::Cut(0..0, cols));
        // Some mistakes show only while the sides stay equal, or stay one apart.
        let both = Self::square_cuts(size.rows.min(size.cols));
        let mut cuts: Vec<Self> = rows.chain(cols).chain(both).collect();
        cuts.sort_by_key(|cut| cut.size_after(size).area());
        cuts.into_iter().chain(Self::blanks(size))
    }

    /// The edits that keep a square a square.
    pub fn square(side: usize) -> impl Iterator<Item = Self> {
        let (first, last) = (0..1, side - 1..side);
        let corners = [
            Self::Cut(first.clone(), last.clone()),
            Self::Cut(last, first),
        ];
        let corners = corners.into_iter().filter(move |_| side > 1);
        let cuts = Self::square_cuts(side).chain(corners);
        cuts.chain(Self::blanks(Size::new(side, side)))
    }

    fn square_cuts(side: usize) -> impl Iterator<Item = Self> {
        spans(side).map(|span| Self::Cut(span.clone(), span))
    }

    fn blanks(size: Size) -> impl Iterator<Item = Self> {
        std::iter::once(0..size.area())
            .chain(spans(size.area()))
            .map(Self::Blank)
    }

    fn size_after(&self, size: Size) -> Size {
        match self {
            Self::Cut(rows, cols) => Size::new(size.rows - rows.len(), size.cols - cols.len()),
            Self::Blank(_) => size,
        }
    }

    /// The edited grid, or `None` if nothing would change.
    pub fn apply<T: Copy + PartialEq>(&self, grid: &Grid<T>, blank: T) -> Option<Grid<T>> {
        match self {
            Self::Cut(rows, cols) => {
                let skip =
                    |at, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
                let source = |cell: Cell| Cell::new(skip(cell.row, rows), skip(cell.col, cols));
                Some(Grid::from_fn(self.size_after(grid.size()), |cell| {
                    grid[source(cell)]
                }))
            }
            Self::Blank(cells) => {
                grid.values()[cells.clone()]
                    .iter()
                    .find(|&&value| value != blank)?;
                let mut edited = grid.clone();
                edited.values_mut()[cells.clone()].fill(blank);
                Some(edited)
            }
        }
    }
}
