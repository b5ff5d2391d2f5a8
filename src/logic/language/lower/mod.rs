//! Postfix code to gates: a stack machine that writes quantifiers out as it runs.

mod call;

use super::code::{Comparison, Connective, Node, Op, Quantifier};
use super::evidence::{Evidence, Trace};
use super::value::{Sum, Value};
use super::{Fault, MAX_EXPANSION, Span, parse, shapes, types};
use crate::catalogue::logic as say;
use crate::logic::Ticks;
use crate::logic::circuit::{Builder, Wire};
use crate::{Cell, Error, ErrorCode, Size};

/// Lowers the statements of one puzzle into one circuit.
pub(in crate::logic) struct Lowering {
    size: Size,
    pub builder: Builder,
    /// The expansion so far; see [`MAX_EXPANSION`].
    spent: usize,
}

impl Lowering {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            builder: Builder::new(size.area()),
            spent: 0,
        }
    }

    /// The wire that is true when the statement `text`, written in the cell `this`, is.
    pub fn statement(&mut self, text: &str, this: Option<Cell>) -> Result<Wire, Fault> {
        self.run(text, this, None)
    }

    fn run(
        &mut self,
        text: &str,
        this: Option<Cell>,
        trace: Option<&mut Trace<'_>>,
    ) -> Result<Wire, Fault> {
        let code = parse::parse(text, self.size)?;
        types::check(&code, this.is_some())?;
        let mut machine = Machine {
            size: self.size,
            builder: &mut self.builder,
            spent: &mut self.spent,
            this: this.unwrap_or_default(),
            trace,
            code: &code,
            next: 0,
            stack: Vec::with_capacity(4),
            loops: Vec::new(),
        };
        while let Some(&node) = code.get(machine.next) {
            machine.next += 1;
            machine.step(node)?;
        }
        Ok(machine.pop_wire())
    }
}

/// Whether a statement is true of `ticks`, with the counts that make it so.
pub(in crate::logic) fn evidence(
    text: &str,
    this: Option<Cell>,
    size: Size,
    ticks: &Ticks,
) -> Result<(bool, Vec<Evidence>), Error> {
    // With constants in place of cells, every gate folds away as it is built.
    let mut lowering = Lowering {
        size,
        builder: Builder::new(0),
        spent: 0,
    };
    let mut trace = Trace::new(text, ticks);
    let truth = lowering
        .run(text, this, Some(&mut trace))
        .map_err(|fault| fault.0)?;
    Ok((truth == Wire::TRUE, trace.finish()))
}

/// A quantifier being written out.
struct Loop {
    name: Span,
    /// From the quantifier's word to its colon.
    head: Span,
    /// Where the code of the body starts.
    body: usize,
    members: Vec<Value>,
    /// The body's wire for each member done.
    outcomes: Vec<Wire>,
    /// The body runs at least this often in the whole statement.
    runs: usize,
}

struct Machine<'a, 't> {
    size: Size,
    builder: &'a mut Builder,
    spent: &'a mut usize,
    this: Cell,
    trace: Option<&'a mut Trace<'t>>,
    code: &'a [Node],
    next: usize,
    stack: Vec<Value>,
    loops: Vec<Loop>,
}

impl Machine<'_, '_> {
    fn step(&mut self, Node { op, span }: Node) -> Result<(), Fault> {
        let value = match op {
            Op::Each { name, body, varies } => return self.begin_loop(name, span, body, varies),
            Op::Gather(quantifier) => return self.end_round(quantifier),
            Op::Number(number) => Value::constant(number),
            Op::Truth(truth) => Value::Statement(Wire::constant(truth)),
            Op::Cell(cell) => Value::Cell(self.size.index(cell)),
            Op::Bound(depth) => {
                let Loop {
                    members, outcomes, ..
                } = &self.loops[depth];
                members[outcomes.len()].clone()
            }
            Op::Builtin(builtin) => self.call(builtin, span)?,
            Op::Braces(count) => Value::Set((0..count).map(|_| self.pop().into_cell()).collect()),
            Op::Rectangle => {
                let (a, b) = (self.pop_cell(), self.pop_cell());
                let between = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
                let (rows, cols) = (between(a.row, b.row), between(a.col, b.col));
                Value::Set(shapes::rectangle(self.size, rows, cols))
            }
            Op::Negate => Value::Number(self.pop().into_sum().negated()),
            Op::Add => {
                let (right, left) = (self.pop(), self.pop());
                // Both sides were paid for when they were made.
                self.stack.push(left.plus(right));
                return self.spend(1, span);
            }
            Op::Subtract => {
                let (right, left) = (self.pop(), self.pop());
                left.minus(right)
            }
            Op::Compare(comparison) => {
                let (right, left) = (self.pop().into_sum(), self.pop().into_sum());
                Value::Statement(self.compare(left.plus(right.negated()), comparison))
            }
            Op::Not => Value::Statement(!self.pop_wire()),
            Op::Join(connective, count) => Value::Statement(self.join(connective, count)),
        };
        self.spend(1 + value.weight(), span)?;
        self.stack.push(value);
        Ok(())
    }

