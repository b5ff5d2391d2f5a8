//! One line of input as tiles, and lines with as much look-ahead as a reader wants.

use std::collections::VecDeque;
use std::io::Read;

use crate::catalogue::tiles as say;
use crate::text::{Lines, Row, Rows, Token, is_title};
use crate::tiles::MAX_CELLS;
use crate::{Error, ErrorCode, Size, id};

/// A longer word is not taken apart: no packed board is nearly this long.
const LONGEST_WORD: usize = 64;

/// A tile as it was written. The blank is 0.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub number: usize,
    pub offset: usize,
}

/// A line that was meant as tiles, or as a header.
pub(super) struct Line {
    pub row: Row,
    /// The tiles, with a lone word of several symbols taken as one tile to a symbol.
    pub entries: Vec<Entry>,
    /// Where slashes split the line into rows, how many entries each row has.
    pub widths: Vec<usize>,
    /// The first thing that is not a tile.
    pub fault: Option<Error>,
}

pub(super) enum Item {
    Line(Line),
    /// One of our IDs, or one of Simon Tatham's.
    Id(Row),
    /// A blank line or a comment.
    Gap,
    /// A title, and the error that it is if no board follows.
    Title(Error),
    /// The input cannot be read from here on.
    Broken(Error),
}

fn is_blank_symbol(symbol: char) -> bool {
    matches!(symbol, 'x' | 'X' | '_' | '.')
}

fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank_symbol(symbol)
}

fn tile(token: Token<'_>) -> Option<usize> {
    let is_blank = token.text.len() <= 2 && token.text.chars().all(is_blank_symbol);
    if is_blank { Some(0) } else { token.number() }
}

/// The size that starts one of Tatham's IDs, which give the width first, and where its tiles start.
pub(super) fn tatham_size(text: &str) -> Option<(Size, usize)> {
    let (head, tiles) = text.split_once(':')?;
    let (cols, rows) = head.split_once('x')?;
    let size = Size::new(rows.parse().ok()?, cols.parse().ok()?);
    tiles
        .starts_with(|first: char| first.is_ascii_digit())
        .then_some((size, head.len() + 1))
}

impl Line {
    /// Reads `row` from the byte at `from`.
    pub fn new(row: Row, from: usize) -> Self {
        let mut rows = split_at_slashes(&row, from);
        let is_word =
            |row: &Vec<Token<'_>>| matches!(row[..], [word] if word.text.len() <= LONGEST_WORD);
        if rows.iter().all(is_word) {
            rows = rows.iter().map(|word| unpack(word[0])).collect();
        }
        let mut fault = None;
        let entry = |&token: &Token<'_>| Entry {
            number: tile(token).unwrap_or_else(|| {
                fault.get_or_insert_with(|| row.unexpected(token, say::a_tile()));
                usize::MAX
            }),
            offset: token.offset,
        };
        let entries: Vec<Entry> = rows.iter().flatten().map(entry).collect();
        if entries.len() > MAX_CELLS {
            fault = Some(
                Error::new(ErrorCode::TooLarge, say::too_many_tiles(MAX_CELLS)).at(row.start()),
            );
        }
        let widths = rows.iter().map(Vec::len).collect();
        Self {
            row,
            entries,
            widths,
            fault,
        }
    }

    /// The line's one number, if that is all it holds.
    pub fn lone_number(&self) -> Option<usize> {
        self.row.numbers(1).map(|numbers| numbers[0])
    }

    /// The size on a line that has the form `rows cols`, perhaps with a third number, or `ROWSxCOLS`.
    pub fn size(&self) -> Option<Size> {
        match self.row.numbers(3).as_deref() {
            Some(&[rows, cols] | &[rows, cols, _]) => Some(Size::new(rows, cols)),
            _ if self.row.text.len() <= LONGEST_WORD
                && self.row.text.contains(['x', 'X', '×', '*']) =>
            {
                self.row.text.parse().ok()
            }
            _ => None,
        }
    }

    pub fn is_one_word(&self) -> bool {
        self.row.tokens().nth(1).is_none()
    }

    pub fn blanks(&self) -> usize {
        self.entries
            .iter()
            .filter(|entry| entry.number == 0)
            .count()
    }

    fn is_mostly_tiles(&self) -> bool {
        let tiles = self
            .entries
            .iter()
            .filter(|entry| entry.number != usize::MAX)
            .count();
        tiles > 1 && 2 * tiles > self.entries.len()
    }
}

