//! Boards that are solved without a proof.

use gridwise::Size;
use gridwise::tiles::{Effort, Goal, Status};

use crate::plain::*;
use crate::support::Dice;

#[test]
fn construction_solves_every_shape_for_every_goal() {
    let mut dice = Dice::new(4);
    for round in 0..3_000 {
        let size = Size::new(dice.between(2, 8), dice.between(2, 8));
        let goal = any_board(size, &mut dice);
        // Nearly solved boards put tiles in the corners where a construction can trap itself.
        let board = match round % 2 {
            0 => random_solvable(&goal, round),
            _ => scrambled(&goal, dice.between(1, 60), &mut dice),
        };
        let solution = solve_under(&board, &towards(&goal), &lasting(0));
        assert_eq!(solution.status, Status::Solved);
        assert!(solution.moves.is_some());
    }
}

#[test]
fn random_squares_take_at_most_2_7_n_cubed_moves() {
    for side in [5, 6, 7, 10, 17, 40, 100] {
        let goal = Goal::BlankLast.board(Size::new(side, side)).unwrap();
        let solution = solve_under(&random_solvable(&goal, 5), &towards(&goal), &lasting(0));
        assert!(
            solution.length().unwrap() * 10 <= 27 * side.pow(3),
            "{side}"
        );
    }
}

#[test]
fn more_effort_gives_shorter_solutions() {
    for (size, checks) in [
        (Size::new(5, 5), 4_000),
        (Size::new(34, 33), 2_500),
        (Size::new(2, 30), 4_000),
    ] {
        let goal = Goal::BlankLast.board(size).unwrap();
        let board = random_solvable(&goal, 6);
        let mut options = towards(&goal);
        let patient = solve_under(&board, &options, &lasting(checks));
        options.effort = Effort::Fast;
        let fast = solve(&board, &options);
        assert_eq!((patient.status, fast.stopped), (Status::Solved, None));
        assert!(patient.length() < fast.length(), "{size}");
        assert!(patient.lower_bound >= fast.lower_bound && !patient.optimal);
    }
}

#[test]
fn a_light_scramble_of_a_large_board_is_undone_and_proved() {
    let mut dice = Dice::new(7);
    for size in [Size::new(6, 6), Size::new(50, 30)] {
        let goal = any_board(size, &mut dice);
        let solution = solve(&scrambled(&goal, 24, &mut dice), &towards(&goal));
        assert!(solution.optimal && solution.length() <= Some(24));
    }
}

#[test]
fn a_fast_answer_brackets_the_true_distance() {
    let goal = Goal::BlankFirst.board(Size::new(4, 4)).unwrap();
    for seed in 0..4 {
        let (board, mut options) = (random_solvable(&goal, seed), towards(&goal));
        let distance = solve(&board, &options).length();
        options.effort = Effort::Fast;
        let fast = solve(&board, &options);
        assert!(fast.lower_bound <= distance && distance <= fast.length());
    }
}
