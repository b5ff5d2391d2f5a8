//! Hadlock's search, 64 cells at a time. Four moves.
//!
//! A step either nears the goal or is a *detour*, and a path with `d` detours is `2d` longer than
//! the crow's flight. So find every cell that needs no detour, then every cell that needs one, and
//! so on. Within such a *level* the order does not matter, which lets a whole *tile* of 8x8 cells
//! be flooded with a few shifts of one word:
//!
//! ```text
//!  0  1  2 ..  7      right: << 1      left: >> 1
//!  8  9 10 .. 15      down:  << 8      up:   >> 8
//!  :
//! 56 57 58 .. 63
//! ```
//!
//! The distances of neighbours differ by exactly one, so to walk back from the goal it is enough to
//! know whether each cell's level is odd.

use super::Found;
use crate::catalogue::maze as say;
use crate::grid::BitGrid;
use crate::maze::Path;
use crate::maze::heading::Heading;
use crate::maze::walls::{is_open, low_bits, open_bits};
use crate::{Budget, Cell, Size};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const TILES_BETWEEN_CHECKS: u64 = 1 << 16;

/// Four words for each tile, all 0 at first, so that untouched tiles cost nothing.
type Tile = [u64; 4];
/// Cells waiting for an even level are in word 0, and for an odd level in word 1.
const WAITING: [usize; 2] = [0, 1];
/// Walls and cells already reached; 0 until the tile is first needed.
const CLOSED: usize = 2;
/// Cells reached at an odd level.
const ODD: usize = 3;

/// A tile's row and column. A rim of closed tiles surrounds the maze, so the first is (1, 1).
type Spot = (u32, u32);

fn locate(cell: Cell) -> (Spot, u64) {
    let spot = (cell.row as u32 / 8 + 1, cell.col as u32 / 8 + 1);
    (spot, 1 << (cell.row % 8 * 8 + cell.col % 8))
}

pub(in crate::maze) fn hadlock(walls: &BitGrid, start: Cell, goal: Cell, budget: &Budget) -> Found {
    let size = walls.size();
    let tiles = Size::new(size.rows.div_ceil(8) + 2, size.cols.div_ceil(8) + 2);
    budget.check_memory(tiles.area() * size_of::<Tile>())?;
    let mut flood = Flood {
        walls,
        goal,
        tiles: vec![[0; 4]; tiles.area()],
        tiles_per_row: tiles.cols,
        stacks: [Vec::new(), Vec::new()],
    };
    let ((start_spot, start_bit), (goal_spot, goal_bit)) = (locate(start), locate(goal));
    flood.offer(start_spot, start_bit, 0);
    let (mut parity, mut visits, mut cells) = (0, 0, 0);
    while !flood.stacks[parity].is_empty() {
        // Newest first: on open ground that heads straight for the goal.
        while let Some(spot) = flood.stacks[parity].pop() {
            let reached = flood.visit(spot, parity);
            if spot == goal_spot && reached & goal_bit != 0 {
                return Ok(Some(flood.walk_back(start)));
            }
            (visits, cells) = (visits + 1, cells + u64::from(reached.count_ones()));
            if visits % TILES_BETWEEN_CHECKS == 0 {
                budget.report(say::searching, cells, Some(size.area() as u64));
                budget.check()?;
            }
        }
        parity ^= 1;
    }
    Ok(None)
}

struct Flood<'a> {
    walls: &'a BitGrid,
    goal: Cell,
    tiles: Vec<Tile>,
    tiles_per_row: usize,
    /// The tiles with cells waiting for an even level, and for an odd one.
    stacks: [Vec<Spot>; 2],
}

