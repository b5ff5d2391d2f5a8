//! Boards to play on, and moves to try.

use gridwise::game::{Game, Rules};
use gridwise::mines::{FirstClick, Layout};
use gridwise::{Budget, Size, logic, maze, mines, tiles};

use crate::support::Dice;

/// Opening r1c1 opens the two columns on the left, and the rim beside them.
///
/// ```text
/// 0 0 1 * 1
/// 0 0 2 2 2
/// 0 0 1 * 1
/// ```
pub const MINES: &str = "...*.\n.....\n...*.\n";
/// Two moves from the goal: `rr`.
pub const TILES: &str = "1 2 3\n4 5 6\n0 7 8\n";
/// Solved by `rrddrr`.
pub const MAZE: &str = "#######\n#S    #\n### ###\n#    E#\n#######\n";
/// Solved by ticking r1c1 and r2c2.
pub const LOGIC: &str = "grid 2x2\n\
    rule \"Two ticks\": count(grid) == 2\n\
    r1c1 \"Tick me\": true\n\
    r1c2 \"The first cell is blank\": not r1c1\n\
    r2c1 \"Never\": false\n";

pub fn mines_game() -> Game<mines::Play> {
    Game::new(mines::Play::new(layout()).unwrap())
}

pub fn layout() -> Layout {
    MINES.parse().unwrap()
}

/// `game` after these typed lines, which are separated by `;`.
pub fn after<R: Rules>(mut game: Game<R>, lines: &str) -> Game<R> {
    for line in lines.split(';') {
        game.play_text(line, &Budget::default()).unwrap();
    }
    game
}

/// A puzzle of which tests can make random boards and moves.
pub trait Sample: Rules + PartialEq {
    fn sample(dice: &mut Dice) -> Self;

    /// One move, which is often legal.
    fn line(dice: &mut Dice) -> String {
        (*dice.pick(&["u", "d", "l", "r"])).to_owned()
    }
}

fn cell_line(dice: &mut Dice, prefixes: &[&str], side: usize) -> String {
    format!(
        "{}{} {}",
        dice.pick(prefixes),
        dice.between(1, side),
        dice.between(1, side)
    )
}

impl Sample for mines::Play {
    fn sample(dice: &mut Dice) -> Self {
        let first_click = *dice.pick(&[
            FirstClick::Any,
            FirstClick::Safe,
            FirstClick::Opening,
            FirstClick::NoGuess,
        ]);
        let size = Size::new(dice.between(6, 7), dice.between(6, 7));
        Self::deal(
            size,
            dice.between(3, 7),
            first_click,
            dice.below(1000) as u64,
        )
        .unwrap()
    }

    fn line(dice: &mut Dice) -> String {
        cell_line(dice, &["", "", "f ", "c "], 7)
    }
}

impl Sample for tiles::Play {
    fn sample(dice: &mut Dice) -> Self {
        let mut options = tiles::GenerateOptions::default();
        options.size = Size::new(dice.between(2, 3), dice.between(2, 3));
        options.goal = dice
            .pick(&[tiles::Goal::BlankLast, tiles::Goal::Spiral])
            .clone();
        options.seed = dice.below(1000) as u64;
        Self::new(
            tiles::generate(&options, &Budget::default()).unwrap(),
            &options.goal,
        )
        .unwrap()
    }
}

impl Sample for maze::Play {
    fn sample(dice: &mut Dice) -> Self {
        let mut options = maze::GenerateOptions::default();
        options.size = Size::new(dice.between(1, 4), dice.between(1, 4));
        (options.seed, options.braid) = (dice.below(1000) as u64, 0.5);
        Self::new(&maze::generate(&options, &Budget::default()).unwrap()).unwrap()
    }
}

impl Sample for logic::Play {
    /// Each cell speaks only of the first, which is ticked or free, so there is always a solution.
    fn sample(dice: &mut Dice) -> Self {
        let mut rows = [[""; 3]; 3]
            .map(|row| row.map(|_| *dice.pick(&["", "true", "false", "r1c1", "not r1c1"])));
        rows[0][0] = *dice.pick(&["", "true"]);
        Self::new(logic::Puzzle::from_rows(&rows, &[]).unwrap())
    }

    fn line(dice: &mut Dice) -> String {
        cell_line(dice, &["", "", "x "], 4)
    }
}
