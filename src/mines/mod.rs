//! Minesweeper.

mod bot;
mod generate;
mod hint;
mod inference;
mod layout;
mod odds;
mod play;
mod position;

pub use bot::*;
pub use generate::*;
pub use hint::*;
pub use inference::*;
pub use layout::*;
pub use odds::*;
pub use play::*;
pub use position::*;

/// The most cells a board may have.
pub const MAX_CELLS: usize = 25_000_000;