impl Flood<'_> {
    #[inline]
    fn index(&self, (row, col): Spot) -> usize {
        row as usize * self.tiles_per_row + col as usize
    }

    /// Lets those of `cells` that are still open wait for the next level of this `parity`.
    #[inline(always)]
    fn offer(&mut self, spot: Spot, cells: u64, parity: usize) {
        if cells == 0 {
            return;
        }
        let index = self.index(spot);
        let tile = &mut self.tiles[index];
        if tile[CLOSED] == 0 {
            tile[CLOSED] = walls_of_tile(self.walls, spot);
        }
        let (before, fresh) = (tile[WAITING[parity]], cells & !tile[CLOSED]);
        tile[WAITING[parity]] |= fresh;
        if before == 0 && fresh != 0 {
            self.stacks[parity].push(spot);
        }
    }

    /// Floods one tile from its waiting cells without a detour, and returns the cells reached.
    #[inline]
    fn visit(&mut self, spot @ (row, col): Spot, parity: usize) -> u64 {
        let index = self.index(spot);
        let tile = &mut self.tiles[index];
        let open = !tile[CLOSED];
        let mut reached = std::mem::take(&mut tile[WAITING[parity]]) & open;
        if reached == 0 {
            return 0;
        }
        // Where the goal lies, counted from this tile's first cell.
        let goal_row = self.goal.row as isize - (row as isize - 1) * 8;
        let goal_col = self.goal.col as isize - (col as isize - 1) * 8;
        // The cells that a step in each direction may enter without passing the goal.
        let down = open & first_rows(goal_row + 1);
        let up = open & !first_rows(goal_row);
        let right = open & first_columns(goal_col + 1) & !FIRST_COLUMN;
        let left = open & !first_columns(goal_col) & !LAST_COLUMN;
        let spread = |cells: u64| {
            cells | cells << 8 & down | cells >> 8 & up | cells << 1 & right | cells >> 1 & left
        };
        loop {
            let wider = spread(reached);
            reached = spread(wider);
            if reached == wider {
                break;
            }
        }
        tile[CLOSED] |= reached;
        tile[ODD] |= reached * parity as u64;

        let beside = reached << 8
            | reached >> 8
            | reached << 1 & !FIRST_COLUMN
            | reached >> 1 & !LAST_COLUMN;
        let level = |nears_goal: bool| parity ^ usize::from(!nears_goal);
        self.offer(spot, beside, level(false));
        self.offer((row - 1, col), reached << 56, level(goal_row < 0));
        self.offer(
            (row, col - 1),
            (reached & FIRST_COLUMN) << 7,
            level(goal_col < 0),
        );
        self.offer((row + 1, col), reached >> 56, level(goal_row > 7));
        self.offer(
            (row, col + 1),
            (reached & LAST_COLUMN) >> 7,
            level(goal_col > 7),
        );
        reached
    }

    /// Whether the level of `cell` is odd, if it was reached.
    fn is_odd(&self, cell: Cell) -> Option<bool> {
        let (spot, bit) = is_open(self.walls, cell).then(|| locate(cell))?;
        let tile = &self.tiles[self.index(spot)];
        (tile[CLOSED] & bit != 0).then_some(tile[ODD] & bit != 0)
    }

    fn walk_back(&self, start: Cell) -> Path {
        let flight =
            |cell: Cell| cell.row.abs_diff(self.goal.row) + cell.col.abs_diff(self.goal.col);
        let (mut cell, mut last, mut steps) = (self.goal, Heading::Down, Vec::new());
        while cell != start {
            let is_odd = self.is_odd(cell) == Some(true);
            let arrives = |step: &Heading| {
                let before = step.opposite().next(cell);
                self.is_odd(before)
                    .is_some_and(|was_odd| (was_odd != is_odd) == (flight(before) < flight(cell)))
            };
            // Trying the last direction first keeps the path straight where it can be.
            let mut tries = std::iter::once(last).chain(Heading::STRAIGHT);
            last = tries
                .find(arrives)
                .expect("a reached cell was reached from a neighbour");
            steps.push(last);
            cell = last.opposite().next(cell);
        }
        steps.reverse();
        Path::new(start, steps)
    }
}

#[inline]
fn first_rows(count: isize) -> u64 {
    low_bits(count.clamp(0, 8) as usize * 8)
}

#[inline]
fn first_columns(count: isize) -> u64 {
    ((1 << count.clamp(0, 8)) - 1) * FIRST_COLUMN
}

#[inline(never)]
fn walls_of_tile(walls: &BitGrid, (row, col): Spot) -> u64 {
    let (top, left) = ((row as isize - 1) * 8, (col as isize - 1) * 8);
    !u64::from_le_bytes(std::array::from_fn(|down| {
        open_bits(walls, top + down as isize, left) as u8
    }))
}
