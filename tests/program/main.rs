//! What holds for every command: help, languages, exit codes and pipes.
#![cfg(feature = "cli")]

mod examples;
mod fuzz;
mod help;
mod readers;
mod streams;
#[path = "../support/mod.rs"]
mod support;
