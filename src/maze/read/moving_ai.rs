//! The `.map` files of the Moving AI benchmarks.

use super::{Draft, matrix};
use crate::catalogue::{common, maze as say, quoted};
use crate::grid::BitGrid;
use crate::maze::{Maze, Moves, Unit};
use crate::text::{Alphabet, Matrices, Row};
use crate::{Error, ErrorCode, Place, Result, Size};

/// The map whose `type` line is next. The outer error is one after which reading cannot go on.
pub(super) fn read(text: &mut Matrices<'_>) -> Result<Result<Draft>> {
    let (size, last_line) = read_header(text)?;
    let (mut walls, mut blocked) = (BitGrid::new(Size::default()), Vec::new());
    let outcome = text.rows_under(&last_line, size, &Alphabet::new(".GS@OTW"), |codes, row| {
        blocked.clear();
        // `S` is swamp, not a start. Water cannot be entered from land, so it is a wall.
        blocked.extend(
            codes
                .iter()
                .map(|&code| u8::from((code != b'.') & (code != b'G') & (code != b'S'))),
        );
        matrix::push_row(&mut walls, &blocked, 1, row)
    });
    Ok(outcome
        .map(|()| Draft::Settled(Maze::of_walls(walls, Unit::Cells).with_moves(Moves::Eight))))
}

/// The size, and the line `map`.
fn read_header(text: &mut Matrices<'_>) -> Result<(Size, Row)> {
    let mut end = text
        .rows()
        .take()?
        .map_or(Place::new(1, 1), |row| row.end());
    let (mut height, mut width) = (None, None);
    loop {
        let expected = match (height, width) {
            (None, _) => "height N",
            (_, None) => "width N",
            _ => "map",
        };
        let Some(row) = text.rows().take()? else {
            return Err(
                Error::new(ErrorCode::Syntax, say::map_ends_early(quoted(expected))).at(end),
            );
        };
        let mut tokens = row.tokens();
        let (key, value) = (
            tokens.next().map(|token| token.text),
            tokens.next().map(|token| token.number()),
        );
        match (key, value, height, width) {
            (None, ..) => {}
            (Some("height"), Some(number @ Some(_)), None, _) => height = number,
            (Some("width"), Some(number @ Some(_)), _, None) => width = number,
            (Some("map"), None, Some(rows), Some(cols)) => {
                return Ok((Size::new(rows, cols), row.clone()));
            }
            _ => {
                let message = common::found_expected(quoted(&row.text), quoted(expected));
                return Err(Error::new(ErrorCode::Syntax, message).at(row.start()));
            }
        }
        end = row.end();
    }
}
