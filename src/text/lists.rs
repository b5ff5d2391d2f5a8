//! Nested lists, as JSON, Python, NumPy and C write them, read as the rows they hold.

use std::collections::VecDeque;

use super::row::is_separator;
use super::{Lines, Row, Token};
use crate::catalogue::text as say;
use crate::{Error, ErrorCode, Place, Result};

/// Where a list opens in `text`, after any `grid =` or `np.array(`.
pub(super) fn start_of_list(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let assigned = if first.is_alphabetic() {
        text.find('=').map_or(0, |at| at + 1)
    } else {
        0
    };
    let value = text[assigned..].trim_start();
    let list = ["np.array(", "numpy.array(", "array("]
        .iter()
        .find_map(|call| value.strip_prefix(call))
        .unwrap_or(value);
    let inside = list
        .strip_prefix(['[', '{'])
        .or_else(|| list.strip_prefix("(("))?;
    // `[Level 1]` is a title, while `[x, 1, 2]` is a list.
    let word = inside
        .trim_start()
        .chars()
        .take_while(|symbol| symbol.is_alphabetic());
    (word.map(char::len_utf8).sum::<usize>() < 2).then_some(text.len() - list.len())
}

/// Reads the list that opens at `offset` of `first`, to its end, into `rows`.
pub(super) fn unfold(
    first: Row,
    offset: usize,
    lines: &mut Lines<'_>,
    rows: &mut VecDeque<Row>,
) -> Result<()> {
    let mut list = List {
        depth: 0,
        innermost: None,
        rows: VecDeque::new(),
    };
    list.scan(&first, offset)?;
    while list.depth > 0 {
        let Some(line) = lines.next().transpose()? else {
            return Err(Error::new(ErrorCode::Syntax, say::unclosed_list()).at(first.place(offset)));
        };
        let line = Row::from_line(line);
        if let Some(row) = &mut list.innermost {
            row.continue_at(line.start());
        }
        list.scan(&line, 0)?;
    }
    rows.append(&mut list.rows);
    Ok(())
}

struct List {
    depth: usize,
    /// The open list, as long as it has no list inside it.
    innermost: Option<Row>,
    rows: VecDeque<Row>,
}

impl List {
    fn scan(&mut self, line: &Row, from: usize) -> Result<()> {
        let Place {
            line: number,
            column,
        } = line.place(from);
        for (passed, (at, symbol)) in line.text[from..].char_indices().enumerate() {
            let after = Place::new(number, column + passed + 1);
            let stray = || {
                let token = Token {
                    text: &line.text[from + at..],
                    offset: from + at,
                };
                Err(line.unexpected(token, say::a_list()))
            };
            match (symbol, &mut self.innermost) {
                ('[' | '{' | '(', Some(row)) if !row.is_blank() => return stray(),
                ('[' | '{' | '(', _) => {
                    self.depth += 1;
                    self.innermost = Some(Row::listed(after));
                }
                (']' | '}' | ')', _) if self.depth > 0 => self.close(after)?,
                ('#', None) => break,
                ('#', Some(row)) if row.text.trim().is_empty() => break,
                (_, Some(row)) => row.text.push(symbol),
                (')', None) => {}
                (_, None) if is_separator(symbol) => {}
                (_, None) => return stray(),
            }
        }
        Ok(())
    }

    /// A list of values is a row. A list of rows is a board, and a blank row ends it.
    fn close(&mut self, place: Place) -> Result<()> {
        self.depth -= 1;
        let Some(row) = self.innermost.take() else {
            self.rows.push_back(Row::listed(place));
            return Ok(());
        };
        if row.is_blank() {
            return Err(Error::new(ErrorCode::RowLength, say::empty_list()).at(row.start()));
        }
        let strings = strings_of(&row);
        let lengths = || strings.iter().map(|string| string.text.chars().count());
        // Short strings are cells, unless they are all there is: `["1?", "??"]`.
        let are_rows =
            lengths().any(|length| length > 2) || (self.depth == 0 && lengths().min() == Some(2));
        if !are_rows {
            self.rows.push_back(row);
            return Ok(());
        }
        for string in strings {
            let mut inner = Row::listed(row.place(string.offset));
            inner.text.push_str(string.text);
            self.rows.push_back(inner);
        }
        self.rows.push_back(Row::listed(place));
        Ok(())
    }
}

/// The quoted strings of `row`, or none if it holds anything else.
fn strings_of(row: &Row) -> Vec<Token<'_>> {
    let mut strings = Vec::new();
    let mut offset = 0;
    for (index, text) in row.text.split(['"', '\'']).enumerate() {
        if index % 2 == 1 {
            strings.push(Token { text, offset });
        } else if !text.chars().all(is_separator) {
            return Vec::new();
        }
        offset += text.len() + 1;
    }
    strings
}
