//! Plays one game: opens every safe cell, then guesses as a hint would.

use super::table::Table;
use crate::mines::hint::{Guesser, Root};
use crate::mines::odds::engine::{Field, Rules, Spot, Weight, how_many, is_certain};
use crate::mines::{Effort, Guess, Position};
use crate::{Budget, Cell, Stop};

/// What the player is about to open, for whoever watches.
#[derive(Clone, Copy, Debug)]
pub enum Click {
    Guess(Guess),
    /// The position was too tangled to count.
    Blind(Cell),
}

pub struct Player<W> {
    pub guesser: Guesser<W>,
    blank: Field,
    rules: Rules,
    certain: Vec<(Spot, bool)>,
}

impl<W: Weight> Player<W> {
    /// `blank` is the board before the first click, with its total.
    pub fn new(blank: &Position, effort: Effort, budget: &Budget) -> Self {
        Self {
            guesser: Guesser::new(effort, budget),
            blank: Field::new(blank),
            rules: Rules::default(),
            certain: Vec::new(),
        }
    }

    /// Whether the game is won. `watch` sees the field before each guess.
    pub fn play(
        &mut self,
        mut table: Table,
        start: Cell,
        mut watch: impl FnMut(&Field, Click),
    ) -> Result<bool, Stop> {
        let mut field = self.blank.clone();
        self.rules = Rules::default();
        let mut next = Some(start);
        loop {
            if let Some(cell) = next {
                let spot = field.spot(cell);
                self.rules.settle(&mut field, spot, false);
            }
            if !self.open_safe_cells(&mut field, &mut table) {
                return Ok(false);
            }
            if field.mines_left() == Some(field.unknown_count() as i64) {
                return Ok(true);
            }
            self.guesser.counter.budget.check()?;
            next = self.think(&mut field)?.map(|click| {
                watch(&field, click);
                match click {
                    Click::Guess(Guess { cell, .. }) | Click::Blind(cell) => cell,
                }
            });
        }
    }

    /// Opens all that the counting rules allow. False if a mine went off.
    fn open_safe_cells(&mut self, field: &mut Field, table: &mut Table) -> bool {
        while !self.rules.safe.is_empty() || !self.rules.waiting.is_empty() {
            while let Some(spot) = self.rules.safe.pop() {
                let Some(number) = table.open(field.cell(spot)) else {
                    return false;
                };
                field.show(spot, number);
                self.rules.waiting.push(spot);
            }
            self.rules
                .apply(field)
                .expect("a real layout fits its own numbers");
        }
        true
    }

    /// Settles the cells that counting shows to be certain or, if there are none, picks a guess.
    fn think(&mut self, field: &mut Field) -> Result<Option<Click>, Stop> {
        let counter = &mut self.guesser.counter;
        let (frontier, weighed) = match counter.count_and_weigh(field) {
            Ok(counted) => counted.expect("a real layout fits its own numbers"),
            Err(Stop::Memory) => return Ok(Some(Click::Blind(seemingly_safest(field)))),
            Err(stop) => return Err(stop),
        };
        for group in counter
            .groups(&frontier)
            .filter(|group| is_certain(group.risk))
        {
            self.certain.extend(
                counter
                    .cells_of(group)
                    .map(|spot| (spot, group.risk == 1.0)),
            );
        }
        if let Some(risk) = weighed.interior_risk.filter(|&risk| is_certain(risk)) {
            let interior = field
                .unknowns()
                .filter(|&spot| field.clues_around(spot) == 0);
            self.certain
                .extend(interior.map(|spot| (spot, risk == 1.0)));
        }
        if self.certain.is_empty() {
            let guess = self.guesser.guess(field, &Root { frontier, weighed })?;
            return Ok(Some(Click::Guess(guess)));
        }
        for (spot, is_mine) in self.certain.drain(..) {
            self.rules.settle(field, spot, is_mine);
        }
        Ok(None)
    }
}

/// The unknown cell whose most crowded clue is least crowded; the interior goes by the total.
fn seemingly_safest(field: &Field) -> Cell {
    let density = field.mines_left().unwrap_or(0) as f64 / field.unknown_count() as f64;
    let crowding =
        |clue| f64::from(field.need(clue)) / f64::from(how_many(field.unknown_around(clue)));
    let risk = |spot| {
        field
            .among(spot, field.clues_around(spot))
            .map(crowding)
            .reduce(f64::max)
            .unwrap_or(density)
    };
    let safest = field
        .unknowns()
        .min_by(|&a, &b| risk(a).total_cmp(&risk(b)));
    field.cell(safest.expect("an unfinished game has an unknown cell"))
}
