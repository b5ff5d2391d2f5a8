//! The `rows cols` line, and telling it from a first row of digits.

use super::{Alphabet, Row, Rows, is_comment};
use crate::{Result, Size};

/// A line that has the form of a header.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub size: Size,
    pub third: Option<usize>,
}

/// What a line in the form of a header turns out to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub is_header: bool,
    /// The other reading was possible too.
    pub is_doubtful: bool,
}

impl Header {
    pub fn of(row: &Row) -> Option<Self> {
        if row.listed {
            return None;
        }
        let (size, third) = match row.numbers(3).as_deref() {
            Some(&[rows, cols]) => (Size::new(rows, cols), None),
            Some(&[rows, cols, third]) => (Size::new(rows, cols), Some(third)),
            _ if row.text.len() < 24 && row.text.contains(['x', 'X', '×']) => {
                (row.text.parse().ok()?, None)
            }
            _ => return None,
        };
        Some(Self { size, third })
    }

    /// The `0 0` that ends a judge's input.
    pub fn is_end(self) -> bool {
        self.size == Size::default()
    }

    /// Judges `line`, which has this form and was just taken from `rows`.
    pub fn judge(self, line: &Row, rows: &mut Rows<'_>, alphabet: &Alphabet) -> Result<Verdict> {
        let width = line.symbols().count();
        if !alphabet.could_be_row(line) {
            // No board has a side of 0, so above a row as long as itself this is a mistyped row.
            let is_as_long = |below: &Row| below.symbols().count() == width;
            return Ok(Verdict {
                is_header: self.size.area() > 0 || !rows.peek(0)?.is_some_and(is_as_long),
                is_doubtful: false,
            });
        }
        let is_doubtful = width == self.size.cols && self.size.rows > 0;
        let fits = match self.end_of_rows(0, rows, alphabet)? {
            Some(end) => !is_doubtful || !self.is_overrun(end, rows, alphabet)?,
            None => false,
        };
        let is_header = fits || self.heads_a_faulty_board(width, rows)?;
        Ok(Verdict {
            is_header,
            is_doubtful,
        })
    }

    /// How far ahead the rows end, if from `next` on there are enough of the right width.
    fn end_of_rows(
        self,
        mut next: usize,
        rows: &mut Rows<'_>,
        alphabet: &Alphabet,
    ) -> Result<Option<usize>> {
        let mut missing = self.size.rows;
        while missing > 0 {
            match rows.peek(next)? {
                Some(row) if row.is_blank() || is_comment(row, |symbol| alphabet.holds(symbol)) => {
                }
                Some(row) if row.symbols().count() == self.size.cols => missing -= 1,
                _ => return Ok(None),
            }
            next += 1;
        }
        Ok((self.size.rows > 0).then_some(next))
    }

    /// Whether one more row of the same width follows, rather than the next case.
    fn is_overrun(self, end: usize, rows: &mut Rows<'_>, alphabet: &Alphabet) -> Result<bool> {
        let is_row =
            |row: &&Row| row.symbols().count() == self.size.cols && alphabet.could_be_row(row);
        Ok(
            match rows.peek_if_ready(end)?.filter(is_row).map(Self::of) {
                None => false,
                Some(None) => true,
                Some(Some(next)) => {
                    !next.is_end() && next.end_of_rows(end + 1, rows, alphabet)?.is_none()
                }
            },
        )
    }

    /// Whether what follows is written so unlike the line that it cannot be a row of the same board.
    fn heads_a_faulty_board(self, width: usize, rows: &mut Rows<'_>) -> Result<bool> {
        let mut gap = 0;
        while rows.peek(gap)?.is_some_and(Row::is_blank) {
            gap += 1;
        }
        Ok(self.size.area() > 0
            && rows.peek(gap)?.is_some_and(|below| {
                let cells = below.symbols().count();
                cells == self.size.cols && (cells != width || below.tokens().count() == 1)
            }))
    }
}
