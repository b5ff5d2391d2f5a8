//! The game shell, the four puzzles' rules, and both front ends of the real program.
#![cfg(feature = "cli")]

mod boards;
mod hints;
mod mines_rules;
mod plain;
mod saving;
mod shell;
mod store;
mod stored;
#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminal;
