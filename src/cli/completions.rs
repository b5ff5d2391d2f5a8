//! `gridwise completions`.

use std::io::Write;

use clap::CommandFactory;
use gridwise::catalogue::cli as say;

use crate::arguments::Arguments;
use crate::shared::{Context, Exit, Outcome, examples, tr};

#[derive(clap::Args)]
#[command(
    about = tr(say::about_completions()),
    after_help = examples(&[
        "gridwise completions bash > ~/.local/share/bash-completion/completions/gridwise",
        "gridwise completions powershell | Out-String | Invoke-Expression",
    ]),
)]
pub struct Args {
    #[arg(help = tr(say::help_shell()))]
    shell: clap_complete::Shell,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    // The generator panics if it cannot write, so it is not given the pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut Arguments::command(),
        "gridwise",
        &mut script,
    );
    context.write_all(&script)?;
    Ok(Exit::Answered)
}
