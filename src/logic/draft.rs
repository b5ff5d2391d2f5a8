//! A puzzle being put together, one line at a time.

use super::circuit::Wire;
use super::language::Lowering;
use super::line::Line;
use super::puzzle::Parts;
use super::twins::{self, Claim};
use super::{Puzzle, Statement};
use crate::catalogue::logic as say;
use crate::{ErrorCode, Grid, Result, Size};

pub(super) struct Draft {
    lowering: Lowering,
    statements: Vec<Statement>,
    /// For each statement, the wire that says it is true.
    truths: Vec<Wire>,
    by_cell: Grid<Option<usize>>,
}

impl Draft {
    pub fn new(size: Size) -> Self {
        Self {
            lowering: Lowering::new(size),
            statements: Vec::new(),
            truths: Vec::new(),
            by_cell: Grid::filled(size, None),
        }
    }

    pub fn add(&mut self, mut line: Line<'_>) -> Result<()> {
        let size = self.by_cell.size();
        let (statement, start) = line.statement(size)?;
        if let Some(cell) = statement.cell()
            && let Some(earlier) = self.by_cell[cell].replace(self.statements.len())
        {
            let message = say::defined_twice(cell, self.statements[earlier].line());
            return Err(line.at_head(ErrorCode::Duplicate, message));
        }
        self.truths.push(match statement.cell() {
            // Having no condition is the same as saying "I am ticked".
            Some(cell) if statement.is_free() => Wire::cell(size.index(cell)),
            cell => {
                let truth = self.lowering.statement(statement.text(), cell);
                truth.map_err(|fault| fault.placed(statement.text(), start))?
            }
        });
        self.statements.push(statement);
        Ok(())
    }

    pub fn finish(self) -> Puzzle {
        let Self {
            lowering,
            statements,
            truths,
            by_cell,
        } = self;
        let mut builder = lowering.builder;
        let (mut holds, mut claims) = (truths, Vec::new());
        for (statement, holds) in holds.iter_mut().enumerate() {
            if let Some(cell) = statements[statement].cell() {
                let (cell, truth) = (Wire::cell(by_cell.size().index(cell)), *holds);
                *holds = !builder.odd(vec![cell, truth]);
                claims.push(Claim {
                    statement,
                    cell,
                    truth,
                });
            }
        }
        let twins = twins::find(&mut builder, claims.into_iter());
        Puzzle::new(Parts {
            circuit: builder.finish(),
            statements,
            holds,
            twins,
            by_cell,
        })
    }
}
