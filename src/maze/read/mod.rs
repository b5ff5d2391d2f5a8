//! Reading mazes: matrices, character art, Moving AI maps, IDs, our own SVG, and pictures.
//!
//! Each format has a file that makes a [`Draft`]. This one tells the formats apart and then settles
//! the ends.

mod ahead;
mod art;
mod blocks;
mod matrix;
mod moving_ai;
mod thin;

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::str::FromStr;

use self::ahead::Ahead;
use super::ends::{self, Marks};
use super::{Maze, Moves, Unit, distances, draw, picture};
use crate::catalogue::{maze as say, text};
use crate::grid::BitGrid;
use crate::text::{Matrices, ReadOptions, Row, only_case};
use crate::{Budget, Cell, Error, ErrorCode, Place, Result};

/// The mazes in `source`, in any format, one at a time.
///
/// A bad case is an `Err`, and reading goes on if the next case's start is certain.
///
/// ```
/// use gridwise::Cell;
/// use gridwise::maze;
/// use gridwise::text::ReadOptions;
///
/// let text = "2 3\n0 1 0\n0 0 0\n\n#####\n#S E#\n#####\n";
/// let mazes: Vec<_> = maze::read(text.as_bytes(), &ReadOptions::default()).collect::<Result<_, _>>()?;
/// assert_eq!(mazes[1].goal(), Cell::new(1, 3));
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn read<'a>(source: impl Read + 'a, options: &ReadOptions) -> Mazes<'a> {
    Mazes {
        unopened: Some(Box::new(source)),
        text: None,
        options: options.clone(),
        budget: Budget::default(),
        wanted: Marks::default(),
        moves: None,
        cases: 0,
        announced: None,
        has_read_matrix: false,
        art_had_header: false,
    }
}

/// The iterator that [`read`] gives.
pub struct Mazes<'a> {
    unopened: Option<Box<dyn Read + 'a>>,
    /// The text being read, until it ends.
    text: Option<Matrices<'a>>,
    options: ReadOptions,
    budget: Budget,
    wanted: Marks,
    moves: Option<Moves>,
    cases: usize,
    /// The count of cases above the first art, and its place.
    announced: Option<(usize, Place)>,
    /// Then the matrix reader sees the end too, to check its count of cases.
    has_read_matrix: bool,
    /// Then `0 0` ends the input.
    art_had_header: bool,
}

impl<'a> Mazes<'a> {
    /// Uses whichever of these ends is given, in place of the file's own.
    #[must_use]
    pub fn with_ends(mut self, start: Option<Cell>, goal: Option<Cell>) -> Self {
        self.wanted = Marks { start, goal };
        self
    }

    /// Uses these moves, in place of the format's own.
    #[must_use]
    pub fn with_moves(mut self, moves: Moves) -> Self {
        self.moves = Some(moves);
        self
    }

    /// Decodes pictures under `budget`, and reports progress to it.
    #[must_use]
    pub fn with_budget(mut self, budget: &Budget) -> Self {
        self.budget = budget.clone();
        self
    }

    /// Gives the one maze of a picture, or else gets ready to read text.
    fn open(&mut self, source: Box<dyn Read + 'a>) -> Result<Option<Draft>> {
        let failed = |cause| Error::new(ErrorCode::Io, text::read_failed(cause));
        let (head, rest) = split_head(source).map_err(failed)?;
        let format = picture::Format::of(&head);
        let whole = Cursor::new(head).chain(rest);
        let Some(format) = format else {
            self.text = Some(Matrices::new(whole, matrix::dialect(), &self.options));
            return Ok(None);
        };
        let walls = picture::decode(whole, format, &self.budget)?;
        Ok(Some(Draft::Settled(Maze::of_picture(walls, self.wanted))))
    }

    fn next_draft(&mut self) -> Result<Option<Draft>> {
        if let Some(source) = self.unopened.take()
            && let Some(picture) = self.open(source)?
        {
            return Ok(Some(picture));
        }
        // Taken out, so that a fault which leaves the next case's start in doubt ends the reading.
        let Some(mut text) = self.text.take().filter(|text| !text.has_ended()) else {
            return Ok(None);
        };
        let draft = match ahead::look(text.rows(), &self.options)? {
            Ahead::Art { header, count } => {
                self.art_had_header = header.is_some();
                self.announced = self.announced.or(count.filter(|_| self.cases == 0));
                art::read(text.rows(), header)?
            }
            Ahead::Map => moving_ai::read(&mut text)?,
            Ahead::Svg => draw::read_svg(text.rows()).map(Draft::Settled),
            Ahead::Zeros if self.art_had_header => return self.finish(),
            Ahead::End if self.cases > 0 && !self.has_read_matrix => return self.finish(),
            _ => {
                (self.has_read_matrix, self.art_had_header) = (true, false);
                let Some(draft) = matrix::read(&mut text) else {
                    return Ok(None);
                };
                draft
            }
        };
        self.text = Some(text);
        draft.map(Some)
    }

