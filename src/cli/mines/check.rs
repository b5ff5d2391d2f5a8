//! `mines check`.

use std::io::Write;

use gridwise::catalogue::mines as say;
use gridwise::mines::check;

use super::position::PositionArgs;
use crate::shared::{Context, Exit, Outcome, examples, tr};

#[derive(clap::Args)]
#[command(
    about = tr(say::about_check()),
    after_help = examples(&[
        "gridwise mines check board.txt",
        "gridwise mines check board.txt --legend '.=0' --mines 10",
    ]),
)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    args.position.each_position(context, |context, position| {
        let check = check(&position)?;
        if context.json {
            context.print_json(&check)?;
        } else if check.ok {
            writeln!(context, "{}", tr(say::board_is_right()))?;
        } else {
            for fault in check.describe(&position) {
                writeln!(context, "{}", tr(fault))?;
            }
        }
        Ok(Exit::yes_if(check.ok))
    })
}
