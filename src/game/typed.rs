//! Reading what a player types. No error repeats the input: the player has just seen it.

use std::io::Read;

use crate::catalogue::game as say;
use crate::text::{Lines, fold};
use crate::{Cell, Error, ErrorCode, Result, Size};

/// Each line of `input` as it arrives, decoded and tidy.
#[doc(hidden)]
pub fn typed_lines<'a>(input: impl Read + 'a) -> impl Iterator<Item = Result<String>> + 'a {
    Lines::new(input).map(|line| Ok(tidy(&line?.text)))
}

/// `line` in lower case, with full-width characters folded and commas as spaces.
pub(crate) fn tidy(line: &str) -> String {
    let plain = |symbol| match fold(symbol) {
        ',' => ' ',
        other => other.to_ascii_lowercase(),
    };
    line.chars()
        .map(plain)
        .collect::<String>()
        .trim()
        .to_owned()
}

/// A cell from tidy text: `row col` or `r2c3`, from 1.
///
/// A number below 1, or too large to hold, gives a cell that is on no grid.
pub(crate) fn cell(text: &str) -> Result<Cell> {
    let words: Vec<&str> = match text.trim().strip_prefix('r') {
        Some(rest) => rest.split('c').map(str::trim).collect(),
        None => text.split_whitespace().collect(),
    };
    let indices: Option<Vec<usize>> = words.into_iter().map(index).collect();
    match indices.as_deref() {
        Some(&[row, col]) => Ok(Cell::new(row, col)),
        Some(_) => Err(Error::new(ErrorCode::Syntax, say::need_two_numbers())),
        None => Err(Error::new(ErrorCode::BadSymbol, say::not_numbers())),
    }
}

fn index(word: &str) -> Option<usize> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse::<usize>().unwrap_or(0).wrapping_sub(1))
}

/// The inverse of [`cell`].
pub(crate) fn spell(cell: Cell) -> String {
    format!("{} {}", cell.row.wrapping_add(1), cell.col.wrapping_add(1))
}

/// Refuses a cell that is off the board.
pub(crate) fn in_range(size: Size, cell: Cell) -> Result<Cell> {
    let refuse = |_| Error::new(ErrorCode::OffGrid, say::out_of_range(size.rows, size.cols));
    size.require(cell).map_err(refuse)
}