    fn finish(&self) -> Result<Option<Draft>> {
        match self.announced {
            Some((count, place)) if self.cases < count => Err(Error::new(
                ErrorCode::RowCount,
                text::missing_cases(count, self.cases),
            )
            .at(place)),
            _ => Ok(None),
        }
    }

    fn settle(&self, draft: Draft) -> Result<Maze> {
        let (mut maze, goals) = match draft {
            Draft::Settled(maze) => (maze, Vec::new()),
            Draft::Marked(walls, unit, Found { start, goals }) => {
                let mut maze = Maze::of_walls(walls, unit);
                let goal = goals.first().copied();
                (maze.start, maze.goal) = ends::choose(&maze, Marks { start, goal });
                (maze, goals)
            }
        };
        maze.moves = self.moves.unwrap_or(maze.moves);
        let Marks { start, goal } = self.wanted;
        maze.set_ends(start.unwrap_or(maze.start), goal.unwrap_or(maze.goal))?;
        if goal.is_none() && goals.len() > 1 {
            // Micromouse files mark all four rooms of the centre.
            let distance = distances(&maze, &self.budget)?;
            let reached = goals
                .iter()
                .filter_map(|&goal| Some((distance[goal]?, goal)));
            maze.goal = reached.min().map_or(maze.goal, |(_, nearest)| nearest);
            self.options
                .note(&say::nearest_goal(goals.len(), maze.goal));
        }
        Ok(maze)
    }
}

impl Iterator for Mazes<'_> {
    type Item = Result<Maze>;

    fn next(&mut self) -> Option<Result<Maze>> {
        let draft = self.next_draft().transpose()?;
        self.cases += 1;
        Some(draft.and_then(|draft| self.settle(draft)))
    }
}

impl FromStr for Maze {
    type Err = Error;

    /// Reads exactly one maze, in any text format.
    fn from_str(text: &str) -> Result<Self> {
        only_case(read(text.as_bytes(), &ReadOptions::default()))
    }
}

/// Enough of `source` to tell a picture by, and the rest. Text never waits for more than it sent.
fn split_head<R: Read>(source: R) -> io::Result<(Vec<u8>, R)> {
    let mut source = BufReader::with_capacity(1 << 16, source);
    let mut head = Vec::new();
    while picture::Format::needs_more(&head) && !source.fill_buf()?.is_empty() {
        head.extend_from_slice(source.buffer());
        source.consume(source.buffer().len());
    }
    Ok((head, source.into_inner()))
}

/// A maze as its format gives it.
enum Draft {
    Settled(Maze),
    Marked(BitGrid, Unit, Found),
}

/// The marks found so far.
#[derive(Default)]
struct Found {
    start: Option<Cell>,
    goals: Vec<Cell>,
}

impl Found {
    /// Notes `symbol`, which stands for `cell`, if it is a mark.
    fn note(&mut self, symbol: u8, cell: Cell, place: impl FnOnce() -> Place) -> Result<()> {
        match (symbol, self.start) {
            (b'S', None) => self.start = Some(cell),
            (b'S', Some(first)) => {
                return Err(Error::new(ErrorCode::Duplicate, say::second_start(first)).at(place()));
            }
            (b'E' | b'G' | b'T', _) => self.goals.push(cell),
            _ => {}
        }
        Ok(())
    }

    /// Notes the marks among the `symbols` of the row numbered `index`.
    fn note_row(
        &mut self,
        symbols: &[u8],
        index: usize,
        place: impl Fn(usize) -> Place,
    ) -> Result<()> {
        // Marks are the only letters, and most rows have none.
        if symbols.iter().copied().fold(0, u8::max) < b'A' {
            return Ok(());
        }
        let mut symbols = symbols.iter().enumerate();
        symbols
            .try_for_each(|(col, &symbol)| self.note(symbol, Cell::new(index, col), || place(col)))
    }
}

fn is_mark(symbol: char) -> bool {
    matches!(symbol, 'S' | 'E' | 'G' | 'T')
}

/// Where in the file the symbol numbered `index` of `row` stands, separators not counted.
fn place_of_symbol(row: &Row, index: usize) -> Place {
    row.symbols()
        .nth(index)
        .map_or(row.end(), |(offset, _)| row.place(offset))
}
