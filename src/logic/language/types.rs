//! The type check: runs the code on kinds of value instead of values.

use super::builtin::Builtin;
use super::code::{Node, Op, Quantifier};
use super::{Fault, Span};
use crate::catalogue::logic as say;
use crate::{ErrorCode, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Statement,
    Number,
    /// A number that does not depend on the ticks.
    Constant,
    Cell,
    Set,
    List,
    /// What `row` and `col` take.
    CellOrConstant,
    /// What a quantifier ranges over.
    SetOrList,
}

impl Type {
    /// Whether a value of this type may stand where `wanted` belongs.
    fn fits(self, wanted: Self) -> bool {
        use Type::*;
        self == wanted
            || matches!(
                (self, wanted),
                (Cell, Statement | Set | SetOrList | CellOrConstant)
                    | (Constant, Number | CellOrConstant)
                    | (Set | List, SetOrList)
            )
    }

    fn describe(self) -> Message {
        match self {
            Self::Statement => say::a_statement(),
            Self::Number => say::a_count(),
            Self::Constant => say::a_number(),
            Self::Cell => say::a_cell(),
            Self::Set => say::a_set(),
            Self::List => say::a_list(),
            Self::CellOrConstant => say::a_cell_or_number(),
            Self::SetOrList => say::a_set_or_list(),
        }
    }
}

type Typed = (Type, Span);

/// Checks that `code` is a statement. `this` is allowed only `in_cell`.
pub(super) fn check(code: &[Node], in_cell: bool) -> Result<(), Fault> {
    let mut stack: Vec<Typed> = Vec::new();
    let mut bound: Vec<Type> = Vec::new();
    for &Node { op, span } in code {
        if op == Op::Builtin(Builtin::This) && !in_cell {
            return Err(span.fault(ErrorCode::UnknownName, say::this_in_rule()));
        }
        let first = stack.len() - op.operands();
        let result = result_of(op, &stack[first..], &mut bound)?;
        stack.truncate(first);
        stack.extend(result.map(|result| (result, span)));
    }
    require(&stack, Type::Statement)
}

fn result_of(op: Op, operands: &[Typed], bound: &mut Vec<Type>) -> Result<Option<Type>, Fault> {
    let (wanted, result) = match op {
        Op::Number(_) => return Ok(Some(Type::Constant)),
        Op::Truth(_) => return Ok(Some(Type::Statement)),
        Op::Cell(_) => return Ok(Some(Type::Cell)),
        Op::Bound(depth) => return Ok(Some(bound[depth])),
        Op::Builtin(builtin) => {
            for (&operand, &wanted) in operands.iter().zip(builtin.parameters()) {
                require(&[operand], wanted)?;
            }
            return Ok(Some(builtin.result()));
        }
        Op::Each { .. } => {
            let over_sets = operands[0].0 == Type::List;
            bound.push(if over_sets { Type::Set } else { Type::Cell });
            return require(operands, Type::SetOrList).map(|()| None);
        }
        Op::Gather(quantifier) => {
            bound.pop();
            match quantifier {
                Quantifier::Count => (Type::Statement, Type::Number),
                _ => (Type::Statement, Type::Statement),
            }
        }
        Op::Braces(_) | Op::Rectangle => (Type::Cell, Type::Set),
        Op::Compare(_) => (Type::Number, Type::Statement),
        Op::Not | Op::Join(..) => (Type::Statement, Type::Statement),
        Op::Add | Op::Subtract | Op::Negate => {
            let result = arithmetic(op, operands);
            (result, result)
        }
    };
    require(operands, wanted).map(|()| Some(result))
}

/// `+` and `-` work on numbers, sets and (`+` only) lists. The first operand decides which.
fn arithmetic(op: Op, operands: &[Typed]) -> Type {
    match (op, operands[0].0) {
        (Op::Add, Type::List) => Type::List,
        (Op::Add | Op::Subtract, Type::Cell | Type::Set | Type::List) => Type::Set,
        _ if operands.iter().all(|&(found, _)| found == Type::Constant) => Type::Constant,
        _ => Type::Number,
    }
}

fn require(operands: &[Typed], wanted: Type) -> Result<(), Fault> {
    match operands.iter().find(|(found, _)| !found.fits(wanted)) {
        Some(&(found, span)) => Err(span.fault(ErrorCode::WrongType, mismatch(found, wanted))),
        None => Ok(()),
    }
}

fn mismatch(found: Type, wanted: Type) -> Message {
    use Type::*;
    let plain = |kind: Type| if kind == Number { Constant } else { kind }.describe();
    let message = say::wrong_type(plain(found), plain(wanted));
    let advice = match (found, wanted) {
        (Number, Constant | CellOrConstant) => {
            return say::wrong_type(found.describe(), say::a_fixed_number());
        }
        (Number | Constant, Statement) => say::advise_comparing(),
        (Set, Statement) => say::advise_full(),
        (Set, Number) => say::advise_count(),
        (Cell | Statement, Number) => say::advise_iff(),
        (List, _) => say::advise_quantifier(),
        _ => return message,
    };
    say::with_advice(message, advice)
}
