//! Text to boards.
//!
//! A *block* is a run of lines with no gap. It is a *list* if each of its lines is a board, and
//! otherwise a matrix. `heading` decides whether a block starts with a size or a count of cases.

mod assemble;
mod heading;
mod line;

use std::io::Read;
use std::str::FromStr;

use heading::{Clues, Heading};
use line::{Item, Items, Line};

use super::board::within_limits;
use super::{Board, Goal, MAX_SIDE};
use crate::catalogue::{any_of, common, quoted, text as say, tiles};
use crate::text::{self, ReadOptions};
use crate::{Error, ErrorCode, Place, Result, Size};

/// The boards of `source`, in order. After a bad one it goes on if the next one's start is certain.
///
/// ```
/// use gridwise::text::ReadOptions;
///
/// let text = "123456708\n1 2 3/4 5 x\n\n2\n1 2\n_ 3";
/// let boards = gridwise::tiles::read(text.as_bytes(), &ReadOptions::default());
/// let areas: Vec<usize> = boards.map(|board| board.unwrap().size().area()).collect();
/// assert_eq!(areas, [9, 6, 4]);
/// ```
pub fn read<'a, R: Read + 'a>(
    source: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Board>> + use<'a, R> {
    Reader::<'a>::new(source, None, options)
}

/// Like [`read`], for boards that all have `size`, however their tiles are split into lines.
pub fn read_sized<'a, R: Read + 'a>(
    source: R,
    size: Size,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Board>> + use<'a, R> {
    Reader::<'a>::new(source, Some(size), options)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::only_case(read(text.as_bytes(), &ReadOptions::default()))
    }
}

impl FromStr for Goal {
    type Err = Error;

    /// Reads a goal's [`name`](Self::name), or a board.
    fn from_str(text: &str) -> Result<Self> {
        let is_named = |goal: &Self| goal.name() == Some(text.trim());
        match Self::NAMED.into_iter().find(is_named) {
            Some(goal) => Ok(goal),
            None if text.contains(|symbol: char| symbol.is_numeric()) => {
                text.parse().map(Self::Board)
            }
            None => {
                let names = any_of(Self::NAMED.iter().filter_map(Self::name));
                Err(Error::new(
                    ErrorCode::UnknownName,
                    tiles::unknown_goal(quoted(text), names),
                ))
            }
        }
    }
}

struct Reader<'a> {
    items: Items<'a>,
    given: Option<Size>,
    options: ReadOptions,
    cases: usize,
    /// The count of cases, and its place.
    announced: Option<(usize, Place)>,
    /// The size in this block's last header.
    last_header: Option<Size>,
    in_list: bool,
    has_noted_doubt: bool,
    ended: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        if self.ended {
            return None;
        }
        let case = self.next_case().transpose();
        if self.announced.is_some_and(|(count, _)| count == self.cases) && case.is_some() {
            self.options
                .note(&say::more_cases_than_announced(self.cases));
        }
        self.cases += 1;
        case
    }
}

impl<'a> Reader<'a> {
    fn new(source: impl Read + 'a, given: Option<Size>, options: &ReadOptions) -> Self {
        Self {
            items: Items::new(source),
            given,
            options: options.clone(),
            cases: 0,
            announced: None,
            last_header: None,
            in_list: false,
            has_noted_doubt: false,
            ended: false,
        }
    }

    fn next_case(&mut self) -> Result<Option<Board>> {
        let mut lone_title = None;
        while self.items.line(0).is_none() {
            (self.in_list, self.last_header) = (false, None);
            match self.items.take() {
                Some(Item::Id(row)) => {
                    return self.of_given_size(row.start(), assemble::from_id(row)?);
                }
                Some(Item::Title(fault)) => lone_title = lone_title.or(Some(fault)),
                Some(Item::Broken(error)) => return self.stop(error),
                Some(_) => {}
                // A title with no board under it was more likely meant as a board.
                None => return lone_title.map_or(self.finish(), Err),
            }
        }
        let Some(first) = self.items.seen_line(0) else {
            return Ok(None);
        };
        let (place, record) = (first.row.start(), first.row.record.clone());
        if let Some(record) = record {
            let lines = self.items.block(MAX_SIDE + 1);
            let board = self.take_board(lines, record.field("size").ok().flatten().or(self.given));
            record.field::<Size>("size")?;
            return self.of_given_size(place, board?);
        }
        let heading = match self.options.header {
            Some(false) => None,
            forced => self.items.heading(Clues {
                is_header: forced.is_some(),
                size: self.given,
                last_header: self.last_header,
            }),
        };
        match heading {
            Some(Heading::End) => self.finish_at(place),
            Some(Heading::Size(size)) => self.under_header(size, place),
            Some(Heading::Count(count)) if self.cases == 0 && self.announced.is_none() => {
                self.announced = Some((count, place));
                self.items.skip(1);
                self.next_case()
            }
            Some(Heading::Count(0)) => self.finish_at(place),
            Some(Heading::Count(side)) if !self.in_list => {
                self.under_header(Size::new(side, side), place)
            }
            _ => self.without_header().map(Some),
        }
    }

