//! `gridwise man`.

use std::path::{Path, PathBuf};

use clap::CommandFactory;
use clap_mangen::Man;
use gridwise::catalogue::{cli as say, common};
use gridwise::{Error, ErrorCode, Result, atomic_file};

use crate::arguments::Arguments;
use crate::shared::{Context, Exit, Outcome, examples, tr};

#[derive(clap::Args)]
#[command(
    about = tr(say::about_man()),
    after_help = examples(&["gridwise man | man -l -", "gridwise man --dir ~/.local/share/man/man1"]),
)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = tr(say::help_man_folder()))]
    dir: Option<PathBuf>,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    match args.dir {
        None => Man::new(command).render(context)?,
        Some(folder) => {
            std::fs::create_dir_all(&folder).map_err(|cause| {
                Error::new(ErrorCode::Io, common::cannot_write(folder.display(), cause))
            })?;
            write_pages(&command, &folder)?;
        }
    }
    Ok(Exit::Answered)
}

fn write_pages(command: &clap::Command, folder: &Path) -> Result<()> {
    let page = Man::new(command.clone());
    atomic_file::replace(&folder.join(page.get_filename()), |file| page.render(file))?;
    command
        .get_subcommands()
        .try_for_each(|inner| write_pages(inner, folder))
}
