//! Mazes. The page draws every wall as a whole cell, so rooms with thin walls are shown as blocks.

mod board;
mod play;
mod search;

pub use board::{blank, edit, generate, generators, read};
pub use search::{compare, solve};

/// The cells that each algorithm looks at are all sent to the page.
const LONGEST_SIDE: usize = 2048;
