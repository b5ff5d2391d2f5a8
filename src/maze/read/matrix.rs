//! Matrices of `0` for open and `1` for wall, and IDs.

use super::{Draft, Found, place_of_symbol};
use crate::grid::BitGrid;
use crate::maze::board::check_size;
use crate::maze::{MAX_CELLS, Maze, Unit};
use crate::text::{Alphabet, Case, Dialect, Matrices, Row};
use crate::{Cell, Result, Size};

pub(super) fn dialect() -> Dialect {
    Dialect {
        alphabet: Alphabet::new("01SEGT"),
        max_cells: MAX_CELLS,
        is_foreign: |_| false,
    }
}

pub(super) fn read(text: &mut Matrices<'_>) -> Option<Result<Draft>> {
    let (mut walls, mut found) = (BitGrid::new(Size::default()), Found::default());
    let case = text.next_case(|codes, row| {
        found.note_row(codes, walls.size().rows, |col| place_of_symbol(row, col))?;
        push_row(&mut walls, codes, b'1', row)
    })?;
    Some(case.and_then(|case| {
        match case {
            Case::Foreign(row) => Maze::from_id(&row.text)
                .map(Draft::Settled)
                .map_err(|error| error.at(row.start())),
            Case::Matrix(shape) => {
                if let Some(record) = shape.record {
                    let end = |key| -> Result<Option<Cell>> {
                        let on_grid = record.field(key)?.map(|cell| shape.size.require(cell));
                        on_grid.transpose().map_err(|error| error.at(shape.place))
                    };
                    found.start = end("from")?.or(found.start);
                    found.goals = end("to")?.map_or(found.goals, |goal| vec![goal]);
                }
                Ok(Draft::Marked(walls, Unit::Cells, found))
            }
        }
    }))
}

/// Adds the `codes` of `row` to `walls`, unless that would pass a limit.
pub(super) fn push_row(walls: &mut BitGrid, codes: &[u8], wall: u8, row: &Row) -> Result<()> {
    check_size(Size::new(walls.size().rows + 1, codes.len()))
        .map_err(|error| error.at(row.start()))?;
    walls.push_row(codes, wall);
    Ok(())
}
