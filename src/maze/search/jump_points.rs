//! Jump point search (Harabor and Grastien), without corner cutting.
//!
//! Open ground has many equally short paths. Of these, follow only the one that takes its *leading*
//! steps first: diagonals with eight moves, vertical steps with four. After a leading step a path
//! may turn to either side. After any other it must go straight on, unless a wall has just ended
//! beside it, which kept a leading step from getting there sooner; that side is then *forced*.
//!
//! So A* need only look at *jump points*: cells with a forced side, the goal, and cells from which
//! a turn after a leading step runs into one of those.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{Found, Watch};
use crate::Cell;
use crate::maze::heading::Heading;
use crate::maze::length::{Cost, UNREACHED};
use crate::maze::lines::{Lines, scan_backward, scan_forward, with_rim, without_rim};
use crate::maze::{Maze, Moves, Path};

/// A hash table entry and a heap entry, with room to grow.
const BYTES_PER_POINT: usize = 128;

pub(in crate::maze) fn jump_points(maze: &Maze, watch: &mut Watch) -> Found {
    let grid_bytes = Lines::bytes_both_ways(maze.walls.size());
    watch.budget.check_memory(grid_bytes)?;
    let [start, goal] = [maze.start, maze.goal].map(|end| with_rim(maze.block_of(end)));
    // Even with four moves, jumps are longer without the loose posts, and still end in rooms.
    let rows = Lines::rows_of(&maze.field(Moves::Eight));
    let jumper = Jumper {
        cols: rows.transposed(),
        rows,
        moves: maze.moves,
        goal,
    };

    // For each jump point: its distance, and the jump point before it.
    let mut reached = FxHashMap::from_iter([(start, (0, start))]);
    let mut frontier = BinaryHeap::from([(Reverse(0), 0, start)]);
    while let Some((_, distance, cell)) = frontier.pop() {
        let (best, parent) = reached[&cell];
        if distance > best {
            continue;
        }
        let bytes = grid_bytes + reached.len() * BYTES_PER_POINT;
        watch.look(maze.cell_of(without_rim(cell)), bytes)?;
        if cell == goal {
            return Ok(Some(maze.path_of(path_to(goal, &reached))));
        }
        for step in jumper.ways_on(parent, cell) {
            let Some(steps) = jumper.jump(cell, step) else {
                continue;
            };
            let (next, distance) = (
                step.advance(cell, steps),
                distance + steps as Cost * step.cost(),
            );
            let known = reached.entry(next).or_insert((UNREACHED, cell));
            if distance < known.0 {
                *known = (distance, cell);
                let total = distance + maze.moves.crow_flight(next, goal);
                frontier.push((Reverse(total), distance, next));
            }
        }
    }
    Ok(None)
}

fn path_to(goal: Cell, reached: &FxHashMap<Cell, (Cost, Cell)>) -> Path {
    let before = |cell: &Cell| Some(reached[cell].1).filter(|parent| parent != cell);
    let points: Vec<Cell> = std::iter::successors(Some(goal), before).collect();
    let mut path = Path::new(without_rim(points[points.len() - 1]), Vec::new());
    points
        .windows(2)
        .rev()
        .for_each(|pair| path.cross(pair[1], pair[0]));
    path
}

struct Jumper {
    rows: Lines,
    cols: Lines,
    moves: Moves,
    goal: Cell,
}

impl Jumper {
    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        !self.rows.get(cell.row, cell.col)
    }

    fn leads(&self, step: Heading) -> bool {
        match self.moves {
            Moves::Four => step.is_vertical(),
            Moves::Eight => step.is_diagonal(),
        }
    }

    /// The directions worth taking from `cell` after a jump from `parent`.
    fn ways_on(&self, parent: Cell, cell: Cell) -> SmallVec<[Heading; 8]> {
        if parent == cell {
            return Heading::allowed(self.moves).into();
        }
        let ahead = Heading::towards(parent, cell);
        let mut ways = smallvec![ahead];
        for side in ahead.sides() {
            let beside = side.next(cell);
            if self.leads(ahead) {
                ways.push(side);
            } else if self.is_open(beside) && !self.is_open(ahead.opposite().next(beside)) {
                ways.push(side);
                if self.moves == Moves::Eight {
                    ways.push(Heading::towards(cell, ahead.next(beside)));
                }
            }
        }
        ways
    }

    /// How many steps lead from `from` to the next jump point, unless a wall comes first.
    fn jump(&self, from: Cell, step: Heading) -> Option<usize> {
        if !self.leads(step) {
            return self.run(from, step);
        }
        let sides = step.sides();
        let (mut cell, mut steps) = (from, 0);
        loop {
            let cuts_corner =
                step.is_diagonal() && sides.iter().any(|side| !self.is_open(side.next(cell)));
            (cell, steps) = (step.next(cell), steps + 1);
            if cuts_corner || !self.is_open(cell) {
                return None;
            }
            if cell == self.goal || sides.iter().any(|&side| self.run(cell, side).is_some()) {
                return Some(steps);
            }
        }
    }

    /// A jump along one line of bits, to a forced side or the goal.
    #[inline]
    fn run(&self, from: Cell, step: Heading) -> Option<usize> {
        let goal = self.goal;
        let (lines, (line, position), (goal_line, goal_position)) = if step.is_vertical() {
            (&self.cols, (from.col, from.row), (goal.col, goal.row))
        } else {
            (&self.rows, (from.row, from.col), (goal.row, goal.col))
        };
        let stops = |index, behind: fn(&Lines, usize, usize) -> u64| {
            let wall_ends = |side| behind(lines, side, index) & !lines.word(side, index);
            let has_goal = line == goal_line && index == goal_position / 64;
            let goal_bit = u64::from(has_goal) << (goal_position % 64);
            lines.word(line, index) | wall_ends(line - 1) | wall_ends(line + 1) | goal_bit
        };
        let steps = match step {
            Heading::Right | Heading::Down => {
                scan_forward(position, |index| stops(index, Lines::word_before))
            }
            _ => scan_backward(position, |index| stops(index, Lines::word_after)),
        };
        self.is_open(step.advance(from, steps)).then_some(steps)
    }
}
