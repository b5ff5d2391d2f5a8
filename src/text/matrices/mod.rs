//! Rows to cases, for boards of one symbol to a cell.
//!
//! This file finds where each case starts; `body` reads its rows.

mod body;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::rc::Rc;

use super::header::Header;
use super::{Alphabet, Lines, ReadOptions, Record, Row, Rows, empty_input, is_comment, is_title};
use crate::catalogue::{common, quoted, text as say};
use crate::{Error, ErrorCode, Place, Result, Size};

/// What one puzzle's boards look like.
#[derive(Clone, Debug)]
pub(crate) struct Dialect {
    pub alphabet: Alphabet,
    pub max_cells: usize,
    /// Picks out a line that starts a case in another format. Permanent IDs always do.
    pub is_foreign: fn(&Row) -> bool,
}

/// What the reader found next.
#[derive(Debug)]
pub(crate) enum Case {
    /// A board, whose rows have gone to the caller's `on_row`.
    Matrix(Shape),
    /// An ID, or the first line of another format, for the caller to read.
    Foreign(Row),
}

/// All there is to a board beside its cells.
#[derive(Debug)]
pub(crate) struct Shape {
    pub size: Size,
    /// The header's third number.
    pub third: Option<usize>,
    /// Where the case starts.
    pub place: Place,
    /// The JSON object that held the board.
    pub record: Option<Rc<Record>>,
}

/// Takes one row's codes, and the row itself for the places of errors.
type OnRow<'f> = &'f mut dyn FnMut(&[u8], &Row) -> Result<()>;

/// The cases of a stream. After a bad case it goes on only if the next one's start is certain.
pub(crate) struct Matrices<'a> {
    rows: Rows<'a>,
    dialect: Dialect,
    options: ReadOptions,
    cases: usize,
    /// The lone number before the first header.
    announced: Option<(usize, Place)>,
    /// The size in the last case's header, if it had one.
    last_header: Option<Size>,
    has_noted_doubt: bool,
    ended: bool,
}

impl<'a> Matrices<'a> {
    pub fn new(source: impl Read + 'a, dialect: Dialect, options: &ReadOptions) -> Self {
        Self {
            rows: Rows::new(Lines::new(source), &["grid", "solutions"]),
            dialect,
            options: options.clone(),
            cases: 0,
            announced: None,
            last_header: None,
            has_noted_doubt: false,
            ended: false,
        }
    }

    /// Reads the next case, handing each row's codes to `on_row` as they arrive.
    pub fn next_case(
        &mut self,
        mut on_row: impl FnMut(&[u8], &Row) -> Result<()>,
    ) -> Option<Result<Case>> {
        if self.ended {
            return None;
        }
        // Whoever finds a certain end to this case sets it back.
        self.ended = true;
        self.read_case(&mut on_row).transpose()
    }

    /// Reads the rows under a foreign header that gave `size`, in that format's own `alphabet`.
    pub fn rows_under(
        &mut self,
        header: &Row,
        size: Size,
        alphabet: &Alphabet,
        mut on_row: impl FnMut(&[u8], &Row) -> Result<()>,
    ) -> Result<()> {
        self.ended = true;
        self.read_sized(header.start(), size, alphabet, &mut on_row)
    }

