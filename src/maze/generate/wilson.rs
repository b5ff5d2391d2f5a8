//! From each room not yet joined, wander until the maze is met, and add the walk without its loops.
//!
//! Wilson proved that this makes every perfect maze equally likely.

use super::{Plan, backtracker};
use crate::maze::heading::Heading;
use crate::random::Random;
use crate::{Cell, Grid, Stop};

pub(super) fn carve(plan: &mut Plan, random: &mut Random) -> Result<(), Stop> {
    let rooms = plan.rooms;
    if rooms.rows.min(rooms.cols) == 1 {
        // A line has only one perfect maze, and wandering along it takes quadratic time.
        return backtracker::carve(plan, random);
    }
    plan.reserve(1)?;
    // Any first room will do, and the middle is the quickest to find.
    plan.join(Cell::new(rooms.rows / 2, rooms.cols / 2));
    // Remembering only the last way out of each room is what erases the loops.
    let mut left_by = Grid::filled(rooms, Heading::Up);
    for first in rooms.cells() {
        let mut room = first;
        while !plan.has_joined(room) {
            let side = *random.pick(&Heading::STRAIGHT);
            if rooms.contains(side.next(room)) {
                left_by[room] = side;
                room = side.next(room);
            }
            plan.tick()?;
        }
        let met = std::mem::replace(&mut room, first);
        while room != met {
            plan.open(room, left_by[room])?;
            room = left_by[room].next(room);
        }
    }
    Ok(())
}
