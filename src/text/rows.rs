//! Lines to rows: fences become blank rows, and lists and JSON objects become the rows they hold.

use std::collections::VecDeque;

use super::{Line, Lines, Row, lists, records};
use crate::Result;

/// The rows of a stream, with as much look-ahead as the caller asks for.
pub(crate) struct Rows<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<Row>,
    board_keys: &'static [&'static str],
}

impl<'a> Rows<'a> {
    /// In a JSON object, the board is under the first of `board_keys` that is present.
    pub fn new(lines: Lines<'a>, board_keys: &'static [&'static str]) -> Self {
        Self {
            lines,
            ahead: VecDeque::new(),
            board_keys,
        }
    }

    pub fn take(&mut self) -> Result<Option<Row>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The row that `take` would give after `skip` others.
    pub fn peek(&mut self, skip: usize) -> Result<Option<&Row>> {
        while self.ahead.len() <= skip {
            match self.lines.next().transpose()? {
                Some(line) => self.unfold(line)?,
                None => break,
            }
        }
        Ok(self.ahead.get(skip))
    }

    /// Like [`peek`](Self::peek), but `None` rather than wait for a row that has not arrived.
    pub fn peek_if_ready(&mut self, skip: usize) -> Result<Option<&Row>> {
        if self.ahead.len() > skip || self.lines.is_ready() {
            self.peek(skip)
        } else {
            Ok(None)
        }
    }

    pub fn put_back(&mut self, row: Row) {
        self.ahead.push_front(row);
    }

    fn unfold(&mut self, line: Line) -> Result<()> {
        let mut row = Row::from_line(line);
        if row.text.starts_with("```") || row.text.starts_with("~~~") {
            row.text.clear();
        } else if records::starts_record(&row) {
            return records::unfold(row, &mut self.lines, self.board_keys, &mut self.ahead);
        } else if let Some(offset) = lists::start_of_list(&row.text) {
            return lists::unfold(row, offset, &mut self.lines, &mut self.ahead);
        }
        self.ahead.push_back(row);
        Ok(())
    }
}
