//! `mines solve`.

use crate::shared::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut Context) -> Outcome {
    todo!()
}