    /// The rows not yet read, for a puzzle that has other formats in the same stream.
    pub fn rows(&mut self) -> &mut Rows<'a> {
        &mut self.rows
    }

    /// Whether reading has stopped, at the end of the input or at a fault with no way past it.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    fn read_case(&mut self, on_row: OnRow<'_>) -> Result<Option<Case>> {
        let Some((first, follows_gap)) = self.skip_to_case()? else {
            return self.finish();
        };
        let follows_header = self.last_header.take();
        if self.is_foreign(&first) {
            self.count_case();
            self.ended = false;
            return Ok(Some(Case::Foreign(first)));
        }
        if self.take_as_count(&first)? {
            return self.read_case(on_row);
        }
        let expects_header =
            follows_header.is_some() || (self.announced.is_some() && self.cases == 0);
        let header = match Header::of(&first) {
            _ if self.options.header == Some(false) => None,
            Some(header) if header.is_end() && expects_header => return self.finish_at(&first),
            Some(header) if expects_header && !follows_gap => Some(header),
            Some(header) => self.is_header(header, &first)?.then_some(header),
            None => None,
        };
        self.count_case();
        let (place, record) = (first.start(), first.record.clone());
        let size = match (header, follows_header) {
            (Some(Header { size, .. }), _) => {
                self.read_sized(place, size, &self.dialect.alphabet.clone(), on_row)?;
                size
            }
            (None, Some(size)) if !follows_gap => return Err(body::extra_row(&first, size)),
            (None, _) if self.options.header == Some(true) && !first.listed => {
                let message = common::found_expected(quoted(&first.text), say::a_header());
                return Err(Error::new(ErrorCode::Syntax, message).at(place));
            }
            (None, _) => self.read_unsized(first, on_row)?,
        };
        let third = header.and_then(|header| header.third);
        Ok(Some(Case::Matrix(Shape {
            size,
            third,
            place,
            record,
        })))
    }

    /// The first row of the next case, and whether blank lines or titles came before it.
    fn skip_to_case(&mut self) -> Result<Option<(Row, bool)>> {
        let mut follows_gap = false;
        let mut lone_title = None;
        while let Some(row) = self.rows.take()? {
            if !row.is_blank() {
                if !self.is_title(&row)? {
                    return Ok(Some((row, follows_gap)));
                }
                if !is_comment(&row, |symbol| self.dialect.alphabet.holds(symbol)) {
                    lone_title.get_or_insert(row);
                }
            }
            follows_gap = true;
        }
        // A title with no board under it was more likely meant as a board.
        if let Some(title) = lone_title {
            self.dialect.alphabet.read(&title, &mut Vec::new())?;
        }
        Ok(None)
    }

    fn is_title(&mut self, row: &Row) -> Result<bool> {
        let alphabet = &self.dialect.alphabet;
        if alphabet.could_be_row(row) || self.is_foreign(row) || Header::of(row).is_some() {
            return Ok(false);
        }
        let below = self
            .rows
            .peek(0)?
            .filter(|below| alphabet.could_be_row(below) || Header::of(below).is_none());
        Ok(is_title(row, below, |symbol| alphabet.holds(symbol)))
    }

    fn is_foreign(&self, row: &Row) -> bool {
        crate::id::puzzle_of(&row.text).is_some() || (self.dialect.is_foreign)(row)
    }

    fn is_header(&mut self, header: Header, line: &Row) -> Result<bool> {
        if let Some(is_header) = self.options.header {
            return Ok(is_header);
        }
        let verdict = header.judge(line, &mut self.rows, &self.dialect.alphabet)?;
        if verdict.is_doubtful && !std::mem::replace(&mut self.has_noted_doubt, true) {
            let (number, text) = (line.start().line, quoted(&line.text));
            self.options.note(&if verdict.is_header {
                say::read_as_header(number, text)
            } else {
                say::read_as_row(number, text)
            });
        }
        Ok(verdict.is_header)
    }

    /// Whether `row` is a lone number before the first header: a count of cases.
    fn take_as_count(&mut self, row: &Row) -> Result<bool> {
        let may_count = self.cases == 0
            && self.announced.is_none()
            && self.options.header != Some(false)
            && !row.listed;
        let Some(count) = row.numbers(1).filter(|_| may_count) else {
            return Ok(false);
        };
        let mut gap = None;
        let next = loop {
            match self.rows.take()? {
                Some(blank) if blank.is_blank() => gap = Some(blank),
                next => break next,
            }
        };
        let is_count = match next
            .as_ref()
            .and_then(|next| Some((next, Header::of(next)?)))
        {
            Some((next, header)) => {
                self.options.header == Some(true)
                    || header
                        .judge(next, &mut self.rows, &self.dialect.alphabet)?
                        .is_header
            }
            None => false,
        };
        for row in next.into_iter().chain(gap) {
            self.rows.put_back(row);
        }
        self.announced = is_count.then(|| (count[0], row.start()));
        Ok(is_count)
    }

    fn count_case(&mut self) {
        if self.announced.is_some_and(|(count, _)| count == self.cases) {
            self.options
                .note(&say::more_cases_than_announced(self.cases));
        }
        self.cases += 1;
    }

    fn finish_at(&mut self, end_mark: &Row) -> Result<Option<Case>> {
        if self
            .rows
            .peek_if_ready(0)?
            .is_some_and(|row| !row.is_blank())
        {
            self.options
                .note(&say::text_after_end(end_mark.start().line));
        }
        self.finish()
    }

    fn finish(&self) -> Result<Option<Case>> {
        match self.announced {
            Some((count, place)) if self.cases < count => Err(Error::new(
                ErrorCode::RowCount,
                say::missing_cases(count, self.cases),
            )
            .at(place)),
            _ if self.cases == 0 => Err(empty_input()),
            _ => Ok(None),
        }
    }
}
