//! What one or two statements force when a few cases are tried.
//!
//! A *witness* is some facts under which a pair of parts holds. It clears every guess that it does
//! not contradict, so recent witnesses are kept.

use super::inference::{Basis, Inference};
use super::reasoner::{EFFORT, Reasoner};
use crate::Stop;
use crate::logic::circuit::{Cone, Outlook, Wire};
use crate::logic::solve::End;

/// A person will look at the statements about this many times before calling it hard.
const LOOKS: u64 = 32;

const MOST_WITNESSES: usize = 64;

impl Reasoner<'_> {
    /// What single parts, and then pairs of overlapping parts, show against `guesses`.
    /// Stops when it has `enough` inferences.
    pub fn by_cases(&mut self, guesses: &[Wire], enough: usize) -> Result<Vec<Inference>, Stop> {
        let parts = self.parts;
        let is_open: Vec<bool> = (parts.iter())
            .map(|part| self.look_ahead(&part.cone, &mut Vec::new()) == Outlook::Open)
            .collect();
        let open = (0..parts.len()).filter(|&part| is_open[part]);
        let (mut found, mut guesses) = (Vec::new(), guesses.to_vec());
        for part in open.clone() {
            found.extend(self.try_pair([part, part], &guesses)?);
        }
        // Any pair with such a part in it would only show the same again.
        guesses.retain(|&guess| !found.iter().any(|step| step.facts.contains(&!guess)));
        for part in open {
            if found.len() >= enough || self.is_tired() {
                break;
            }
            for other in self
                .overlapping(part)
                .into_iter()
                .filter(|&other| is_open[other])
            {
                found.extend(self.try_pair([part, other], &guesses)?);
            }
        }
        Ok(found)
    }

    /// The later parts that share two open cells with `part`. Through one cell, two parts show
    /// nothing that they do not show one after the other.
    fn overlapping(&mut self, part: usize) -> Vec<usize> {
        let open = self.parts[part]
            .cone
            .cells
            .iter()
            .filter(|&&cell| self.is_open(cell));
        let mut others: Vec<usize> = open
            .flat_map(|cell| &self.watchers[cell.cell_index()])
            .copied()
            .collect();
        self.search.lanes.work += others.len() as u64;
        others.retain(|&other| other > part);
        others.sort_unstable();
        others
            .chunk_by(|a, b| a == b)
            .filter(|run| run.len() > 1)
            .map(|run| run[0])
            .collect()
    }

    /// `guesses` are sorted.
    fn try_pair(&mut self, pair: [usize; 2], guesses: &[Wire]) -> Result<Option<Inference>, Stop> {
        self.budget.check()?;
        if self.is_tired() {
            return Ok(None);
        }
        let facts = self.refuted_by_cases(pair, guesses)?;
        let mut facts: Vec<Wire> = facts.into_iter().map(|guess| !guess).collect();
        if facts.is_empty() {
            return Ok(None);
        }
        if facts.windows(2).any(|two| two[0] == !two[1]) {
            facts.clear();
        }
        let mut inference = Inference::new(Basis::Cases(pair), facts);
        self.justify(&mut inference, |_| false);
        Ok(Some(inference))
    }

    /// Those of `guesses` that both parts together rule out within a few cases.
    fn refuted_by_cases(&mut self, pair: [usize; 2], guesses: &[Wire]) -> Result<Vec<Wire>, Stop> {
        let cone = self.joint_cone(pair);
        let both_values = cone.cells.iter().flat_map(|&cell| [cell, !cell]);
        let mut untried: Vec<Wire> = both_values
            .filter(|guess| guesses.binary_search(guess).is_ok())
            .collect();
        let effort = self.effort(&cone);
        let witnesses = self.witnesses.entry(pair).or_default();
        for witness in witnesses.iter().rev() {
            if !untried.is_empty()
                && witness
                    .iter()
                    .all(|&fact| !self.search.lanes.is_true(!fact))
            {
                untried.retain(|&guess| witness.binary_search(&!guess).is_ok());
            }
        }
        let mut refuted = Vec::new();
        while let Some(guess) = untried.pop().filter(|_| self.search.lanes.work <= EFFORT) {
            self.search.lanes.assume(guess);
            let end = self.search.run(&cone, effort, |lanes| {
                untried.retain(|&other| lanes.is_true(!other));
                if witnesses.len() == MOST_WITNESSES {
                    witnesses.pop_front();
                }
                witnesses.push_back(
                    cone.cells
                        .iter()
                        .filter_map(|&cell| lanes.fact(cell))
                        .collect(),
                );
                false
            });
            self.search.lanes.forget(guess);
            if end? == End::Exhausted {
                refuted.push(guess);
            }
        }
        Ok(refuted)
    }

    pub fn joint_cone(&self, [first, second]: [usize; 2]) -> Cone {
        let (first, second) = (&self.parts[first].cone, &self.parts[second].cone);
        let union = |a: &[Wire], b: &[Wire]| {
            let mut wires = [a, b].concat();
            wires.sort();
            wires.dedup();
            wires
        };
        Cone {
            required: union(&first.required, &second.required),
            cells: union(&first.cells, &second.cells),
            gates: union(&first.gates, &second.gates),
        }
    }

    fn effort(&self, cone: &Cone) -> u64 {
        LOOKS * self.search.lanes.cost(&cone.gates)
    }

    /// Whether a few cases show `facts`, or a contradiction if there are none.
    pub fn follows_by_cases(&mut self, cone: &Cone, facts: &[Wire]) -> bool {
        let effort = self.effort(cone);
        if facts.is_empty() {
            return self.search.run(cone, 2 * effort, |_| false) == Ok(End::Exhausted);
        }
        facts.iter().all(|&fact| {
            self.search.lanes.assume(!fact);
            let end = self.search.run(cone, effort, |_| false);
            self.search.lanes.forget(fact);
            end == Ok(End::Exhausted)
        })
    }
}
