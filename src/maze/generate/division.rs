//! Cut a chamber in two with a wall that has one door, then do the same to both halves.
//!
//! Every wall already stands here, so a cut only opens its door.

use super::Plan;
use crate::maze::heading::Heading;
use crate::random::Random;
use crate::{Cell, Size, Stop};

pub(super) fn carve(plan: &mut Plan, random: &mut Random) -> Result<(), Stop> {
    let mut chambers = vec![(Cell::new(0, 0), plan.rooms)];
    while let Some((corner, Size { rows, cols })) = chambers.pop() {
        if rows == 1 && cols == 1 {
            continue;
        }
        // Cutting across the longer side keeps the chambers near square.
        if rows > cols || (rows == cols && random.chance(0.5)) {
            let above = random.between(1, rows - 1);
            let second = Heading::Down.advance(corner, above);
            plan.open(
                Heading::Right.advance(second, random.below(cols)),
                Heading::Up,
            )?;
            chambers.extend([
                (corner, Size::new(above, cols)),
                (second, Size::new(rows - above, cols)),
            ]);
        } else {
            let before = random.between(1, cols - 1);
            let second = Heading::Right.advance(corner, before);
            plan.open(
                Heading::Down.advance(second, random.below(rows)),
                Heading::Left,
            )?;
            chambers.extend([
                (corner, Size::new(rows, before)),
                (second, Size::new(rows, cols - before)),
            ]);
        }
    }
    Ok(())
}
