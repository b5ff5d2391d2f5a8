//! Constraints on how many literals hold.

use super::{Lit, Sat};

/// Up to this many literals, listing the forbidden subsets beats a counter: at most 70 clauses
/// and no new variables.
const LISTED: usize = 8;

/// How many of some literals hold, in unary (a "totalizer"). Its outputs are defined in both
/// directions, so they can be assumed, negated or used in other clauses.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    /// `outputs[k]` holds exactly when more than `k` inputs do.
    outputs: Vec<Lit>,
    inputs: usize,
    truth: Lit,
}

impl Counter {
    /// Holds exactly when `count` or more inputs do. `count` is within the cap, or above the inputs.
    pub fn at_least(&self, count: usize) -> Lit {
        match count {
            0 => self.truth,
            _ if count > self.inputs => !self.truth,
            _ => self.outputs[count - 1],
        }
    }

    /// Holds exactly when `count` or fewer inputs do. `count` is below the cap, or covers the inputs.
    pub fn at_most(&self, count: usize) -> Lit {
        !self.at_least(count.saturating_add(1))
    }
}

impl Sat {
    /// Counts the true `lits` up to `cap`, in about `lits.len() * cap` clauses.
    pub fn counter(&mut self, lits: &[Lit], cap: usize) -> Counter {
        Counter {
            outputs: self.unary_sum(lits, cap.max(1)),
            inputs: lits.len(),
            truth: self.truth,
        }
    }

    /// If `guard` holds (always, for `None`), exactly `count` of `lits` do.
    pub fn exactly(&mut self, guard: Option<Lit>, lits: &[Lit], count: usize) {
        self.between(guard, lits, count, count);
    }

    /// If `guard` holds (always, for `None`), from `low` to `high` of `lits` do.
    pub fn between(&mut self, guard: Option<Lit>, lits: &[Lit], low: usize, high: usize) {
        let off = guard.map(|guard| !guard);
        let (all, high) = (lits.len(), high.min(lits.len()));
        if low > high {
            self.clause(off);
        } else if all <= LISTED {
            self.forbid_subsets(off, lits, high + 1, true);
            self.forbid_subsets(off, lits, all - low + 1, false);
        } else if low + high > all {
            // The false literals are fewer, so their counter is smaller.
            let negated: Vec<Lit> = lits.iter().map(|&lit| !lit).collect();
            self.between(guard, &negated, all - high, all - low);
        } else if low > 0 || high < all {
            let counter = self.counter(lits, high + 1);
            for bound in [counter.at_least(low), counter.at_most(high)] {
                self.clause(off.into_iter().chain([bound]));
            }
        }
    }

    /// Unless `off` holds, no `size` of `lits` all have `value`.
    fn forbid_subsets(&mut self, off: Option<Lit>, lits: &[Lit], size: usize, value: bool) {
        for subset in (0u32..1 << lits.len()).filter(|bits| bits.count_ones() as usize == size) {
            let members = (0..lits.len()).filter(|bit| subset >> bit & 1 == 1);
            self.clause(members.map(|bit| lits[bit].is(!value)).chain(off));
        }
    }

    fn unary_sum(&mut self, lits: &[Lit], cap: usize) -> Vec<Lit> {
        if lits.len() <= 1 {
            return lits.to_vec();
        }
        let (left, right) = lits.split_at(lits.len() / 2);
        let (left, right) = (self.unary_sum(left, cap), self.unary_sum(right, cap));
        let sum: Vec<Lit> = (0..lits.len().min(cap)).map(|_| self.variable()).collect();
        let reaches = |part: &[Lit], count: usize| count.checked_sub(1).map(|at| part[at]);
        for i in 0..=left.len() {
            if self.solver.cb().is_full() {
                break;
            }
            for j in 0..=right.len().min(sum.len() - i) {
                if let Some(total) = reaches(&sum, i + j) {
                    let parts = [reaches(&left, i), reaches(&right, j)];
                    self.clause(parts.into_iter().flatten().map(|lit| !lit).chain([total]));
                }
                if let Some(&more) = sum.get(i + j) {
                    let parts = [left.get(i), right.get(j)];
                    self.clause(parts.into_iter().flatten().copied().chain([!more]));
                }
            }
        }
        sum
    }
}
