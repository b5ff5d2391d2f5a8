//! What the games' front ends say: their help, the line-by-line game, and the full screen.

mod flags;
mod full;
mod plain;
mod shared;

pub use flags::*;
pub use full::*;
pub use plain::*;
pub use shared::*;
