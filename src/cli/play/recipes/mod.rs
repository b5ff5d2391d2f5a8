//! Each puzzle's flags: how to make a board, or read one, and how to sum up a game on it.

mod logic;
mod maze;
mod mines;
mod tiles;

use std::path::Path;

use gridwise::catalogue::screens as say;
use gridwise::game::{Game, Rules};
use gridwise::{Budget, Error, ErrorCode, Message, Result};

use super::plain::Lines;
use super::screen::Scene;
use crate::shared::Context;
pub use logic::{Logic, rule_in_words};
pub use maze::{Maze, SEARCHES, search};
pub use mines::Mines;
pub use tiles::{Tiles, against_best, goal_in_words};

/// The flags that describe a board. The default is no flag at all.
pub trait Recipe: clap::Args + Clone + Default + PartialEq + Send + 'static {
    type Rules: Lines;
    type Scene: Scene<Recipe = Self>;

    const EXAMPLES: &[&str];

    fn about() -> Message;

    /// Fills in the defaults that depend on the front end, or on whether any flag chose a board.
    fn settle(&mut self, _is_plain: bool, _is_chosen: bool) {}

    /// Refuses flags that can make no board, if that is quick to see.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn make(&self, seed: u64, budget: &Budget) -> Result<Self::Rules>;

    /// The word that keeps the times on these boards apart from the usual ones of their size.
    fn distinction(&self) -> Option<&'static str> {
        None
    }

    fn read(&self, path: &Path, context: &mut Context) -> Result<Self::Rules>;

    /// Takes the shape of `game`, so that the next board is like it.
    fn follow(&mut self, game: &Game<Self::Rules>);

    /// Whether the board's ID spells it out yet.
    fn is_fixed(_board: &Self::Rules) -> bool {
        true
    }

    /// How a won game went, beyond its time.
    fn summary(game: &Game<Self::Rules>) -> Message {
        gridwise::catalogue::common::moves(game.moves().len())
    }
}

/// The first board of a file, with a note if more follow.
fn first<T>(mut boards: impl Iterator<Item = Result<T>>, context: &mut Context) -> Result<T> {
    let empty = || {
        Error::new(
            ErrorCode::EmptyInput,
            gridwise::catalogue::text::empty_input(),
        )
    };
    let board = boards.next().ok_or_else(empty)??;
    if boards.next().is_some() {
        // If the note cannot be printed, the game's own output will say so.
        let _ = context.note(&say::first_board_only());
    }
    Ok(board)
}

/// An ID that only the game knows, such as that of tiles with their goal.
fn own_id<R: Rules>(path: &Path) -> Option<R> {
    R::from_id(path.to_str().filter(|_| !path.exists())?).ok()
}
