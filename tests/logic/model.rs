//! Random puzzles that carry their own meaning, sharing nothing with the library's lowering.
//!
//! Each expression is made as text and as a closure at once. The text has only the parentheses
//! that precedence needs, so a parser that groups wrongly gives another meaning.

use std::rc::Rc;

use crate::support::Dice;

type Spot = (i64, i64);
type Set = Vec<Spot>;

/// An answer as bits in reading order, and what each bound name stands for.
#[derive(Clone)]
struct World {
    ticks: u32,
    rows: i64,
    cols: i64,
    bound: Vec<Set>,
}

impl World {
    fn select(&self, keep: impl Fn(i64, i64) -> bool) -> Set {
        let all = (1..=self.rows).flat_map(|r| (1..=self.cols).map(move |c| (r, c)));
        all.filter(|&(r, c)| keep(r, c)).collect()
    }

    fn count(&self, set: &[Spot]) -> i64 {
        set.iter()
            .map(|(r, c)| i64::from(self.ticks >> ((r - 1) * self.cols + c - 1) & 1))
            .sum()
    }

    fn list(&self, name: &str) -> Vec<Set> {
        let (rows, cols) = (self.rows, self.cols);
        match name {
            "rows" => (1..=rows).map(|n| self.select(|r, _| r == n)).collect(),
            "cols" => (1..=cols).map(|n| self.select(|_, c| c == n)).collect(),
            "diagonals" if rows != cols => Vec::new(),
            "diagonals" => vec![
                self.select(|r, c| r == c),
                self.select(|r, c| r + c == rows + 1),
            ],
            "lines" => ["rows", "cols", "diagonals"]
                .map(|name| self.list(name))
                .concat(),
            _ => (2..=rows + cols)
                .flat_map(|n| {
                    [
                        self.select(|r, c| r + c == n),
                        self.select(|r, c| r + cols + 1 - c == n),
                    ]
                })
                .collect(),
        }
    }
}

type Meaning<T> = Rc<dyn Fn(&World) -> T>;

/// Text, how tightly its outermost operator binds, and its meaning.
struct Term<T>(String, u8, Meaning<T>);

const ATOM: u8 = 10;

fn term<T>(text: String, power: u8, meaning: impl Fn(&World) -> T + 'static) -> Term<T> {
    Term(text, power, Rc::new(meaning))
}

impl<T> Term<T> {
    fn within(self, power: u8) -> (String, Meaning<T>) {
        (
            if self.1 < power {
                format!("({})", self.0)
            } else {
                self.0
            },
            self.2,
        )
    }
}

struct Maker<'a> {
    dice: &'a mut Dice,
    rows: usize,
    cols: usize,
    this: Option<Spot>,
    /// For each bound name, whether it is a cell rather than a set.
    bound: Vec<bool>,
}

