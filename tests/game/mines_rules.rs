//! Minesweeper's rules, against a plain model and at their edges.

use std::collections::BTreeSet;

use gridwise::game::{Game, MAX_CELLS, Phase};
use gridwise::mines::{Action, Face, FirstClick, Layout, Play};
use gridwise::{Budget, Cell, ErrorCode, Size, maze};

use crate::boards::{after, mines_game};
use crate::support::Dice;

/// The game as a beginner writes it.
fn open_plainly(mines: &BTreeSet<Cell>, size: Size, cell: Cell, opened: &mut BTreeSet<Cell>) {
    if opened.insert(cell) && size.around(cell).all(|near| !mines.contains(&near)) {
        size.around(cell)
            .for_each(|near| open_plainly(mines, size, near, opened));
    }
}

#[test]
fn opening_cells_matches_a_plain_recursive_game() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let size = Size::new(dice.between(1, 8), dice.between(2, 70));
        let mines: BTreeSet<Cell> = size.cells().skip(1).filter(|_| dice.chance(0.1)).collect();
        let layout = Layout::from_mines(size, mines.iter().copied()).unwrap();
        let (mut game, mut opened) = (
            Game::new(Play::new(layout.clone()).unwrap()),
            BTreeSet::new(),
        );
        for cell in size.cells().filter(|cell| !mines.contains(cell)) {
            let is_won = opened.len() + mines.len() == size.area();
            assert_eq!(game.phase() == Phase::Won, is_won);
            assert_eq!(
                game.play(Action::Open(cell), &Budget::default()).is_ok(),
                !opened.contains(&cell)
            );
            open_plainly(&mines, size, cell, &mut opened);
        }
        let number = |cell| {
            size.around(cell)
                .filter(|near| mines.contains(near))
                .count() as u8
        };
        assert!(
            opened
                .iter()
                .all(|&cell| game.state().face(cell) == Face::Number(number(cell)))
        );
        assert_eq!(
            (game.phase(), game.state().three_bv_done()),
            (Phase::Won, layout.three_bv())
        );
    }
}

#[test]
fn the_first_click_keeps_its_promise_wherever_it_falls() {
    let size = Size::new(4, 5);
    for (promise, mines) in [
        (FirstClick::Safe, 19),
        (FirstClick::Opening, 11),
        (FirstClick::NoGuess, 3),
    ] {
        for (cell, seed) in size.cells().zip(0..) {
            let mut game = Game::new(Play::deal(size, mines, promise, seed).unwrap());
            game.play(Action::Open(cell), &Budget::default()).unwrap();
            let Face::Number(number) = game.state().face(cell) else {
                panic!("{cell} was a mine")
            };
            assert!(promise == FirstClick::Safe || number == 0);
            assert_eq!(game.state().layout().unwrap().total(), mines);
        }
    }
}

#[test]
fn mines_and_boards_fit_up_to_their_limits_and_no_further() {
    let code = |size, mines, promise| {
        Play::deal(size, mines, promise, 0)
            .err()
            .map(|error| error.code())
    };
    for (promise, room) in [
        (FirstClick::Any, 81),
        (FirstClick::Safe, 80),
        (FirstClick::Opening, 72),
        (FirstClick::NoGuess, 72),
    ] {
        assert_eq!(code(Size::new(9, 9), room, promise), None);
        assert_eq!(
            code(Size::new(9, 9), room + 1, promise),
            Some(ErrorCode::InvalidValue)
        );
    }
    assert_eq!(code(Size::new(1, MAX_CELLS), 1, FirstClick::Safe), None);
    assert_eq!(
        code(Size::new(1, MAX_CELLS + 1), 1, FirstClick::Safe),
        Some(ErrorCode::TooLarge)
    );

    let corridor =
        |cols| maze::Play::new(&maze::Maze::from_fn(Size::new(2000, cols), |_| false).unwrap());
    assert_eq!(corridor(2000).unwrap().shortest(), 3998);
    assert_eq!(corridor(2001).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn only_exactly_the_mines_win_by_flags() {
    let phase = |lines| after(mines_game(), lines).phase();
    assert_eq!(phase("f 1 4; f 3 4"), Phase::Won);
    assert_eq!(phase("f 1 4; f 2 4"), Phase::Playing);
    assert_eq!(phase("f 2 4; f 1 4; f 3 4"), Phase::Playing);
    assert_eq!(phase("f 2 4; f 1 4; f 3 4; f 2 4"), Phase::Won);
    // A win by flags has not done the clicks that it skipped.
    assert_eq!(
        after(mines_game(), "1 1; f 1 4; f 3 4")
            .state()
            .three_bv_done(),
        1
    );
}

#[test]
fn a_board_without_mines_is_not_won_before_a_move() {
    let game = Game::new(Play::deal(Size::new(2, 2), 0, FirstClick::Any, 0).unwrap());
    assert_eq!(game.phase(), Phase::Playing);
    assert_eq!(after(game, "1 1").phase(), Phase::Won);
}

#[test]
fn a_chord_trusts_the_flags_and_a_zero_does_not() {
    let right = after(mines_game(), "1 1; f 1 4; c 1 3");
    assert_eq!(right.state().face(Cell::new(1, 3)), Face::Number(2));

    let wrong = after(mines_game(), "1 1; f 2 4; c 1 3");
    let faces = [0, 1, 2].map(|row| wrong.state().face(Cell::new(row, 3)));
    assert_eq!(faces, [Face::Exploded, Face::WrongFlag, Face::Mine]);

    let mut unflagged = after(mines_game(), "f 2 2; 1 1");
    assert_eq!(
        (
            unflagged.state().face(Cell::new(1, 1)),
            unflagged.state().mines_left()
        ),
        (Face::Number(0), 2)
    );
    assert_eq!(
        unflagged
            .play_text("c 1 3", &Budget::default())
            .unwrap_err()
            .code(),
        ErrorCode::IllegalMove
    );
}

#[test]
fn a_move_is_read_however_it_is_typed() {
    for line in [
        "f 2 3",
        "F2,3",
        "flag 2 3",
        "ｆ　２，３",
        "f r2c3",
        " f\t2  3 ",
    ] {
        assert_eq!(line.parse(), Ok(Action::Flag(Cell::new(1, 2))), "{line}");
    }
}
