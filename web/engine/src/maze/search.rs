//! A shortest path, and how each textbook algorithm comes to one.

use gridwise::maze::{self, Algorithm, Maze, Options, Solution, Status, Unit};
use gridwise::{Cell, Result, Size};
use serde::Serialize;

use crate::Call;
use crate::input::{Named, numbers};

#[derive(Serialize)]
pub struct Route {
    found: bool,
    summary: String,
    corners: Vec<usize>,
}

#[derive(Serialize)]
pub struct Search {
    name: String,
    corners: Vec<usize>,
    order: Vec<usize>,
}

pub fn solve(named: Named, call: &Call) -> Result<Route> {
    let maze = Maze::from_id(&named.id)?;
    let solution = maze::solve(&maze, &Options::default(), &call.budget);
    Ok(Route {
        found: solution.status == Status::Solved,
        summary: call.say(solution.describe()),
        corners: corners(&maze, &solution),
    })
}

pub fn compare(named: Named, call: &Call) -> Result<Vec<Search>> {
    let maze = Maze::from_id(&named.id)?;
    let search = |&algorithm: &Algorithm| {
        let mut options = Options::default();
        (options.algorithm, options.record) = (algorithm, true);
        let solution = maze::solve(&maze, &options, &call.budget);
        if let Some(stop) = solution.stopped {
            return Err(stop.into());
        }
        Ok(Search {
            name: call.say(algorithm.describe()),
            corners: corners(&maze, &solution),
            order: drawn(&maze, solution.order),
        })
    };
    let textbook = Algorithm::ALL
        .iter()
        .filter(|&&algorithm| algorithm != Algorithm::Auto);
    textbook.map(search).collect()
}

fn corners(maze: &Maze, solution: &Solution) -> Vec<usize> {
    drawn(maze, solution.path.iter().flat_map(|path| path.corners()))
}

/// The numbers of the blocks that `cells` are drawn as.
fn drawn(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    let size = maze.size();
    if maze.unit() != Unit::Rooms {
        return numbers(size, cells);
    }
    let blocks = cells
        .into_iter()
        .map(|room| Cell::new(2 * room.row + 1, 2 * room.col + 1));
    numbers(Size::new(2 * size.rows + 1, 2 * size.cols + 1), blocks)
}
