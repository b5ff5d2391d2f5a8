//! What one or two statements force when a few cases are tried.

use super::inference::{Basis, Inference};
use super::reasoner::Reasoner;
use crate::Stop;
use crate::logic::circuit::{Cone, Outlook, Wire};
use crate::logic::solve::End;

/// A person will look at the statements about this many times before calling it hard.
const LOOKS: u64 = 24;

impl Reasoner<'_> {
    /// The first part, or else pair of overlapping parts, that refutes any of `guesses`.
    pub fn by_cases(&mut self, guesses: &[Wire]) -> Result<Option<Inference>, Stop> {
        let parts = self.parts;
        let is_open: Vec<bool> = (parts.iter())
            .map(|part| self.look_ahead(&part.cone, &mut Vec::new()) == Outlook::Open)
            .collect();
        let open = (0..parts.len()).filter(|&part| is_open[part]);
        for part in open.clone() {
            if let Some(inference) = self.try_pair([part, part], guesses)? {
                return Ok(Some(inference));
            }
        }
        for part in open {
            for other in self
                .overlapping(part)
                .into_iter()
                .filter(|&other| is_open[other])
            {
                if let Some(inference) = self.try_pair([part, other], guesses)? {
                    return Ok(Some(inference));
                }
            }
        }
        Ok(None)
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
        if self.is_tired() {
            return Ok(None);
        }
        let cone = self.joint_cone(pair);
        let both_values = cone.cells.iter().flat_map(|&cell| [cell, !cell]);
        let mut untried: Vec<Wire> = both_values
            .filter(|guess| guesses.binary_search(guess).is_ok())
            .collect();
        let mut facts = Vec::new();
        while let Some(guess) = untried.pop() {
            self.search.lanes.assume(guess);
            // A way to obey both parts clears every other guess that it makes.
            let end = self.search.run(&cone, effort(&cone), |lanes| {
                untried.retain(|&other| !lanes.is_true(other));
                false
            });
            self.search.lanes.forget(guess);
            if end? == End::Exhausted {
                facts.push(!guess);
            }
        }
        let is_contradiction = facts.windows(2).any(|two| two[0] == !two[1]);
        let is_found = !facts.is_empty();
        if is_contradiction {
            facts.clear();
        }
        Ok(is_found.then(|| Inference::new(Basis::Cases(pair), facts)))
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

    /// Whether a few cases show `facts`, or a contradiction if there are none.
    pub fn follows_by_cases(&mut self, cone: &Cone, facts: &[Wire]) -> bool {
        if facts.is_empty() {
            return self.search.run(cone, 2 * effort(cone), |_| false) == Ok(End::Exhausted);
        }
        facts.iter().all(|&fact| {
            self.search.lanes.assume(!fact);
            let end = self.search.run(cone, effort(cone), |_| false);
            self.search.lanes.forget(fact);
            end == Ok(End::Exhausted)
        })
    }
}

fn effort(cone: &Cone) -> u64 {
    LOOKS * (cone.gates.len() as u64 + 1)
}
