//! One line of a puzzle: a rule, or a cell's statement.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::catalogue::{logic as say, verbatim};
use crate::text::fold;
use crate::{Cell, Message};

/// What a cell says to have no condition.
pub(super) const FREE: &str = "free";

/// A rule, which must hold, or a cell's statement, which is true exactly when the cell is ticked.
///
/// It displays as its line of a puzzle file. JSON is `{cell, line, label, text}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement(Arc<Parts>);

#[derive(Debug, PartialEq, Eq, Serialize)]
struct Parts {
    cell: Option<Cell>,
    line: usize,
    label: Option<String>,
    text: String,
}

impl Statement {
    pub(super) fn new(
        cell: Option<Cell>,
        line: usize,
        label: Option<String>,
        text: String,
    ) -> Self {
        Self(Arc::new(Parts {
            cell,
            line,
            label,
            text,
        }))
    }

    /// The cell that it is written in, or `None` for a rule.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell
    }

    /// The line of the input that it came from, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The words for people, if it has any.
    pub fn label(&self) -> Option<&str> {
        self.0.label.as_deref()
    }

    /// The statement in the puzzle language, in lower case and with ASCII punctuation.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The label, or else the text.
    pub fn wording(&self) -> &str {
        self.label().unwrap_or(self.text())
    }

    /// Whether the cell may be ticked or not at will.
    pub fn is_free(&self) -> bool {
        self.text() == FREE
    }

    /// Its cell and its wording, as a sentence refers to it.
    pub fn describe(&self) -> Message {
        const LONGEST: usize = 100;
        let wording = match self.wording().char_indices().nth(LONGEST) {
            Some((end, _)) => verbatim(format!("{}...", &self.wording()[..end])),
            None => verbatim(self.wording()),
        };
        match self.cell() {
            Some(cell) => say::cell_saying(cell, wording),
            None => say::rule_saying(wording),
        }
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cell() {
            Some(cell) => write!(f, "{cell}")?,
            None => f.write_str("rule")?,
        }
        if let Some(label) = self.label() {
            write!(f, " \"{}\"", escape(label))?;
        }
        write!(f, ": {}", self.text())
    }
}

impl Serialize for Statement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// A quote ends a label only before a colon, so only such a quote needs a backslash.
fn escape(label: &str) -> String {
    let mut escaped = String::with_capacity(label.len());
    for (at, symbol) in label.char_indices() {
        let rest = &label[at + symbol.len_utf8()..];
        if symbol == '\\' || fold(symbol) == '"' && super::line::starts_with_colon(rest) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}
