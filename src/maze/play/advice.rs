//! The way on from where the walker stands.

use serde::Serialize;

use super::Play;
use crate::catalogue::{common, game as say};
use crate::game::{Hint, illegal};
use crate::maze::{Options, Path, solve};
use crate::{Budget, Cell, Direction, Error, Message, Result};

/// The first straight stretch of a shortest way to the goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// Which way to go.
    pub direction: Direction,
    /// The cells of the stretch, without the walker's own.
    pub cells: Vec<Cell>,
    /// The fewest steps that remain.
    pub remaining: usize,
}

impl Advice {
    pub(super) fn on(play: &Play, budget: &Budget) -> Result<Self> {
        let solution = solve(&play.onward()?, &Options::default(), budget);
        let way: Vec<Cell> = solution.path.iter().flat_map(Path::cells).collect();
        let steps = way
            .windows(2)
            .flat_map(|pair| Direction::between(pair[0], pair[1]));
        let Some(direction) = steps.clone().next() else {
            return Err(solution
                .stopped
                .map_or_else(|| illegal(say::game_over()), Error::from));
        };
        let straight = steps.take_while(|&step| step == direction).count();
        Ok(Self {
            direction,
            cells: way[1..=straight].to_vec(),
            remaining: way.len() - 1,
        })
    }
}

impl Hint for Advice {
    type Action = Direction;

    fn action(&self) -> Direction {
        self.direction
    }

    fn describe(&self) -> Message {
        say::walk(
            self.cells.len(),
            self.direction.describe(),
            common::moves(self.remaining),
        )
    }
}
