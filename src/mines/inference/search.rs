//! Exact answers about one cell or clue: by repair if that is quick, else in widening windows.

use super::field::Field;
use super::repair::{Outcome, Repair};
use super::window::{Window, clues_near};
use crate::sat::Lit;
use crate::{Budget, Stop};

const FIRST_WINDOW: usize = 80;
const WIDENING: usize = 3;
const CALLS_PER_CHECK: u32 = 256;

pub(super) struct Search<'a> {
    pub field: &'a mut Field,
    pub budget: &'a Budget,
    repair: Repair,
    /// The last window that took in a whole component, with all that the solver learnt in it.
    whole: Option<Window>,
    calls: u32,
}

impl<'a> Search<'a> {
    /// While this lives, only forced cells may be settled, and none reopened.
    pub fn new(field: &'a mut Field, budget: &'a Budget) -> Self {
        Self {
            repair: Repair::new(field.compass),
            field,
            budget,
            whole: None,
            calls: 0,
        }
    }

    /// The cells that the last move flipped.
    pub fn flipped(&self) -> &[usize] {
        &self.repair.flipped
    }

    /// How many mines the last move added.
    pub fn gain(&self) -> isize {
        let flipped = self.flipped();
        2 * self.field.mines_among(flipped) as isize - flipped.len() as isize
    }

    pub fn undo(&mut self) {
        self.repair.undo(&mut self.field.nodes);
    }

    /// Notes that the cells of the last move are free.
    pub fn mark_free(&mut self) {
        self.repair.mark_free(&mut self.field.nodes);
    }

    /// Makes a move that flips `cell` if repair finds one.
    pub fn flip_quickly(&mut self, cell: usize) -> Result<Outcome, Stop> {
        self.calls = self.calls.wrapping_add(1);
        if self.calls.is_multiple_of(CALLS_PER_CHECK) {
            self.budget.check()?;
        }
        Ok(self.repair.flip(&mut self.field.nodes, cell))
    }

    /// Makes a move that flips `cell`, if there is any.
    pub fn flip(&mut self, cell: usize) -> Result<bool, Stop> {
        match self.flip_quickly(cell)? {
            Outcome::GaveUp => {}
            outcome => return Ok(outcome == Outcome::Mended),
        }
        if let Some(mut whole) = self.whole.take_if(|whole| whole.lit(cell).is_some()) {
            let outcome = self.decide(&mut whole, cell, &[])?;
            self.whole = Some(whole);
            return Ok(outcome == Outcome::Mended);
        }
        let seeds: Vec<usize> = self.field.linked(cell).collect();
        self.widen(&seeds, cell)
    }

    /// Makes the witness fit `clue` too, if it can.
    pub fn fit(&mut self, clue: usize) -> Result<bool, Stop> {
        self.budget.check()?;
        match self.repair.fit(&mut self.field.nodes, clue) {
            Outcome::GaveUp => self.widen(&[clue], clue),
            outcome => Ok(outcome == Outcome::Mended),
        }
    }

    /// `target` is the cell to flip or the clue to fit. A window on a whole component has no rim,
    /// so this ends.
    fn widen(&mut self, seeds: &[usize], target: usize) -> Result<bool, Stop> {
        let mut limit = FIRST_WINDOW;
        loop {
            let clues = clues_near(self.field, seeds, limit);
            let is_whole = clues.len() < limit;
            let mut window = Window::new(self.field, clues, self.budget)?;
            let rim = window.rim(self.field, target);
            let outcome = self.decide(&mut window, target, &rim)?;
            if is_whole {
                self.whole = Some(window);
            }
            if outcome != Outcome::GaveUp {
                return Ok(outcome == Outcome::Mended);
            }
            limit *= WIDENING;
        }
    }

    fn decide(&mut self, window: &mut Window, target: usize, rim: &[Lit]) -> Result<Outcome, Stop> {
        let flip = window
            .lit(target)
            .map(|lit| lit.is(!self.field.nodes[target].mine));
        let outcome = window.decide(flip, rim)?;
        if outcome == Outcome::Mended {
            window.adopt(self.field, &mut self.repair.flipped);
        }
        Ok(outcome)
    }
}
