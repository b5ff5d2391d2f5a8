//! A game: a board in play, the moves that led there, and the clock.
//!
//! ```text
//! actions   a b c d e
//!           '-.-' '-'
//!           made  undone, until a new move replaces them
//! ```
//!
//! Undo resets the board and plays the earlier moves again, so no puzzle needs an inverse move.

use std::time::Duration;

use super::{Phase, Rules, illegal};
use crate::catalogue::game as say;
use crate::{Budget, Result};

/// A game of the puzzle whose board in play is `R`. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    pub(super) state: R,
    pub(super) actions: Vec<R::Action>,
    pub(super) made: usize,
    pub(super) elapsed: Duration,
    pub(super) assisted: bool,
    /// Fixed at the start: an ID does not say how its board was made.
    pub(super) category: String,
}

impl<R: Rules> Game<R> {
    /// A game on `board`, from its beginning.
    pub fn new(mut board: R) -> Self {
        board.reset();
        Self {
            category: board.category(),
            state: board,
            actions: Vec::new(),
            made: 0,
            elapsed: Duration::ZERO,
            assisted: false,
        }
    }

    /// A game on the board that someone shared by its [`id`](Self::id).
    pub fn from_id(id: &str) -> Result<Self> {
        R::from_id(id).map(Self::new)
    }

    /// The ID of the board, without the moves.
    pub fn id(&self) -> String {
        self.state.id()
    }

    /// The board as it stands.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// Whether the game goes on.
    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// The moves made and not undone.
    pub fn moves(&self) -> &[R::Action] {
        &self.actions[..self.made]
    }

    /// The moves that [`redo`](Self::redo) would make, in order.
    pub fn undone(&self) -> &[R::Action] {
        &self.actions[self.made..]
    }

    /// The games whose times can be compared with this one's.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// Adds `word` to the category, unless it is there. A board that was chosen, or made in an
    /// unusual way, should not compete with those dealt at random.
    pub fn set_apart(&mut self, word: &str) {
        if !self.category.split(' ').any(|part| part == word) {
            self.category = format!("{} {word}", self.category);
        }
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, action: R::Action, budget: &Budget) -> Result<()> {
        self.require_playing()?;
        self.state.apply(action, budget)?;
        self.actions.truncate(self.made);
        self.actions.push(action);
        self.made += 1;
        Ok(())
    }

    /// Makes the moves of one typed line, until one is refused or the game ends.
    pub fn play_text(&mut self, line: &str, budget: &Budget) -> Result<()> {
        self.require_playing()?;
        for action in self.state.read(line)? {
            if self.phase() == Phase::Playing {
                self.play(action, budget)?;
            }
        }
        Ok(())
    }

    /// Takes back the last move, even one that ended the game.
    pub fn undo(&mut self) -> Result<()> {
        let earlier = self.made.checked_sub(1);
        self.rewind(earlier.ok_or_else(|| illegal(say::nothing_to_undo()))?)
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Result<()> {
        let next = self.undone().first().copied();
        let action = next.ok_or_else(|| illegal(say::nothing_to_redo()))?;
        self.require_playing()?;
        self.state.apply(action, &Budget::default())?;
        self.made += 1;
        Ok(())
    }

    /// Takes back every move. They can be redone, and the clock runs on.
    pub fn restart(&mut self) -> Result<()> {
        self.rewind(0)
    }

    fn rewind(&mut self, made: usize) -> Result<()> {
        let taken_back = &self.actions[made..self.made];
        self.assisted |= taken_back.iter().any(|&action| R::reveals(action));
        self.state.reset();
        self.made = 0;
        let budget = Budget::default();
        for &action in &self.actions[..made] {
            self.state.apply(action, &budget)?;
            self.made += 1;
        }
        Ok(())
    }

    /// What to do next, and why. The game is assisted from then on.
    pub fn hint(&mut self, budget: &Budget) -> Result<R::Advice> {
        self.require_playing()?;
        let advice = self.state.hint(budget)?;
        self.mark_assisted();
        Ok(advice)
    }

    /// Notes that the player had help that the game did not give itself, such as the odds.
    ///
    /// Looking at a game that is already won is no help.
    pub fn mark_assisted(&mut self) {
        self.assisted |= self.phase() != Phase::Won;
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether time counts: from the first move until the game ends.
    pub fn is_running(&self) -> bool {
        !self.actions.is_empty() && self.phase() == Phase::Playing
    }

    /// Tells the game that `time` has passed. Call it before each move, and to refresh a timer.
    pub fn add_time(&mut self, time: Duration) {
        if self.is_running() {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// The time on the clock.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The board at the start, and then after each move made.
    pub fn replay(&self) -> impl Iterator<Item = R> + Send + use<R> {
        let mut start = self.state.clone();
        start.reset();
        let mut actions = Vec::from(self.moves()).into_iter();
        std::iter::successors(Some(start), move |before| {
            let (action, mut after) = (actions.next()?, before.clone());
            after.apply(action, &Budget::default()).ok()?;
            Some(after)
        })
    }

    fn require_playing(&self) -> Result<()> {
        match self.phase() {
            Phase::Playing => Ok(()),
            Phase::Won | Phase::Lost => Err(illegal(say::game_over())),
        }
    }
}
