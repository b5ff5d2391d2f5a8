//! `gridwise maze`.

use crate::play;
use crate::shared::{Context, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::MazeArgs),
}

pub fn run(command: Command, context: &mut Context) -> Outcome {
    match command {
        Command::Play(args) => play::maze(args, context),
    }
}
