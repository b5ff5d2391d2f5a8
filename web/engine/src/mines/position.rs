//! Positions, pasted or painted.

use gridwise::mines::{Layout, Legend, Position, Square, read_with_legend};
use gridwise::{Grid, Result, Size};
use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use crate::input::{self, Read, drawable};
use crate::{Call, bad_request};

#[derive(Deserialize)]
pub struct Pasted {
    text: String,
    #[serde(default)]
    legend: String,
}

#[derive(Serialize, Deserialize)]
pub struct Sketch {
    size: Size,
    squares: String,
    total: Option<usize>,
}

#[derive(Serialize)]
pub struct View {
    id: String,
    #[serde(flatten)]
    sketch: Sketch,
    text: String,
}

pub fn read(pasted: Pasted, call: &Call) -> Result<Read<View>> {
    let legend: Legend = match pasted.legend.trim() {
        "" => Legend::default(),
        given => given.parse()?,
    };
    let bytes = input::bytes(&pasted.text, call)?;
    let (position, note) = input::first_case(|options| read_with_legend(bytes, options, &legend))
        .or_else(|error| match Layout::from_mbf(bytes) {
        Ok(layout) => Ok((Position::from(&layout), None)),
        Err(_) => Err(error),
    })?;
    Ok(Read {
        board: view(&position)?,
        note: note.map(|note| call.say(note)),
    })
}

pub fn build(sketch: Sketch, _: &Call) -> Result<View> {
    let size = drawable(sketch.size, LONGEST_SIDE)?;
    let squares: Vec<Square> = sketch
        .squares
        .chars()
        .map_while(Square::from_symbol)
        .collect();
    if squares.len() != size.area() {
        return Err(bad_request("squares"));
    }
    let position = Position::new(Grid::from_fn(size, |cell| squares[size.index(cell)]))?;
    view(&position.with_total(sketch.total))
}

fn view(position: &Position) -> Result<View> {
    let sketch = Sketch {
        size: drawable(position.size(), LONGEST_SIDE)?,
        squares: position.rows().collect(),
        total: position.total(),
    };
    Ok(View {
        id: position.id(),
        sketch,
        text: position.to_string(),
    })
}
