//! Minesweeper positions, `mines solve` and `mines check`.

#[path = "../support/mod.rs"]
mod support;

use support::Dice;

mod boards;
mod brute_force;
mod command_line;
mod edge_cases;
mod explanations;
mod large;
mod plain;
mod reading;
mod sat_twin;
mod stored;