impl Maker<'_> {
    fn bound_name(&mut self, is_cell: bool) -> Option<usize> {
        let fitting: Vec<usize> = (0..self.bound.len())
            .filter(|&at| self.bound[at] == is_cell)
            .collect();
        (!fitting.is_empty() && self.dice.chance(0.7)).then(|| *self.dice.pick(&fitting))
    }

    fn cell(&mut self) -> (String, Meaning<Spot>) {
        if let Some(at) = self.bound_name(true) {
            return (format!("v{at}"), Rc::new(move |w| w.bound[at][0]));
        }
        let (r, c) = (
            self.dice.between(1, self.rows) as i64,
            self.dice.between(1, self.cols) as i64,
        );
        let (text, spot) = match (self.dice.below(6), self.this) {
            (0, Some(this)) => ("this".to_owned(), this),
            (1, _) => (format!("cell({r}, {c})"), (r, c)),
            _ => (format!("r{r}c{c}"), (r, c)),
        };
        (text, Rc::new(move |_| spot))
    }

    fn set(&mut self, depth: usize) -> Term<Set> {
        type Offsets = fn(i64, i64) -> bool;
        const FROM_CELL: [(&str, &str, Offsets); 11] = [
            ("row", "", |down, _| down == 0),
            ("col", "", |_, right| right == 0),
            ("around", "", |down, right| down.abs().max(right.abs()) == 1),
            ("beside", "", |down, right| down.abs() + right.abs() == 1),
            ("above", "", |down, right| down < 0 && right == 0),
            ("below", "", |down, right| down > 0 && right == 0),
            ("left", "", |down, right| down == 0 && right < 0),
            ("right", "", |down, right| down == 0 && right > 0),
            ("diagonal", "", |down, right| down == right),
            ("antidiagonal", "", |down, right| down == -right),
            ("shift", ", 1, -1", |down, right| down == 1 && right == -1),
        ];
        if let Some(at) = self.bound_name(false) {
            return term(format!("v{at}"), ATOM, move |w| w.bound[at].clone());
        }
        let ((a, first), (b, second)) = (self.cell(), self.cell());
        let rim = |at: i64, last: i64| at == 1 || at == last;
        match self.dice.below(if depth == 0 { 11 } else { 14 }) {
            0 => term("grid".into(), ATOM, |w| w.select(|_, _| true)),
            1 => term("corners".into(), ATOM, move |w| {
                w.select(|r, c| rim(r, w.rows) && rim(c, w.cols))
            }),
            2 => term("border".into(), ATOM, move |w| {
                w.select(|r, c| rim(r, w.rows) || rim(c, w.cols))
            }),
            3 => term(format!("{{{a}, {b}}}"), ATOM, move |w| {
                w.select(|r, c| [first(w), second(w)].contains(&(r, c)))
            }),
            4 => term(format!("{a}..{b}"), ATOM, move |w| {
                let ((r1, c1), (r2, c2)) = (first(w), second(w));
                w.select(|r, c| (r - r1) * (r - r2) <= 0 && (c - c1) * (c - c2) <= 0)
            }),
            5 => term(format!("col(col_number({a}))"), ATOM, move |w| {
                w.select(|_, c| c == first(w).1)
            }),
            6..11 => {
                let (name, more, holds) = *self.dice.pick(&FROM_CELL);
                term(format!("{name}({a}{more})"), ATOM, move |w| {
                    let (row, col) = first(w);
                    w.select(|r, c| holds(r - row, c - col))
                })
            }
            choice => {
                let ((a, left), (b, right)) =
                    (self.set(depth - 1).within(8), self.set(depth - 1).within(9));
                term(
                    format!("{a} {} {b}", if choice == 11 { '+' } else { '-' }),
                    8,
                    move |w| {
                        let (left, right) = (left(w), right(w));
                        w.select(|r, c| {
                            if right.contains(&(r, c)) {
                                choice == 11
                            } else {
                                left.contains(&(r, c))
                            }
                        })
                    },
                )
            }
        }
    }

    fn list(&mut self) -> (String, Meaning<Vec<Set>>) {
        let names = ["rows", "cols", "diagonals", "lines", "all_diagonals"];
        let (name, other) = (*self.dice.pick(&names), *self.dice.pick(&names));
        let (high, wide) = (
            self.dice.between(1, 3) as i64,
            self.dice.between(1, 3) as i64,
        );
        match self.dice.below(4) {
            0 => (
                format!("{name} + {other}"),
                Rc::new(move |w| [w.list(name), w.list(other)].concat()),
            ),
            1 => (
                format!("blocks({high}, {wide})"),
                Rc::new(move |w| {
                    let origins = w.select(|r, c| r + high - 1 <= w.rows && c + wide - 1 <= w.cols);
                    let block = |(top, left)| {
                        w.select(|r, c| {
                            (top..top + high).contains(&r) && (left..left + wide).contains(&c)
                        })
                    };
                    origins.into_iter().map(block).collect()
                }),
            ),
            _ => (name.to_owned(), Rc::new(move |w| w.list(name))),
        }
    }

    /// `v in DOMAIN: BODY`, meaning the body's truth for each member.
    fn cases(&mut self, depth: usize) -> (String, Meaning<Vec<bool>>) {
        let over_cells = self.dice.chance(0.5);
        let (domain, members): (_, Meaning<Vec<Set>>) = if over_cells {
            let (text, set) = self.set(0).within(0);
            (
                text,
                Rc::new(move |w| set(w).into_iter().map(|spot| vec![spot]).collect()),
            )
        } else {
            self.list()
        };
        self.bound.push(over_cells);
        let (body, holds) = self.statement(depth - 1).within(0);
        self.bound.pop();
        let meaning = move |w: &World| {
            let with = |member| World {
                bound: [w.bound.clone(), vec![member]].concat(),
                ..*w
            };
            members(w)
                .into_iter()
                .map(|member| holds(&with(member)))
                .collect()
        };
        (
            format!("v{} in {domain}: {body}", self.bound.len()),
            Rc::new(meaning),
        )
    }

    fn number(&mut self, depth: usize) -> Term<i64> {
        let ((set, cells), (cell, spot)) = (self.set(1).within(0), self.cell());
        let literal = self.dice.below(5) as i64;
        match self.dice.below(if depth == 0 { 12 } else { 17 }) {
            0..3 => term(literal.to_string(), ATOM, move |_| literal),
            3 => term(format!("size({set})"), ATOM, move |w| cells(w).len() as i64),
            4 => term(format!("row_number({cell})"), ATOM, move |w| spot(w).0),
            5..12 => term(format!("count({set})"), ATOM, move |w| w.count(&cells(w))),
            12 => {
                let (text, cases) = self.cases(depth);
                term(format!("count({text})"), ATOM, move |w| {
                    cases(w).into_iter().map(i64::from).sum()
                })
            }
            13 => {
                let (text, number) = self.number(depth - 1).within(9);
                term(format!("-{text}"), 9, move |w| -number(w))
            }
            choice => {
                let (symbol, sign) = if choice == 14 { ('-', -1) } else { ('+', 1) };
                let ((a, left), (b, right)) = (
                    self.number(depth - 1).within(8),
                    self.number(depth - 1).within(9),
                );
                term(format!("{a} {symbol} {b}"), 8, move |w| {
                    left(w) + sign * right(w)
                })
            }
        }
    }

    fn statement(&mut self, depth: usize) -> Term<bool> {
        type Operator<T> = (&'static str, fn(T, T) -> bool);
        const COMPARISONS: [Operator<i64>; 6] = [
            ("==", |a, b| a == b),
            ("!=", |a, b| a != b),
            ("<", |a, b| a < b),
            ("<=", |a, b| a <= b),
            (">", |a, b| a > b),
            (">=", |a, b| a >= b),
        ];
        const CONNECTIVES: [Operator<bool>; 5] = [
            ("iff", |a, b| a == b),
            ("implies", |a, b| !a || b),
            ("or", |a, b| a || b),
            ("xor", |a, b| a != b),
            ("and", |a, b| a && b),
        ];
        let ((set, cells), (cell, spot)) = (self.set(1).within(0), self.cell());
        let (flag, inner) = (self.dice.chance(0.5), depth.saturating_sub(1));
        match self.dice.below(if depth == 0 { 12 } else { 21 }) {
            0 => term(flag.to_string(), ATOM, move |_| flag),
            1..4 => term(cell, ATOM, move |w| w.count(&[spot(w)]) == 1),
            4 => term(format!("full({set})"), ATOM, move |w| {
                w.count(&cells(w)) == cells(w).len() as i64
            }),
            5 => term(format!("empty({set})"), ATOM, move |w| {
                w.count(&cells(w)) == 0
            }),
            6 | 7 => {
                let (text, number) = self.number(inner).within(0);
                let name = if flag { "odd" } else { "even" };
                term(format!("{name}({text})"), ATOM, move |w| {
                    (number(w) % 2 != 0) == flag
                })
            }
            8..12 => {
                let (sign, compare) = *self.dice.pick(&COMPARISONS);
                let ((a, left), (b, right)) =
                    (self.number(depth).within(8), self.number(inner).within(8));
                term(format!("{a} {sign} {b}"), 7, move |w| {
                    compare(left(w), right(w))
                })
            }
            12 => {
                let (text, holds) = self.statement(inner).within(6);
                term(format!("not {text}"), 6, move |w| !holds(w))
            }
            13..16 => {
                let (word, (text, cases)) =
                    (*self.dice.pick(&["some", "every", "no"]), self.cases(depth));
                term(format!("{word} {text}"), 0, move |w| {
                    cases(w).contains(&(word != "every")) == (word == "some")
                })
            }
            _ => {
                let power = self.dice.between(1, 5) as u8;
                let (word, join) = CONNECTIVES[usize::from(power) - 1];
                let groups_right = u8::from(word == "implies");
                let (a, left) = self.statement(inner).within(power + groups_right);
                let (b, right) = self.statement(inner).within(power + 1 - groups_right);
                term(format!("{a} {word} {b}"), power, move |w| {
                    join(left(w), right(w))
                })
            }
        }
    }
}

