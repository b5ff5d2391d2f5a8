//! A save, spelt as the fields of a link: `moves=5_5.f_1_2&category=...&id=mines1-9x9-...`.

use gridwise::catalogue::page as say;
use gridwise::game::{Game, Rules};
use gridwise::{Error, ErrorCode, Result};
use serde::{Deserialize, Serialize};

use crate::bad_request;

/// Every field but the ID may be missing or empty.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    id: String,
    category: String,
    moves: String,
    undone: String,
    milliseconds: String,
    assisted: String,
    /// Set for a board that the page has just dealt. Any other was chosen, and has its own records.
    #[serde(skip_serializing)]
    dealt: String,
}

/// Version 1 of what [`Game::save`] writes, which every later release loads.
#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    board: String,
    category: String,
    moves: Vec<String>,
    undone: Vec<String>,
    milliseconds: u64,
    assisted: bool,
}

impl Saved {
    pub fn of<R: Rules>(game: &Game<R>) -> Result<Self> {
        let save: Save = serde_json::from_str(&game.save()).map_err(bad_request)?;
        Ok(Self {
            id: save.board,
            category: save.category,
            moves: join(&save.moves),
            undone: join(&save.undone),
            milliseconds: match save.milliseconds {
                0 => String::new(),
                time => time.to_string(),
            },
            assisted: if save.assisted { "1" } else { "" }.to_owned(),
            dealt: String::new(),
        })
    }

    pub fn load<R: Rules>(&self) -> Result<Game<R>> {
        let mut fresh = Game::<R>::from_id(&self.id)?;
        if self.dealt.is_empty() {
            fresh.set_apart("given");
        }
        let bad_time = |_| Error::new(ErrorCode::Damaged, say::link_bad_number("milliseconds"));
        let save = Save {
            version: 1,
            board: fresh.id(),
            category: match self.category.as_str() {
                "" => fresh.category().to_owned(),
                given => given.to_owned(),
            },
            moves: split(&self.moves),
            undone: split(&self.undone),
            milliseconds: match self.milliseconds.as_str() {
                "" => 0,
                given => given.parse().map_err(bad_time)?,
            },
            assisted: !self.assisted.is_empty(),
        };
        Game::load(&serde_json::to_string(&save).map_err(bad_request)?)
    }
}

/// A link carries `.` and `_` as they are, and would spell out a comma.
fn join(moves: &[String]) -> String {
    moves.join(".").replace(' ', "_")
}

fn split(moves: &str) -> Vec<String> {
    let moves = moves.split_terminator('.');
    moves.map(|text| text.replace('_', " ")).collect()
}
