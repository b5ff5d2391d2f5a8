//! Bytes to lines to cells, once for every reader.

mod chars;

pub use chars::printable;
pub(crate) use chars::{fold, number_pair};
