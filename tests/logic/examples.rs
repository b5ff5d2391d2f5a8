//! The example files have the answers they are meant to have.

use gridwise::Lang;
use gridwise::logic::{Engine, Puzzle};

use crate::{BINGO_SOLUTIONS, example, listed, solve};

#[test]
fn the_bingo_card_has_two_solutions_in_both_languages() {
    for lang in [Lang::En, Lang::Zh] {
        for engine in [Engine::Auto, Engine::Search, Engine::Sat] {
            let solution = solve(&Puzzle::bingo(lang), |options| options.engine = engine);
            assert_eq!(listed(&solution), BINGO_SOLUTIONS);
            assert!(solution.complete);
        }
    }
}

#[test]
fn with_four_neighbours_the_bingo_card_has_none() {
    let text = example("bingo")
        .to_string()
        .replace("empty(around(x))", "empty(beside(x))");
    let solution = solve(&crate::puzzle(&text), |_| {});
    assert!(
        solution
            .conflict
            .unwrap()
            .iter()
            .any(|statement| statement.text().contains("empty(beside"))
    );
}

#[rustfmt::skip]
const HOUSE: [&str; 10] = [
    "0000110000",
    "0001111000",
    "0011111100",
    "0111111110",
    "1111111111",
    "0100000010",
    "0101101010",
    "0101100010",
    "0101100010",
    "0111111110",
];

#[test]
fn the_small_puzzles_have_one_solution_each() {
    assert_eq!(listed(&solve(&example("knights"), |_| {})), ["01111"]);
    assert_eq!(
        listed(&solve(&example("statements"), |_| {})),
        ["0/1/0/1/0/1/1/1"]
    );
    assert_eq!(
        listed(&solve(&example("mosaic"), |_| {})),
        [HOUSE.join("/")]
    );
}

#[test]
fn eight_queens_stand_in_92_ways() {
    for engine in [Engine::Search, Engine::Sat] {
        let solution = solve(&example("queens"), |options| options.engine = engine);
        assert_eq!((solution.solutions.len(), solution.complete), (92, true));
    }
}
