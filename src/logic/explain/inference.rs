//! A deduction in the circuit's terms, and how it becomes a public [`Step`].

use super::reasoner::Part;
use super::{Facts, Reasoning, Step};
use crate::logic::Puzzle;
use crate::logic::circuit::Wire;

/// Going through cases is taken to be as hard as this many direct steps.
pub(super) const COST_OF_CASES: usize = 2;

#[derive(Clone, Debug)]
pub(super) enum Basis {
    /// One part, at a glance.
    Direct(usize),
    /// Two parts, or one part twice.
    Cases([usize; 2]),
    /// A guess, and the way from it to a contradiction.
    Supposition(Wire, Vec<Inference>),
    /// Statements, and the solver's word.
    Search(Vec<usize>),
}

#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub basis: Basis,
    /// What follows; none at all means a contradiction.
    pub facts: Vec<Wire>,
    pub given: Vec<Wire>,
}

impl Inference {
    pub fn new(basis: Basis, facts: Vec<Wire>) -> Self {
        Self {
            basis,
            facts,
            given: Vec::new(),
        }
    }

    /// About how many lines of thought it takes.
    pub fn cost(&self) -> usize {
        match &self.basis {
            Basis::Direct(_) => 1,
            Basis::Cases(_) => COST_OF_CASES,
            Basis::Supposition(_, inner) => 1 + inner.iter().map(Self::cost).sum::<usize>(),
            Basis::Search(_) => usize::MAX,
        }
    }

    pub fn statements(&self, parts: &[Part]) -> Vec<usize> {
        let mut statements: Vec<usize> = match &self.basis {
            Basis::Direct(part) => parts[*part].statements.clone(),
            Basis::Cases(pair) => pair
                .iter()
                .flat_map(|&part| &parts[part].statements)
                .copied()
                .collect(),
            Basis::Supposition(_, inner) => inner
                .iter()
                .flat_map(|step| step.statements(parts))
                .collect(),
            Basis::Search(statements) => statements.clone(),
        };
        statements.sort_unstable();
        statements.dedup();
        statements
    }

    /// Whether both are direct, come from the same statement, and can be told as one.
    fn runs_into(&self, next: &Self, parts: &[Part]) -> bool {
        let same_statement = match (&self.basis, &next.basis) {
            (Basis::Direct(a), Basis::Direct(b)) => parts[*a].statements == parts[*b].statements,
            _ => false,
        };
        same_statement
            && !next.facts.is_empty()
            && !next.given.iter().any(|fact| self.facts.contains(fact))
    }
}

pub(super) fn steps(puzzle: &Puzzle, parts: &[Part], inferences: Vec<Inference>) -> Vec<Step> {
    let mut merged: Vec<Inference> = Vec::with_capacity(inferences.len());
    for inference in inferences {
        match merged.last_mut() {
            Some(last) if last.runs_into(&inference, parts) => {
                last.facts.extend(inference.facts);
                last.given.extend(inference.given);
            }
            _ => merged.push(inference),
        }
    }
    merged
        .into_iter()
        .map(|inference| step(puzzle, parts, inference))
        .collect()
}

fn step(puzzle: &Puzzle, parts: &[Part], inference: Inference) -> Step {
    let facts = |facts: &[Wire]| Facts::new(puzzle.size(), facts);
    let statements = puzzle.cite(&inference.statements(parts));
    let (rule, suppose, inner) = match inference.basis {
        Basis::Direct(_) => (Reasoning::Direct, None, Vec::new()),
        Basis::Cases(_) => (Reasoning::Cases, None, Vec::new()),
        Basis::Supposition(guess, inner) => (Reasoning::Suppose, Some(facts(&[guess])), inner),
        Basis::Search(_) => (Reasoning::Search, None, Vec::new()),
    };
    Step {
        rule,
        statements,
        given: facts(&inference.given),
        then: facts(&inference.facts),
        contradiction: inference.facts.is_empty(),
        suppose,
        steps: steps(puzzle, parts, inner),
    }
}