/// A puzzle, with a table of which answers obey each of its lines.
pub struct Model {
    pub text: String,
    pub rows: usize,
    pub cols: usize,
    /// By statement (the first is on line 2), then by answer.
    obeys: Vec<Vec<bool>>,
}

impl Model {
    pub fn random(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let (rows, cols) = *dice.pick(&[
            (1, 1),
            (1, 5),
            (4, 1),
            (2, 2),
            (2, 3),
            (3, 2),
            (2, 4),
            (3, 3),
            (3, 3),
        ]);
        let world = World {
            ticks: 0,
            rows: rows as i64,
            cols: cols as i64,
            bound: Vec::new(),
        };
        let mut owners: Vec<Option<Spot>> =
            world.select(|_, _| true).into_iter().map(Some).collect();
        owners.retain(|_| dice.chance(0.8));
        owners.extend(vec![None; dice.below(2)]);
        let mut model = Self {
            text: format!("grid {rows}x{cols}"),
            rows,
            cols,
            obeys: Vec::new(),
        };
        for this in owners {
            let depth = dice.below(3);
            let Term(text, _, holds) = Maker {
                dice: &mut dice,
                rows,
                cols,
                this,
                bound: Vec::new(),
            }
            .statement(depth);
            let head = this.map_or("rule".to_owned(), |(r, c)| format!("r{r}c{c}"));
            model.text += &format!("\n{head}: {text}");
            let worlds = model.answers().map(|ticks| World {
                ticks,
                ..world.clone()
            });
            let table = worlds
                .map(|w| holds(&w) == this.is_none_or(|spot| w.count(&[spot]) == 1))
                .collect();
            model.obeys.push(table);
        }
        model
    }

    pub fn answers(&self) -> std::ops::Range<u32> {
        0..1 << (self.rows * self.cols)
    }

    pub fn lines(&self) -> Vec<usize> {
        (2..2 + self.obeys.len()).collect()
    }

    pub fn obeys(&self, answer: u32, line: usize) -> bool {
        self.obeys[line - 2][answer as usize]
    }

    /// The answers that obey all of `lines`.
    pub fn solutions(&self, lines: &[usize]) -> Vec<u32> {
        self.answers()
            .filter(|&answer| lines.iter().all(|&line| self.obeys(answer, line)))
            .collect()
    }

    pub fn spell(&self, answer: u32) -> String {
        let row = |row: usize| {
            (0..self.cols)
                .map(|col| (answer >> (row * self.cols + col) & 1).to_string())
                .collect()
        };
        (0..self.rows).map(row).collect::<Vec<String>>().join("/")
    }
}
