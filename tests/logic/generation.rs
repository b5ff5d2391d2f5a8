//! Generated cards are unique, varied, and as hard as they say.

use std::collections::BTreeSet;

use gridwise::logic::{self, Card, Difficulty, Engine, GenerateOptions, Statement};
use gridwise::{Budget, ErrorCode, Lang, Result, Size};

use crate::explanations::assert_explained_by_sat;
use crate::{puzzle, solve};

pub fn card(size: &str, difficulty: Difficulty, lang: Lang, seed: u64) -> Result<Card> {
    let mut options = GenerateOptions::default();
    (options.size, options.difficulty, options.lang, options.seed) =
        (size.parse()?, difficulty, lang, seed);
    logic::generate(&options, &Budget::default())
}

#[test]
fn every_size_and_difficulty_gives_a_fair_card() {
    for (size, seed) in ["3x3", "3x3", "3x6", "4x4", "5x5", "6x6"]
        .into_iter()
        .zip(0..)
    {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let card = card(size, difficulty, Lang::En, seed).unwrap();
            let reread = puzzle(&card.puzzle.to_string());
            assert_eq!(
                solve(&reread, |options| options.engine = Engine::Sat).solutions,
                std::slice::from_ref(&card.solution)
            );
            assert_eq!(
                assert_explained_by_sat(&reread).difficulty,
                Some(difficulty)
            );
            assert!(!card.solution.full_lines().is_empty());
            let labels: BTreeSet<_> = reread
                .statements()
                .iter()
                .filter_map(Statement::label)
                .collect();
            assert_eq!(
                labels.len(),
                size.parse::<Size>().unwrap().area() + 1,
                "{reread}"
            );
        }
    }
}

#[test]
fn the_language_changes_only_the_labels() {
    let [english, chinese] =
        [Lang::En, Lang::Zh].map(|lang| card("4x4", Difficulty::Medium, lang, 9).unwrap());
    for (en, zh) in english
        .puzzle
        .statements()
        .iter()
        .zip(chinese.puzzle.statements())
    {
        assert_eq!(en.text(), zh.text());
        assert!(en.wording().is_ascii() && !zh.wording().is_ascii());
    }
}

#[test]
fn impossible_requests_and_spent_budgets_are_errors() {
    for (size, difficulty) in [
        ("2x3", Difficulty::Easy),
        ("6x7", Difficulty::Easy),
        ("4x4", Difficulty::Extreme),
    ] {
        assert_eq!(
            card(size, difficulty, Lang::En, 0).unwrap_err().code(),
            ErrorCode::InvalidValue
        );
    }
    let budget = Budget::default();
    budget.cancel();
    assert_eq!(
        logic::generate(&GenerateOptions::default(), &budget)
            .unwrap_err()
            .code(),
        ErrorCode::Stopped
    );
}
