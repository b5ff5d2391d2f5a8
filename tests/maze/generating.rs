//! Generated mazes are perfect, or braided as asked, and read back from all that is written.

use std::collections::HashMap;

use gridwise::maze::{self, GenerateOptions, Generator, Maze, Moves, Style, Unit};
use gridwise::{Budget, Cell, ErrorCode, Grid, Size};

use crate::plain::{Plain, digits, generated, solved, steps};
use crate::support::Dice;

/// The open cells, the passages between them, and whether they are all joined.
fn survey(maze: &Maze) -> (usize, usize, bool) {
    let size = maze.size();
    let open = || size.cells().filter(|&cell| !maze.is_wall(cell));
    let passages = open()
        .flat_map(|cell| size.beside(cell))
        .filter(|&next| !maze.is_wall(next))
        .count()
        / 2;
    let plain = Plain::of_blocks(Grid::from_fn(size, |cell| maze.is_wall(cell)), Moves::Four);
    let distance = plain.distances(maze.start());
    (
        open().count(),
        passages,
        open().all(|cell| distance[cell].is_finite()),
    )
}

fn dead_ends(maze: &Maze) -> usize {
    let rooms = maze
        .size()
        .cells()
        .filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1);
    let is_door = |cell: &Cell| ![maze.start(), maze.goal()].contains(cell);
    rooms
        .filter(|&room| maze.neighbours(room).filter(is_door).count() == 1)
        .count()
}

#[test]
fn every_generator_makes_a_tree_over_all_rooms() {
    for &algorithm in Generator::ALL {
        for (seed, (rows, cols)) in [(1, 1), (1, 9), (9, 1), (2, 2), (3, 32), (31, 4), (20, 33)]
            .into_iter()
            .enumerate()
        {
            let maze = generated(rows, cols, algorithm, 0.0, seed as u64);
            assert_eq!(maze.size(), Size::new(2 * rows + 1, 2 * cols + 1));
            assert_eq!(
                (maze.start(), maze.goal()),
                (Cell::new(0, 1), Cell::new(2 * rows, 2 * cols - 1))
            );
            // The rooms, one door fewer, and two gaps.
            let open = 2 * rows * cols + 1;
            assert_eq!(
                survey(&maze),
                (open, open - 1, true),
                "{algorithm:?}\n{maze}"
            );
        }
    }
}

#[test]
fn braiding_opens_the_share_of_dead_ends_asked_for() {
    for &algorithm in Generator::ALL {
        let before = dead_ends(&generated(25, 25, algorithm, 0.0, 3)) as f64;
        for share in [0.25, 0.5, 1.0] {
            let maze = generated(25, 25, algorithm, share, 3);
            let (open, passages, is_joined) = survey(&maze);
            assert!(is_joined && passages >= open);
            assert!((dead_ends(&maze) as f64 - before * (1.0 - share)).abs() <= 1.5);
        }
        assert_eq!(dead_ends(&generated(2, 17, algorithm, 1.0, 3)), 0);
    }
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    let mut counts = HashMap::<String, usize>::new();
    (0..6000).for_each(|seed| {
        *counts
            .entry(digits(&generated(2, 3, Generator::Wilson, 0.0, seed)))
            .or_default() += 1
    });
    // 2x3 rooms have 15 spanning trees; 80 is four standard deviations.
    assert_eq!(counts.len(), 15);
    assert!(
        counts.values().all(|count| count.abs_diff(400) < 80),
        "{counts:?}"
    );
}

#[test]
fn no_generator_needs_a_deep_stack() {
    let make = || {
        Generator::ALL.iter().for_each(|&algorithm| {
            assert!(steps(&generated(200, 200, algorithm, 0.0, 1)).is_some())
        })
    };
    std::thread::Builder::new()
        .stack_size(128 << 10)
        .spawn(make)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn impossible_requests_are_refused() {
    let refusal = |rows, cols, braid| {
        let mut options = GenerateOptions::default();
        (options.size, options.braid) = (Size::new(rows, cols), braid);
        maze::generate(&options, &Budget::default().with_memory(1000))
            .unwrap_err()
            .code()
    };
    assert_eq!(refusal(0, 5, 0.0), ErrorCode::InvalidValue);
    assert_eq!(refusal(5, 5, 1.01), ErrorCode::InvalidValue);
    assert_eq!(refusal(5, 5, f64::NAN), ErrorCode::InvalidValue);
    assert_eq!(refusal(usize::MAX, 2, 0.0), ErrorCode::TooLarge);
    assert_eq!(refusal(11_180, 11_180, 0.0), ErrorCode::TooLarge);
    // Within the limit, so only the memory ceiling stops it.
    assert_eq!(refusal(11_179, 11_179, 0.0), ErrorCode::Stopped);
}

#[test]
fn a_generated_maze_reads_back_from_every_form() {
    for seed in 0..120 {
        let dice = &mut Dice::new(seed);
        let maze = generated(
            dice.between(1, 5),
            dice.between(1, 35),
            *dice.pick(Generator::ALL),
            *dice.pick(&[0.0, 1.0]),
            seed,
        );
        let path = solved(&maze).path;
        for path in [None, path.as_ref()] {
            let texts =
                [Style::Matrix, Style::Art].map(|style| maze.display(style, path).to_string());
            for text in texts
                .into_iter()
                .chain([maze.id(), maze::svg(&maze, path).unwrap()])
            {
                assert_eq!(text.parse().as_ref(), Ok(&maze), "{text}");
            }
            let thin: Maze = maze.display(Style::Thin, path).to_string().parse().unwrap();
            assert_eq!(
                (thin.unit(), digits(&thin.to_blocks())),
                (Unit::Rooms, digits(&maze))
            );
            assert_eq!(steps(&thin).map(|steps| 2 * steps + 2), steps(&maze));
        }
    }
}

#[test]
fn any_maze_reads_back_from_its_id_and_its_text() {
    for seed in 0..600 {
        let dice = &mut Dice::new(seed);
        let plain = Plain::random(dice);
        let (from, to) = (plain.random_cell(dice), plain.random_cell(dice));
        let maze = plain.maze.with_ends(from, to).unwrap();
        assert_eq!(maze.id().parse().as_ref(), Ok(&maze));
        if from != to && !maze.is_wall(from) && !maze.is_wall(to) {
            let style = if maze.unit() == Unit::Rooms {
                Style::Thin
            } else {
                *dice.pick(&[Style::Art, Style::Matrix])
            };
            for text in [
                maze.to_string(),
                maze.display(style, solved(&maze).path.as_ref()).to_string(),
            ] {
                assert_eq!(
                    text.parse()
                        .map(|read: Maze| read.with_moves(maze.moves()))
                        .as_ref(),
                    Ok(&maze),
                    "{text}"
                );
            }
        }
    }
}
