//! The games.
//!
//! ```text
//! recipes   each puzzle's flags, and the boards that they make
//! session   a game with its clock, its save and its record
//! plain     the front end that reads and prints lines
//! screen    the front end that takes the whole terminal
//! ```

mod arguments;
mod plain;
mod recipes;
mod records;
mod screen;
mod session;
mod words;

use gridwise::catalogue::screens as say;

use crate::shared::{Context, Exit, Outcome};
pub use arguments::MenuArgs;
use arguments::PlayArgs;
use recipes::Recipe;
use session::Session;

pub type MinesArgs = PlayArgs<recipes::Mines>;
pub type TilesArgs = PlayArgs<recipes::Tiles>;
pub type MazeArgs = PlayArgs<recipes::Maze>;
pub type LogicArgs = PlayArgs<recipes::Logic>;

pub fn menu(args: MenuArgs, context: &mut Context) -> Outcome {
    if args.records {
        return records::print(context);
    }
    let (flags, request) = (&args.flags, args.flags.request(args.recipe, None, context)?);
    if flags.is_plain() {
        plain::menu(&request, flags.limits, context)
    } else {
        let chosen = request
            .is_chosen
            .then(|| Session::open(request.clone(), &flags.limits.budget(context)));
        screen::run(chosen.transpose()?, flags, context)
    }
}

pub fn mines(args: MinesArgs, context: &mut Context) -> Outcome {
    play(args, context)
}

pub fn tiles(args: TilesArgs, context: &mut Context) -> Outcome {
    play(args, context)
}

pub fn maze(args: MazeArgs, context: &mut Context) -> Outcome {
    play(args, context)
}

pub fn logic(args: LogicArgs, context: &mut Context) -> Outcome {
    play(args, context)
}

fn play<P: Recipe>(args: PlayArgs<P>, context: &mut Context) -> Outcome {
    if context.json {
        context.note(&say::no_json())?;
    }
    let flags = &args.flags;
    let request = flags.request(args.recipe, args.file.as_deref(), context)?;
    let session = Session::open(request, &flags.limits.budget(context))?;
    if flags.is_plain() {
        plain::game(session, flags.limits, context)?;
        return Ok(Exit::Answered);
    }
    screen::run(Some(session), flags, context)
}