/// The tokens of `row` from the byte at `from`, as the rows that slashes make of them.
fn split_at_slashes(row: &Row, from: usize) -> Vec<Vec<Token<'_>>> {
    let (mut rows, mut current) = (Vec::new(), Vec::new());
    let pieces = row.tokens().flat_map(|token| {
        let skipped = from.saturating_sub(token.offset).min(token.text.len());
        token.text[skipped..]
            .split('/')
            .scan(token.offset + skipped, move |next, text| {
                let offset = std::mem::replace(next, *next + text.len() + 1);
                Some((offset > token.offset + skipped, Token { text, offset }))
            })
    });
    // A line with more pieces than this is refused anyway.
    for (follows_slash, token) in pieces.take(3 * MAX_CELLS + 3) {
        if follows_slash && !current.is_empty() {
            rows.push(std::mem::take(&mut current));
        }
        current.extend((!token.text.is_empty()).then_some(token));
    }
    rows.extend((!current.is_empty()).then_some(current));
    rows
}

fn unpack(word: Token<'_>) -> Vec<Token<'_>> {
    let symbol = |(at, symbol): (usize, char)| Token {
        text: &word.text[at..at + symbol.len_utf8()],
        offset: word.offset + at,
    };
    word.text.char_indices().map(symbol).collect()
}

/// The items of a stream. A failure to read waits its turn, so that it loses no earlier board.
pub(super) struct Items<'a> {
    rows: Option<Rows<'a>>,
    ahead: VecDeque<Item>,
    /// Whether the last item read was a line.
    is_in_block: bool,
}

impl<'a> Items<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            rows: Some(Rows::new(Lines::new(source), &["tiles"])),
            ahead: VecDeque::new(),
            is_in_block: false,
        }
    }

    pub fn take(&mut self) -> Option<Item> {
        self.peek(0);
        self.ahead.pop_front()
    }

    /// The item that `take` would give after `skip` others.
    pub fn peek(&mut self, skip: usize) -> Option<&Item> {
        while self.ahead.len() <= skip {
            match self.rows.as_mut()?.take() {
                Ok(Some(row)) => self.classify(row),
                Ok(None) => self.rows = None,
                Err(error) => self.break_off(error),
            }
        }
        self.ahead.get(skip)
    }

    /// Like [`peek`](Self::peek), if that item is a line.
    pub fn line(&mut self, skip: usize) -> Option<&Line> {
        self.peek(skip);
        self.seen_line(skip)
    }

    /// Like [`line`](Self::line), for an item that has been looked at before.
    pub fn seen_line(&self, skip: usize) -> Option<&Line> {
        match self.ahead.get(skip)? {
            Item::Line(line) => Some(line),
            _ => None,
        }
    }

    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    fn break_off(&mut self, error: Error) {
        self.rows = None;
        self.ahead.push_back(Item::Broken(error));
    }

    fn classify(&mut self, mut row: Row) {
        let is_comment = ["//", "%"].iter().any(|mark| row.text.starts_with(mark));
        let end = if is_comment {
            Some(0)
        } else {
            row.text.find('#')
        };
        row.text
            .truncate(end.map_or(row.text.len(), |end| row.text[..end].trim_end().len()));
        let is_in_block = std::mem::take(&mut self.is_in_block);
        if row.is_blank() {
            return self.ahead.push_back(Item::Gap);
        }
        if id::puzzle_of(&row.text).is_some() || tatham_size(&row.text).is_some() {
            return self.ahead.push_back(Item::Id(row));
        }
        let line = Line::new(row, 0);
        let below = match &mut self.rows {
            Some(rows) if line.fault.is_some() => rows.peek(0),
            _ => Ok(None),
        };
        let is_title = reads_as_title(&line, is_in_block, below.clone().ok().flatten());
        match line.fault.clone().filter(|_| is_title) {
            Some(fault) => self.ahead.push_back(Item::Title(fault)),
            None => {
                self.is_in_block = true;
                self.ahead.push_back(Item::Line(line));
            }
        }
        if let Err(error) = below {
            self.break_off(error);
        }
    }
}

/// Whether `line` is words rather than a size, or a row with a typing error.
fn reads_as_title(line: &Line, is_in_block: bool, below: Option<&Row>) -> bool {
    if line.fault.is_none() || line.size().is_some() {
        return false;
    }
    let stands_among_rows = is_in_block
        || line.row.text.starts_with(is_symbol)
        || below.is_some_and(|below| below.tokens().count() == line.entries.len());
    // A header says nothing about what a row would look like.
    let row_below = below.filter(|below| below.numbers(2).is_none());
    !(stands_among_rows && line.is_mostly_tiles()) && is_title(&line.row, row_below, is_symbol)
}
