//! Finding the maze in a picture that has a margin.
//!
//! A light margin is open ground that joins both gaps, so the shortest path would run round the
//! outside. The *frame* is the maze's outer wall, and everything beyond it is made wall.

use crate::grid::BitGrid;
use crate::grid::ones;
use crate::maze::ends::gaps;
use crate::maze::walls::low_bits;
use crate::{Cell, Size};

/// How many pixels a soft or ragged outer edge may be deep.
const DEEPEST_FRINGE: usize = 3;

/// A rectangle of cells, from its top-left one to its bottom-right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::maze) struct Frame {
    pub first: Cell,
    pub last: Cell,
}

impl Frame {
    pub fn whole(size: Size) -> Self {
        Self {
            first: Cell::new(0, 0),
            last: Cell::new(size.rows - 1, size.cols - 1),
        }
    }

    pub fn size(self) -> Size {
        Size::new(
            self.last.row - self.first.row + 1,
            self.last.col - self.first.col + 1,
        )
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    /// The outer wall of a maze with ways in and out, unless it is the picture's own border.
    pub fn find(walls: &BitGrid) -> Option<Self> {
        let whole = Self::whole(walls.size());
        if gaps(walls, whole).is_some_and(|gaps| gaps.len() == 2) {
            return None;
        }
        let (by_row, by_col) = count_dark(walls);
        // First try every dark pixel; then only long lines, which leaves out captions and specks.
        let bounds = [|_| 1, |most: u32| most.div_ceil(2).max(1)].map(|least: fn(u32) -> u32| {
            let ((top, bottom), (left, right)) = (span(&by_row, least)?, span(&by_col, least)?);
            Some(Self {
                first: Cell::new(top, left),
                last: Cell::new(bottom, right),
            })
        });
        let candidates = bounds.into_iter().flat_map(|frame| {
            std::iter::successors(frame, |frame| frame.shrunk()).take(DEEPEST_FRINGE + 1)
        });
        let counted = candidates
            .filter(|frame| frame.is_mostly_wall(walls))
            .filter_map(|frame| Some((frame, gaps(walls, frame)?.len())));
        let (best, gaps) = counted.min_by_key(|&(_, gaps)| gaps != 2)?;
        (gaps >= 2 && best != whole).then_some(best)
    }

    /// Makes everything outside the frame a wall.
    pub fn seal(self, walls: &mut BitGrid) {
        let size = walls.size();
        for row in 0..size.rows {
            let is_inside = (self.first.row..=self.last.row).contains(&row);
            for (index, word) in walls.row_mut(row).iter_mut().enumerate() {
                let before = |col: usize| low_bits(col.saturating_sub(index * 64));
                let kept = if is_inside {
                    before(self.last.col + 1) & !before(self.first.col)
                } else {
                    0
                };
                *word |= before(size.cols) & !kept;
            }
        }
    }

    fn shrunk(self) -> Option<Self> {
        let Self { first, last } = self;
        (self.size().rows.min(self.size().cols) > 4).then(|| Self {
            first: Cell::new(first.row + 1, first.col + 1),
            last: Cell::new(last.row - 1, last.col - 1),
        })
    }

    /// Scattered obstacles have a bounding box too, but it is not a wall.
    fn is_mostly_wall(self, walls: &BitGrid) -> bool {
        let Self { first, last } = self;
        let across = (first.col..=last.col)
            .flat_map(|col| [first.row, last.row].map(|row| Cell::new(row, col)));
        let down = (first.row..=last.row)
            .flat_map(|row| [first.col, last.col].map(|col| Cell::new(row, col)));
        across.chain(down).filter(|&cell| walls.get(cell)).count()
            > self.size().rows + self.size().cols
    }
}

/// The number of walls in each row and in each column.
fn count_dark(walls: &BitGrid) -> (Vec<u32>, Vec<u32>) {
    let size = walls.size();
    let (mut by_row, mut by_col) = (vec![0; size.rows], vec![0; size.cols]);
    for (row, count) in by_row.iter_mut().enumerate() {
        for (&word, counts) in walls.row(row).iter().zip(by_col.chunks_mut(64)) {
            *count += word.count_ones();
            ones(word).for_each(|bit| counts[bit] += 1);
        }
    }
    (by_row, by_col)
}

/// The first and last of `counts` that reach `least` of the greatest.
fn span(counts: &[u32], least: fn(u32) -> u32) -> Option<(usize, usize)> {
    let least = least(*counts.iter().max()?);
    let is_enough = |&count: &u32| count >= least;
    Some((
        counts.iter().position(is_enough)?,
        counts.iter().rposition(is_enough)?,
    ))
}
