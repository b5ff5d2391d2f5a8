//! Slow, obvious twins of the engines, and random mazes to run both on.

use std::collections::VecDeque;
use std::f64::consts::SQRT_2;

use gridwise::maze::{self, GenerateOptions, Generator, Length, Maze, Moves, Path, Style};
use gridwise::{Budget, Cell, Grid, Size};

use crate::support::Dice;

/// A maze as the twins see it: no code of the library decides which steps are allowed.
pub struct Plain {
    pub maze: Maze,
    blocks: Grid<bool>,
    /// Blocks to a step: 2 for thin walls.
    stride: usize,
}

impl Plain {
    pub fn of_blocks(blocks: Grid<bool>, moves: Moves) -> Self {
        let maze = Maze::from_fn(blocks.size(), |cell| blocks[cell])
            .unwrap()
            .with_moves(moves);
        Self {
            maze,
            blocks,
            stride: 1,
        }
    }

    /// Thin walls, each of which stands with chance `density`.
    pub fn of_rooms(rooms: Size, density: f64, moves: Moves, dice: &mut Dice) -> Self {
        let size = Size::new(2 * rooms.rows + 1, 2 * rooms.cols + 1);
        let blocks = Grid::from_fn(size, |cell| match (cell.row % 2, cell.col % 2) {
            (1, 1) => false,
            (0, 0) => true,
            _ => size.beside(cell).count() < 4 || dice.chance(density),
        });
        let art = Self::of_blocks(blocks.clone(), moves)
            .maze
            .display(Style::Thin, None)
            .to_string();
        Self {
            maze: art.parse::<Maze>().unwrap().with_moves(moves),
            blocks,
            stride: 2,
        }
    }

    /// One of many kinds of maze, often about 8 or 64 cells wide.
    pub fn random(dice: &mut Dice) -> Self {
        let moves = *dice.pick(&[Moves::Four, Moves::Eight]);
        let long = *dice.pick(&[
            1, 2, 7, 8, 9, 15, 16, 17, 30, 61, 62, 63, 64, 65, 66, 127, 129,
        ]);
        let short = *dice.pick(&[1, 2, 3, 7, 8, 9, 12, 20, 33]);
        let size = if dice.chance(0.5) {
            Size::new(short, long)
        } else {
            Size::new(long, short)
        };
        let density = *dice.pick(&[0.0, 0.03, 0.1, 0.2, 0.3, 0.4]);
        let blocks = match dice.below(6) {
            0 => {
                return Self::of_rooms(
                    Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2)),
                    density,
                    moves,
                    dice,
                );
            }
            1 => lattice(size, density, dice),
            2 | 3 => buildings(size, dice),
            _ => Grid::from_fn(size, |_| dice.chance(density)),
        };
        Self::of_blocks(blocks, moves)
    }

    pub fn random_cell(&self, dice: &mut Dice) -> Cell {
        self.maze.size().cell(dice.below(self.maze.size().area()))
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.stride == 2 || !self.blocks[cell]
    }

    fn is_passage(&self, a: Cell, b: Cell) -> bool {
        let has_thin_wall =
            self.stride == 2 && self.blocks[Cell::new(a.row + b.row + 1, a.col + b.col + 1)];
        self.is_open(a) && self.is_open(b) && !has_thin_wall
    }

    /// The length of the step from `a` to `b`, if it is allowed.
    fn step(&self, a: Cell, b: Cell) -> Option<f64> {
        match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, 1) | (1, 0) => self.is_passage(a, b).then_some(1.0),
            (1, 1) if self.maze.moves() == Moves::Eight => {
                let sides = [Cell::new(a.row, b.col), Cell::new(b.row, a.col)];
                sides
                    .iter()
                    .all(|&side| self.is_passage(a, side) && self.is_passage(side, b))
                    .then_some(SQRT_2)
            }
            _ => None,
        }
    }

    /// The distance of every cell from `from`; infinite where there is no path.
    pub fn distances(&self, from: Cell) -> Grid<f64> {
        let mut distance = Grid::filled(self.maze.size(), f64::INFINITY);
        if self.is_open(from) {
            distance[from] = 0.0;
            match self.maze.moves() {
                Moves::Four => self.breadth_first(from, &mut distance),
                Moves::Eight => self.dijkstra(from, &mut distance),
            }
        }
        distance
    }

    fn breadth_first(&self, from: Cell, distance: &mut Grid<f64>) {
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            for next in distance.size().beside(cell) {
                if self.step(cell, next).is_some() && distance[next].is_infinite() {
                    distance[next] = distance[cell] + 1.0;
                    queue.push_back(next);
                }
            }
        }
    }

    fn dijkstra(&self, from: Cell, distance: &mut Grid<f64>) {
        // The bits of positive floats sort as the floats do.
        let mut frontier = std::collections::BTreeSet::from([(0, from)]);
        while let Some((_, cell)) = frontier.pop_first() {
            for next in distance.size().around(cell) {
                let through = distance[cell] + self.step(cell, next).unwrap_or(f64::INFINITY);
                if through < distance[next] - 1e-9 {
                    distance[next] = through;
                    frontier.insert((through.to_bits(), next));
                }
            }
        }
    }

    #[track_caller]
    pub fn assert_length(&self, found: Option<Length>, expected: f64, (from, to): (Cell, Cell)) {
        let found = found.map_or(f64::INFINITY, Length::value);
        let (maze, moves) = (&self.maze, self.maze.moves());
        assert!(
            found == expected || (found - expected).abs() < 1e-7,
            "{from} to {to}, {moves:?}: {found}, not {expected}, in\n{maze}"
        );
    }

    /// Walks `path` step by step.
    #[track_caller]
    pub fn assert_path(&self, path: Option<&Path>, expected: f64, (from, to): (Cell, Cell)) {
        self.assert_length(path.map(Path::length), expected, (from, to));
        let Some(path) = path else { return };
        let cells: Vec<Cell> = path.cells().collect();
        assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        let walked: f64 = cells
            .windows(2)
            .map(|pair| self.step(pair[0], pair[1]).expect("an allowed step"))
            .sum();
        assert!((walked - expected).abs() < 1e-7);
    }
}

