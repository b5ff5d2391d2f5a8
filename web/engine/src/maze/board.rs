//! Mazes that are read, generated or drawn.

use gridwise::maze::{self, GenerateOptions, Generator, Maze, Moves, Pixels};
use gridwise::{Result, Size};
use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::input::{self, Nothing, Read, Text, drawable};
use crate::{Call, bad_request};

#[derive(Deserialize)]
pub struct Blank {
    size: Size,
}

#[derive(Deserialize)]
pub struct Edit {
    id: String,
    #[serde(default)]
    build: Vec<usize>,
    #[serde(default)]
    clear: Vec<usize>,
    start: Option<usize>,
    goal: Option<usize>,
    diagonals: Option<bool>,
}

#[derive(Deserialize)]
pub struct Wanted {
    size: Size,
    algorithm: String,
    braid: f64,
    seed: u64,
}

#[derive(Serialize)]
pub struct View {
    id: String,
    size: Size,
    walls: String,
    start: usize,
    goal: usize,
    diagonals: bool,
}

impl View {
    pub fn of(maze: &Maze) -> Result<Self> {
        drawable(maze.size(), LONGEST_SIDE)?;
        let blocks = maze.to_blocks();
        let size = drawable(blocks.size(), LONGEST_SIDE)?;
        Ok(Self {
            id: maze.id(),
            size,
            walls: size
                .cells()
                .map(|cell| if blocks.is_wall(cell) { '1' } else { '0' })
                .collect(),
            start: size.index(blocks.start()),
            goal: size.index(blocks.goal()),
            diagonals: maze.moves() == Moves::Eight,
        })
    }
}

pub fn read(pasted: Text, call: &Call) -> Result<Read<View>> {
    let bytes = call.file.unwrap_or(pasted.text.as_bytes());
    let (maze, note) = match call.picture {
        Some(size) => (
            Maze::from_pixels(drawable(size, LONGEST_SIDE)?, bytes, Pixels::Rgba)?,
            None,
        ),
        None => input::first_case(|options| maze::read(bytes, options))?,
    };
    Ok(Read {
        board: View::of(&maze)?,
        note: note.map(|note| call.say(note)),
    })
}

pub fn blank(blank: Blank, _: &Call) -> Result<View> {
    View::of(&Maze::from_fn(drawable(blank.size, LONGEST_SIDE)?, |_| {
        false
    })?)
}

pub fn edit(edit: Edit, _: &Call) -> Result<View> {
    let mut maze = Maze::from_id(&edit.id)?.to_blocks();
    let size = maze.size();
    for (cells, is_wall) in [(edit.build, true), (edit.clear, false)] {
        for cell in cells {
            maze.set_wall(size.cell(cell), is_wall)?;
        }
    }
    let start = edit.start.map_or(maze.start(), |cell| size.cell(cell));
    let goal = edit.goal.map_or(maze.goal(), |cell| size.cell(cell));
    maze.set_ends(start, goal)?;
    if let Some(diagonals) = edit.diagonals {
        maze.set_moves(if diagonals { Moves::Eight } else { Moves::Four });
    }
    View::of(&maze)
}

pub fn generators(_: Nothing, call: &Call) -> Result<Vec<(&'static str, String)>> {
    let named = |generator: &Generator| (generator.name(), call.say(generator.describe()));
    Ok(Generator::ALL.iter().map(named).collect())
}

pub fn generate(wanted: Wanted, call: &Call) -> Result<View> {
    let algorithm = Generator::ALL
        .iter()
        .find(|generator| generator.name() == wanted.algorithm);
    let mut options = GenerateOptions::default();
    options.size = drawable(wanted.size, (LONGEST_SIDE - 1) / 2)?;
    options.algorithm = *algorithm.ok_or_else(|| bad_request("algorithm"))?;
    options.braid = wanted.braid;
    options.seed = wanted.seed;
    View::of(&maze::generate(&options, &call.budget)?)
}
