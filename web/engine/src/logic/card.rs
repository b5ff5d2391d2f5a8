//! Cards that are typed or generated, and the statements on them.

use gridwise::logic::{self, Difficulty, GenerateOptions, Puzzle, Statement};
use gridwise::{Error, Place, Result, Size, text};
use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::input::{self, Nothing, Text, drawable, numbers};
use crate::{Call, bad_request};

#[derive(Deserialize)]
pub struct Wanted {
    size: Size,
    difficulty: String,
    seed: u64,
}

#[derive(Serialize)]
pub struct Card {
    id: String,
    size: Size,
    cells: Vec<Option<Words>>,
    rules: Vec<Words>,
    text: String,
}

#[derive(Serialize)]
struct Words {
    wording: String,
    text: String,
}

/// A fault is an answer rather than an error, since the editor shows it in place.
#[derive(Serialize)]
pub struct Parsed {
    card: Option<Card>,
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    message: String,
    line: usize,
    column: usize,
    width: usize,
}

/// Statements, as the numbers of their cells and their places among the rules.
#[derive(Default, Serialize)]
pub struct Cited {
    cells: Vec<usize>,
    rules: Vec<usize>,
}

impl Card {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let size = drawable(puzzle.size(), LONGEST_SIDE)?;
        let words = |statement: &Statement| Words {
            wording: statement.wording().to_owned(),
            text: statement.text().to_owned(),
        };
        Ok(Self {
            id: puzzle.id(),
            size,
            cells: size
                .cells()
                .map(|cell| puzzle.statement_at(cell).map(words))
                .collect(),
            rules: puzzle.rules().map(words).collect(),
            text: puzzle.to_string(),
        })
    }
}

impl Cited {
    pub fn of(puzzle: &Puzzle, statements: &[Statement]) -> Self {
        let lines: Vec<usize> = puzzle.rules().map(Statement::line).collect();
        let rules = statements
            .iter()
            .filter(|statement| statement.cell().is_none());
        Self {
            cells: numbers(puzzle.size(), statements.iter().filter_map(Statement::cell)),
            rules: rules
                .filter_map(|rule| lines.binary_search(&rule.line()).ok())
                .collect(),
        }
    }
}

pub fn bingo(_: Nothing, call: &Call) -> Result<Card> {
    Card::of(&Puzzle::bingo(call.lang))
}

pub fn decode(pasted: Text, call: &Call) -> Result<String> {
    text::decode(input::bytes(&pasted.text, call)?)
}

pub fn read(typed: Text, call: &Call) -> Result<Parsed> {
    let fault = |error: Error| {
        let Place { line, column } = error.place().unwrap_or(Place::new(1, 1));
        Fault {
            message: call.say(error.describe()),
            line,
            column,
            width: error.width(),
        }
    };
    Ok(
        match typed.text.parse().and_then(|puzzle| Card::of(&puzzle)) {
            Ok(card) => Parsed {
                card: Some(card),
                fault: None,
            },
            Err(error) => Parsed {
                card: None,
                fault: Some(fault(error)),
            },
        },
    )
}

pub fn generate(wanted: Wanted, call: &Call) -> Result<Card> {
    let mut options = GenerateOptions::default();
    (options.size, options.seed, options.lang) = (wanted.size, wanted.seed, call.lang);
    options.difficulty = match wanted.difficulty.as_str() {
        "easy" => Difficulty::Easy,
        "medium" => Difficulty::Medium,
        "hard" => Difficulty::Hard,
        _ => return Err(bad_request("difficulty")),
    };
    Card::of(&logic::generate(&options, &call.budget)?.puzzle)
}
