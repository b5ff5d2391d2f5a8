//! Minesweeper layouts: numbers, formats and generation.
#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod commands;
mod formats;
mod generation;
mod numbers;
mod stored;

use gridwise::Size;
use gridwise::mines::Layout;
use support::Dice;

/// A layout of `size` with a random share of mines.
fn random_layout(size: Size, dice: &mut Dice) -> Layout {
    let density = *dice.pick(&[0.0, 0.05, 0.15, 0.5, 0.9, 1.0]);
    Layout::from_mines(size, size.cells().filter(|_| dice.chance(density))).unwrap()
}
