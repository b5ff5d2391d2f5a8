//! `judge` and `stress`.

use crate::shared::{Context, Outcome};

#[derive(clap::Args)]
pub struct JudgeArgs {}

pub fn judge(_: JudgeArgs, _: &mut Context) -> Outcome {
    todo!()
}

#[derive(clap::Args)]
pub struct StressArgs {}

pub fn stress(_: StressArgs, _: &mut Context) -> Outcome {
    todo!()
}
