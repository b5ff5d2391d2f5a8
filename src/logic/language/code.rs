//! The instructions of postfix code.

use super::Span;
use super::builtin::Builtin;
use crate::Cell;

/// One instruction, with the text of the whole expression that it completes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub op: Op,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Op {
    Number(i64),
    Truth(bool),
    Cell(Cell),
    /// The name bound by the enclosing quantifier at this depth; the outermost is 0.
    Bound(usize),
    Builtin(Builtin),
    /// `{...}` with this many members.
    Braces(usize),
    Rectangle,
    Negate,
    Add,
    Subtract,
    Compare(Comparison),
    Not,
    /// A run of one connective over this many statements.
    Join(Connective, usize),
    /// Starts a quantifier: takes the set or list, and runs the body once for each member.
    Each {
        name: Span,
        /// Instructions in the body.
        body: usize,
        /// Whether the set or list depends on an enclosing quantifier.
        varies: bool,
    },
    /// Ends a quantifier.
    Gather(Quantifier),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// From loosest to tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Connective {
    Iff,
    Implies,
    Or,
    Xor,
    And,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantifier {
    Some,
    Every,
    No,
    /// `count(x in ...: ...)`, which gives a number.
    Count,
}

impl Op {
    /// The operator that `spelling` means between two operands.
    pub fn infix(spelling: &str) -> Option<Self> {
        Some(match spelling {
            "iff" => Self::Join(Connective::Iff, 2),
            "implies" => Self::Join(Connective::Implies, 2),
            "or" => Self::Join(Connective::Or, 2),
            "xor" => Self::Join(Connective::Xor, 2),
            "and" => Self::Join(Connective::And, 2),
            "==" => Self::Compare(Comparison::Equal),
            "!=" => Self::Compare(Comparison::Unequal),
            "<" => Self::Compare(Comparison::Less),
            "<=" => Self::Compare(Comparison::AtMost),
            ">" => Self::Compare(Comparison::Greater),
            ">=" => Self::Compare(Comparison::AtLeast),
            "+" => Self::Add,
            "-" => Self::Subtract,
            ".." => Self::Rectangle,
            _ => return None,
        })
    }

    /// How tightly an operator holds its operands. A quantifier's body reaches furthest.
    pub fn power(self) -> u8 {
        match self {
            Self::Join(connective, _) => 1 + connective as u8,
            Self::Not => 6,
            Self::Compare(_) => 7,
            Self::Add | Self::Subtract => 8,
            Self::Negate => 9,
            Self::Rectangle => 10,
            _ => 0,
        }
    }

    /// How many values the instruction takes from the stack.
    pub fn operands(self) -> usize {
        match self {
            Self::Number(_) | Self::Truth(_) | Self::Cell(_) | Self::Bound(_) => 0,
            Self::Negate | Self::Not | Self::Each { .. } | Self::Gather(_) => 1,
            Self::Rectangle | Self::Add | Self::Subtract | Self::Compare(_) => 2,
            Self::Braces(count) | Self::Join(_, count) => count,
            Self::Builtin(builtin) => builtin.parameters().len(),
        }
    }
}
