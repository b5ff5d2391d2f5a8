//! Try every wall in random order, and open it if no path yet joins its two rooms.

use super::Plan;
use crate::Stop;
use crate::maze::groups::Groups;
use crate::maze::heading::Heading;
use crate::random::Random;

const SIDES: [Heading; 2] = [Heading::Right, Heading::Down];

pub(super) fn carve(plan: &mut Plan, random: &mut Random) -> Result<(), Stop> {
    plan.reserve(3 * size_of::<u32>())?;
    let rooms = plan.rooms;
    // A wall is twice the number of its room, plus its place in `SIDES`.
    let mut walls: Vec<u32> = (0..2 * rooms.area() as u32).collect();
    for last in (1..walls.len()).rev() {
        walls.swap(last, random.below(last + 1));
        plan.tick()?;
    }
    let mut joined = Groups::new(rooms.area());
    for wall in walls {
        let (index, side) = (wall as usize / 2, SIDES[wall as usize % 2]);
        let room = rooms.cell(index);
        let next = side.next(room);
        if rooms.contains(next) && joined.merge(index, rooms.index(next)) {
            plan.open(room, side)?;
        }
    }
    Ok(())
}
