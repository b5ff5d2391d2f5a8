//! The logic module.

mod play;

pub use play::*;
