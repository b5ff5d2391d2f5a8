//! Logic grids.

mod card;
mod play;
mod solution;

pub use card::{bingo, decode, generate, read};
pub use solution::{explain, solve};

/// Each cell is an element of the page.
const LONGEST_SIDE: usize = 100;
