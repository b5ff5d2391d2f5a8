//! The plain twin of every engine, which shares no code with them, and other helpers.

use std::collections::{BTreeMap, VecDeque};

use gridwise::tiles::{self, Board, Goal, Options, Solution};
use gridwise::{Budget, Direction, Size};

use crate::support::Dice;

/// `tiles` after the blank goes in the direction `letter`, if it can.
pub fn slid(size: Size, tiles: &[u16], letter: char) -> Option<Vec<u16>> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let mut tiles = tiles.to_vec();
    tiles.swap(blank, neighbour(size, blank, letter)?);
    Some(tiles)
}

fn neighbour(size: Size, cell: usize, letter: char) -> Option<usize> {
    let (row, col) = (cell / size.cols, cell % size.cols);
    match letter {
        'u' if row > 0 => Some(cell - size.cols),
        'd' if row + 1 < size.rows => Some(cell + size.cols),
        'l' if col > 0 => Some(cell - 1),
        'r' if col + 1 < size.cols => Some(cell + 1),
        _ => None,
    }
}

/// The distance of every board that can reach `goal`.
pub fn distances(goal: &Board) -> BTreeMap<Vec<u16>, usize> {
    let mut distances = BTreeMap::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.tiles().to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for next in "udlr"
            .chars()
            .filter_map(|letter| slid(goal.size(), &tiles, letter))
        {
            distances.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), distance + 1));
                distance + 1
            });
        }
    }
    distances
}

pub fn assert_solves(board: &Board, goal: &Board, moves: &[Direction]) {
    let mut tiles = board.tiles().to_vec();
    let mut blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    for step in moves {
        let next = neighbour(board.size(), blank, step.letter()).expect("the move is legal");
        tiles.swap(blank, next);
        blank = next;
    }
    assert_eq!(tiles, goal.tiles(), "from\n{board}");
}

/// Solves `board`, and replays the moves if there are any.
pub fn solve_under(board: &Board, options: &Options, budget: &Budget) -> Solution {
    let solution = tiles::solve(board, options, budget).unwrap();
    if let Some(moves) = &solution.moves {
        assert_solves(board, &options.goal.board(board.size()).unwrap(), moves);
        let bound = solution.lower_bound.unwrap();
        assert!(bound <= moves.len());
        assert_eq!(solution.optimal, bound == moves.len());
    }
    solution
}

pub fn solve(board: &Board, options: &Options) -> Solution {
    solve_under(board, options, &Budget::default().with_threads(1))
}

pub fn towards(goal: &Board) -> Options {
    let mut options = Options::default();
    options.goal = Goal::Board(goal.clone());
    options
}

/// Any arrangement, solvable or not.
pub fn any_board(size: Size, dice: &mut Dice) -> Board {
    let mut tiles: Vec<u16> = (0..size.area() as u16).collect();
    for last in 1..tiles.len() {
        tiles.swap(last, dice.below(last + 1));
    }
    Board::new(size, &tiles).unwrap()
}

/// Any arrangement with the blank on the cell at `index`.
pub fn with_blank_at(size: Size, index: usize, dice: &mut Dice) -> Board {
    let board = any_board(size, dice);
    let mut tiles = board.tiles().to_vec();
    tiles.swap(index, size.index(board.blank()));
    Board::new(size, &tiles).unwrap()
}

/// `goal` after a random walk of `steps` that never turns straight back.
pub fn scrambled(goal: &Board, steps: usize, dice: &mut Dice) -> Board {
    let (mut board, mut walk) = (goal.clone(), Vec::new());
    while walk.len() < steps {
        let step = *dice.pick(&Direction::ALL);
        if walk.last() != Some(&step.opposite()) && board.slide(step).is_some() {
            walk.push(step);
        }
    }
    board
}

pub fn random_solvable(goal: &Board, seed: u64) -> Board {
    let mut options = tiles::GenerateOptions::default();
    (options.size, options.goal, options.seed) = (goal.size(), Goal::Board(goal.clone()), seed);
    tiles::generate(&options, &Budget::default()).unwrap()
}

/// A budget whose time runs out after it has been asked `checks` times.
pub fn lasting(checks: usize) -> Budget {
    let asked = std::sync::atomic::AtomicUsize::new(0);
    let has_passed = move || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) >= checks;
    Budget::default().with_threads(1).with_deadline(has_passed)
}
