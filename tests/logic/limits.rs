//! Each limit just below and above, on a small stack; and budgets.

use gridwise::logic::{self, Engine, MAX_CELLS, MAX_EXPANSION, MAX_NESTING, Options, Puzzle};
use gridwise::{Budget, ErrorCode, Status, Stop};

use crate::{example, puzzle, solve};

fn refusal(text: &str) -> Option<ErrorCode> {
    text.parse::<Puzzle>().err().map(|error| error.code())
}

/// Uses `statement` in every way, with a quarter of the stack that Windows gives its main thread.
fn use_on_small_stack(statement: String) {
    let work = move || {
        let puzzle = puzzle(&format!("grid 2x2\nr1c1: {statement}\nrule: r1c2 and r2c1"));
        let solutions = [Engine::Search, Engine::Sat].map(|engine| {
            solve(&puzzle, |options| {
                (options.engine, options.explain) = (engine, true)
            })
            .solutions
        });
        assert_eq!(solutions[0], solutions[1]);
        assert!(logic::check(&puzzle, &solutions[0][0]).unwrap().ok);
        assert!(
            ["11/11", "01/11"].iter().any(|answer| !logic::check(
                &puzzle,
                &answer.parse().unwrap()
            )
            .unwrap()
            .ok)
        );
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn nesting_stops_at_its_limit() {
    for (open, close) in [
        ("(", ")"),
        ("not ", ""),
        ("some x in r2c2: ", ""),
        ("r1c2 iff r2c1 implies r2c2 or r2c1 xor r1c2 and (", ")"),
    ] {
        let nested = |depth| format!("{}r2c2{}", open.repeat(depth), close.repeat(depth));
        use_on_small_stack(nested(MAX_NESTING));
        assert_eq!(
            refusal(&format!("grid 2x2\nrule: {}", nested(MAX_NESTING + 1))),
            Some(ErrorCode::TooLarge)
        );
    }
}

#[test]
fn a_long_chain_is_not_nesting() {
    for word in ["and", "or", "xor", "implies", "iff"] {
        use_on_small_stack(format!("r1c2 {word} ").repeat(20_000) + "r2c2");
    }
    use_on_small_stack(format!(
        "count({}r2c2) == {}1",
        "r1c2 + r2c1 - ".repeat(10_000),
        "1 - 1 + ".repeat(10_000)
    ));
}

#[test]
fn the_grid_stops_at_its_limit() {
    assert_eq!(refusal("grid 128x128"), None);
    assert_eq!(refusal(&format!("grid 1x{MAX_CELLS}")), None);
    assert_eq!(
        refusal(&format!("grid 1x{}", MAX_CELLS + 1)),
        Some(ErrorCode::TooLarge)
    );
}

#[test]
fn expansion_stops_at_its_limit() {
    // Four words and signs, and the cells of the grid.
    let rule = "\nrule: size(grid) > 0";
    let fitting = MAX_EXPANSION / (4 + 10_000);
    assert_eq!(
        refusal(&format!("grid 100x100{}", rule.repeat(fitting))),
        None
    );
    assert_eq!(
        refusal(&format!("grid 100x100{}", rule.repeat(fitting + 1))),
        Some(ErrorCode::TooLarge)
    );
    for bomb in [
        "every a in grid: every b in grid: a or b".to_owned(),
        "every a in around(r5c5): ".repeat(40) + "a",
        "every a in grid: every b in row(a): every c in col(b): c".to_owned(),
    ] {
        assert_eq!(
            refusal(&format!("grid 100x100\nrule: {bomb}")),
            Some(ErrorCode::TooLarge)
        );
    }
    assert_eq!(
        refusal("grid 128x128\nrule: some b in blocks(64, 64): true"),
        Some(ErrorCode::TooLarge)
    );
}

#[test]
fn a_stopped_search_keeps_what_it_found() {
    for engine in [Engine::Search, Engine::Sat] {
        let mut options = Options::default();
        (options.limit, options.engine) = (0, engine);
        let solution = logic::solve(
            &puzzle("grid 6x6"),
            &options,
            &Budget::default().with_memory(50_000),
        );
        assert_eq!(
            (solution.status, solution.stopped, solution.complete),
            (Status::Unknown, Some(Stop::Memory), false)
        );
        assert!(solution.solutions.len() > 10);
    }
}

#[test]
fn a_deadline_at_any_moment_gives_only_what_is_proved() {
    let (card, mut options) = (example("bingo"), Options::default());
    options.explain = true;
    for allowed in [0, 1, 2, 3, 10, 100, 1000] {
        let checks = std::sync::atomic::AtomicU32::new(0);
        let budget = Budget::default().with_deadline(move || {
            checks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) >= allowed
        });
        let solution = logic::solve(&card, &options, &budget);
        assert_eq!(
            (solution.status, solution.stopped),
            (Status::Unknown, Some(Stop::Timeout))
        );
        assert!(
            solution
                .solutions
                .iter()
                .all(|ticks| logic::check(&card, ticks).unwrap().ok)
        );
        assert_eq!(solution.difficulty, None);
    }
}
