//! The top of the command tree, and the flags that every command takes.

use clap::{Parser, Subcommand};
use gridwise::catalogue::cli as say;

use crate::shared::{Exit, examples, language, tr};
use crate::{completions, contest, example, logic, man, maze, mines, play, tiles, usage};

#[derive(Parser)]
#[command(
    name = "gridwise",
    bin_name = "gridwise",
    version,
    about = tr(say::about()),
    after_help = examples(&["gridwise play", "gridwise example mines/expert | gridwise mines solve"]),
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 900, help = tr(say::help_json()))]
    pub json: bool,
    #[arg(long, global = true, display_order = 901, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024), help = tr(say::help_threads()))]
    pub threads: Option<u16>,
    // Read by `language::choose` before parsing, because the help itself depends on it.
    #[arg(long, global = true, display_order = 902, value_parser = ["en", "zh"], help = tr(say::help_lang()))]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Puzzle(Puzzle),
    Play(play::MenuArgs),
    Judge(contest::JudgeArgs),
    Stress(contest::StressArgs),
    Example(example::Args),
    Completions(completions::Args),
    Man(man::Args),
}

// Deferred, since wording every puzzle's help takes as long as solving a small board.
// The parser defers only variants with named fields.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Puzzle {
    #[command(about = tr(say::about_mines()), after_help = examples(&["gridwise mines solve position.txt --explain"]))]
    Mines {
        #[command(subcommand)]
        command: mines::Command,
    },
    #[command(about = tr(say::about_tiles()), after_help = examples(&["gridwise tiles gen --size 4x4 | gridwise tiles solve"]))]
    Tiles {
        #[command(subcommand)]
        command: tiles::Command,
    },
    #[command(about = tr(say::about_maze()), after_help = examples(&["gridwise maze gen --size 8x20 | gridwise maze solve"]))]
    Maze {
        #[command(subcommand)]
        command: maze::Command,
    },
    #[command(about = tr(say::about_logic()), after_help = examples(&["gridwise logic gen --size 4x4 | gridwise logic solve --explain"]))]
    Logic {
        #[command(subcommand)]
        command: logic::Command,
    },
}

impl Arguments {
    /// The process's arguments; or, once help or a usage error is printed, how to exit.
    pub fn from_environment() -> Result<Self, Exit> {
        language::choose(std::env::args_os());
        Self::try_parse().map_err(|error| usage::print(&error))
    }
}
