//! The next step of the explanation that the player has not yet marked.

use serde::Serialize;

use super::{Action, Mark, Play};
use crate::catalogue::{game as say, verbatim};
use crate::game::{Hint, illegal};
use crate::logic::{Options, Solution, Step, Ticks, solve};
use crate::{Budget, Cell, Error, Message, Result, Status};

/// A cell to mark next, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The cell.
    pub cell: Cell,
    /// Whether it should be ticked.
    pub ticked: bool,
    /// The step that proves it. There is none once only a choice among solutions is left.
    pub step: Option<Step>,
}

impl Advice {
    pub(super) fn on(play: &Play, budget: &Budget) -> Result<Self> {
        let solution = explained(play, budget)?;
        if solution.status == Status::None {
            return Err(Error::invalid(say::cannot_be_won(solution.describe())));
        }
        let mut steps = solution.steps.iter().flatten();
        let proved = steps.find_map(|step| Self::unmarked(play, step));
        let advice = proved.or_else(|| Self::towards_nearest(play, &solution.solutions));
        advice.ok_or_else(|| illegal(say::game_over()))
    }

    fn unmarked(play: &Play, step: &Step) -> Option<Self> {
        let wanted = |ticked| if ticked { Mark::Tick } else { Mark::Cross };
        let mut facts = step.then.iter();
        let (cell, ticked) = facts.find(|&(cell, ticked)| play.marks()[cell] != wanted(ticked))?;
        Some(Self {
            cell,
            ticked,
            step: Some(step.clone()),
        })
    }

    /// Each such hint brings the nearest solution nearer, so following them ends the game.
    fn towards_nearest(play: &Play, solutions: &[Ticks]) -> Option<Self> {
        let differences = |ticks: &Ticks| -> Vec<(Cell, bool)> {
            let facts = ticks.grid().iter().map(|(cell, &ticked)| (cell, ticked));
            facts
                .filter(|&(cell, ticked)| (play.marks()[cell] == Mark::Tick) != ticked)
                .collect()
        };
        let &(cell, ticked) = solutions
            .iter()
            .map(differences)
            .min_by_key(Vec::len)?
            .first()?;
        Some(Self {
            cell,
            ticked,
            step: None,
        })
    }
}

fn explained<'a>(play: &'a Play, budget: &Budget) -> Result<&'a Solution> {
    if let Some(solution) = play.solution.get() {
        return Ok(solution);
    }
    let options = Options {
        explain: true,
        ..Options::default()
    };
    let solution = solve(play.puzzle(), &options, budget);
    match solution.stopped {
        Some(stop) => Err(stop.into()),
        None => Ok(play.solution.get_or_init(|| solution)),
    }
}

impl Hint for Advice {
    type Action = Action;

    fn action(&self) -> Action {
        if self.ticked {
            Action::Tick(self.cell)
        } else {
            Action::Cross(self.cell)
        }
    }

    fn describe(&self) -> Message {
        let mark = if self.ticked {
            say::tick(self.cell)
        } else {
            say::cross(self.cell)
        };
        if self.step.is_some() {
            mark
        } else {
            say::one_of_several(mark)
        }
    }

    fn reasons(&self) -> Vec<Message> {
        let lines = self.step.iter().flat_map(Step::lines);
        lines
            .map(|(depth, line)| say::indented(verbatim("  ".repeat(depth)), line))
            .collect()
    }
}
