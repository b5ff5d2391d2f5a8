//! Mazes: shortest paths on grids, and mazes to find them in.

mod board;
mod check;
mod direction;
mod distances;
mod ends;
mod generate;
mod groups;
mod id;
mod length;
mod lines;
mod path;
mod picture;
mod play;
mod search;
mod solve;
mod walls;

pub use board::{MAX_CELLS, MAX_SIDE, Maze, Unit};
pub use check::check;
pub use distances::distances;
pub use generate::{GenerateOptions, Generator, generate};
pub use length::{Length, Moves};
pub use path::Path;
pub use picture::Pixels;
pub use play::*;
pub use solve::{Algorithm, Obstacle, Options, Solution, Status, solve};
