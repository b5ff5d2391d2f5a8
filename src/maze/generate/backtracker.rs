//! Walk into new rooms at random, and back up when there is none.

use super::Plan;
use crate::Stop;
use crate::random::Random;

pub(super) fn carve(plan: &mut Plan, random: &mut Random) -> Result<(), Stop> {
    plan.reserve(1)?;
    let mut room = plan.random_room(random);
    plan.join(room);
    let mut trail = Vec::new();
    loop {
        if let Some(side) = plan.random_side(room, random, |side| !plan.has_joined(side.next(room)))
        {
            plan.open(room, side)?;
            trail.push(side);
            room = side.next(room);
        } else if let Some(side) = trail.pop() {
            room = side.opposite().next(room);
        } else {
            return Ok(());
        }
    }
}
