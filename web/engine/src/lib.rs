//! The gridwise library behind one call, for the web page.
//!
//! ```text
//! {"method": "tiles.solve", "params": {...}, "lang": "zh"}  -->  {"value": ...} or {"error": "..."}
//! ```
//!
//! `page/engine/protocol.d.ts` lists the methods. Each request names its board by ID, so the page may
//! end the worker at any moment and lose nothing. Cells are numbered in reading order, from 0.

#[cfg(target_family = "wasm")]
mod browser;
mod call;
mod game;
mod input;
mod logic;
mod maze;
mod mines;
mod tiles;

use gridwise::catalogue::page as say;
use gridwise::{Error, Lang, Result, Size};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use call::Call;
pub use call::Host;

#[derive(Deserialize)]
struct Request<'a> {
    method: &'a str,
    #[serde(borrow)]
    params: &'a RawValue,
    lang: &'a str,
    /// The size of the file, if it is a picture. Its bytes are then RGBA pixels.
    picture: Option<Size>,
}

/// Answers one request, which may come with the bytes of a `file`.
pub fn answer(request: &str, file: Option<&[u8]>, host: Host) -> String {
    let (lang, outcome) = match serde_json::from_str::<Request>(request) {
        Ok(request) => {
            let lang = Lang::of_locale(request.lang);
            let call = Call::new(lang, file, request.picture, host);
            (lang, dispatch(request.method, request.params, &call))
        }
        Err(cause) => (Lang::En, Err(bad_request(cause))),
    };
    match outcome {
        Ok(value) => format!(r#"{{"value":{value}}}"#),
        Err(error) => {
            let message = call::sentence(&error.describe(), lang);
            serde_json::json!({ "error": message }).to_string()
        }
    }
}

fn dispatch(method: &str, params: &RawValue, call: &Call) -> Result<String> {
    match method {
        "mines.presets" => run(mines::presets, params, call),
        "mines.deal" => run(mines::deal, params, call),
        "mines.turn" => run(game::turn::<gridwise::mines::Play>, params, call),
        "mines.read" => run(mines::read, params, call),
        "mines.build" => run(mines::build, params, call),
        "mines.solve" => run(mines::solve, params, call),
        "mines.odds" => run(mines::odds, params, call),
        "mines.guess" => run(mines::guess, params, call),

        "tiles.turn" => run(game::turn::<gridwise::tiles::Play>, params, call),
        "tiles.read" => run(tiles::read, params, call),
        "tiles.build" => run(tiles::build, params, call),
        "tiles.goal" => run(tiles::goal, params, call),
        "tiles.generate" => run(tiles::generate, params, call),
        "tiles.solve" => run(tiles::solve, params, call),

        "maze.turn" => run(game::turn::<gridwise::maze::Play>, params, call),
        "maze.read" => run(maze::read, params, call),
        "maze.blank" => run(maze::blank, params, call),
        "maze.edit" => run(maze::edit, params, call),
        "maze.generators" => run(maze::generators, params, call),
        "maze.generate" => run(maze::generate, params, call),
        "maze.solve" => run(maze::solve, params, call),
        "maze.compare" => run(maze::compare, params, call),

        "logic.turn" => run(game::turn::<gridwise::logic::Play>, params, call),
        "logic.bingo" => run(logic::bingo, params, call),
        "logic.decode" => run(logic::decode, params, call),
        "logic.read" => run(logic::read, params, call),
        "logic.generate" => run(logic::generate, params, call),
        "logic.solve" => run(logic::solve, params, call),
        "logic.explain" => run(logic::explain, params, call),
        _ => Err(bad_request(method)),
    }
}

fn run<Params: DeserializeOwned, Answer: serde::Serialize>(
    method: impl FnOnce(Params, &Call) -> Result<Answer>,
    params: &RawValue,
    call: &Call,
) -> Result<String> {
    let params = serde_json::from_str(params.get()).map_err(bad_request)?;
    serde_json::to_string(&method(params, call)?).map_err(bad_request)
}

fn bad_request(cause: impl ToString) -> Error {
    Error::invalid(say::bad_request(cause.to_string()))
}
