//! Art in which a wall fills a cell: `#` for wall, and a space or `.` for floor.

use super::art::indent;
use super::{Draft, Found, is_mark, place_of_symbol};
use crate::catalogue::{common, maze as say, text};
use crate::grid::BitGrid;
use crate::maze::Unit;
use crate::maze::board::check_size;
use crate::text::{Row, Token};
use crate::{Error, ErrorCode, Place, Result, Size};

const WALL: u8 = b'#';

/// The byte that stands for `symbol`, if art may hold it. `o` is the path in our own drawings.
pub(super) fn code(symbol: char) -> Option<u8> {
    match symbol {
        '#' | '█' | '■' => Some(WALL),
        ' ' | '.' | 'o' => Some(b'.'),
        _ => is_mark(symbol).then_some(symbol as u8),
    }
}

/// How the characters of a line map to cells.
#[derive(Clone, Copy)]
enum Spacing {
    /// Floor is written out, so spaces, if any, only separate or indent. Every row is whole.
    Dotted,
    /// Every character after `margin` is a cell, and floor at a row's end may be missing.
    Spaces { margin: usize },
}

pub(super) fn read(lines: &[Row], cols: Option<usize>) -> Result<Draft> {
    let (spacing, cols) = measure(lines, cols);
    check_size(Size::new(lines.len(), cols)).map_err(|error| error.at(lines[0].start()))?;
    let (mut walls, mut found, mut codes) =
        (BitGrid::new(Size::default()), Found::default(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        codes.clear();
        let place = |col: usize| match spacing {
            Spacing::Dotted => place_of_symbol(line, col),
            Spacing::Spaces { margin } => Place::new(
                line.start().line,
                line.start().column + col + margin - indent(line),
            ),
        };
        if let Spacing::Spaces { margin } = spacing {
            codes.resize(indent(line) - margin, b'.');
        }
        push_codes(line, spacing, &mut codes)?;
        if codes.len() > cols || (codes.len() < cols && matches!(spacing, Spacing::Dotted)) {
            let message = text::wrong_width(common::cells(codes.len()), cols);
            return Err(Error::new(ErrorCode::RowLength, message).at(place(cols)));
        }
        codes.resize(cols, b'.');
        found.note_row(&codes, index, place)?;
        walls.push_row(&codes, WALL);
    }
    Ok(Draft::Marked(walls, Unit::Cells, found))
}

/// The spacing, and the number of columns: those `announced`, if any.
fn measure(lines: &[Row], announced: Option<usize>) -> (Spacing, usize) {
    let any_holds = |byte: u8| {
        lines
            .iter()
            .any(|line| memchr::memchr(byte, line.text.as_bytes()).is_some())
    };
    let is_separated = || {
        lines.iter().all(|line| {
            line.tokens()
                .all(|token| token.text.chars().nth(1).is_none())
        })
    };
    let first_count = lines[0].symbols().count();
    let all_as_announced = || {
        announced == Some(first_count)
            && lines
                .iter()
                .all(|line| line.symbols().count() == first_count)
    };
    let is_dotted = if any_holds(b'.') {
        !any_holds(b' ') || is_separated()
    } else {
        (b",\t".iter().any(|&byte| any_holds(byte)) || all_as_announced()) && is_separated()
    };
    if is_dotted {
        return (Spacing::Dotted, announced.unwrap_or(first_count));
    }
    let end = lines
        .iter()
        .map(|line| indent(line) + line.text.chars().count())
        .max()
        .unwrap_or(0);
    let margin = match announced {
        // Only a header can tell that the whole first column is floor.
        Some(cols) if end <= cols => 0,
        _ => lines.iter().map(indent).min().unwrap_or(0),
    };
    (
        Spacing::Spaces { margin },
        announced.unwrap_or(end - margin),
    )
}

fn push_codes(line: &Row, spacing: Spacing, codes: &mut Vec<u8>) -> Result<()> {
    let space = if matches!(spacing, Spacing::Dotted) {
        b'.'
    } else {
        b' '
    };
    let bytes = line.text.as_bytes();
    // No early exit, so that many bytes are tested at once.
    if bytes.iter().fold(true, |all, &byte| {
        all & ((byte == WALL) | (byte == b'.') | (byte == space))
    }) {
        codes.extend_from_slice(bytes);
        return Ok(());
    }
    let mut push = |(offset, symbol): (usize, char)| {
        let token = Token {
            text: &line.text[offset..offset + symbol.len_utf8()],
            offset,
        };
        codes.push(code(symbol).ok_or_else(|| line.unexpected(token, say::art_symbols()))?);
        Ok(())
    };
    match spacing {
        Spacing::Dotted => line.symbols().try_for_each(&mut push),
        Spacing::Spaces { .. } => line.text.char_indices().try_for_each(&mut push),
    }
}
