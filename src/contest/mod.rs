//! The contest module.