/// A post on every second cell of every second row, at any offset, and random other walls.
fn lattice(size: Size, density: f64, dice: &mut Dice) -> Grid<bool> {
    let post = (dice.below(2), dice.below(2));
    Grid::from_fn(size, |cell| {
        (cell.row % 2, cell.col % 2) == post || dice.chance(density)
    })
}

/// Rectangles at any angle, whose sides are stairs, as in a street map.
pub fn buildings(size: Size, dice: &mut Dice) -> Grid<bool> {
    let mut blocks = Grid::filled(size, false);
    for _ in 0..=size.area() / dice.between(60, 400) {
        let middle = size.cell(dice.below(size.area()));
        let (sin, cos) = (dice.below(24) as f64 * 7.5).to_radians().sin_cos();
        let (long, wide) = (dice.between(1, 14) as f64, dice.between(1, 8) as f64 / 2.0);
        for row in middle.row.saturating_sub(15)..size.rows.min(middle.row + 16) {
            for col in middle.col.saturating_sub(15)..size.cols.min(middle.col + 16) {
                let (y, x) = (
                    row as f64 - middle.row as f64,
                    col as f64 - middle.col as f64,
                );
                blocks[Cell::new(row, col)] |=
                    (x * cos + y * sin).abs() <= long && (y * cos - x * sin).abs() <= wide;
            }
        }
    }
    blocks
}

pub fn generated(rows: usize, cols: usize, algorithm: Generator, braid: f64, seed: u64) -> Maze {
    let mut options = GenerateOptions::default();
    (options.size, options.algorithm, options.braid, options.seed) =
        (Size::new(rows, cols), algorithm, braid, seed);
    maze::generate(&options, &Budget::default()).unwrap()
}

pub fn solved(maze: &Maze) -> maze::Solution {
    maze::solve(maze, &maze::Options::default(), &Budget::default())
}

pub fn steps(maze: &Maze) -> Option<u64> {
    solved(maze).length().map(Length::steps)
}

/// The rows as `0` and `1`, joined by `/`.
pub fn digits(maze: &Maze) -> String {
    let grid = Grid::from_fn(
        maze.size(),
        |cell| if maze.is_wall(cell) { '1' } else { '0' },
    );
    grid.rows()
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("/")
}
