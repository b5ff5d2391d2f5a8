//! New bingo cards with exactly one solution.
//!
//! The answer is drawn first, and each cell is given a statement that agrees with it. Statements
//! are then swapped, one at a time, until simple reasoning reaches every cell, which proves the
//! answer unique; and further, keeping it unique, until the explanation is as hard as asked.

mod sayings;

use self::sayings::{FORMS, Saying, Speaker};
use super::explain::reach;
use super::language;
use super::{Difficulty, Options, Puzzle, Ticks, solve};
use crate::catalogue::logic::{self as say, cards};
use crate::random::Random;
use crate::{Budget, Error, Grid, Lang, Result, Size, Status};

const SIDES: std::ops::RangeInclusive<usize> = 3..=6;
/// After this many swaps a card is given up, and a fresh answer drawn.
const SWAPS: usize = 3_000;

/// What [`generate`] should make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// From 3x3 to 6x6. The default is 5x5.
    pub size: Size,
    /// Easy, medium (the default) or hard.
    pub difficulty: Difficulty,
    /// The language of the labels. It does not change the statements.
    pub lang: Lang,
    /// The same seed gives the same card.
    pub seed: u64,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            size: Size::new(5, 5),
            difficulty: Difficulty::Medium,
            lang: Lang::En,
            seed: 0,
        }
    }
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution, which has a full line.
    pub solution: Ticks,
    /// The difficulty of its explanation.
    pub difficulty: Difficulty,
}

/// Makes a card on which every cell has a statement and a line must be filled.
///
/// ```
/// use gridwise::logic::{self, GenerateOptions};
/// use gridwise::{Budget, Size};
///
/// let mut options = GenerateOptions::default();
/// options.size = Size::new(3, 3);
/// let card = logic::generate(&options, &Budget::default())?;
/// assert!(logic::check(&card.puzzle, &card.solution)?.ok);
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn generate(options: &GenerateOptions, budget: &Budget) -> Result<Card> {
    let GenerateOptions {
        size, difficulty, ..
    } = *options;
    if !SIDES.contains(&size.rows) || !SIDES.contains(&size.cols) {
        return Err(Error::invalid(say::card_size(
            size,
            SIDES.start(),
            SIDES.end(),
        )));
    }
    if difficulty > Difficulty::Hard {
        return Err(Error::invalid(say::card_difficulty()));
    }
    let mut random = Random::new(options.seed);
    loop {
        let mut setter = Setter::new(options, &mut random, budget)?;
        if setter.make_solvable()? && setter.make_hard_enough()? {
            return Ok(Card {
                puzzle: setter.puzzle()?,
                solution: setter.answer,
                difficulty,
            });
        }
    }
}

struct Setter<'a> {
    options: &'a GenerateOptions,
    random: &'a mut Random,
    budget: Budget,
    answer: Ticks,
    /// In reading order.
    sayings: Vec<Saying>,
}

impl<'a> Setter<'a> {
    fn new(options: &'a GenerateOptions, random: &'a mut Random, budget: &Budget) -> Result<Self> {
        let size = options.size;
        let lines = language::lines(size);
        let line = random.pick(&lines);
        let answer = Grid::from_fn(size, |cell| {
            line.contains(&size.index(cell)) || random.chance(0.4)
        });
        let mut setter = Self {
            options,
            random,
            budget: budget.for_item(),
            answer: answer.into(),
            sayings: Vec::new(),
        };
        for index in 0..size.area() {
            let saying = setter.draw(index)?;
            setter.sayings.push(saying);
        }
        Ok(setter)
    }

    /// A statement for cell `index` that agrees with the answer and keeps the card varied.
    fn draw(&mut self, index: usize) -> Result<Saying> {
        let size = self.options.size;
        let cell = size.cell(index);
        loop {
            self.budget.check()?;
            let saying = Speaker {
                cell,
                answer: &self.answer,
                random: self.random,
            }
            .say_anything();
            let uses = self
                .sayings
                .iter()
                .filter(|other| other.form == saying.form)
                .count();
            let is_fresh = uses < (size.area() * FORMS[saying.form].1).div_ceil(36)
                && self
                    .sayings
                    .iter()
                    .all(|other| other.text != saying.text && other.label != saying.label);
            if is_fresh {
                let (truth, _) = language::evidence(&saying.text, Some(cell), size, &self.answer)?;
                if truth == self.answer.is_ticked(cell) {
                    return Ok(saying);
                }
            }
        }
    }

    /// Gives cell `index` a new statement, and returns the old one.
    fn swap(&mut self, index: usize) -> Result<Saying> {
        let saying = self.draw(index)?;
        Ok(std::mem::replace(&mut self.sayings[index], saying))
    }

    /// Climbs until simple reasoning settles every cell.
    fn make_solvable(&mut self) -> Result<bool> {
        let mut unreached = self.unreached()?;
        for _ in 0..SWAPS {
            if unreached.is_empty() {
                return Ok(true);
            }
            let index = *self.random.pick(&unreached);
            let old = self.swap(index)?;
            match self.unreached()? {
                now if now.len() <= unreached.len() => unreached = now,
                _ => self.sayings[index] = old,
            }
        }
        Ok(false)
    }

    /// Wanders among cards with one solution, never harder than asked, until one is that hard.
    fn make_hard_enough(&mut self) -> Result<bool> {
        let wanted = Some(self.options.difficulty);
        let mut difficulty = self.difficulty()?;
        for _ in 0..SWAPS {
            if difficulty == wanted {
                return Ok(true);
            }
            let index = self.random.below(self.sayings.len());
            let old = self.swap(index)?;
            match self.difficulty()? {
                now if now.is_some() && now <= wanted => difficulty = now,
                _ => self.sayings[index] = old,
            }
        }
        Ok(false)
    }

    fn unreached(&self) -> Result<Vec<usize>> {
        let may_suppose = self.options.difficulty > Difficulty::Easy;
        let reached = reach(
            &self.puzzle()?,
            self.answer.grid().values(),
            may_suppose,
            &self.budget,
        )?;
        Ok((0..reached.len())
            .filter(|&index| !reached[index])
            .collect())
    }

    /// `None` if the card has several solutions.
    fn difficulty(&self) -> Result<Option<Difficulty>> {
        let puzzle = self.puzzle()?;
        let mut options = Options {
            limit: 1,
            find_fixed: false,
            ..Options::default()
        };
        let mut solution = solve(&puzzle, &options, &self.budget);
        if solution.status == Status::Unique {
            options.explain = true;
            solution = solve(&puzzle, &options, &self.budget);
        }
        solution
            .stopped
            .map_or(Ok(solution.difficulty), |stop| Err(stop.into()))
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let GenerateOptions { size, lang, .. } = *self.options;
        let rule = format!(
            "rule \"{}\": some l in lines: full(l)",
            cards::bingo().text(lang)
        );
        let cells = size
            .cells()
            .zip(&self.sayings)
            .map(|(cell, Saying { text, label, .. })| {
                format!("{cell} \"{}\": {text}", label.text(lang))
            });
        Puzzle::from_lines(size, std::iter::once(rule).chain(cells))
    }
}
