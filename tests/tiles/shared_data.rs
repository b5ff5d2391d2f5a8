//! The published boards, whose optimal lengths are known.

use std::fs::{self, File};

use gridwise::text::ReadOptions;
use gridwise::tiles::{self, Board, Goal, Options};

use crate::plain::solve;
use crate::support::shared_data;

fn published(name: &str) -> Vec<(Board, usize)> {
    let lengths = fs::read_to_string(shared_data(&format!("tiles/{name}.lengths"))).unwrap();
    let file = File::open(shared_data(&format!("tiles/{name}.txt"))).unwrap();
    let boards = tiles::read(file, &ReadOptions::default()).map(Result::unwrap);
    boards
        .zip(
            lengths
                .split_whitespace()
                .map(|length| length.parse().unwrap()),
        )
        .collect()
}

fn blank_first() -> Options {
    let mut options = Options::default();
    options.goal = Goal::BlankFirst;
    options
}

#[test]
#[ignore = "needs ../shared"]
fn korfs_hundred_have_their_published_lengths() {
    let boards = published("korf100");
    assert_eq!(boards.len(), 100);
    for (board, length) in boards {
        let solution = solve(&board, &blank_first());
        assert_eq!((solution.length(), solution.optimal), (Some(length), true));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_24_puzzles_come_within_a_quarter_of_optimal() {
    let boards = published("korf-taylor24");
    assert_eq!(boards.len(), 10);
    for (board, length) in boards {
        let solution = solve(&board, &blank_first());
        assert!(solution.lower_bound <= Some(length));
        assert!((length..=length * 5 / 4).contains(&solution.length().unwrap()));
    }
}
