//! `gridwise tiles check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use gridwise::catalogue::tiles as say;
use gridwise::tiles::{self, Board, Goal};
use gridwise::{Error, ErrorCode, Result};
use serde_json::json;

use super::flags::{Boards, GoalFlag, NOTATIONS, NotationFlag};
use crate::shared::{Context, Exit, Outcome, Source, examples, tr};

#[derive(clap::Args)]
#[command(about = tr(say::about_check()), after_help = examples(&[
    "gridwise tiles check 123456078 --moves rr",
    "gridwise tiles solve board.txt | gridwise tiles check board.txt --moves-file -",
]))]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    #[arg(long, value_name = "STRING", required_unless_present = "moves_file", help = tr(say::help_moves()))]
    moves: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "moves", help = tr(say::help_moves_file()))]
    moves_file: Option<PathBuf>,
    #[command(flatten)]
    goal: GoalFlag,
    #[command(flatten)]
    notation: NotationFlag,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    let goal = args.goal.read(context)?;
    let text = args.moves_text(context)?;
    let boards = args.boards.read(context)?;
    context.each_case(boards, |context, board| {
        let goal = goal.for_size(board.size())?;
        let (ok, message) = match args.notation.notation.read(&board, &text) {
            Err(error) if error.code() == ErrorCode::IllegalMove => {
                (false, error.message().clone())
            }
            moves => {
                let verdict = tiles::check(&board, &goal, &moves?)?;
                (verdict.ok, verdict.describe())
            }
        };
        if context.json {
            context.print_json(&json!({"ok": ok, "message": tr(message)}))?;
        } else {
            context.no_blank_line();
            writeln!(context, "# {}", tr(message))?;
        }
        if let Some(notation) = notation_that_solves(&board, &goal, &text).filter(|_| !ok) {
            context.note(&say::other_notation(notation))?;
        }
        Ok(Exit::yes_if(ok))
    })
}

impl Args {
    fn moves_text(&self, context: &mut Context) -> Result<String> {
        let Some(path) = self.moves_file.as_deref() else {
            return Ok(self.moves.clone().unwrap_or_default());
        };
        let is_standard = |path: &Path| path.as_os_str() == "-";
        if is_standard(path) && self.boards.file.as_deref().is_none_or(is_standard) {
            return Err(Error::invalid(say::both_on_standard_input()));
        }
        Source::open(Some(path), context, |_| false)?.text(context)
    }
}

/// Taking the tile's direction for the blank's is the commonest reason for a wrong answer.
fn notation_that_solves(board: &Board, goal: &Goal, text: &str) -> Option<&'static str> {
    let solves = |moves: Vec<_>| tiles::check(board, goal, &moves).is_ok_and(|verdict| verdict.ok);
    let found = NOTATIONS
        .iter()
        .find(|(_, notation)| notation.read(board, text).is_ok_and(solves));
    found.map(|(name, _)| *name)
}
