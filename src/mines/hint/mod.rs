//! The hint module.
