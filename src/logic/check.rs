//! Tests an answer against every statement.

use serde::Serialize;

use super::circuit::Lanes;
use super::language;
use super::{Evidence, Puzzle, Statement, Ticks};
use crate::catalogue::logic as say;
use crate::{Cell, Message, Result};

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// Whether the answer is a solution.
    pub ok: bool,
    /// The cells that are ticked though their statement is false, or the reverse, in reading order.
    pub wrong: Vec<Cell>,
    /// The rules that are false.
    #[serde(serialize_with = "serialize_rules")]
    pub broken_rules: Vec<Statement>,
    /// Each of those statements with its reasons, in the order written.
    pub mistakes: Vec<Mistake>,
}

/// A statement that an answer does not obey.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The statement.
    pub statement: Statement,
    /// Whether it is true of the answer. Its cell says the opposite.
    pub truth: bool,
    /// The counts that make it so.
    pub evidence: Vec<Evidence>,
}

impl Mistake {
    /// What is wrong and why.
    pub fn describe(&self) -> Message {
        let statement = self.statement.describe();
        let verdict = match (self.statement.cell(), self.truth) {
            (None, _) => say::rule_broken(statement),
            (_, true) => say::true_but_unticked(statement),
            (_, false) => say::false_but_ticked(statement),
        };
        let reasons = self.evidence.iter().map(Evidence::describe);
        match reasons.reduce(say::with_advice) {
            Some(reasons) => say::because(verdict, reasons),
            None => verdict,
        }
    }
}

/// Finds the statements that `answer` gets wrong. It is an error if the sizes differ.
///
/// ```
/// use gridwise::Cell;
/// use gridwise::logic::{Puzzle, check};
///
/// let puzzle: Puzzle = "grid 1x3\n r1c1: count(grid) == 2".parse()?;
/// assert!(check(&puzzle, &"110".parse()?)?.ok);
/// assert_eq!(check(&puzzle, &"111".parse()?)?.wrong, [Cell::new(0, 0)]);
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn check(puzzle: &Puzzle, answer: &Ticks) -> Result<Check> {
    answer.require_size(puzzle.size())?;
    let statements = puzzle.statements().iter().zip(obeyed(puzzle, answer));
    let mistakes = statements
        .filter(|&(_, is_obeyed)| !is_obeyed)
        .map(|(statement, _)| mistake(puzzle, statement, answer))
        .collect::<Result<Vec<_>>>()?;
    let statements = mistakes.iter().map(|mistake| &mistake.statement);
    let mut wrong: Vec<Cell> = statements.clone().filter_map(Statement::cell).collect();
    wrong.sort_unstable();
    let broken_rules = statements
        .filter(|statement| statement.cell().is_none())
        .cloned()
        .collect();
    Ok(Check {
        ok: mistakes.is_empty(),
        wrong,
        broken_rules,
        mistakes,
    })
}

/// For each statement, whether `answer`, which has the puzzle's size, obeys it.
pub(super) fn obeyed(puzzle: &Puzzle, answer: &Ticks) -> Vec<bool> {
    let circuit = puzzle.circuit();
    let mut lanes = Lanes::new(circuit);
    for (cell, &tick) in circuit.cells().zip(answer.grid().values()) {
        lanes.assume(cell.is(tick));
    }
    lanes.evaluate(&circuit.whole(Vec::new()).gates);
    puzzle
        .holds()
        .iter()
        .map(|&holds| lanes.is_true(holds))
        .collect()
}

/// The reasons why `answer` does not obey `statement`.
pub(super) fn mistake(puzzle: &Puzzle, statement: &Statement, answer: &Ticks) -> Result<Mistake> {
    let (truth, evidence) =
        language::evidence(statement.text(), statement.cell(), puzzle.size(), answer)?;
    Ok(Mistake {
        statement: statement.clone(),
        truth,
        evidence,
    })
}

fn serialize_rules<S: serde::Serializer>(rules: &[Statement], out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Rule<'a> {
        line: usize,
        label: Option<&'a str>,
    }
    out.collect_seq(rules.iter().map(|rule| Rule {
        line: rule.line(),
        label: rule.label(),
    }))
}
