//! Minesweeper.

mod analysis;
mod play;
mod position;

pub use analysis::{guess, odds, solve};
pub use play::{deal, presets};
pub use position::{build, read};

/// Each cell is an element of the page.
const LONGEST_SIDE: usize = 100;
