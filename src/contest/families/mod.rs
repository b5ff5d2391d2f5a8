//! What the problems about one kind of board have in common.

pub mod grids;
pub mod minefields;
pub mod sliding;