    fn under_header(&mut self, size: Size, place: Place) -> Result<Option<Board>> {
        if let Err(error) = within_limits(size) {
            return self.stop(error.at(place));
        }
        let body = self.items.body(0, size);
        let lines = self.items.lines(&body);
        if let (Some(header), Some(first)) = (self.items.seen_line(0), lines.first())
            && header.entries.len() == first.entries.len()
            && !header.is_one_word()
            && self.options.header.is_none()
            && !std::mem::replace(&mut self.has_noted_doubt, true)
        {
            self.options
                .note(&say::read_as_header(place.line, quoted(&header.row.text)));
        }
        let is_one_line = matches!(lines[..], [line] if line.widths == [size.area()]);
        let rows: usize = lines.iter().map(|line| line.widths.len()).sum();
        if !is_one_line {
            let end = lines.last().map_or(place, |line| line.row.end());
            let missing = Error::new(
                ErrorCode::RowCount,
                say::missing_rows(common::rows(rows), size.rows),
            );
            let shape = assemble::require_width(&lines, size.cols);
            if let Some(error) = shape
                .err()
                .or((rows < size.rows).then(|| missing.at(Place::new(end.line + 1, 1))))
            {
                // There is no telling where the next case starts.
                return self.stop(error);
            }
        }
        let board = assemble::board(&lines, Some(size));
        self.items.skip(body.last().map_or(1, |last| last + 1));
        (self.last_header, self.in_list) = (Some(size), is_one_line);
        self.of_given_size(place, board?)
    }

    fn without_header(&mut self) -> Result<Board> {
        let tiles = self.items.seen_line(0).map_or(0, |line| line.entries.len());
        let fits = |size: &Size| !self.in_list || size.area() == tiles;
        let size = self.given.or(self.last_header.filter(fits));
        if let Some(line) = self
            .items
            .seen_line(0)
            .filter(|line| self.options.header == Some(true) && !line.row.listed)
        {
            let message = common::found_expected(quoted(&line.row.text), say::a_header());
            let error = Error::new(ErrorCode::Syntax, message).at(line.row.start());
            return self.stop(error);
        }
        self.in_list = self.in_list || self.starts_list(size);
        let lines = match size {
            _ if self.in_list => 1,
            Some(size) => self.items.lines_for(0, size, false).len().max(1),
            None => self.matrix_height(),
        };
        let board = self.take_board(lines, size);
        if board.is_err() && !self.in_list {
            // The rest of the block belongs to this case, and the count no longer means anything.
            self.announced = None;
            while self.items.line(0).is_some() {
                self.items.skip(1);
            }
        }
        board
    }

    /// Whether every line of the block holds one blank. So that one bad line does not spoil a
    /// list, it is also enough that most lines are boards.
    fn starts_list(&mut self, size: Option<Size>) -> bool {
        let is_row =
            |line: &Line| size.is_some_and(|size| line.entries.len() == size.cols && size.rows > 1);
        if self.items.seen_line(0).is_some_and(is_row) {
            return false;
        }
        let block: Vec<usize> =
            (0..self.items.block(self.announced.map_or(MAX_SIDE + 1, |_| 8))).collect();
        let lines = self.items.lines(&block);
        let boards = || {
            lines
                .iter()
                .filter(|line| line.entries.len() > 1 && assemble::board(&[line], size).is_ok())
        };
        lines.iter().all(|line| line.blanks() == 1) || 2 * boards().count() > lines.len()
    }

    /// A matrix is its whole block, except that after a count, square ones may follow without gaps.
    fn matrix_height(&mut self) -> usize {
        let side = self.items.seen_line(0).map_or(0, |line| line.entries.len());
        if self.announced.is_some() && (2..=MAX_SIDE).contains(&side) {
            let two: Vec<usize> = (0..self.items.block(2 * side)).collect();
            let has_one_blank =
                |rows: &[&Line]| rows.iter().map(|line| line.blanks()).sum::<usize>() == 1;
            if two.len() == 2 * side && self.items.lines(&two).chunks(side).all(has_one_blank) {
                return side;
            }
        }
        self.items.block(MAX_SIDE + 1)
    }

    fn take_board(&mut self, lines: usize, size: Option<Size>) -> Result<Board> {
        let places: Vec<usize> = (0..lines).collect();
        let board = assemble::board(&self.items.lines(&places), size);
        self.items.skip(lines);
        board
    }

    fn of_given_size(&self, place: Place, board: Board) -> Result<Option<Board>> {
        match self.given.filter(|&size| size != board.size()) {
            Some(size) => Err(Error::invalid(tiles::other_size(board.size(), size)).at(place)),
            None => Ok(Some(board)),
        }
    }

    fn stop<T>(&mut self, error: Error) -> Result<T> {
        self.ended = true;
        Err(error)
    }

    fn finish_at(&mut self, end_mark: Place) -> Result<Option<Board>> {
        if self.items.line(1).is_some() {
            self.options.note(&say::text_after_end(end_mark.line));
        }
        self.finish()
    }

    fn finish(&mut self) -> Result<Option<Board>> {
        self.ended = true;
        match self.announced {
            Some((count, place)) if self.cases < count => Err(Error::new(
                ErrorCode::RowCount,
                say::missing_cases(count, self.cases),
            )
            .at(place)),
            _ if self.cases == 0 => Err(text::empty_input()),
            _ => Ok(None),
        }
    }
}
