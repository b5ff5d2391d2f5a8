//! Grow the maze by a random room of its frontier, again and again.

use super::Plan;
use crate::Stop;
use crate::grid::BitGrid;
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) -> Result<(), Stop> {
    plan.reserve(1)?;
    let first = plan.random_room(random);
    plan.join(first);
    let mut listed = BitGrid::new(plan.rooms);
    listed.set(first, true);
    let mut frontier = vec![first];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(random.below(frontier.len()));
        if let Some(side) = plan.random_side(room, random, |side| plan.has_joined(side.next(room)))
        {
            plan.open(room, side)?;
        }
        for next in plan.rooms.beside(room) {
            if !listed.get(next) {
                listed.set(next, true);
                frontier.push(next);
            }
        }
    }
    Ok(())
}
