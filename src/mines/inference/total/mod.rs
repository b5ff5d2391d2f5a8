//! What the total number of mines adds to the clues.
//!
//! Usually nothing, and a few local moves prove it: see `balance`. Near the fewest or the most
//! mines that the clues allow, or where some counts cannot be had at all, it takes exact work:
//! the `exact` set of counts that each component can hold. A component too tangled for that is cut
//! down by a `bound` from linear programming, or refilled in `patches`, or at last `counted` by the
//! SAT solver.
//!
//! Throughout, `open` is every open cell, `wanted` is how many of them are mines, and the witness
//! fits every clue.

mod balance;
mod bound;
mod counted;
mod counts;
mod diagram;
mod exact;
mod patches;
#[cfg(test)]
mod tests;

use super::Halt;
use super::field::Field;
use super::search::Search;
use crate::catalogue::mines as say;
use crate::{Budget, Stop};
use counted::Counted;
use exact::Components;

/// Settles every cell that `total` forces.
pub(super) fn settle_forced(field: &mut Field, total: usize, budget: &Budget) -> Result<(), Halt> {
    let open = reach(field, total, budget)?;
    for cell in forced(field, &open, field.mines_among(&open), budget)? {
        field.settle(cell);
    }
    Ok(())
}

/// Changes the witness so that the board has `total` mines, and lists the open cells.
pub(super) fn reach(field: &mut Field, total: usize, budget: &Budget) -> Result<Vec<usize>, Halt> {
    let open: Vec<usize> = field.open_cells().collect();
    match total.checked_sub(field.settled_mines()) {
        Some(wanted) if meet(field, &open, wanted, budget)? => Ok(open),
        _ => Err(Halt::Total),
    }
}

/// Changes the witness so that it has `wanted` mines, if any filling does.
pub(super) fn meet(
    field: &mut Field,
    open: &[usize],
    wanted: usize,
    budget: &Budget,
) -> Result<bool, Stop> {
    if wanted > open.len() {
        return Ok(false);
    }
    if balance::steer(field, open, wanted, budget)? {
        return Ok(true);
    }
    budget.report(say::weighing_the_total, 0, None);
    if let Some(components) = Components::new(field, open, Effort::Small, budget)? {
        return components.meet(field, wanted, budget);
    }
    let Some(implied) = bound::implied(field, open, wanted, budget)? else {
        return Ok(false);
    };
    if patches::steer(field, open, wanted, budget)? {
        return Ok(true);
    } else if !implied.is_empty() {
        return meet_given(field, open, wanted, &implied, budget);
    }
    match Components::new(field, open, Effort::Full, budget)? {
        Some(components) => components.meet(field, wanted, budget),
        None => Counted::new(field, open, wanted, budget)?.meet(field),
    }
}

/// The cells that no filling with `wanted` mines flips. The witness has that many, and stays.
pub(super) fn forced(
    field: &mut Field,
    open: &[usize],
    wanted: usize,
    budget: &Budget,
) -> Result<Vec<usize>, Stop> {
    let doubtful = balance::doubtful(field, open, budget)?;
    if doubtful.is_empty() {
        return Ok(doubtful);
    }
    budget.report(say::weighing_the_total, 0, None);
    if let Some(components) = Components::new(field, open, Effort::Small, budget)? {
        return components.forced(wanted, budget);
    }
    let implied = bound::implied(field, open, wanted, budget)?.unwrap_or_default();
    if !implied.is_empty() {
        let mut cells: Vec<usize> = implied.iter().map(|&(cell, _)| cell).collect();
        let rest = holding(field, open, wanted, &cells, |field, open, wanted| {
            forced(field, open, wanted, budget)
        });
        cells.extend(rest.transpose()?.into_iter().flatten());
        return Ok(cells);
    }
    match Components::new(field, open, Effort::Full, budget)? {
        Some(components) => components.forced(wanted, budget),
        None => Counted::new(field, open, wanted, budget)?.forced(&doubtful),
    }
}

/// How large the diagrams of [`Components`] may grow before another method gets its turn.
#[derive(Clone, Copy)]
enum Effort {
    Small,
    Full,
}

/// Like [`meet`], knowing what some cells must hold if it can succeed.
fn meet_given(
    field: &mut Field,
    open: &[usize],
    wanted: usize,
    implied: &[(usize, bool)],
    budget: &Budget,
) -> Result<bool, Stop> {
    let mut held = Vec::new();
    for &(cell, mine) in implied {
        if field.nodes[cell].mine != mine && !Search::new(field, budget).flip(cell)? {
            break;
        }
        field.settle(cell);
        held.push(cell);
    }
    held.iter().for_each(|&cell| field.reopen(cell));
    if held.len() < implied.len() {
        return Ok(false);
    }
    let rest = |field: &mut Field, open: &[usize], wanted| meet(field, open, wanted, budget);
    holding(field, open, wanted, &held, rest).unwrap_or(Ok(false))
}

/// Runs `work` on what is left with `held` settled; `None` if those have too many mines.
fn holding<T>(
    field: &mut Field,
    open: &[usize],
    wanted: usize,
    held: &[usize],
    work: impl FnOnce(&mut Field, &[usize], usize) -> T,
) -> Option<T> {
    let wanted = wanted.checked_sub(field.mines_among(held))?;
    held.iter().for_each(|&cell| field.settle(cell));
    let mut rest = open.to_vec();
    rest.retain(|&cell| field.is_open(cell));
    let result = work(field, &rest, wanted);
    held.iter().for_each(|&cell| field.reopen(cell));
    Some(result)
}
