//! Retraces a solution as steps that a person can follow, always by the simplest rule that works.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::field::Field;
use super::rules::{Deduction, Rules};
use super::solve::solve_fully;
use super::window::{Window, refute};
use super::{Halt, Level, Rule, Solution, Step, subsets, sweep};
use crate::catalogue::mines as say;
use crate::mines::{Position, Square};
use crate::{Budget, Cell, Status, Stop};

/// The steps to `solution`, and why they end early if they do. For a contradiction, they are what
/// the counting and pair rules find before they run into it.
pub(super) fn steps(
    position: &Position,
    solution: &Solution,
    budget: &Budget,
) -> (Vec<Step>, Option<Stop>) {
    let level = match solution.status {
        Status::None => solution.level.min(Level::Pairs),
        _ => solution.level,
    };
    let mut steps = Vec::new();
    let result = narrate(position, level, budget, |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    (steps, result.err())
}

/// The simplest reason why an unknown cell is safe: the last step proves it, and those before find
/// the mines which that step counts on. There are none if no cell is safe.
///
/// The position is taken to have a solution; [`solve`](super::solve) tells whether it has.
///
/// ```
/// use gridwise::Budget;
/// use gridwise::mines::steps_to_safe;
///
/// let steps = steps_to_safe(&"1?1?".parse()?, &Budget::default())?;
/// assert_eq!(
///     steps[1].describe().to_string(),
///     "r1c3 shows 1 and already touches 1 mine, so r1c4 is safe"
/// );
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn steps_to_safe(position: &Position, budget: &Budget) -> Result<Vec<Step>, Stop> {
    let mut steps = Vec::new();
    narrate(position, Level::Complete, budget, |step| {
        let found = !step.safe.is_empty();
        steps.push(step);
        if found {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    let Some(last) = steps.pop().filter(|step| !step.safe.is_empty()) else {
        return Ok(Vec::new());
    };
    let mut relied_on: FxHashSet<Cell> = FxHashSet::default();
    let (mut needed, mut uses_total) = (Vec::new(), false);
    for step in steps.into_iter().chain([last]).rev() {
        let is_relied_on = step.mines.iter().any(|mine| relied_on.contains(mine));
        if needed.is_empty() || uses_total || is_relied_on {
            uses_total |= step.rule == Rule::Total;
            relied_on.extend(step.clues.iter().flat_map(|&at| position.size().around(at)));
            needed.push(step);
        }
    }
    needed.reverse();
    Ok(needed)
}

/// Hands each step to `listen`, until that has had enough or a contradiction comes up.
fn narrate(
    position: &Position,
    level: Level,
    budget: &Budget,
    mut listen: impl FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Stop> {
    let mut run = || {
        let mut narrator = Narrator::new(position, level, budget)?;
        while let Some(step) = narrator.next_step()? {
            let cells = step.mines.iter().map(|&cell| (cell, true));
            let cells: Vec<_> = cells
                .chain(step.safe.iter().map(|&at| (at, false)))
                .collect();
            if listen(step).is_break() {
                break;
            }
            narrator.settle(cells)?;
        }
        Ok(())
    };
    match run() {
        Err(Halt::Stopped(stop)) => Err(stop),
        _ => Ok(()),
    }
}

struct Narrator<'a> {
    position: &'a Position,
    level: Level,
    budget: &'a Budget,
    field: Field,
    rules: Rules,
    /// Cells that the clues force, by how many clues it took when last asked, and their content.
    searches: BinaryHeap<Reverse<(usize, usize, bool)>>,
}

impl<'a> Narrator<'a> {
    fn new(position: &'a Position, level: Level, budget: &'a Budget) -> Result<Self, Halt> {
        let field = Field::new(position, budget)?;
        let (rules, searches) = (Rules::new(&field)?, BinaryHeap::new());
        Ok(Self {
            position,
            level,
            budget,
            field,
            rules,
            searches,
        })
    }

    fn settle(&mut self, cells: Vec<(Cell, bool)>) -> Result<(), Halt> {
        cells.into_iter().try_for_each(|(cell, mine)| {
            let index = self.field.index(cell);
            self.rules.settle(&mut self.field, index, mine)
        })
    }

    fn next_step(&mut self) -> Result<Option<Step>, Halt> {
        if let Some(deduction) = self.rules.next(&mut self.field, self.level, self.budget)? {
            return Ok(Some(self.by_rule(deduction)));
        } else if self.level < Level::Complete {
            return Ok(None);
        } else if let Some(step) = self.by_search()? {
            return Ok(Some(step));
        }
        self.queue_searches()?;
        match self.by_search()? {
            Some(step) => Ok(Some(step)),
            None => self.by_total(),
        }
    }

    fn by_rule(&self, Deduction { mines, safe }: Deduction) -> Step {
        let field = &self.field;
        let cells = |(clue, mask)| field.cells(field.compass.towards(clue, mask).map(|at| at.0));
        let need = |clue: usize| field.nodes[clue].need as usize;
        let (first, second) = (field.cell(mines.0), field.cell(safe.0));
        let (rule, clues, figures) = match self.position[first] {
            Square::Clue(number) if first == second => {
                let rule = if mines.1 == 0 {
                    Rule::Satisfied
                } else {
                    Rule::AllMines
                };
                let number = usize::from(number);
                (rule, vec![first], [number, number - need(mines.0)])
            }
            _ => (
                Rule::Pair,
                vec![first, second],
                [need(mines.0), need(safe.0)],
            ),
        };
        Step {
            rule,
            clues,
            mines: cells(mines),
            safe: cells(safe),
            figures,
        }
    }

    fn queue_searches(&mut self) -> Result<(), Halt> {
        let mut solved = self.field.clone();
        sweep::build_witness(&mut solved, self.budget)?;
        sweep::settle_forced(&mut solved, self.budget)?;
        let forced = self
            .field
            .open_cells()
            .filter(|&cell| !solved.is_open(cell));
        // No search has fewer clues than 0, so each is measured before any is taken.
        let unmeasured = forced.map(|cell| Reverse((0, cell, solved.nodes[cell].mine)));
        self.searches.extend(unmeasured);
        Ok(())
    }

    /// The forced cell that takes the fewest clues, and whatever else those clues force.
    fn by_search(&mut self) -> Result<Option<Step>, Halt> {
        while let Some(Reverse((length, cell, mine))) = self.searches.pop() {
            if !self.field.is_open(cell) {
                continue;
            }
            self.budget.report(say::explaining, 0, None);
            let seeds: Vec<usize> = self.field.linked(cell).collect();
            let core = refute(&self.field, &seeds, Some((cell, !mine)), self.budget)?;
            let Some(core) = core else { continue };
            if length == 0 {
                self.searches.push(Reverse((core.len(), cell, mine)));
                continue;
            }
            let mut window = Window::new(&self.field, core.clone(), self.budget)?;
            let (cells, lits): (Vec<usize>, Vec<_>) = window.cells.iter().copied().unzip();
            let values = window.sat.backbone(&[], &lits)?.unwrap_or_default();
            let forced = cells.into_iter().zip(values);
            let forced = forced.filter_map(|(cell, mine)| Some((cell, mine?)));
            return Ok(Some(self.step(
                Rule::Search,
                self.field.cells(core),
                forced,
                [0; 2],
            )));
        }
        Ok(None)
    }

    /// What the total forces, from as few clues as will do for one cell.
    fn by_total(&self) -> Result<Option<Step>, Halt> {
        let Some(total) = self.position.total() else {
            return Ok(None);
        };
        let so_far = self.field.filled(self.position);
        let forced = self.forced_in(&so_far)?;
        // A cell that touches no clue is the usual reason to count, and the easiest to follow.
        let is_tied = |&&(cell, _): &&(usize, bool)| self.field.nodes[cell].links != 0;
        let Some(&(target, mine)) = forced.iter().min_by_key(is_tied) else {
            return Ok(None);
        };
        let mut supposed = so_far.clone();
        supposed.set(self.field.cell(target), Square::known(!mine));
        let all = self.field.cells(self.field.live_clues());
        let clues = subsets::shrink(&supposed, all, self.budget);
        let forced = self
            .forced_in(&subsets::with_only(&so_far, &clues))?
            .into_iter();
        let figures = [total, self.field.settled_mines()];
        Ok(Some(self.step(Rule::Total, clues, forced, figures)))
    }

    /// The open cells that `position` forces, with their contents.
    fn forced_in(&self, position: &Position) -> Result<Vec<(usize, bool)>, Halt> {
        let (solved, _) = solve_fully(position, self.budget)?;
        let forced = self
            .field
            .open_cells()
            .filter(|&cell| !solved.is_open(cell));
        Ok(forced.map(|cell| (cell, solved.nodes[cell].mine)).collect())
    }

    fn step(
        &self,
        rule: Rule,
        clues: Vec<Cell>,
        forced: impl Iterator<Item = (usize, bool)>,
        figures: [usize; 2],
    ) -> Step {
        let (mines, safe): (Vec<_>, Vec<_>) = forced.partition(|&(_, mine)| mine);
        let cells = |forced: Vec<(usize, bool)>| self.field.cells(forced.iter().map(|at| at.0));
        Step {
            rule,
            clues,
            mines: cells(mines),
            safe: cells(safe),
            figures,
        }
    }
}
