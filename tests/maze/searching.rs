//! Every engine for one query, against the plain twins.

use gridwise::maze::{
    self, Algorithm, Generator, Maze, Moves, Obstacle, Options, Solution, Status,
};
use gridwise::{Budget, Cell, ErrorCode, Grid, Size, Stop};

use crate::plain::{Plain, generated, steps};
use crate::support::Dice;

fn solve(maze: &Maze, algorithm: Algorithm, record: bool, budget: &Budget) -> Solution {
    let mut options = Options::default();
    (options.algorithm, options.record) = (algorithm, record);
    maze::solve(maze, &options, budget)
}

#[test]
fn every_algorithm_finds_a_shortest_path() {
    for seed in 0..1200 {
        let dice = &mut Dice::new(seed);
        let plain = Plain::random(dice);
        let from = plain.random_cell(dice);
        let distance = plain.distances(from);
        for _ in 0..3 {
            let to = plain.random_cell(dice);
            let maze = plain.maze.clone().with_ends(from, to).unwrap();
            for &algorithm in Algorithm::ALL {
                let solution = solve(&maze, algorithm, false, &Budget::default());
                plain.assert_path(solution.path.as_ref(), distance[to], (from, to));
                assert_eq!(
                    solution.status == Status::Unreachable,
                    distance[to].is_infinite()
                );
            }
        }
    }
}

#[test]
fn the_fast_engines_hold_up_on_large_mazes() {
    let dice = &mut Dice::new(1);
    let size = Size::new(301, 333);
    let braided = generated(150, 166, Generator::Kruskal, 0.5, 1);
    let grids = [
        Grid::from_fn(size, |cell| braided.is_wall(cell)),
        Grid::from_fn(size, |_| dice.chance(0.35)),
    ];
    for plain in grids.map(|blocks| Plain::of_blocks(blocks, Moves::Four)) {
        let from = size
            .cells()
            .skip(size.area() / 2)
            .find(|&cell| plain.maze.neighbours(cell).count() > 2)
            .unwrap();
        let distance = plain.distances(from);
        for _ in 0..40 {
            let to = plain.random_cell(dice);
            let solution = crate::plain::solved(&plain.maze.clone().with_ends(from, to).unwrap());
            plain.assert_path(solution.path.as_ref(), distance[to], (from, to));
        }
    }
}

#[test]
fn the_distance_of_every_cell_is_right() {
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        let plain = Plain::random(dice);
        let from = plain.random_cell(dice);
        let maze = plain.maze.clone().with_ends(from, from).unwrap();
        let found = maze::distances(&maze, &Budget::default()).unwrap();
        for (to, &expected) in plain.distances(from).iter() {
            plain.assert_length(found[to], expected, (from, to));
        }
    }
}

#[test]
fn no_path_is_never_zero_and_says_why() {
    for (rows, obstacle) in [
        ([[1, 0], [0, 0]], Obstacle::StartOnWall),
        ([[0, 0], [0, 1]], Obstacle::GoalOnWall),
        ([[0, 1], [1, 0]], Obstacle::Separated),
    ] {
        let solution =
            crate::plain::solved(&Maze::from_rows(&rows).unwrap().with_moves(Moves::Eight));
        assert_eq!(
            (solution.length(), solution.obstacle),
            (None, Some(obstacle))
        );
    }
    assert_eq!(steps(&Maze::from_rows(&[[0]]).unwrap()), Some(0));
    assert_eq!(steps(&Maze::from_rows(&[[1]]).unwrap()), None);
}

#[test]
fn the_recorded_order_is_what_was_counted() {
    let maze = Maze::from_fn(Size::new(20, 30), |cell| cell.col == 15 && cell.row > 3).unwrap();
    let counts = [
        Algorithm::Bfs,
        Algorithm::Bidirectional,
        Algorithm::AStar,
        Algorithm::Jps,
    ]
    .map(|algorithm| {
        let solution = solve(&maze, algorithm, true, &Budget::default());
        assert_eq!(Some(solution.order.len() as u64), solution.looked_at);
        assert_eq!(solution.order[0], maze.start());
        assert!(solution.order.iter().all(|&cell| !maze.is_wall(cell)));
        solution.order.len()
    });
    assert!(counts.is_sorted_by(|a, b| a > b), "{counts:?}");

    let order = solve(&maze, Algorithm::Auto, true, &Budget::default()).order;
    let distance = maze::distances(&maze, &Budget::default()).unwrap();
    assert!(order.iter().map(|&cell| distance[cell]).is_sorted());
    assert_eq!(order.last(), Some(&maze.goal()));
}

#[test]
fn a_spent_budget_gives_unknown() {
    let maze = generated(30, 30, Generator::Prim, 0.0, 1);
    let cancelled = Budget::default();
    cancelled.cancel();
    for (budget, stop) in [
        (cancelled, Stop::Cancelled),
        (Budget::default().with_memory(100), Stop::Memory),
    ] {
        for &algorithm in Algorithm::ALL {
            let solution = solve(&maze, algorithm, false, &budget);
            assert_eq!(
                (solution.status, solution.stopped),
                (Status::Unknown, Some(stop))
            );
        }
    }
}

#[test]
fn check_names_the_first_fault() {
    let maze = Maze::from_rows(&[[0, 0], [1, 0]])
        .unwrap()
        .with_moves(Moves::Eight);
    let walk = |cells: &[(usize, usize)]| {
        maze::check(&maze, cells.iter().map(|&(row, col)| Cell::new(row, col)))
    };
    assert_eq!(
        walk(&[(0, 0), (0, 1), (0, 0), (0, 1), (1, 1)])
            .unwrap()
            .steps(),
        4
    );
    for (cells, words) in [
        (&[][..], "must begin"),
        (&[(0, 0), (1, 1)], "step 1,"),
        (&[(0, 0), (0, 1), (0, 2)], "step 2,"),
        (&[(0, 0), (0, 1)], "ends at r1c2"),
    ] {
        assert!(walk(cells).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn walls_and_ends_can_be_edited_but_not_off_the_grid() {
    let mut maze = Maze::from_rows(&[[0, 0, 0]]).unwrap();
    maze.set_wall(Cell::new(0, 1), true).unwrap();
    assert_eq!(steps(&maze), None);
    assert_eq!(
        maze.set_wall(Cell::new(1, 0), true).unwrap_err().code(),
        ErrorCode::OffGrid
    );
    assert_eq!(
        maze.set_ends(Cell::new(0, 0), Cell::new(0, 3))
            .unwrap_err()
            .code(),
        ErrorCode::OffGrid
    );
    assert!(maze.is_wall(Cell::new(usize::MAX, 0)));
}
