//! The tiles module.

mod play;

pub use play::*;
