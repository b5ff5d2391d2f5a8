//! Asking and telling, one line at a time. The whole conversation is on standard output.

use std::io::{self, IsTerminal, Write};

use gridwise::catalogue::{cli, game};
use gridwise::game::typed_lines;
use gridwise::{Budget, Error, Lang, Message};

use crate::play::words::sentence;
use crate::shared::{Context, Limits, Outcome, tr};

pub struct Console<'a> {
    context: &'a mut Context,
    input: Box<dyn Iterator<Item = gridwise::Result<String>>>,
    has_ended: bool,
}

impl<'a> Console<'a> {
    pub fn new(context: &'a mut Context) -> Self {
        Self {
            context,
            input: Box::new(typed_lines(io::stdin())),
            has_ended: false,
        }
    }

    pub fn budget(&self, limits: Limits) -> Budget {
        limits.budget(self.context)
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The next line, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &Message) -> Outcome<Option<String>> {
        // A terminal echoes the player's Enter. Elsewhere the prompt must end its own line.
        let echoes = io::stdin().is_terminal() && io::stdout().is_terminal();
        write!(
            self.context,
            "{}{}",
            tr(prompt),
            if echoes { ' ' } else { '\n' }
        )?;
        self.context.flush()?;
        // The error loses its place, which would be taken for one in the board's file.
        let unplaced = |error: Error| {
            Error::new(
                error.code(),
                cli::in_file(cli::standard_input(), error.describe()),
            )
        };
        let line = self.input.next().transpose().map_err(unplaced)?;
        self.has_ended = line.is_none();
        if echoes && self.has_ended {
            writeln!(self.context)?;
        }
        Ok(line)
    }

    /// Prints `message` as it stands.
    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        self.print(&tr(message))
    }

    /// Prints `message` as a sentence.
    pub fn tell(&mut self, message: &Message) -> io::Result<()> {
        self.print(&sentence(message))
    }

    /// Prints lines. A label or a path that holds the words of an ending has them broken up.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        let mut text = text.trim_end_matches('\n').to_owned();
        for ending in [game::you_win(), game::you_lose()] {
            for words in [ending.text(Lang::En), ending.text(Lang::Zh)] {
                let (first, rest) = words.split_at(words.ceil_char_boundary(1));
                text = text.replace(words, &format!("{first} {rest}"));
            }
        }
        writeln!(self.context, "{text}")
    }

    /// Prints the line that says that the game is won or lost.
    pub fn announce(&mut self, ending: &Message) -> io::Result<()> {
        writeln!(self.context, "{}", tr(ending))
    }
}
