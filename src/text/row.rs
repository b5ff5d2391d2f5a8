//! One row of a board as text, and its tokens.

use std::rc::Rc;

use super::{Line, Record, fold};
use crate::catalogue::{Phrase, common, quoted};
use crate::{Error, ErrorCode, Place};

/// A folded, trimmed line, or one row of a nested list, that remembers where it came from.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub text: String,
    start: Place,
    /// Byte offsets at which the row goes on in another line of the file.
    continuations: Vec<(usize, Place)>,
    /// It came from a list or a JSON object, so it is neither a header nor a title.
    pub listed: bool,
    /// The JSON object that it came from.
    pub record: Option<Rc<Record>>,
}

/// A run of characters between separators.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the row.
    pub offset: usize,
}

/// What may stand between cells. Quotes count, because spreadsheets and Python add them.
pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'')
}

impl Row {
    pub fn from_line(line: Line) -> Self {
        let mut text = line.text;
        if !text.is_ascii() {
            text = text.chars().map(fold).collect();
        }
        text.truncate(text.trim_end().len());
        let indent = text.len() - text.trim_start().len();
        text.drain(..indent);
        Self {
            text,
            listed: false,
            ..Self::listed(Place::new(line.number, indent + 1))
        }
    }

    /// An empty row of a list.
    pub(super) fn listed(start: Place) -> Self {
        Self {
            text: String::new(),
            start,
            continuations: Vec::new(),
            listed: true,
            record: None,
        }
    }

    /// Says that what is appended from now on comes from `place`.
    pub(super) fn continue_at(&mut self, place: Place) {
        self.text.push(' ');
        self.continuations.push((self.text.len(), place));
    }

    /// Whether the row holds nothing but separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// Where the row starts.
    pub fn start(&self) -> Place {
        self.start
    }

    /// Where in the file the byte at `offset` stands.
    pub fn place(&self, offset: usize) -> Place {
        if self.record.is_some() {
            return self.start;
        }
        let passed = self
            .continuations
            .partition_point(|&(from, _)| from <= offset);
        let (from, place) = self.continuations[..passed]
            .last()
            .copied()
            .unwrap_or((0, self.start));
        Place::new(
            place.line,
            place.column + self.text[from..offset].chars().count(),
        )
    }

    /// The place just after the row.
    pub fn end(&self) -> Place {
        self.place(self.text.len())
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token<'_>> + Clone {
        // Every separator is one byte long.
        let pieces = self.text.split(is_separator).scan(0, |next, text| {
            let offset = std::mem::replace(next, *next + text.len() + 1);
            Some(Token { text, offset })
        });
        pieces.filter(|token| !token.text.is_empty())
    }

    /// Every character that is not a separator, with its offset.
    pub fn symbols(&self) -> impl Iterator<Item = (usize, char)> + Clone + '_ {
        self.text
            .char_indices()
            .filter(|&(_, symbol)| !is_separator(symbol))
    }

    /// The row's whole numbers, if it holds nothing else and at most `most` of them.
    pub fn numbers(&self, most: usize) -> Option<Vec<usize>> {
        let numbers: Option<Vec<usize>> = self.tokens().take(most + 1).map(Token::number).collect();
        numbers.filter(|numbers| (1..=most).contains(&numbers.len()))
    }

    /// "found `token`, expected ...", pointing at the token.
    pub fn unexpected(&self, token: Token<'_>, expected: impl Phrase) -> Error {
        Error::new(
            ErrorCode::BadSymbol,
            common::found_expected(quoted(token.text), expected),
        )
        .at(self.place(token.offset))
        .spanning(token.text.chars().count())
    }
}

impl Token<'_> {
    /// The token as a whole number. One too large to hold is `usize::MAX`, which no limit allows.
    pub fn number(self) -> Option<usize> {
        let is_number = self.text.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| self.text.parse().unwrap_or(usize::MAX))
    }
}
