//! What people have saved. An ID must read for ever; a seed holds until the generator is improved.

use gridwise::Lang;
use gridwise::logic::Difficulty;

use crate::generation::card;
use crate::{listed, puzzle, solve};

#[test]
fn a_stored_id_still_reads() {
    let id = "logic1-1x2-cnVsZTogbm90IHIxYzIKcjFjMSAi5Y-z6L655rKh5pyJ5Yu-IjogZW1wdHkocmlnaHQodGhpcykpf5UbPA";
    let text = "grid 1x2\nrule: not r1c2\nr1c1 \"右边没有勾\": empty(right(this))";
    assert_eq!(puzzle(id).to_string(), text);
    assert_eq!(puzzle(text).id(), id);
    assert_eq!(listed(&solve(&puzzle(id), |_| {})), ["10"]);
}

#[test]
fn a_seed_gives_the_same_card_everywhere() {
    let card = card("3x3", Difficulty::Medium, Lang::En, 1).unwrap();
    let texts: Vec<&str> = card
        .puzzle
        .statements()
        .iter()
        .map(|statement| statement.text())
        .collect();
    assert_eq!(
        texts[1..],
        [
            "true",
            "count(around(this)) == 3",
            "count(corners) <= 3",
            "odd(count(row(this)))",
            "count(row(1)) > count(row(3))",
            "full(beside(this))",
            "empty(above(this))",
            "r1c2 and r2c3",
            "count(col(1)) == 1"
        ]
    );
}
