//! What a player can type besides a move.

use gridwise::catalogue::screens as say;
use gridwise::{Lang, Message};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Help,
    Board,
    Hint,
    Undo,
    Redo,
    Restart,
    New,
    Replay,
    Export,
    Id,
    /// The odds, the solution or the searches, whichever the puzzle has.
    Analyse,
    Quit,
}

impl Command {
    /// The command that `line` names, in either language. `Analyse` is named by each puzzle.
    pub fn named(line: &str) -> Option<Self> {
        let commands = [
            (Self::Help, say::command_help()),
            (Self::Board, say::command_board()),
            (Self::Hint, say::command_hint()),
            (Self::Undo, say::command_undo()),
            (Self::Redo, say::command_redo()),
            (Self::Restart, say::command_restart()),
            (Self::New, say::command_new()),
            (Self::Replay, say::command_replay()),
            (Self::Export, say::command_export()),
            (Self::Quit, say::command_quit()),
        ];
        match line {
            "?" => Some(Self::Help),
            "id" => Some(Self::Id),
            "q" | "exit" => Some(Self::Quit),
            _ => commands
                .into_iter()
                .find(|(_, name)| is_word(name, line))
                .map(|(command, _)| command),
        }
    }
}

pub fn is_word(word: &Message, line: &str) -> bool {
    [Lang::En, Lang::Zh]
        .into_iter()
        .any(|lang| word.text(lang) == line)
}
