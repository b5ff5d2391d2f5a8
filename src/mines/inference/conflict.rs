//! Names a few clues that cannot all hold.

use super::explain::Subsets;
use super::field::Field;
use super::step::cell_list;
use super::{Halt, window};
use crate::catalogue::{common, mines as say};
use crate::mines::{Position, Square};
use crate::{Budget, Cell, Message, Stop};

/// Clues that cannot all hold, given the position's known cells and perhaps its total.
///
/// None of them can be left out, unless proving that would take too long.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The clues, in reading order. There are none if the total alone is impossible.
    pub clues: Vec<Cell>,
    /// The total, if it takes part.
    pub total: Option<usize>,
    /// If one clue or the total fails alone, what it asks and what its cells allow.
    lone: Option<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tally {
    asked: usize,
    mines: usize,
    unknown: usize,
}

impl Conflict {
    fn new(position: &Position, clues: Vec<Cell>, total: Option<usize>) -> Self {
        let tally = |asked, cells: &mut dyn Iterator<Item = Cell>| {
            let (mut mines, mut unknown) = (0, 0);
            for cell in cells {
                mines += usize::from(position[cell] == Square::Mine);
                unknown += usize::from(position[cell] == Square::Unknown);
            }
            Tally {
                asked,
                mines,
                unknown,
            }
        };
        let size = position.size();
        let lone = match (clues.as_slice(), total) {
            ([], Some(total)) => Some(tally(total, &mut size.cells())),
            (&[clue], None) => match position[clue] {
                Square::Clue(number) => Some(tally(number.into(), &mut size.around(clue))),
                _ => None,
            },
            _ => None,
        };
        Self { clues, total, lone }
    }

    /// The contradiction in words.
    pub fn describe(&self) -> Message {
        let Some(Tally {
            asked,
            mines,
            unknown,
        }) = self.lone
        else {
            return match self.total {
                Some(total) => say::clues_against_total(total, cell_list(&self.clues)),
                None => say::clues_clash(cell_list(&self.clues)),
            };
        };
        match (self.clues.first(), mines > asked) {
            (Some(clue), true) => say::clue_exceeded(clue, asked, common::mines(mines)),
            (Some(clue), false) => {
                say::clue_unreachable(clue, asked, common::mines(mines + unknown))
            }
            (None, true) => say::total_exceeded(asked, common::mines(mines)),
            (None, false) => say::total_unreachable(asked, common::mines(mines + unknown)),
        }
    }
}

/// The conflict behind `halt`. If the budget ends first, it is all the clues.
pub(super) fn find(position: &Position, halt: Halt, budget: &Budget) -> Conflict {
    let total = position.total().filter(|_| halt == Halt::Total);
    let clues = narrow(position, halt, budget)
        .ok()
        .flatten()
        .unwrap_or_else(|| {
            let is_clue = |&cell: &Cell| matches!(position[cell], Square::Clue(_));
            position.size().cells().filter(is_clue).collect()
        });
    Conflict::new(position, clues, total)
}

fn narrow(position: &Position, halt: Halt, budget: &Budget) -> Result<Option<Vec<Cell>>, Stop> {
    // The tiers failed among cells they had settled; the conflict must stand without those.
    let field = Field::new(position, budget)?;
    if let Halt::Clues(clue) = halt {
        let core = window::refute(&field, &[clue], None, budget)?;
        return Ok(core.map(|core| field.cells(core)));
    }
    let clues = field.cells(field.live_clues());
    let fails = |outcome: Result<&Field, Halt>| matches!(outcome, Err(Halt::Total));
    Ok(Some(Subsets::new(position, budget).shrink(clues, fails)))
}
