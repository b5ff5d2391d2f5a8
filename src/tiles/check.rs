//! Replaying someone's moves.

use super::{Board, Goal};
use crate::catalogue::tiles as say;
use crate::{Direction, Message, Result};

/// What a list of moves does to a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// Every move is legal, and the last leaves the board solved.
    pub ok: bool,
    /// How many moves were made: all, unless the next would take the blank off the board.
    pub played: usize,
    /// The move that would take the blank off the board.
    pub illegal: Option<Direction>,
    /// The board after the moves that were made.
    pub board: Board,
    /// How many tiles of that board are not home.
    pub misplaced: usize,
}

impl Check {
    /// The verdict in words.
    pub fn describe(&self) -> Message {
        let moves = crate::catalogue::common::moves(self.played);
        match self.illegal {
            Some(step) => say::off_the_board(self.played + 1, step.describe(), self.board.blank()),
            None if self.ok => say::reaches_goal(moves),
            None => say::misses_goal(self.misplaced, moves),
        }
    }
}

/// Plays `moves` on `board` and compares the result with `goal`.
pub fn check(board: &Board, goal: &Goal, moves: &[Direction]) -> Result<Check> {
    let goal = goal.board(board.size())?;
    let mut board = board.clone();
    let played = moves.iter().map_while(|&step| board.slide(step)).count();
    let pairs = board.tiles().iter().zip(goal.tiles());
    let misplaced = pairs
        .filter(|&(&tile, &due)| tile != 0 && tile != due)
        .count();
    Ok(Check {
        ok: played == moves.len() && misplaced == 0,
        played,
        illegal: moves.get(played).copied(),
        board,
        misplaced,
    })
}
