//! A game as one line of text: the board's ID, and the moves as a player types them.
//!
//! ```text
//! {"version":1,"board":"mines1-9x9-TA...","category":"mines 9x9 10 safe",
//!  "moves":["5 5","f 1 2"],"undone":["1 3"],"milliseconds":8250,"assisted":false}
//! ```

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Rules, versioned};
use crate::catalogue::game as say;
use crate::{Budget, Error, ErrorCode, Result};

#[derive(Serialize, Deserialize)]
struct Save {
    board: String,
    category: String,
    moves: Vec<String>,
    undone: Vec<String>,
    milliseconds: u64,
    assisted: bool,
}

impl<R: Rules> Game<R> {
    /// The whole game as text that every later release can [`load`](Self::load).
    pub fn save(&self) -> String {
        let spell = |actions: &[R::Action]| actions.iter().map(R::Action::to_string).collect();
        versioned::write(&Save {
            board: self.id(),
            category: self.category.clone(),
            moves: spell(self.moves()),
            undone: spell(self.undone()),
            milliseconds: self.milliseconds(),
            assisted: self.assisted,
        })
    }

    /// Resumes a saved game by playing its moves again.
    ///
    /// The error's code is [`Damaged`](ErrorCode::Damaged) or
    /// [`NewerVersion`](ErrorCode::NewerVersion).
    pub fn load(text: &str) -> Result<Self> {
        let save: Save = versioned::read(text)?;
        let mut game = Self::from_id(&save.board).map_err(|error| match error.code() {
            ErrorCode::NewerVersion => error,
            _ => versioned::damaged(error.message().clone()),
        })?;
        if !is_like(&save.category, &game.category) {
            return Err(versioned::damaged(say::wrong_category()));
        }
        game.follow(&save.moves)?;
        let (state, made) = (game.state.clone(), game.actions.len());
        // The undone moves are tried too, so that redo cannot fail later.
        game.follow(&save.undone)?;
        Ok(Self {
            state,
            made,
            actions: game.actions,
            elapsed: Duration::from_millis(save.milliseconds),
            assisted: save.assisted,
            category: save.category,
        })
    }

    fn follow(&mut self, moves: &[String]) -> Result<()> {
        // Laying mines is the only work that asks the budget, and a sound save has them laid.
        let no_work = Budget::default();
        no_work.cancel();
        for text in moves {
            let number = self.actions.len() + 1;
            let refused = |error: Error| versioned::damaged(say::bad_move(number, error.message()));
            let action = text.parse().map_err(refused)?;
            self.state.apply(action, &no_work).map_err(refused)?;
            self.actions.push(action);
        }
        Ok(())
    }

    pub(super) fn milliseconds(&self) -> u64 {
        u64::try_from(self.elapsed.as_millis()).unwrap_or(u64::MAX)
    }
}

/// Whether a stored category is plain words that start with the board's own puzzle and size.
fn is_like(stored: &str, own: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" -".contains(&byte);
    stored.bytes().all(is_plain) && stored.split(' ').take(2).eq(own.split(' ').take(2))
}
