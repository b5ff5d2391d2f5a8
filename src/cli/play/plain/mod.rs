//! The line-by-line game, for people, screen readers and scripts.

mod boards;
mod command;
mod console;
mod turns;

use gridwise::catalogue::screens as say;

use super::recipes::{Mines, Recipe};
use super::session::{Request, Session};
use crate::shared::{Context, Exit, Limits, Outcome};
pub use boards::Lines;
use command::Command;
use console::Console;
use turns::Turns;

/// Plays one game, until it ends, the player quits, or the input does.
pub fn game<P: Recipe>(session: Session<P>, limits: Limits, context: &mut Context) -> Outcome<()> {
    Turns::new(session, limits, &mut Console::new(context)).play()
}

/// Offers Minesweeper until the player quits or the input ends.
pub fn menu(request: &Request<Mines>, limits: Limits, context: &mut Context) -> Outcome {
    let (mut request, mut console) = (request.clone(), Console::new(context));
    console.say(&say::menu_welcome())?;
    loop {
        console.say(&say::menu_choices())?;
        match console.ask(&say::menu_prompt())?.as_deref() {
            Some("1") => {
                let session = Session::open(request.clone(), &console.budget(limits))?;
                Turns::new(session, limits, &mut console).play()?;
                request.seed = request.seed.wrapping_add(1);
            }
            Some(line) if line != "2" && Command::named(line) != Some(Command::Quit) => {
                console.say(&say::menu_wrong())?;
            }
            _ => return Ok(Exit::Answered),
        }
        if console.has_ended() {
            return Ok(Exit::Answered);
        }
    }
}
