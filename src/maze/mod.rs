//! The maze module.

mod play;

pub use play::*;
