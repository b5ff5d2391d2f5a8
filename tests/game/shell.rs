//! The shell, by property: undo, redo, replay, saves and IDs, for every puzzle.

use std::time::Duration;

use gridwise::game::{Game, Phase, Records};
use gridwise::{Budget, ErrorCode, logic, maze, mines, tiles};

use crate::boards::{Sample, after, mines_game};
use crate::support::{Dice, mutate};

/// Plays at random, beside a plain history that keeps the whole position after every move.
fn wander<R: Sample>(seed: u64, mut inspect: impl FnMut(&Game<R>)) {
    let mut dice = Dice::new(seed);
    let mut game = Game::new(R::sample(&mut dice));
    let look = |board: &R| (board.export(), board.phase());
    let (mut history, mut at) = (vec![look(game.state())], 0usize);
    for _ in 0..40 {
        let before = game.state().clone();
        let is_done = match dice.below(12) {
            0 | 1 => {
                assert_eq!(game.undo().is_ok(), at > 0);
                at = at.saturating_sub(1);
                true
            }
            2 | 3 => {
                assert_eq!(game.redo().is_ok(), at + 1 < history.len());
                at = (at + 1).min(history.len() - 1);
                true
            }
            4 if dice.chance(0.3) => game.restart().map(|()| at = 0).is_ok(),
            _ => {
                let played = game.play_text(&R::line(&mut dice), &Budget::default());
                played
                    .map(|()| {
                        at += 1;
                        history.splice(at.., [look(game.state())]);
                    })
                    .is_ok()
            }
        };
        assert!(
            is_done || *game.state() == before,
            "a refused move changed the board"
        );
        assert_eq!(look(game.state()), history[at], "seed {seed}");
        assert!(
            game.replay()
                .map(|board| look(&board))
                .eq(history[..=at].iter().cloned())
        );
        game.add_time(Duration::from_millis(7));
        inspect(&game);
    }
}

fn round_trips<R: Sample>(game: &Game<R>) {
    let loaded = Game::<R>::load(&game.save()).unwrap();
    let facts = |game: &Game<R>| {
        (
            game.state().export(),
            game.phase(),
            game.elapsed(),
            game.is_assisted(),
        )
    };
    assert_eq!(facts(&loaded), facts(game));
    assert_eq!(
        (loaded.moves(), loaded.undone()),
        (game.moves(), game.undone())
    );
    assert_eq!(loaded.save(), game.save());

    let shared = Game::<R>::from_id(&game.id()).unwrap();
    assert_eq!(shared.id(), game.id());
    assert_eq!(
        Some(shared.state().export()),
        game.replay().next().map(|start| start.export())
    );

    let mut there_and_back = game.clone();
    if there_and_back.undo().is_ok() {
        there_and_back.redo().unwrap();
        assert_eq!(there_and_back.state(), game.state());
    }
}

fn survives_damage<R: Sample>() {
    let mut refused = 0;
    for seed in 0..15 {
        let mut variant = seed * 1000;
        wander::<R>(seed, |game| {
            variant += 1;
            let text = mutate(game.save(), variant);
            match Game::<R>::load(&String::from_utf8_lossy(&text)) {
                Ok(mut game) => _ = (game.redo(), game.undo(), game.restart(), game.save()),
                Err(error) => {
                    assert!([ErrorCode::Damaged, ErrorCode::NewerVersion].contains(&error.code()));
                    refused += 1;
                }
            }
            let _ = Game::<R>::from_id(&String::from_utf8_lossy(&mutate(game.id(), variant)));
            let line = mutate(R::line(&mut Dice::new(variant)), variant);
            let _ = game
                .clone()
                .play_text(&String::from_utf8_lossy(&line), &Budget::default());
        });
    }
    assert!(refused > 300);
}

macro_rules! for_each_puzzle {
    ($($name:ident: $play:ty),*) => {
        $(mod $name {
            use super::*;

            #[test]
            fn undo_redo_replay_save_and_id_agree_with_a_plain_history() {
                (0..40).for_each(|seed| wander::<$play>(seed, round_trips));
            }

            #[test]
            fn damaged_saves_ids_and_moves_are_refused_without_a_panic() {
                survives_damage::<$play>();
            }
        })*
    };
}

for_each_puzzle!(of_mines: mines::Play, of_tiles: tiles::Play, of_maze: maze::Play, of_logic: logic::Play);

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let second = Duration::from_secs(1);
    let mut game = mines_game();
    game.add_time(second);
    game = after(game, "1 1");
    game.add_time(second);
    game = after(game, "1 4");
    game.add_time(second);
    assert_eq!((game.phase(), game.elapsed()), (Phase::Lost, second));
}

#[test]
fn hints_and_taking_back_an_opened_cell_are_help_but_taking_back_a_flag_is_not() {
    let mut game = after(mines_game(), "1 1; f 1 4");
    game.undo().unwrap();
    assert!(!game.is_assisted());
    let mut hinted = game.clone();
    hinted.hint(&Budget::default()).unwrap();
    game.undo().unwrap();
    assert!(hinted.is_assisted() && game.is_assisted());
}

#[test]
fn records_keep_the_best_time_and_keep_assisted_games_apart() {
    let win = |seconds, is_assisted| {
        let mut game = after(mines_game(), "f 1 4");
        game.add_time(Duration::from_secs(seconds));
        if is_assisted {
            game.mark_assisted();
        }
        after(game, "f 3 4")
    };
    let mut records = Records::default();
    let is_best = [
        win(9, false),
        win(1, true),
        win(12, false),
        win(5, false),
        mines_game(),
    ]
    .map(|game| records.add(&game));
    assert_eq!(is_best, [true, true, false, true, false]);
    let kept = records
        .all()
        .iter()
        .map(|record| (record.assisted, record.wins, record.milliseconds));
    assert_eq!(
        kept.collect::<Vec<_>>(),
        [(false, 3, 5000), (true, 1, 1000)]
    );
    for seed in 0..500 {
        let _ = String::from_utf8_lossy(&mutate(records.to_string(), seed))
            .parse::<Records>()
            .map(|mut read| read.add(&win(1, false)));
    }
}

#[test]
fn a_save_of_another_puzzle_or_category_or_with_an_illegal_move_is_damaged() {
    let save = after(mines_game(), "1 1").save();
    assert_eq!(
        Game::<maze::Play>::load(&save).unwrap_err().code(),
        ErrorCode::Damaged
    );
    for category in ["", "mines 9x9 10 safe", "mines 3x5 <b>"] {
        assert!(Game::<mines::Play>::load(&save.replace("mines 3x5 2 given", category)).is_err());
    }
    for (field, damage) in [
        (r#"["1 1"]"#, r#"["1 1","1 2"]"#),
        (r#""undone":[]"#, r#""undone":["9 9"]"#),
    ] {
        let error = Game::<mines::Play>::load(&save.replace(field, damage)).unwrap_err();
        assert!(error.to_string().contains("move 2"), "{error}");
    }
}
