//! A whole input: the cases of one run, and everything that is the same for all problems.

use super::edits::spans;
use super::output::{Fault, Mistake, Output};
use super::rules::{Framing, Rules, Variants};
use super::scanner::Scanner;
use crate::catalogue::contest as say;
use crate::{Budget, Place, Result};

/// The most cases that an input may announce.
const MAX_CASES: usize = 1_000_000;
const PAIRED_VARIANTS: usize = 12;

pub(super) struct Input<R: Rules> {
    pub cases: Vec<R::Case>,
    /// Where each case starts, if it was read from text.
    places: Vec<Place>,
}

impl<R: Rules> Input<R> {
    pub fn new(cases: Vec<R::Case>) -> Self {
        Self {
            cases,
            places: Vec::new(),
        }
    }

    pub fn read(text: &str) -> Result<Self> {
        let mut scanner = Scanner::new(text)?;
        let count = match R::FRAMING {
            Framing::Single => 1,
            Framing::Counted(_) => scanner.number(say::number_of_cases, 0..=MAX_CASES)?,
            Framing::UntilZeros => usize::MAX,
        };
        let mut input = Self::new(Vec::new());
        while input.cases.len() < count {
            if R::FRAMING == Framing::UntilZeros && scanner.is_at_terminator()? {
                return Ok(input);
            }
            input.places.push(scanner.place()?);
            input.cases.push(R::read(&mut scanner)?);
        }
        scanner.end()?;
        Ok(input)
    }

    pub fn text(&self) -> String {
        let cases: String = self.cases.iter().map(R::write).collect();
        match R::FRAMING {
            Framing::Single => cases,
            Framing::Counted(_) => format!("{}\n{cases}", self.cases.len()),
            Framing::UntilZeros => cases + "0 0\n",
        }
    }

    pub fn answer(&self, budget: &Budget) -> Result<String> {
        let answer = |(index, case)| {
            budget.check()?;
            R::answer(case, index + 1, budget).map_err(|error| self.locate(error, index))
        };
        self.cases.iter().enumerate().map(answer).collect()
    }

    pub fn check(&self, output: &str, budget: &Budget) -> Result<Option<Mistake>> {
        let mut output = Output::new(output);
        for (index, case) in self.cases.iter().enumerate() {
            budget.check()?;
            match R::check(case, index + 1, &mut output, budget) {
                Ok(()) => {}
                Err(Fault::Wrong(mistake)) => return Ok(Some(mistake.in_case(index))),
                Err(Fault::Failed(error)) => return Err(self.locate(error, index)),
            }
        }
        Ok(output.end().err())
    }

    /// Inputs with fewer cases, then inputs with one case simpler.
    pub fn shrink(&self) -> Variants<'_, Self> {
        let count = self.cases.len();
        let fewer = spans(count)
            .map(|gone| Self::new([&self.cases[..gone.start], &self.cases[gone.end..]].concat()));
        let simpler = (0..count).flat_map(move |index| {
            R::shrink(&self.cases[index]).map(move |case| {
                let (before, after) = (&self.cases[..index], &self.cases[index + 1..]);
                Self::new([before, &[case], after].concat())
            })
        });
        Box::new(fewer.chain(simpler).chain(self.shrink_pair()))
    }

    /// What one case leaves behind may hurt the next only while their shapes fit together, so the
    /// last two cases standing are also simplified at once.
    fn shrink_pair(&self) -> Variants<'_, Self> {
        let [first, second] = self.cases.as_slice() else {
            return Box::new(std::iter::empty());
        };
        let boldest = |case| R::shrink(case).take(PAIRED_VARIANTS);
        Box::new(boldest(first).flat_map(move |first| {
            boldest(second).map(move |second| Self::new(vec![first.clone(), second]))
        }))
    }

    pub fn is_valid(&self) -> bool {
        self.cases.iter().all(R::is_valid)
    }

    fn locate(&self, error: crate::Error, index: usize) -> crate::Error {
        match self.places.get(index) {
            Some(&place) => error.at(place),
            None => error,
        }
    }
}
