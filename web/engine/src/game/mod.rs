//! One turn of any game: a saved game and a command go in, and the next saved game and its view come out.

mod last;
mod saved;

use std::time::Duration;

use gridwise::game::{Game, Hint, Phase, Records, Rules};
use gridwise::{Direction, ErrorCode, Result, Size};
use serde::{Deserialize, Serialize};

use crate::Call;
use saved::Saved;

/// What a puzzle adds to its rules to be played on the page.
pub trait Playable: Rules {
    type View: Serialize;

    /// The size of the grid whose cells gestures name. It is an error if the page cannot draw it.
    fn drawn_size(&self) -> Result<Size>;

    /// The moves that `gesture` means here, if any.
    fn actions(&self, gesture: Gesture) -> Vec<Self::Action>;

    fn view(game: &Game<Self>, advice: Option<&Self::Advice>, call: &Call) -> Result<Self::View>;
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Press(gridwise::Cell),
    /// A right click or a long touch.
    Mark(gridwise::Cell),
    Step(Direction),
    /// As many steps as need no choice.
    Run(Direction),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Look,
    Undo,
    Redo,
    Restart,
    Hint,
    Press(usize),
    Mark(usize),
    Step(String),
    Run(String),
}

#[derive(Deserialize)]
pub struct Request {
    game: Saved,
    command: Command,
    milliseconds: u64,
    assisted: bool,
    records: Option<String>,
}

#[derive(Serialize)]
pub struct Turn<View> {
    game: Saved,
    phase: Phase,
    moves: usize,
    undone: usize,
    milliseconds: u128,
    running: bool,
    assisted: bool,
    refusal: Option<String>,
    hint: Vec<String>,
    #[serde(flatten)]
    standing: Standing,
    view: View,
}

#[derive(Serialize)]
struct Standing {
    best: Option<u64>,
    new_best: bool,
    records: Option<String>,
}

pub fn turn<R: Playable>(request: Request, call: &Call) -> Result<Turn<R::View>> {
    let mut game = last::take(&request.game).map_or_else(|| request.game.load::<R>(), Ok)?;
    let size = game.state().drawn_size()?;
    game.add_time(Duration::from_millis(request.milliseconds));
    if request.assisted {
        game.mark_assisted();
    }
    let may_win = game.phase() == Phase::Playing && !matches!(request.command, Command::Redo);
    let (advice, refusal) = match obey(&mut game, request.command, size, call) {
        Ok(advice) => (advice, None),
        Err(error) if error.code() == ErrorCode::IllegalMove => (None, Some(error.describe())),
        Err(error) => return Err(error),
    };
    let hint = advice
        .iter()
        .flat_map(|advice| [vec![advice.describe()], advice.reasons()].concat());
    let turn = Turn {
        game: Saved::of(&game)?,
        phase: game.phase(),
        moves: game.moves().len(),
        undone: game.undone().len(),
        milliseconds: game.elapsed().as_millis(),
        running: game.is_running(),
        assisted: game.is_assisted(),
        refusal: refusal.map(|why| call.say(why)),
        hint: call.say_all(hint),
        standing: standing(&game, may_win, request.records),
        view: R::view(&game, advice.as_ref(), call)?,
    };
    last::keep(turn.game.clone(), game);
    Ok(turn)
}

fn obey<R: Playable>(
    game: &mut Game<R>,
    command: Command,
    size: Size,
    call: &Call,
) -> Result<Option<R::Advice>> {
    let gesture = match command {
        Command::Look => return Ok(None),
        Command::Undo => return game.undo().map(|()| None),
        Command::Redo => return game.redo().map(|()| None),
        Command::Restart => return game.restart().map(|()| None),
        Command::Hint => return game.hint(&call.budget).map(Some),
        Command::Press(cell) => Gesture::Press(size.cell(cell)),
        Command::Mark(cell) => Gesture::Mark(size.cell(cell)),
        Command::Step(direction) => Gesture::Step(direction.parse()?),
        Command::Run(direction) => Gesture::Run(direction.parse()?),
    };
    for action in game.state().actions(gesture) {
        game.play(action, &call.budget)?;
    }
    Ok(None)
}

/// Counts a game that this turn has won. Records that cannot be read are left as they are.
fn standing<R: Rules>(game: &Game<R>, may_win: bool, stored: Option<String>) -> Standing {
    let mut records = stored.map_or(Some(Records::default()), |text| text.parse().ok());
    let mut counted = records
        .as_mut()
        .filter(|_| may_win && game.phase() == Phase::Won);
    Standing {
        new_best: counted.as_mut().is_some_and(|records| records.add(game)),
        records: counted.map(|records| records.to_string()),
        best: records.and_then(|records| Some(records.of(game)?.milliseconds)),
    }
}
