//! The generate module.
