//! Hints are true, lead to a win, and never rest on a flag.

use gridwise::game::{Game, Hint, Phase, Rules};
use gridwise::mines::{Action, FirstClick};
use gridwise::{Budget, Cell, Lang, Size, logic, maze, mines, tiles};

use crate::boards::{Sample, after, mines_game};
use crate::support::Dice;

/// Follows hints to the end, and gives how many it took.
fn follow<R: Rules>(game: &mut Game<R>, mut inspect: impl FnMut(&R, &R::Advice)) -> usize {
    let (budget, before) = (Budget::default(), game.moves().len());
    while game.phase() == Phase::Playing {
        let advice = game.hint(&budget).unwrap();
        inspect(game.state(), &advice);
        game.play(advice.action(), &budget).unwrap();
        assert!(game.moves().len() < 2000, "the hints go round in a circle");
    }
    assert_eq!(game.phase(), Phase::Won);
    game.moves().len() - before
}

fn after_random_moves<R: Sample>(seed: u64) -> Game<R> {
    let mut dice = Dice::new(seed);
    let mut game = Game::new(R::sample(&mut dice));
    (0..8).for_each(|_| _ = game.play_text(&R::line(&mut dice), &Budget::default()));
    game
}

#[test]
fn hints_clear_a_no_guess_board_whatever_flags_the_player_has_put() {
    let (budget, size) = (Budget::default(), Size::new(9, 9));
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let mut game = after(
            Game::new(mines::Play::deal(size, 15, FirstClick::NoGuess, seed).unwrap()),
            "5 5",
        );
        let unflagged = game.state().clone();
        (0..20).for_each(|_| _ = game.play(Action::Flag(size.cell(dice.below(81))), &budget));
        assert_eq!(game.state().odds(&budget), unflagged.odds(&budget));
        assert_eq!(game.state().export(), unflagged.export());
        follow(&mut game, |board, advice| {
            assert!(advice.guess.is_none() && !board.layout().unwrap().is_mine(advice.cell));
            assert!(advice.steps.last().unwrap().safe.contains(&advice.cell));
        });
    }
}

#[test]
fn a_review_tells_a_blunder_from_bad_luck() {
    let review = |game: Game<mines::Play>| game.state().review(&Budget::default()).unwrap();
    let blunder = review(after(mines_game(), "1 1; f 2 4; 1 4"));
    assert_eq!((blunder.risk, blunder.safe.len()), (1.0, 4));
    assert!(
        blunder
            .describe()
            .to_string()
            .starts_with("a safe cell existed: r2c4")
    );

    let coin_flip = Game::new(mines::Play::new("..*\n...\n".parse().unwrap()).unwrap());
    let unlucky = review(after(coin_flip, "1 1; 1 3"));
    assert_eq!(
        (unlucky.hit, unlucky.risk, unlucky.least_risk),
        (Cell::new(0, 2), 0.5, 0.5)
    );
    assert!(
        unlucky.safe.is_empty()
            && unlucky
                .describe()
                .to_string()
                .starts_with("no safe cell existed")
    );
    assert!(mines_game().state().review(&Budget::default()).is_err());
}

#[test]
fn tiles_hints_take_the_fewest_moves_on_a_small_board() {
    for seed in 0..20 {
        let mut game = Game::new(tiles::Play::sample(&mut Dice::new(seed)));
        let best = game.state().best(&Budget::default()).unwrap();
        assert_eq!(
            Some(follow(&mut game, |_, advice| assert!(advice.optimal))),
            best.length()
        );
    }
}

#[test]
fn tiles_hints_keep_to_one_plan_on_a_large_board() {
    let mut options = tiles::GenerateOptions::default();
    options.size = Size::new(6, 6);
    let board = tiles::generate(&options, &Budget::default()).unwrap();
    let mut game = Game::new(tiles::Play::new(board, &options.goal).unwrap());
    let planned = game.hint(&Budget::default()).unwrap().moves;
    follow(&mut game, |_, _| ());
    assert_eq!(game.moves(), planned);
}

#[test]
fn maze_hints_count_down_the_shortest_way_from_anywhere() {
    for seed in 0..30 {
        let mut game = after_random_moves::<maze::Play>(seed);
        let mut remaining = Vec::new();
        let taken = follow(&mut game, |_, advice| remaining.push(advice.remaining));
        assert!(remaining.into_iter().eq((1..=taken).rev()));
        game.restart().unwrap();
        assert_eq!(follow(&mut game, |_, _| ()), game.state().shortest());
    }
}

#[test]
fn logic_hints_mend_wrong_marks_even_among_several_solutions() {
    for seed in 0..40 {
        let mut game = after_random_moves::<logic::Play>(seed);
        assert!(follow(&mut game, |_, _| ()) <= 18);
        assert!(
            logic::check(game.state().puzzle(), &game.state().ticks())
                .unwrap()
                .ok
        );
    }
}

#[test]
fn logic_hints_are_the_steps_of_the_explanation_in_order() {
    let puzzle = logic::Puzzle::bingo(Lang::En);
    let mut options = logic::Options::default();
    options.explain = true;
    let explanation = logic::solve(&puzzle, &options, &Budget::default())
        .steps
        .unwrap();
    let mut hinted = Vec::new();
    follow(&mut Game::new(logic::Play::new(puzzle)), |_, advice| {
        hinted.extend(advice.step.clone())
    });
    hinted.dedup();
    assert!(hinted.len() > 5 && explanation.starts_with(&hinted));
}

#[test]
fn a_hint_that_is_stopped_or_impossible_is_an_error_and_no_help() {
    let (mut game, stopped) = (after(mines_game(), "1 1"), Budget::default());
    stopped.cancel();
    assert_eq!(
        game.hint(&stopped).unwrap_err().code(),
        gridwise::ErrorCode::Stopped
    );
    assert!(!game.is_assisted());

    let mut liar = Game::new(logic::Play::new(
        "grid 1x1\nr1c1: not this".parse().unwrap(),
    ));
    assert!(
        liar.hint(&Budget::default())
            .unwrap_err()
            .to_string()
            .contains("cannot be won")
    );
}
