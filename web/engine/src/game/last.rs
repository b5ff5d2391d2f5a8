//! The game of the last turn, kept in case the next turn goes on with it.
//!
//! Loading a game plays all its moves again, and forgets the solution that its hints were following.

use std::any::Any;
use std::cell::Cell;

use gridwise::game::{Game, Rules};

use super::Saved;

thread_local! {
    static LAST: Cell<Option<(Saved, Box<dyn Any>)>> = const { Cell::new(None) };
}

pub fn keep<R: Rules>(saved: Saved, game: Game<R>) {
    LAST.set(Some((saved, Box::new(game))));
}

pub fn take<R: Rules>(wanted: &Saved) -> Option<Game<R>> {
    let (_, game) = LAST.take().filter(|(saved, _)| saved == wanted)?;
    game.downcast().ok().map(|game| *game)
}
