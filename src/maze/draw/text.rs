//! Mazes as text that reads back.

use std::fmt::{self, Display, Write};

use crate::grid::BitGrid;
use crate::maze::ends::{self, Marks};
use crate::maze::picture::Frame;
use crate::maze::{Maze, Path, Unit};
use crate::{Cell, Size};

/// A way to write a maze as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// A `rows cols` header, then spaced `0` for open and `1` for wall. It shows no path.
    Matrix,
    /// `#` for wall, and `o` for the path.
    #[default]
    Art,
    /// `+---+` and `|` for walls, and `*` for the path; it reads back in rooms. A maze that is not
    /// made of rooms is written as [`Art`](Self::Art).
    Thin,
}

impl Maze {
    /// The maze as lines of text, each ended by a newline.
    ///
    /// The ends are marked `S` and `E` if a path is shown or they are not the default ones. Text
    /// cannot show an end on a wall, two ends on one cell, or the moves; an [`id`](Self::id) can.
    ///
    /// ```
    /// use gridwise::maze::{Maze, Style};
    ///
    /// let maze: Maze = ".#\n..".parse()?;
    /// assert_eq!(maze.display(Style::Matrix, None).to_string(), "2 2\n0 1\n0 0\n");
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn display<'a>(&'a self, style: Style, path: Option<&'a Path>) -> impl Display + 'a {
        fmt::from_fn(move |f| {
            let is_thin = style == Style::Thin && self.is_packed();
            let blocks;
            let maze = if self.unit == Unit::Rooms && !is_thin || self.frame.is_some() {
                blocks = Maze {
                    frame: None,
                    ..self.to_blocks()
                };
                &blocks
            } else {
                self
            };
            let is_marked = (path.is_some() && style != Style::Matrix)
                || ends::choose(maze, Marks::default()) != (maze.start, maze.goal);
            let marks =
                [(maze.goal, 'E'), (maze.start, 'S')].map(|(end, mark)| (maze.block_of(end), mark));
            let marks = marks
                .into_iter()
                .filter(|&(end, _)| is_marked && !maze.walls.get(end))
                .collect();
            let page = Page {
                walls: &maze.walls,
                trail: path.map(|_| self.trail(path)),
                marks,
            };
            match style {
                Style::Matrix => page.matrix(f),
                _ if is_thin => page.thin(f),
                _ => page.art(f),
            }
        })
    }
}

impl Display for Maze {
    /// Art, with thin walls if the maze has them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if self.unit == Unit::Rooms {
            Style::Thin
        } else {
            Style::Art
        };
        self.display(style, None).fmt(f)
    }
}

struct Page<'a> {
    walls: &'a BitGrid,
    trail: Option<BitGrid>,
    /// Where two share a block, the last is shown.
    marks: Vec<(Cell, char)>,
}

impl Page<'_> {
    /// One byte for each block of `row`.
    fn symbols(&self, row: usize, [wall, floor, trail]: [u8; 3]) -> Vec<u8> {
        let cols = self.walls.size().cols;
        let mut symbols = vec![floor; cols];
        let mut paint = |words: &[u64], ink: u8| {
            for (run, word) in symbols.chunks_mut(64).zip(words) {
                for (bit, symbol) in run.iter_mut().enumerate() {
                    *symbol = if word >> bit & 1 == 1 { ink } else { *symbol };
                }
            }
        };
        paint(self.trail.as_ref().map_or(&[], |path| path.row(row)), trail);
        paint(self.walls.row(row), wall);
        for &(end, mark) in self.marks.iter().filter(|(end, _)| end.row == row) {
            symbols[end.col] = mark as u8;
        }
        symbols
    }

    fn matrix(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.walls.size();
        writeln!(f, "{rows} {cols}")?;
        (0..rows).try_for_each(|row| {
            let spaced = self
                .symbols(row, *b"100")
                .into_iter()
                .flat_map(|symbol| [symbol, b' ']);
            write_line(f, &spaced.collect::<Vec<u8>>())
        })
    }

    fn art(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.walls.size();
        // Spaces are easier on the eye, but only walls all round keep the art's shape.
        let is_walled = ends::gaps(self.walls, Frame::whole(size)).is_some()
            && (0..size.rows).all(|row| self.walls.row(row).iter().any(|&word| word != 0));
        let symbols = if is_walled { *b"# o" } else { *b"#.o" };
        (0..size.rows).try_for_each(|row| write_line(f, &self.symbols(row, symbols)))
    }

    fn thin(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.walls.size().rows {
            let mut line = Vec::new();
            for (col, symbol) in self.symbols(row, *b"# *").into_iter().enumerate() {
                match (row % 2, col % 2, symbol) {
                    (0, 0, _) => line.push(b'+'),
                    (0, _, b'#') => line.extend(b"---"),
                    (_, 0, b'#') => line.push(b'|'),
                    (_, 0, _) => line.push(symbol),
                    _ => line.extend([b' ', symbol, b' ']),
                }
            }
            // A blank line would end the maze when it is read back.
            if line.trim_ascii().is_empty() {
                line[2] = b'.';
            }
            write_line(f, &line)?;
        }
        Ok(())
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, ascii: &[u8]) -> fmt::Result {
    f.write_str(str::from_utf8(ascii.trim_ascii_end()).map_err(|_| fmt::Error)?)?;
    f.write_char('\n')
}
