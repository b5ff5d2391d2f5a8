//! The odds module.