    /// The wire that compares `difference` with zero.
    fn compare(&mut self, difference: Sum, comparison: Comparison) -> Wire {
        let Sum {
            constant,
            added,
            taken,
        } = difference;
        let level = -constant;
        let (low, high, wanted) = match comparison {
            Comparison::Equal => (level, Some(level), true),
            Comparison::Unequal => (level, Some(level), false),
            Comparison::AtLeast => (level, None, true),
            Comparison::Less => (level, None, false),
            Comparison::Greater => (level + 1, None, true),
            Comparison::AtMost => (level + 1, None, false),
        };
        self.builder.difference(added, taken, low, high).is(wanted)
    }

    fn join(&mut self, connective: Connective, count: usize) -> Wire {
        let operands = self.stack.split_off(self.stack.len() - count);
        let mut wires: Vec<Wire> = operands.into_iter().map(|value| self.wire(value)).collect();
        match connective {
            Connective::And => self.builder.all(wires),
            Connective::Or => self.builder.any(wires),
            Connective::Xor => self.builder.odd(wires),
            // Each `iff` is a negated `xor`.
            Connective::Iff => self.builder.odd(wires).is(count % 2 == 1),
            // `a implies b implies c` fails only when a and b hold and c does not.
            Connective::Implies => {
                wires[count - 1] = !wires[count - 1];
                !self.builder.all(wires)
            }
        }
    }

    fn begin_loop(
        &mut self,
        name: Span,
        head: Span,
        body: usize,
        varies: bool,
    ) -> Result<(), Fault> {
        let members = self.pop().into_members();
        let outer = self.loops.last().filter(|_| !varies);
        let runs = members
            .len()
            .saturating_mul(outer.map_or(1, |outer| outer.runs));
        let (is_empty, outcomes) = (members.is_empty(), Vec::with_capacity(members.len()));
        self.loops.push(Loop {
            name,
            head,
            body: self.next,
            members,
            outcomes,
            runs,
        });
        // This refuses the usual explosion, one quantifier in another, before any work is done.
        if runs > MAX_EXPANSION {
            return Err(self.too_large(head));
        }
        if let Some(trace) = &mut self.trace {
            trace.begin_cases();
        }
        if is_empty {
            self.next += body;
        }
        Ok(())
    }

    /// Takes the body's outcome, then runs the body again or leaves the quantifier's value.
    fn end_round(&mut self, quantifier: Quantifier) -> Result<(), Fault> {
        let mut current = self.loops.pop().expect("a quantifier was begun");
        if let Some(member) = current.members.get(current.outcomes.len()) {
            let outcome = self.pop_wire();
            current.outcomes.push(outcome);
            if let Some(trace) = &mut self.trace {
                trace.end_case(quantifier, current.name, member, outcome);
            }
        }
        self.spend(1, current.head)?;
        if current.outcomes.len() < current.members.len() {
            self.next = current.body;
            self.loops.push(current);
            return Ok(());
        }
        let outcomes = current.outcomes;
        if let Some(trace) = &mut self.trace {
            trace.end_cases(current.name, &outcomes);
        }
        self.stack.push(match quantifier {
            Quantifier::Some => Value::Statement(self.builder.any(outcomes)),
            Quantifier::Every => Value::Statement(self.builder.all(outcomes)),
            Quantifier::No => Value::Statement(!self.builder.any(outcomes)),
            Quantifier::Count => Value::Number(Sum::of(outcomes)),
        });
        Ok(())
    }

    fn spend(&mut self, amount: usize, span: Span) -> Result<(), Fault> {
        *self.spent = self.spent.saturating_add(amount);
        if *self.spent > MAX_EXPANSION {
            return Err(self.too_large(span));
        }
        Ok(())
    }

    /// Blames the outermost quantifier, if there is one.
    fn too_large(&self, span: Span) -> Fault {
        let span = self.loops.first().map_or(span, |outermost| outermost.head);
        span.fault(ErrorCode::TooLarge, say::too_large(MAX_EXPANSION))
    }

    fn pop(&mut self) -> Value {
        self.stack.pop().expect("the parser supplied every operand")
    }

    fn pop_cell(&mut self) -> Cell {
        self.size.cell(self.pop().into_cell())
    }

    fn pop_wire(&mut self) -> Wire {
        let value = self.pop();
        self.wire(value)
    }

    fn wire(&mut self, value: Value) -> Wire {
        match (value, &mut self.trace) {
            (Value::Statement(wire), _) => wire,
            (cell, Some(trace)) => trace.read_cell(cell.into_cell()),
            (cell, None) => Wire::cell(cell.into_cell()),
        }
    }
}
