//! Minesweeper odds, hints and the bot.

#[path = "../support/mod.rs"]
mod support;

mod bot;
mod cli;
mod hint;
mod odds;
mod plain;
mod stored;
