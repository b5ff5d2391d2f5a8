//! Mazes in pictures: light is open and dark is wall.

#[cfg(feature = "pictures")]
mod decode;
mod format;
mod frame;
mod shades;

#[cfg(feature = "pictures")]
pub(super) use decode::decode;
pub(super) use format::Format;
pub(super) use frame::Frame;
pub use shades::Pixels;

use super::board::check_size;
use super::ends::{self, Marks};
use super::{Maze, Unit};
use crate::catalogue::maze as say;
use crate::grid::BitGrid;
use crate::{Error, Result, Size};

impl Maze {
    /// The maze in a decoded picture, whose `bytes` are its pixels in reading order.
    ///
    /// Corridors may be many pixels wide. A margin round the outer wall counts as wall, and the ends
    /// are the middles of that wall's two gaps.
    ///
    /// ```
    /// use gridwise::maze::{Maze, Pixels};
    /// use gridwise::{Cell, Size};
    ///
    /// let grey = [0, 255, 0, 0, 255, 0, 0, 255, 0];
    /// let maze = Maze::from_pixels(Size::new(3, 3), &grey, Pixels::Grey)?;
    /// assert_eq!(maze.goal(), Cell::new(2, 1));
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn from_pixels(size: Size, bytes: &[u8], pixels: Pixels) -> Result<Self> {
        Ok(Self::of_picture(
            walls_of_pixels(size, bytes, pixels)?,
            Marks::default(),
        ))
    }

    /// The margin stays open if one of the `wanted` ends is in it.
    pub(super) fn of_picture(walls: BitGrid, wanted: Marks) -> Self {
        let mut maze = Self::of_walls(walls, Unit::Pixels);
        maze.frame = Frame::find(&maze.walls);
        (maze.start, maze.goal) = ends::choose(&maze, Marks::default());
        maze.frame = maze.frame.filter(|frame| {
            [wanted.start, wanted.goal]
                .iter()
                .flatten()
                .all(|&end| frame.contains(end))
        });
        if let Some(frame) = maze.frame {
            frame.seal(&mut maze.walls);
        }
        maze
    }
}

fn walls_of_pixels(size: Size, bytes: &[u8], pixels: Pixels) -> Result<BitGrid> {
    let expected = check_size(size)?.area() * pixels.bytes();
    if bytes.len() != expected {
        return Err(Error::invalid(say::wrong_pixel_count(
            size,
            expected,
            bytes.len(),
        )));
    }
    shades::dark_pixels(|sorter| {
        bytes
            .chunks(size.cols * pixels.bytes())
            .for_each(|row| sorter.push_row(row, pixels));
        Ok(())
    })
}

#[cfg(not(feature = "pictures"))]
pub(super) fn decode(_: impl std::io::Read, _: Format, _: &crate::Budget) -> Result<BitGrid> {
    Err(Error::invalid(say::pictures_not_built()))
}
