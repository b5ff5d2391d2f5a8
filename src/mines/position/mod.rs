//! What a player can see of a board, and the ways to write it down.

mod board;
mod preset;
mod square;

pub use board::Position;
pub use preset::Preset;
pub use square::Square;
