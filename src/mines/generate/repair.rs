//! Moving mines so that a stuck solver can go on.
//!
//! Changing a hidden cell never spoils an earlier step. A counting step leaves its clue no hidden
//! neighbour. A pair step leaves only shared ones, and a change there shifts both clues alike,
//! while the step rests on their difference. So one sweep makes a whole board, with no going back.
//!
//! Every repair keeps the total, and leaves fewer safe cells hidden.

use super::deduce::Spare;
use super::field::{Field, Queue, Site};
use crate::random::Random;

/// Among this many stuck clues, the one that needs the fewest moves is repaired.
const CANDIDATES: usize = 4;
/// So many walled-in safe cells may simply be filled with mines; more would be a visible lump.
const SMALL_POCKET: usize = 8;

pub(super) struct Repairer {
    random: Random,
    total: usize,
    /// The safe spots and the mines that were hidden when last seen.
    pools: [Vec<u32>; 2],
    /// Spares of one mine that no longer touches a hidden cell.
    buried: Vec<Spare>,
}

impl Repairer {
    pub fn new(field: &Field, total: usize, random: Random) -> Self {
        let mut pools = [field.hidden_safe(), field.hidden_mines()].map(Vec::with_capacity);
        for spot in field.size().cells().map(|cell| field.spot(cell)) {
            if field.site(spot).is_hidden() {
                pools[usize::from(field.site(spot).is_mine)].push(spot as u32);
            }
        }
        Self {
            random,
            total,
            pools,
            buried: Vec::new(),
        }
    }

    /// Makes one repair, or gives `None` if the field is past repair.
    pub fn repair(&mut self, field: &mut Field, spares: &mut Vec<Spare>) -> Option<()> {
        let fill = self.hidden_part_is_denser(field);
        let Some(clue) = self.cheapest_stuck_clue(field, fill) else {
            return self.breach_wall(field, spares);
        };
        let site = field.site(clue);
        let hidden = site.hidden.count_ones() as usize;
        let (can_clear, can_fill) = (
            field.hidden_safe() >= hidden,
            field.hidden_mines() >= hidden,
        );
        self.settle(field, spares, clue, !can_clear || (fill && can_fill))
    }

    /// Clearing pushes mines into the hidden part and filling draws them out of it. Choosing by
    /// its density keeps the mines from piling up far from the start.
    fn hidden_part_is_denser(&self, field: &Field) -> bool {
        let hidden = (field.hidden_mines() + field.hidden_safe()) as u64;
        field.hidden_mines() as u64 * field.size().area() as u64 > self.total as u64 * hidden
    }

    fn cheapest_stuck_clue(&mut self, field: &mut Field, fill: bool) -> Option<usize> {
        let draw = |_| field.take(Queue::Stuck, |length| self.random.below(length));
        let drawn = [(); CANDIDATES].map(draw);
        let clues = drawn.into_iter().flatten();
        clues
            .clone()
            .for_each(|clue| field.push(Queue::Stuck, clue));
        clues.min_by_key(|&clue| moves(field.site(clue), fill))
    }

    /// Makes the hidden neighbours of `clue` all mines or all safe, and evens out the total.
    fn settle(
        &mut self,
        field: &mut Field,
        spares: &mut Vec<Spare>,
        clue: usize,
        fill: bool,
    ) -> Option<()> {
        let site = field.site(clue);
        for spot in field.members(clue, site.hidden) {
            if field.site(spot).is_mine != fill {
                field.toggle(spot);
            }
            field.reveal(spot);
        }
        for _ in 0..moves(site, fill) {
            if self.toggle_hidden(field, fill).is_none() {
                // Only filling runs short: no hidden mine is left to pay for it.
                let spare = self.single_spare(spares)?;
                defuse(field, spare);
            }
        }
        if fill {
            spares.push(Spare {
                clue: clue as u32,
                mines: site.hidden,
            });
        }
        Some(())
    }

    /// No clue touches the hidden cells: mines wall them in. Moves part of a wall inside.
    fn breach_wall(&mut self, field: &mut Field, spares: &mut Vec<Spare>) -> Option<()> {
        let spare = match self.spare_in_wall(field, spares) {
            Some(spare) => spare,
            None if field.hidden_safe() <= SMALL_POCKET => self.single_spare(spares)?,
            None => return None,
        };
        defuse(field, spare);
        (0..spare.mines.count_ones()).try_for_each(|_| self.toggle_hidden(field, false))
    }

    fn spare_in_wall(&mut self, field: &Field, spares: &mut Vec<Spare>) -> Option<Spare> {
        while let Some(spare) = draw(spares, &mut self.random) {
            let mines = spare.mines.count_ones() as usize;
            let mut members = field.members(spare.clue as usize, spare.mines);
            if mines <= field.hidden_safe() && members.any(|mine| field.site(mine).hidden != 0) {
                return Some(spare);
            } else if mines == 1 {
                self.buried.push(spare);
            }
        }
        None
    }

    fn single_spare(&mut self, spares: &mut Vec<Spare>) -> Option<Spare> {
        let mut drawn = std::iter::from_fn(|| draw(spares, &mut self.random));
        let single = drawn.find(|spare| spare.mines.count_ones() == 1);
        single.or_else(|| draw(&mut self.buried, &mut self.random))
    }

    /// Toggles a random hidden mine, or a random hidden safe cell.
    fn toggle_hidden(&mut self, field: &mut Field, is_mine: bool) -> Option<()> {
        let pool = &mut self.pools[usize::from(is_mine)];
        let mut drawn = std::iter::from_fn(|| draw(pool, &mut self.random));
        let spot = drawn.find(|&spot| field.site(spot as usize).is_hidden())?;
        field.toggle(spot as usize);
        self.pools[usize::from(!is_mine)].push(spot);
        Some(())
    }
}

/// How many mines must move to fill, or to clear, the hidden neighbours of a clue.
fn moves(site: Site, fill: bool) -> u8 {
    if fill {
        site.hidden.count_ones() as u8 - site.need
    } else {
        site.need
    }
}

fn defuse(field: &mut Field, spare: Spare) {
    let mines = field.members(spare.clue as usize, spare.mines);
    mines.for_each(|mine| field.defuse(mine));
}

fn draw<T>(items: &mut Vec<T>, random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items.swap_remove(random.below(items.len())))
}
