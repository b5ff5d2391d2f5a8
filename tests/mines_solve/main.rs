//! Minesweeper positions, `mines solve` and `mines check`.

#[path = "../support/mod.rs"]
mod support;

use support::Dice;

mod boards;
mod brute_force;
mod plain;
mod sat_twin;
