//! Moves, and the three ways of writing them.

use std::fmt;

use super::Board;
use crate::catalogue::{common, quoted, tiles as say};
use crate::text::fold;
use crate::{Cell, Error, ErrorCode, Message, Result, Size};

/// The direction in which the blank goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The blank goes up, so a tile slides down.
    Up,
    /// The blank goes down, so a tile slides up.
    Down,
    /// The blank goes left, so a tile slides right.
    Left,
    /// The blank goes right, so a tile slides left.
    Right,
}

impl Move {
    /// The four moves.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// `u`, `d`, `l` or `r`.
    pub const fn letter(self) -> char {
        ['u', 'd', 'l', 'r'][self as usize]
    }

    /// The move with this [`letter`](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }

    /// The direction in words.
    pub fn describe(self) -> Message {
        match self {
            Self::Up => say::up(),
            Self::Down => say::down(),
            Self::Left => say::left(),
            Self::Right => say::right(),
        }
    }

    /// Where this move leads from `cell`, if that is on the board.
    #[inline]
    pub(super) fn next_cell(self, size: Size, cell: Cell) -> Option<Cell> {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize];
        size.step(cell, down, right)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A way of writing moves.
///
/// ```
/// use gridwise::tiles::{Board, Notation};
///
/// let board = Board::from_rows(&[[0, 1], [3, 2]])?;
/// let moves = Notation::Blank.read(&board, "rd")?;
/// assert_eq!(Notation::Tile.write(&board, &moves), "lu");
/// assert_eq!(Notation::Number.write(&board, &moves), "1 2");
/// # Ok::<(), gridwise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The directions in which the blank goes.
    #[default]
    Blank,
    /// The directions in which the tiles slide.
    Tile,
    /// The numbers of the tiles that slide.
    Number,
}

impl Notation {
    /// The text of `moves`, made from `board`. Numbers end at a move that leaves the board.
    pub fn write(self, board: &Board, moves: &[Move]) -> String {
        match self {
            Self::Blank => moves.iter().map(|step| step.letter()).collect(),
            Self::Tile => moves.iter().map(|step| step.opposite().letter()).collect(),
            Self::Number => write_numbers(board.clone(), moves),
        }
    }

    /// The moves that `text` makes from `board`. Spaces and commas may separate them, and `#`
    /// starts a comment.
    ///
    /// A number whose tile is not beside the blank is an [`ErrorCode::IllegalMove`]. Directions are
    /// read even if they leave the board: [`check`](super::check()) finds that.
    pub fn read(self, board: &Board, text: &str) -> Result<Vec<Move>> {
        let text: String = text.chars().map(fold).collect();
        let words = text
            .lines()
            .filter_map(|line| line.split('#').next())
            .flat_map(|line| line.split(|symbol: char| symbol == ',' || symbol.is_whitespace()))
            .filter(|word| !word.is_empty());
        if self == Self::Number {
            return read_numbers(board.clone(), words);
        }
        let read_letter = |(index, letter)| match Move::from_letter(letter) {
            Some(step) if self == Self::Tile => Ok(step.opposite()),
            Some(step) => Ok(step),
            None => Err(not_a_move(index, &letter.to_string(), say::a_direction())),
        };
        words
            .flat_map(str::chars)
            .enumerate()
            .map(read_letter)
            .collect()
    }
}

fn write_numbers(mut board: Board, moves: &[Move]) -> String {
    let mut text = String::new();
    for tile in moves.iter().map_while(|&step| board.slide(step)) {
        text += &tile.to_string();
        text.push(' ');
    }
    text.pop();
    text
}

fn read_numbers<'a>(mut board: Board, words: impl Iterator<Item = &'a str>) -> Result<Vec<Move>> {
    let read_number = |(index, word): (usize, &str)| {
        let tile = word.parse::<u16>().ok();
        let tile = tile.filter(|&tile| (1..board.tiles().len()).contains(&tile.into()));
        let tile = tile.ok_or_else(|| not_a_move(index, word, say::a_tile_number()))?;
        let slides_it = |step: &Move| {
            let next = step.next_cell(board.size(), board.blank());
            next.and_then(|cell| board.get(cell)) == Some(tile)
        };
        let step = Move::ALL
            .into_iter()
            .find(slides_it)
            .ok_or_else(|| Error::new(ErrorCode::IllegalMove, say::not_beside(index + 1, tile)))?;
        board.slide(step);
        Ok(step)
    };
    words.enumerate().map(read_number).collect()
}

fn not_a_move(index: usize, found: &str, expected: Message) -> Error {
    let cause = common::found_expected(quoted(found), expected);
    Error::new(ErrorCode::BadSymbol, say::at_move(index + 1, cause))
}
