//! The connected parts of a map, found from its *runs*: stretches of open cells within a row.
//!
//! A diagonal step needs both cells beside it open, so it never joins what straight steps do not.

use super::ranked::Ranked;
use crate::maze::groups::Groups;
use crate::maze::lines::Lines;
use crate::{Budget, Cell, Stop};

#[derive(Clone, Debug)]
pub(super) struct Regions {
    run_starts: Ranked,
    region_of_run: Vec<u32>,
}

impl Regions {
    pub fn new(walls: &Lines, budget: &Budget) -> Result<Self, Stop> {
        let run_starts = Ranked::new(
            walls.map(|row, index| !walls.word(row, index) & walls.word_before(row, index)),
        );
        budget.check_memory(run_starts.count().saturating_mul(2 * size_of::<u32>()))?;
        // The first cell of each stretch along which a run touches one in the row above.
        let touches = walls.map(|row, index| {
            let above = row.saturating_sub(1);
            let both_open = !walls.word(row, index) & !walls.word(above, index);
            both_open & (walls.word_before(row, index) | walls.word_before(above, index))
        });
        let mut groups = Groups::new(run_starts.count());
        touches.for_each_one(|cell| {
            groups.merge(
                run_starts.number(cell),
                run_starts.number(Cell::new(cell.row - 1, cell.col)),
            );
        });
        let region_of_run = (0..run_starts.count())
            .map(|run| groups.leader(run) as u32)
            .collect();
        Ok(Self {
            run_starts,
            region_of_run,
        })
    }

    /// The region of an open cell.
    #[inline]
    pub fn of(&self, cell: Cell) -> u32 {
        self.region_of_run[self.run_starts.number(cell)]
    }
}
