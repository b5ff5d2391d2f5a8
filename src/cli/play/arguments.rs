//! The flags that every game takes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use gridwise::Result;
use gridwise::catalogue::screens as say;
use gridwise::game::Store;

use super::recipes::{Mines, Recipe};
use super::session::Request;
use crate::shared::{Context, Limits, SeedFlag, examples, folders, tr};

#[derive(clap::Args)]
#[command(
    about = tr(say::about_play()),
    after_help = examples(&["gridwise play", "gridwise play --plain", "gridwise play --records"]),
)]
pub struct MenuArgs {
    #[arg(long, help = tr(say::help_records()))]
    pub records: bool,
    #[command(flatten)]
    pub flags: Flags,
    #[command(flatten, next_help_heading = tr(say::minesweeper()))]
    pub recipe: Mines,
}

#[derive(clap::Args)]
#[command(about = tr(P::about()), after_help = examples(P::EXAMPLES))]
pub struct PlayArgs<P: Recipe> {
    #[arg(value_name = "FILE", conflicts_with = "board", help = tr(say::help_file()))]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub recipe: P,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "FILE", help = tr(say::help_board()))]
    board: Option<PathBuf>,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[arg(long, help = tr(say::help_plain()))]
    plain: bool,
    #[arg(long, help = tr(say::help_ascii()))]
    pub ascii: bool,
    #[arg(long, help = tr(say::help_resume()))]
    resume: bool,
    #[arg(long, conflicts_with = "resume", help = tr(say::help_new()))]
    new: bool,
    #[command(flatten)]
    pub limits: Limits,
}

impl Flags {
    pub fn is_plain(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        self.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
    }

    /// Where games are kept. A piped game touches no file unless it asks to.
    pub fn store(&self) -> Option<Store> {
        folders::data()
            .filter(|_| self.resume || io::stdin().is_terminal())
            .map(Store::new)
    }

    /// The game that the command line asks for.
    pub fn request<P: Recipe>(
        &self,
        mut recipe: P,
        file: Option<&Path>,
        context: &mut Context,
    ) -> Result<Request<P>> {
        let file = file.or(self.board.as_deref());
        let is_chosen = file.is_some() || self.seed.seed.is_some() || recipe != P::default();
        recipe.settle(self.is_plain(), is_chosen);
        let board = file.map(|path| recipe.read(path, context)).transpose()?;
        if board.is_none() {
            recipe.check()?;
        }
        Ok(Request {
            recipe,
            board,
            seed: self.seed.or_random(),
            is_chosen,
            resumes: self.resume || !(is_chosen || self.new),
            store: self.store(),
        })
    }
}
