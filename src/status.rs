//! How many solutions a puzzle has.

use serde::Serialize;

/// What is proved about the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// None: the puzzle contradicts itself.
    None,
    /// The work stopped before any of the above was proved.
    Unknown,
}
