//! Open dead ends, which turns a perfect maze into one with loops.

use super::Plan;
use crate::maze::heading::Heading;
use crate::random::Random;
use crate::{Cell, Stop};

/// Opens random dead ends until `share` of them are gone.
pub(super) fn open_dead_ends(plan: &mut Plan, share: f64, random: &mut Random) -> Result<(), Stop> {
    plan.reserve(size_of::<u32>())?;
    let rooms = plan.rooms;
    let dead_ends = rooms.cells().filter(|&room| is_dead_end(plan, room));
    let mut dead_ends: Vec<u32> = dead_ends.map(|room| rooms.index(room) as u32).collect();
    random.shuffle(&mut dead_ends);
    let (wanted, mut gone) = ((share * dead_ends.len() as f64).round() as usize, 0);
    for room in dead_ends
        .into_iter()
        .map(|index| rooms.cell(index as usize))
    {
        if gone >= wanted {
            break;
        }
        // The two ends of a maze one room wide have no wall to open.
        if is_dead_end(plan, room)
            && let Some(side) = plan.random_side(room, random, |side| !plan.has_door(room, side))
        {
            gone += 1 + usize::from(is_dead_end(plan, side.next(room)));
            plan.open(room, side)?;
        }
    }
    Ok(())
}

fn is_dead_end(plan: &Plan, room: Cell) -> bool {
    Heading::STRAIGHT
        .into_iter()
        .filter(|&side| plan.has_door(room, side))
        .count()
        == 1
}
