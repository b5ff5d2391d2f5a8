//! The rows of one case, read to their end even after a fault, so that the next case can follow.

use super::{Matrices, OnRow};
use crate::catalogue::{common, text as say};
use crate::text::header::Header;
use crate::text::{Alphabet, Row, is_comment};
use crate::{Error, ErrorCode, Place, Result, Size};

impl Matrices<'_> {
    /// Reads the rows that the header at `place` announces.
    pub(super) fn read_sized(
        &mut self,
        place: Place,
        size: Size,
        alphabet: &Alphabet,
        on_row: OnRow<'_>,
    ) -> Result<()> {
        size.within(self.dialect.max_cells)
            .map_err(|error| error.at(place))?;
        self.last_header = Some(size);
        let mut body = Body::new(alphabet, Some(size.cols), on_row);
        let mut end = Place::new(place.line + 1, 1);
        while body.rows < size.rows {
            let Some(row) = self.rows.take()? else {
                return body.finish().and(Err(missing_rows(size, body.rows, end)));
            };
            if row.is_blank() || is_comment(&row, |symbol| alphabet.holds(symbol)) {
                continue;
            }
            if body.is_cut_short_by(&row) || self.is_foreign(&row) {
                let fault = missing_rows(size, body.rows, row.start());
                self.rows.put_back(row);
                self.ended = false;
                return body.finish().and(Err(fault));
            }
            if !body.push(&row) && Header::of(&row).is_some() {
                // A short row or the next header: there is no telling where the next case starts.
                return body.finish();
            }
            end = Place::new(row.end().line + 1, 1);
        }
        let is_extra =
            |row: &&Row| !row.is_blank() && alphabet.could_be_row(row) && Header::of(row).is_none();
        while let Some(row) = self.rows.peek_if_ready(0)?.filter(is_extra) {
            body.fault.get_or_insert_with(|| extra_row(row, size));
            self.rows.take()?;
        }
        self.ended = false;
        body.finish()
    }

    /// Reads rows from `first` up to a blank line, a comment or the end.
    pub(super) fn read_unsized(&mut self, first: Row, on_row: OnRow<'_>) -> Result<Size> {
        let alphabet = &self.dialect.alphabet;
        let mut body = Body::new(alphabet, None, on_row);
        let mut row = first;
        loop {
            let size = Size::new(
                body.rows + 1,
                body.cols.unwrap_or_else(|| row.symbols().count()),
            );
            size.within(self.dialect.max_cells)
                .map_err(|error| error.at(row.start()))?;
            body.push(&row);
            match self.rows.take()? {
                Some(next) if !self.ends_board(&next) => row = next,
                next => {
                    next.into_iter().for_each(|next| self.rows.put_back(next));
                    self.ended = false;
                    return body.finish().map(|()| size);
                }
            }
        }
    }

    fn ends_board(&self, row: &Row) -> bool {
        let is_heading = row.text.ends_with(':') && row.text.starts_with(char::is_alphabetic);
        row.is_blank()
            || is_heading
            || self.is_foreign(row)
            || is_comment(row, |symbol| self.dialect.alphabet.holds(symbol))
    }
}

/// The rows so far, and the first fault among them.
struct Body<'b> {
    alphabet: &'b Alphabet,
    on_row: OnRow<'b>,
    codes: Vec<u8>,
    rows: usize,
    cols: Option<usize>,
    is_packed: bool,
    fault: Option<Error>,
}

impl<'b> Body<'b> {
    fn new(alphabet: &'b Alphabet, cols: Option<usize>, on_row: OnRow<'b>) -> Self {
        Self {
            alphabet,
            on_row,
            codes: Vec::new(),
            rows: 0,
            cols,
            is_packed: false,
            fault: None,
        }
    }

    /// Takes a row, and says whether it was well formed.
    fn push(&mut self, row: &Row) -> bool {
        self.rows += 1;
        let outcome = self
            .alphabet
            .read(row, &mut self.codes)
            .and_then(|()| self.check_width(row));
        let is_sound = outcome.is_ok();
        if self.rows == 1 {
            self.is_packed = self.codes.len() > 1 && row.tokens().nth(1).is_none();
        }
        if self.fault.is_none() {
            self.fault = outcome.and_then(|()| (self.on_row)(&self.codes, row)).err();
        }
        is_sound
    }

    fn check_width(&mut self, row: &Row) -> Result<()> {
        let (found, cols) = (self.codes.len(), *self.cols.get_or_insert(self.codes.len()));
        if found == cols {
            return Ok(());
        }
        let place = row
            .symbols()
            .nth(cols)
            .map_or(row.end(), |(offset, _)| row.place(offset));
        let message = say::wrong_width(common::cells(found), cols);
        Err(Error::new(ErrorCode::RowLength, message).at(place))
    }

    /// Among packed rows, a line of spaced numbers can only be the next header.
    fn is_cut_short_by(&self, row: &Row) -> bool {
        self.is_packed && row.text.len() < 64 && Header::of(row).is_some()
    }

    fn finish(&mut self) -> Result<()> {
        self.fault.take().map_or(Ok(()), Err)
    }
}

fn missing_rows(size: Size, found: usize, place: Place) -> Error {
    Error::new(
        ErrorCode::RowCount,
        say::missing_rows(common::rows(found), size.rows),
    )
    .at(place)
}

pub(super) fn extra_row(row: &Row, size: Size) -> Error {
    Error::new(ErrorCode::RowCount, say::extra_row(common::rows(size.rows))).at(row.start())
}
