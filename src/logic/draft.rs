//! A puzzle being put together, one line at a time.

use rustc_hash::FxHashMap;

use super::circuit::Wire;
use super::language::Lowering;
use super::line::Line;
use super::puzzle::{Parts, Twins};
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
        let cell_wire =
            |index: usize| Some(Wire::cell(by_cell.size().index(statements[index].cell()?)));
        let (mut holds, mut twins) = (Vec::with_capacity(truths.len()), Vec::new());
        let mut first_to_say = FxHashMap::default();
        for (index, &truth) in truths.iter().enumerate() {
            let Some(cell) = cell_wire(index) else {
                holds.push(truth);
                continue;
            };
            holds.push(!builder.odd(vec![cell, truth]));
            if truth.node() > by_cell.size().area() {
                let agrees = cell.is(truth.is_positive());
                let (first, other) = *first_to_say
                    .entry(truth.positive())
                    .or_insert((index, agrees));
                if first != index {
                    twins.push(Twins {
                        statements: [first, index],
                        holds: !builder.odd(vec![agrees, other]),
                    });
                }
            }
        }
        Puzzle::new(Parts {
            circuit: builder.finish(),
            statements,
            holds,
            twins,
            by_cell,
        })
    }
}
