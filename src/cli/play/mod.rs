//! The games.

use crate::shared::{Context, Outcome};

#[derive(clap::Args)]
pub struct MenuArgs {}

pub fn menu(_: MenuArgs, _: &mut Context) -> Outcome {
    todo!()
}

#[derive(clap::Args)]
pub struct MinesArgs {}

pub fn mines(_: MinesArgs, _: &mut Context) -> Outcome {
    todo!()
}

#[derive(clap::Args)]
pub struct TilesArgs {}

pub fn tiles(_: TilesArgs, _: &mut Context) -> Outcome {
    todo!()
}

#[derive(clap::Args)]
pub struct MazeArgs {}

pub fn maze(_: MazeArgs, _: &mut Context) -> Outcome {
    todo!()
}

#[derive(clap::Args)]
pub struct LogicArgs {}

pub fn logic(_: LogicArgs, _: &mut Context) -> Outcome {
    todo!()
}
