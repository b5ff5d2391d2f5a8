//! Where a maze starts and ends when nobody says.
//!
//! A *gap* is a run of open cells along a border whose four corners are walls. It stands for the
//! cell in its middle, so a corridor many pixels wide is still one way in.

use super::Maze;
use super::heading::Heading;
use super::picture::Frame;
use crate::Cell;
use crate::grid::BitGrid;

/// The ends that a file marks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

/// The start and the goal: the marks, else the gaps, else the corners.
pub(super) fn choose(maze: &Maze, marks: Marks) -> (Cell, Cell) {
    let frame = maze.frame.unwrap_or(Frame::whole(maze.walls.size()));
    let gaps = gaps(&maze.walls, frame).unwrap_or_default();
    let gaps: Vec<Cell> = gaps.into_iter().map(|gap| maze.cell_of(gap)).collect();
    let (start, goal) = match (&gaps[..], marks.start, marks.goal) {
        // A lone mark is one end, so the other is the way in or out that it does not stand on.
        (&[gap], Some(mark), None) | (&[gap], None, Some(mark)) if gap != mark => (gap, gap),
        (&[first, second], start, goal) if start == Some(second) || goal == Some(first) => {
            (second, first)
        }
        (&[first, second], ..) => (first, second),
        _ => {
            let size = maze.size();
            (Cell::new(0, 0), Cell::new(size.rows - 1, size.cols - 1))
        }
    };
    (marks.start.unwrap_or(start), marks.goal.unwrap_or(goal))
}

/// The middle of each gap in `frame`, in reading order; `None` unless its corners are walls.
pub(super) fn gaps(walls: &BitGrid, frame: Frame) -> Option<Vec<Cell>> {
    let Frame { first, last } = frame;
    let (top_right, bottom_left) = (
        Cell::new(first.row, last.col),
        Cell::new(last.row, first.col),
    );
    if [first, top_right, bottom_left, last]
        .iter()
        .any(|&corner| !walls.get(corner))
    {
        return None;
    }
    let size = frame.size();
    let sides = [
        (first, Heading::Right, size.cols),
        (bottom_left, Heading::Right, size.cols),
        (first, Heading::Down, size.rows),
        (top_right, Heading::Down, size.rows),
    ];
    let mut gaps = Vec::new();
    for (corner, along, length) in sides {
        let mut last_wall = 0;
        for at in (1..length).filter(|&at| walls.get(along.advance(corner, at))) {
            if at > last_wall + 1 {
                gaps.push(along.advance(corner, (last_wall + at) / 2));
            }
            last_wall = at;
        }
    }
    // A frame one cell thick has the same side twice.
    gaps.sort_unstable();
    gaps.dedup();
    Some(gaps)
}
