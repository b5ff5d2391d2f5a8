//! `gridwise logic`.

use crate::play;
use crate::shared::{Context, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::LogicArgs),
}

pub fn run(command: Command, context: &mut Context) -> Outcome {
    match command {
        Command::Play(args) => play::logic(args, context),
    }
}
