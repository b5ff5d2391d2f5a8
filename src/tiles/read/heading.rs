//! Telling what a line of a few numbers is: a size, a count of cases, or tiles.
//!
//! `2 3 4` over two rows of three has the shape of a header, and is the first row of a famous
//! board. But a header's numbers would repeat tiles of the board under it, so for a sound board at
//! most one reading holds. Shape decides only which error to give.

use super::assemble;
use super::line::{Item, Items, Line};
use crate::Size;
use crate::tiles::{MAX_CELLS, MAX_SIDE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Size(Size),
    Count(usize),
    /// The `0 0` that ends a judge's input.
    End,
}

impl Items<'_> {
    /// What the next line is, unless it is tiles. `forced` says that it is not.
    pub fn heading(&mut self, given: Option<Size>, forced: bool) -> Option<Heading> {
        let line = self.line(0).filter(|line| !line.row.listed)?;
        if let Some(number) = line.lone_number() {
            return self.lone_number(number, given, forced);
        }
        let (size, width) = (size_on(line)?, line.entries.len());
        if size == Size::default() {
            return Some(Heading::End);
        }
        let is_unlike_tiles = line.fault.is_some();
        let is_whole_board = given.is_some_and(|given| given.area() == width) && line.blanks() == 1;
        let is_header = forced
            || is_unlike_tiles
            || (!is_whole_board
                && (self.heads_a_board(0, size)
                    || (width != 3 && self.heads_a_faulty_board(size, width))));
        is_header.then_some(Heading::Size(size))
    }

    fn lone_number(&mut self, number: usize, given: Option<Size>, forced: bool) -> Option<Heading> {
        if !forced && self.starts_packed_board(given) {
            return None;
        }
        let side = Size::new(number, number);
        let next = self.body(0, Size::new(1, 1)).first().copied();
        let next_size = next.and_then(|next| size_on(self.seen_line(next)?));
        if next
            .zip(next_size)
            .is_some_and(|(next, size)| self.heads_a_board(next, size))
        {
            return Some(Heading::Count(number));
        }
        let body = self.body(0, side);
        let lines = self.lines(&body);
        let width = lines.first().map_or(0, |line| line.entries.len());
        let blanks: usize = lines.iter().map(|line| line.blanks()).sum();
        let fits = width == side.area() || (width == number && blanks < 2);
        Some(if fits {
            Heading::Size(side)
        } else {
            Heading::Count(number)
        })
    }

    /// Whether the next line, one word of digits, is a packed board or row, or the top of a column.
    fn starts_packed_board(&mut self, given: Option<Size>) -> bool {
        let digits = self.line(0).map_or(0, |line| line.entries.len());
        let is_alike = |line: &Line| line.entries.len() == digits && line.row.tokens().count() == 1;
        let has_twin = self.line(1).is_some_and(is_alike);
        let block: Vec<usize> = (0..self.block(MAX_SIDE.min(11))).collect();
        let is_board = assemble::board(&self.lines(&block), given).is_ok();
        let is_whole = given.is_some_and(|size| size.area() == digits)
            && self.seen_line(0).is_some_and(|line| line.blanks() == 1);
        is_board
            || is_whole
            || digits > 6
            || (digits > 1 && (has_twin || self.body(0, Size::new(1, 1)).is_empty()))
    }

    fn heads_a_board(&mut self, at: usize, size: Size) -> bool {
        let body = self.body(at, size);
        let lines = self.lines(&body);
        let has_shape = lines.len() == 1 || assemble::require_width(&lines, size.cols).is_ok();
        !lines.is_empty() && has_shape && assemble::board(&lines, Some(size)).is_ok()
    }

    /// Whether the next line, of `width` entries, is better taken as a header than as a row.
    fn heads_a_faulty_board(&mut self, size: Size, width: usize) -> bool {
        let body = self.body(0, Size::new(1, 1));
        let below = self.lines(&body).first().map(|line| line.entries.len());
        match below {
            _ if size.area() > MAX_CELLS && size.rows.max(size.cols) > 2 * MAX_SIDE => true,
            None => size.area() > 0,
            Some(below) => {
                size.area() > 0
                    && below != width
                    && (below == size.cols || below == size.area() || below > 3)
            }
        }
    }

    /// How many lines come next without a gap, up to `most`.
    pub fn block(&mut self, most: usize) -> usize {
        (0..most).take_while(|&at| self.line(at).is_some()).count()
    }

    /// Where the lines are that a header of `size` at `at` announces. Gaps do not end them.
    pub fn body(&mut self, at: usize, size: Size) -> Vec<usize> {
        self.lines_for(at + 1, size, true)
    }

    /// Where the lines are that hold a board of `size`, from the item at `from` on.
    pub fn lines_for(&mut self, from: usize, size: Size, spans_gaps: bool) -> Vec<usize> {
        let mut body = Vec::new();
        let (mut rows, mut tiles) = (0, 0);
        for at in from.. {
            // Under a header a short row is a fault; under `--size` the tiles may wrap anywhere.
            if tiles >= size.area().min(MAX_CELLS + 1) || (spans_gaps && rows >= size.rows) {
                break;
            }
            match self.peek(at) {
                Some(Item::Line(line)) => {
                    let is_one_tile = size.cols == 1 && line.lone_number().is_some();
                    tiles += if is_one_tile {
                        1
                    } else {
                        line.entries.len().max(1)
                    };
                    rows += line.widths.len();
                    body.push(at);
                }
                Some(Item::Gap) if spans_gaps => {}
                Some(Item::Title(_)) if spans_gaps && body.is_empty() => {}
                _ => break,
            }
        }
        body
    }

    pub fn lines(&self, places: &[usize]) -> Vec<&Line> {
        places.iter().filter_map(|&at| self.seen_line(at)).collect()
    }
}

/// The size on a line that has the form `rows cols`, perhaps with a third number, or `ROWSxCOLS`.
pub(super) fn size_on(line: &Line) -> Option<Size> {
    match line.row.numbers(3).as_deref() {
        Some(&[rows, cols] | &[rows, cols, _]) => Some(Size::new(rows, cols)),
        _ if line.row.text.len() < 24 => line.row.text.parse().ok(),
        _ => None,
    }
}
