//! Random boards, and boards at a distance.

use std::collections::BTreeMap;

use gridwise::tiles::{self, Algorithm, GenerateOptions, Goal, Heuristic, Options, Series};
use gridwise::{Budget, ErrorCode, Size};

use crate::plain::*;
use crate::support::Dice;

fn options(size: Size, goal: Goal, distance: Option<usize>) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    (options.size, options.goal, options.distance) = (size, goal, distance);
    options
}

#[test]
fn every_solvable_board_is_equally_likely() {
    let budget = Budget::default();
    for size in [Size::new(2, 2), Size::new(2, 3), Size::new(1, 6)] {
        let goal = any_board(size, &mut Dice::new(8));
        let series = Series::new(&options(size, Goal::Board(goal.clone()), None), &budget).unwrap();
        let solvable = distances(&goal);
        let mut counts = BTreeMap::new();
        for index in 0..100 * solvable.len() as u64 {
            *counts
                .entry(series.board(index, &budget).unwrap().tiles().to_vec())
                .or_insert(0.0) += 1.0;
        }
        assert!(counts.keys().eq(solvable.keys()));
        let chi_squared: f64 = counts
            .values()
            .map(|count: &f64| (count - 100.0).powi(2) / 100.0)
            .sum();
        let freedom = counts.len() as f64 - 1.0;
        assert!(
            chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(),
            "{size}: {chi_squared}"
        );
    }
}

#[test]
fn small_boards_come_at_every_distance_up_to_the_greatest_and_no_farther() {
    for (size, goal) in [
        (Size::new(2, 3), Goal::BlankLast),
        (Size::new(2, 3), Goal::Spiral),
        (Size::new(1, 4), Goal::BlankFirst),
    ] {
        let distances = distances(&goal.board(size).unwrap());
        let greatest = *distances.values().max().unwrap();
        let generate = |distance| {
            tiles::generate(
                &options(size, goal.clone(), Some(distance)),
                &Budget::default(),
            )
        };
        for distance in 0..=greatest {
            assert_eq!(distances[generate(distance).unwrap().tiles()], distance);
        }
        assert_eq!(
            generate(greatest + 1).unwrap_err().code(),
            ErrorCode::InvalidValue
        );
    }
}

#[test]
fn larger_boards_come_at_their_exact_distance() {
    let cases = [
        (3, 4, 0),
        (3, 4, 45),
        (2, 6, 41),
        (4, 4, 1),
        (4, 4, 40),
        (5, 5, 44),
        (2, 9, 30),
        (12, 9, 60),
    ];
    for (rows, cols, distance) in cases {
        let options = options(Size::new(rows, cols), Goal::BlankLast, Some(distance));
        let board = tiles::generate(&options, &Budget::default()).unwrap();
        let mut plain = Options::default();
        plain.algorithm = Some(Algorithm::Ida(Heuristic::LinearConflict));
        assert_eq!(solve(&board, &plain).length(), Some(distance));
    }
}

#[test]
fn a_distance_beyond_the_known_greatest_is_refused_and_one_within_it_obeys_the_budget() {
    for (rows, cols, greatest) in [(3, 4, 53), (6, 2, 80), (5, 3, 84), (4, 4, 80), (5, 5, 205)] {
        let code = |distance| {
            let options = options(Size::new(rows, cols), Goal::BlankLast, Some(distance));
            tiles::generate(&options, &lasting(5)).unwrap_err().code()
        };
        assert_eq!(code(greatest), ErrorCode::Stopped);
        assert_eq!(code(greatest + 1), ErrorCode::InvalidValue);
        assert_eq!(code(usize::MAX), ErrorCode::InvalidValue);
    }
}
