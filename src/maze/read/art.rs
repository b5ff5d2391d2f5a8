//! Gathering the lines of one piece of character art.
//!
//! Spaces are floor, so a line's indentation matters, and its end may have been stripped.

use super::ahead::starts_case;
use super::{Draft, blocks, thin};
use crate::catalogue::{common, text as say};
use crate::maze::board::check_size;
use crate::text::{Row, Rows};
use crate::{Error, ErrorCode, Place, Result, Size};

/// The art that is next in `rows`. The outer error is one after which reading cannot go on.
pub(super) fn read(rows: &mut Rows<'_>, header: Option<(Size, Place)>) -> Result<Result<Draft>> {
    if let Some((size, place)) = header {
        check_size(size).map_err(|error| error.at(place))?;
    }
    if rows.peek(0)?.is_some_and(thin::is_top) {
        let lines = gather_thin(rows)?;
        return Ok(thin::read(&lines, header));
    }
    let size = header.map(|(size, _)| size);
    let lines = gather_blocks(rows, size.map(|size| size.rows))?;
    let fault = match size {
        Some(size) if lines.len() < size.rows => {
            let end = lines.last().map_or(1, |line| line.end().line + 1);
            Some((
                say::missing_rows(common::rows(lines.len()), size.rows),
                Place::new(end, 1),
            ))
        }
        Some(size) => lines
            .get(size.rows)
            .map(|extra| (say::extra_row(common::rows(size.rows)), extra.start())),
        None => None,
    };
    Ok(match fault {
        Some((message, place)) => Err(Error::new(ErrorCode::RowCount, message).at(place)),
        None => blocks::read(&lines, size.map(|size| size.cols)),
    })
}

/// How many columns come before the first symbol of `line`.
pub(super) fn indent(line: &Row) -> usize {
    if line.listed {
        0
    } else {
        line.start().column - 1
    }
}

fn gather_blocks(rows: &mut Rows<'_>, announced: Option<usize>) -> Result<Vec<Row>> {
    let mut lines = Gathered::default();
    loop {
        let is_short = announced.is_some_and(|count| lines.rows.len() < count);
        // Art with a header is answered as soon as its last row arrives.
        let next = if announced.is_some() && !is_short {
            rows.peek_if_ready(0)?
        } else {
            rows.peek(0)?
        };
        match next {
            Some(row) if row.is_blank() && is_short => drop(rows.take()?),
            Some(row) if !row.is_blank() && !starts_case(row) => lines.take(rows)?,
            _ => return Ok(lines.rows),
        }
    }
}

fn gather_thin(rows: &mut Rows<'_>) -> Result<Vec<Row>> {
    let mut lines = Gathered::default();
    while let Some(row) = rows.peek(0)?.filter(|row| !starts_case(row)) {
        if !row.is_blank() {
            lines.take(rows)?;
            continue;
        }
        let after_posts = lines.rows.last().is_some_and(thin::has_posts);
        let Some(next) = rows.peek(1)?.filter(|next| !next.is_blank()) else {
            break;
        };
        let (before_posts, before_rooms) = (thin::has_posts(next), next.text.starts_with('|'));
        if after_posts && before_posts {
            // Either another maze follows, or this is a row of rooms with no wall at all.
            let is_last_line = rows.peek(2)?.is_none_or(Row::is_blank)
                && rows.peek(3)?.is_none_or(|row| !row.text.starts_with('|'));
            if lines.rows.len() > 1 && !is_last_line && !thin::is_unfinished(&lines.rows) {
                break;
            }
            lines.take(rows)?;
        } else if before_posts || before_rooms {
            rows.take()?;
        } else {
            break;
        }
    }
    Ok(lines.rows)
}

/// Lines of art, refused as soon as they are surely too many.
#[derive(Default)]
struct Gathered {
    rows: Vec<Row>,
    widest: usize,
}

impl Gathered {
    /// More bytes than usual art spends on a cell, separator included.
    const BYTES_PER_CELL: usize = 4;

    fn take(&mut self, rows: &mut Rows<'_>) -> Result<()> {
        let Some(row) = rows.take()? else {
            return Ok(());
        };
        self.widest = self.widest.max(row.text.len());
        let least = Size::new(
            self.rows.len() + 1,
            self.widest.div_ceil(Self::BYTES_PER_CELL),
        );
        check_size(least).map_err(|error| error.at(row.start()))?;
        self.rows.push(row);
        Ok(())
    }
}
