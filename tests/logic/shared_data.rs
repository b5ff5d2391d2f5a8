//! Checks on the public data.

use crate::support::shared_data;
use crate::{BINGO_SOLUTIONS, listed, puzzle, solve};

fn text(name: &str) -> String {
    std::fs::read_to_string(shared_data(name)).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_bingo_card_has_its_two_solutions() {
    assert_eq!(
        listed(&solve(&puzzle(&text("logic/bingo.txt")), |_| {})),
        BINGO_SOLUTIONS
    );
}

#[test]
#[ignore = "needs ../shared"]
fn mine_layer_written_as_rules_gives_the_official_answers() {
    let numbers = |ending: &str| -> Vec<usize> {
        let text = text(&format!("contest/codejam-2008f-mine-layer-2.{ending}"));
        text.split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    let mut input = numbers("in").into_iter();
    let mut next = || input.next().unwrap();
    let found = (0..next()).map(|_| {
        let size = gridwise::Size::new(next(), next());
        let rules = size
            .cells()
            .map(|cell| format!("\nrule: count(around({cell}) + {cell}) == {}", next()));
        let solution = solve(
            &puzzle(&format!("grid {size}{}", rules.collect::<String>())),
            |options| options.limit = 1,
        );
        listed(&solution)[0]
            .split('/')
            .nth(size.rows / 2)
            .unwrap()
            .matches('1')
            .count()
    });
    assert_eq!(found.collect::<Vec<_>>(), numbers("ans"));
}
