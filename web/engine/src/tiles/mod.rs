//! Sliding tiles.

mod board;
mod play;
mod solution;

pub use board::{build, generate, goal, read};
pub use solution::solve;

/// Each tile is an element of the page, and each move of a solution is sent to it.
const LONGEST_SIDE: usize = 32;
