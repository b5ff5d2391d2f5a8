//! Questions that take many calls: small cores and backbones.

use super::{Lit, Sat};
use crate::Stop;

impl Sat {
    /// Some of `guards` that cannot hold together with `given`, none of which can be left out;
    /// `None` if all can hold. Later guards are dropped first, so put the preferred ones first.
    pub fn small_core(&mut self, given: &[Lit], guards: &[Lit]) -> Result<Option<Vec<Lit>>, Stop> {
        if self.solve(&[given, guards].concat())? {
            return Ok(None);
        }
        let mut untested = guards.to_vec();
        untested.retain(|&guard| self.in_core(guard));
        let mut needed = Vec::new();
        while let Some(guard) = untested.pop() {
            if self.solve(&[given, &needed, &untested].concat())? {
                needed.push(guard);
            } else {
                untested.retain(|&guard| self.in_core(guard));
            }
        }
        needed.reverse();
        Ok(Some(needed))
    }

    /// For each of `lits`, the value it has in every model where `given` holds, if it has only
    /// one; `None` if there is no model.
    pub fn backbone(
        &mut self,
        given: &[Lit],
        lits: &[Lit],
    ) -> Result<Option<Vec<Option<bool>>>, Stop> {
        if !self.solve(given)? {
            return Ok(None);
        }
        let mut values: Vec<_> = lits.iter().map(|&lit| Some(self.value(lit))).collect();
        let mut assumptions = given.to_vec();
        for index in 0..lits.len() {
            let Some(value) = values[index] else { continue };
            assumptions.push(lits[index].is(!value));
            let flips = self.solve(&assumptions)?;
            assumptions.pop();
            if flips {
                // One model frees every literal on which it differs from the first.
                for (value, &lit) in values.iter_mut().zip(lits).skip(index) {
                    value.take_if(|value| *value != self.value(lit));
                }
            } else {
                self.clause(given.iter().map(|&lit| !lit).chain([lits[index].is(value)]));
            }
        }
        Ok(Some(values))
    }
}
