//! The puzzles, each as gridwise's text and as formulas for Z3.

use gridwise::logic::{self, Puzzle, Ticks};
use gridwise::{Cell, Grid, Size};
use gridwise_bench::{Dice, root, shared_data};

use crate::smt::Formula::{self, Compare, Join, Odd, Ticked};
use crate::smt::Workload;

type Set = Vec<Cell>;

fn block(top: usize, left: usize, rows: usize, cols: usize) -> Set {
    Size::new(rows, cols)
        .cells()
        .map(|cell| Cell::new(top + cell.row, left + cell.col))
        .collect()
}

fn blocks(side: usize, rows: usize, cols: usize) -> Vec<Set> {
    let origins = Size::new(side + 1 - rows, side + 1 - cols).cells();
    origins
        .map(|origin| block(origin.row, origin.col, rows, cols))
        .collect()
}

fn diagonals(side: usize) -> Vec<Set> {
    let down = (0..side).map(|at| Cell::new(at, at));
    vec![
        down.collect(),
        (0..side).map(|at| Cell::new(at, side - 1 - at)).collect(),
    ]
}

fn count(set: impl IntoIterator<Item = Cell>, sign: &'static str, number: usize) -> Formula {
    Compare(set.into_iter().collect(), Vec::new(), sign, number as i64)
}

fn fewer(first: &Set, second: &Set) -> Formula {
    !Compare(first.clone(), second.clone(), ">=", 0)
}

fn some<T>(items: impl IntoIterator<Item = T>, condition: impl Fn(T) -> Formula) -> Formula {
    Join("or", items.into_iter().map(condition).collect())
}

fn full(set: Set) -> Formula {
    Join("and", set.into_iter().map(Ticked).collect())
}

fn empty(set: Set) -> Formula {
    !some(set, Ticked)
}

fn some_line_is_full(side: usize) -> Formula {
    some(
        [
            blocks(side, 1, side),
            blocks(side, side, 1),
            diagonals(side),
        ]
        .concat(),
        full,
    )
}

fn says(cell: Cell, statement: Formula) -> Formula {
    Join("=", vec![Ticked(cell), statement])
}

pub fn bingo() -> Workload {
    let size = Size::new(5, 5);
    let (rows, cols) = (blocks(5, 1, 5), blocks(5, 5, 1));
    let around = |row, col| size.around(Cell::new(row, col)).collect::<Set>();
    let corners = [(0, 0), (0, 4), (4, 0), (4, 4)].map(|(row, col)| Cell::new(row, col));
    let statements = [
        Ticked(Cell::new(0, 0)),
        count(size.cells(), "<=", 12),
        fewer(&cols[1], &cols[2]),
        fewer(&rows[0], &cols[3]),
        some(cols.clone(), full),
        Odd(around(1, 0)),
        count(size.cells(), ">=", 13),
        !some(size.cells(), |x| empty(around(x.row, x.col))),
        count(corners, "=", 2),
        some(rows.clone(), full),
        Ticked(Cell::new(2, 2)),
        count(block(0, 0, 3, 3), ">=", 5),
        !some(blocks(5, 2, 1), full),
        !some(size.cells(), |x| {
            Join("and", vec![!Ticked(x), count(size.beside(x), "=", 4)])
        }),
        some(diagonals(5), full),
        some(size.cells(), |x| count(size.around(x), ">=", 7)),
        fewer(&rows[3], &cols[1]),
        some(blocks(5, 2, 2), full),
        !Odd(around(3, 3)),
        Join("and", Vec::new()),
        count(cols[4].clone(), "<=", 2),
        count(cols[1].clone(), ">=", 4),
        count(cols[0].clone(), ">=", 4),
        !some(&cols, |col| fewer(col, &cols[2])),
        some([rows.clone(), cols.clone()].concat(), empty),
    ];
    let cells = size
        .cells()
        .zip(statements)
        .map(|(cell, statement)| says(cell, statement));
    let text = std::fs::read_to_string(root().join("examples/logic/bingo.txt"))
        .expect("the example exists");
    Workload {
        size,
        text,
        formulas: cells.chain([some_line_is_full(5)]).collect(),
    }
}

