//! Make one row at a time, remembering only which of its rooms are already joined.
//!
//! Doors along the row never join a group to itself, so there is no loop. Every group gets a door
//! down, and the last row merges them all, so no room is cut off.

use super::Plan;
use crate::maze::groups::Groups;
use crate::maze::heading::Heading;
use crate::random::Random;
use crate::{Cell, Size, Stop};

const CHANCE_ACROSS: f64 = 0.5;
const CHANCE_DOWN: f64 = 0.4;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) -> Result<(), Stop> {
    let Size { rows, cols } = plan.rooms;
    let mut groups = Groups::new(cols);
    for row in 0..rows {
        let is_last = row + 1 == rows;
        for col in 1..cols {
            if (is_last || random.chance(CHANCE_ACROSS)) && groups.merge(col - 1, col) {
                plan.open(Cell::new(row, col), Heading::Left)?;
            }
        }
        if !is_last {
            groups = open_down(plan, row, groups, random)?;
        }
    }
    Ok(())
}

/// Opens at least one door down from each group, and returns the groups of the next row.
fn open_down(
    plan: &mut Plan,
    row: usize,
    mut groups: Groups,
    random: &mut Random,
) -> Result<Groups, Stop> {
    let cols = plan.rooms.cols;
    // For each leader: how many members were seen, and a random one of them that must go down.
    let mut draws = vec![(0, 0); cols];
    for col in 0..cols {
        let (seen, chosen) = &mut draws[groups.leader(col)];
        *seen += 1;
        if random.below(*seen) == 0 {
            *chosen = col;
        }
    }
    let mut below = Groups::new(cols);
    for col in 0..cols {
        let (_, chosen) = draws[groups.leader(col)];
        if col == chosen || random.chance(CHANCE_DOWN) {
            plan.open(Cell::new(row, col), Heading::Down)?;
            below.merge(col, chosen);
        }
    }
    Ok(below)
}