/// A card with the bingo card's kinds of statement, each drawn to agree with a hidden answer.
pub fn card(side: usize, seed: u64) -> Workload {
    let (size, mut dice) = (Size::new(side, side), Dice::new(seed));
    let line = dice.below(side);
    let answer = Ticks::from(Grid::from_fn(size, |cell| {
        cell.row == line || dice.chance(0.45)
    }));
    let mut text = format!("grid {size}\nrule: some l in lines: full(l)\n");
    let mut formulas = vec![some_line_is_full(side)];
    for cell in size.cells() {
        let (line, formula) = loop {
            let (statement, formula) = statement(size, cell, &mut dice);
            let line = format!("{cell}: {statement}\n");
            let alone: Puzzle = format!("grid {size}\n{line}")
                .parse()
                .expect("a valid statement");
            if logic::check(&alone, &answer).expect("the same size").ok {
                break (line, formula);
            }
        };
        text += &line;
        formulas.push(says(cell, formula));
    }
    Workload {
        size,
        text,
        formulas,
    }
}

fn statement(size: Size, this: Cell, dice: &mut Dice) -> (String, Formula) {
    let side = size.rows;
    let (rows, cols) = (blocks(side, 1, side), blocks(side, side, 1));
    let (a, b) = (dice.below(side), dice.below(side));
    let about_half = |cells: usize, dice: &mut Dice| cells / 2 + dice.below(3) - 1;
    match dice.below(12) {
        0 => {
            let most = about_half(size.area(), dice);
            (
                format!("count(grid) <= {most}"),
                count(size.cells(), "<=", most),
            )
        }
        1 => (
            format!("count(col({})) < count(col({}))", a + 1, b + 1),
            fewer(&cols[a], &cols[b]),
        ),
        2 => (
            "count(row(this)) < count(col(this))".into(),
            fewer(&rows[this.row], &cols[this.col]),
        ),
        3 => (
            "odd(count(around(this)))".into(),
            Odd(size.around(this).collect()),
        ),
        4 => (Cell::new(a, b).to_string(), Ticked(Cell::new(a, b))),
        5 => {
            let (set, least) = (
                block(a.min(side - 3), b.min(side - 3), 3, 3),
                about_half(9, dice),
            );
            (
                format!("count({}..{}) >= {least}", set[0], set[8]),
                count(set, ">=", least),
            )
        }
        6 => {
            let least = about_half(side, dice);
            (
                format!("count(col({})) >= {least}", a + 1),
                count(cols[a].clone(), ">=", least),
            )
        }
        7 => {
            let exactly = about_half(side, dice);
            (
                format!("count(row({})) == {exactly}", a + 1),
                count(rows[a].clone(), "=", exactly),
            )
        }
        8 => (
            "count(beside(this)) == 2".into(),
            count(size.beside(this), "=", 2),
        ),
        9 => (
            format!("every c in cols: count(col({})) <= count(c)", a + 1),
            !some(&cols, |col| fewer(col, &cols[a])),
        ),
        10 => (
            format!("some x in row({}): count(around(x)) >= 6", a + 1),
            some(&rows[a], |&x| count(size.around(x), ">=", 6)),
        ),
        _ => (
            "no x in col(this): empty(beside(x))".into(),
            !some(&cols[this.col], |&x| empty(size.beside(x).collect())),
        ),
    }
}

/// Each case of Code Jam's Mine Layer as rules, with its official answer: the mines in the middle row.
pub fn mine_layer() -> (Vec<Workload>, Vec<usize>) {
    let read = |ending: &str| {
        let path = shared_data(&format!("contest/codejam-2008f-mine-layer-2.{ending}"));
        let text = std::fs::read_to_string(path).expect("the shared data is beside the repository");
        text.split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect::<Vec<usize>>()
    };
    let mut numbers = read("in").into_iter();
    let mut next = || numbers.next().expect("the file is whole");
    let cases = (0..next()).map(|_| {
        let size = Size::new(next(), next());
        let (mut text, mut formulas) = (format!("grid {size}\n"), Vec::new());
        for cell in size.cells() {
            let clue = next();
            text += &format!("rule: count(around({cell}) + {{{cell}}}) == {clue}\n");
            formulas.push(count(size.around(cell).chain([cell]), "=", clue));
        }
        Workload {
            size,
            text,
            formulas,
        }
    });
    (cases.collect(), read("ans"))
}
