//! Ties the components together through the total.
//!
//! Multiplying the components' series counts the frontier's layouts for each number of mines. The
//! other mines lie in the interior, in a binomial number of ways. Series are multiplied in pairs,
//! as a tree, and the weights come back down the same tree, so each component learns the weight of
//! all the rest without any division.

use super::counter::{Counter, Frontier, Part};
use super::diagram::Series;
use super::field::Field;
use super::weight::{Weight, risk};
use crate::Stop;

/// A product of more terms than this asks the budget as it goes.
const LONG: u32 = 64;

#[derive(Default)]
pub struct Combiner {
    /// The leaves, then the product of entries 0 and 1, of 2 and 3, and so on up to the top.
    tree: Vec<Series>,
    /// The interior cells and mines whose binomial counts as 1. Only ratios of weights matter,
    /// and those take a few steps from here, where the binomial itself could take millions.
    unit: Option<(usize, usize)>,
}

impl Combiner {
    pub fn reset(&mut self) {
        self.unit = None;
    }

    /// The ways to put `mines` in `cells`, in units.
    fn ways<W: Weight>(&mut self, cells: usize, mines: usize) -> W {
        let (unit_cells, unit_mines) = *self.unit.get_or_insert((cells, mines));
        let ratio = |above: usize, below: usize| above as f64 / below as f64;
        let more = (unit_mines..mines).map(|had| ratio(unit_cells - had, had + 1));
        let fewer = (mines..unit_mines).map(|left| ratio(left + 1, unit_cells - left));
        let smaller = (cells + 1..=unit_cells).map(|had| ratio(had - mines, had));
        more.chain(fewer).chain(smaller).fold(W::ONE, W::times)
    }
}

/// The outcome of weighing a position that has layouts.
#[derive(Clone, Copy, Debug)]
pub struct Weighed<W> {
    /// In proportion to the number of layouts, on one scale from one full count to the next.
    pub layouts: W,
    /// The chance of a mine in a cell that touches no clue, if there is such a cell.
    pub interior_risk: Option<f64>,
}

impl<W: Weight> Counter<W> {
    /// Counts a field afresh and weighs it. `None` means that no layout fits.
    pub fn count_and_weigh(
        &mut self,
        field: &Field,
    ) -> Result<Option<(Frontier, Weighed<W>)>, Stop> {
        let Some(frontier) = self.count(field)? else {
            return Ok(None);
        };
        Ok(self
            .weigh(field, &frontier)?
            .map(|weighed| (frontier, weighed)))
    }

    /// Weighs the position and sets the risk of every group. `None` means that no layout fits.
    pub fn weigh(&mut self, field: &Field, frontier: &[Part]) -> Result<Option<Weighed<W>>, Stop> {
        let weighed = self.total(field, frontier)?;
        if weighed.is_some() {
            self.weigh_leaves()?;
            self.weigh_groups(frontier)?;
        }
        Ok(weighed)
    }

    /// Like [`weigh`](Self::weigh), but leaves the groups' risks alone.
    pub fn total(&mut self, field: &Field, frontier: &[Part]) -> Result<Option<Weighed<W>>, Stop> {
        // A component that always holds the same number of mines is a mere factor.
        let (mut factor, mut fixed_mines) = (W::ONE, 0);
        self.combiner.tree.clear();
        for &part in frontier {
            self.work += self.component(part).groups.len() as u64;
            let series = self.series(part);
            match series.len {
                0 => return Ok(None),
                1 => {
                    factor = factor * self.diagram.counts[series.start as usize];
                    fixed_mines += i64::from(series.fewest);
                }
                _ => self.combiner.tree.push(series),
            }
        }
        let interior = self.interior(field, frontier);
        let Some(mines_left) = field.mines_left() else {
            self.make_room_for_weights();
            return Ok(Some(Weighed {
                layouts: factor,
                interior_risk: (interior > 0).then_some(0.5),
            }));
        };
        let top = self.multiply_leaves()?;
        let (layouts, mined, safe) = self.weigh_top(top, interior, mines_left - fixed_mines);
        Ok((!layouts.is_zero()).then(|| Weighed {
            layouts: layouts * factor,
            interior_risk: (interior > 0).then(|| risk(mined, safe)),
        }))
    }

    /// Whether a weight stands for at most `limit` layouts. Needs a total.
    pub fn has_at_most(&self, weight: W, limit: usize) -> bool {
        let (cells, mines) = self.combiner.unit.unwrap_or_default();
        let factors = (0..mines.min(cells - mines))
            .map(|placed| (cells - placed) as f64 / (placed + 1) as f64);
        factors.fold(weight, W::times).over(W::ONE) < limit as f64 + 0.5
    }

    fn make_room_for_weights(&mut self) {
        let needed = self.diagram.counts.len();
        if self.diagram.weights.len() < needed {
            self.diagram.weights.resize(needed, W::ZERO);
        }
    }

    fn multiply_leaves(&mut self) -> Result<Series, Stop> {
        if self.combiner.tree.is_empty() {
            let one = self.diagram.new_series(0, 1);
            self.diagram.counts[one.start as usize] = W::ONE;
            self.combiner.tree.push(one);
        }
        let mut next = 0;
        while let Some(&[left, right]) = self.combiner.tree.get(next..next + 2) {
            let product = self
                .diagram
                .new_series(left.fewest + right.fewest, left.len + right.len - 1);
            for (shift, term) in left.range().enumerate() {
                if product.len > LONG {
                    self.diagram.check(&self.budget, 0)?;
                }
                let (factors, sums) = self.diagram.counts.split_at_mut(product.start as usize);
                for (sum, &other) in sums[shift..].iter_mut().zip(&factors[right.range()]) {
                    *sum = *sum + factors[term] * other;
                }
            }
            self.work += u64::from(left.len) * u64::from(right.len);
            self.combiner.tree.push(product);
            next += 2;
        }
        self.make_room_for_weights();
        Ok(self.combiner.tree[next])
    }

    /// Gives each term of `top` the ways to fill the interior with the rest of `mines`. Returns the
    /// weight of all layouts, then that weight times the interior's mines and times its safe cells.
    fn weigh_top(&mut self, top: Series, interior: usize, mines: i64) -> (W, W, W) {
        let (mut layouts, mut mined, mut safe) = (W::ZERO, W::ZERO, W::ZERO);
        let mut previous: Option<W> = None;
        for (term, used) in top.range().zip(top.fewest..) {
            self.diagram.weights[term] = W::ZERO;
            let Some(rest) = usize::try_from(mines - i64::from(used))
                .ok()
                .filter(|&rest| rest <= interior)
            else {
                continue;
            };
            let ways = match previous {
                Some(ways) => ways.times((rest + 1) as f64 / (interior - rest) as f64),
                None => self.combiner.ways(interior, rest),
            };
            previous = Some(ways);
            self.diagram.weights[term] = ways;
            let these = ways * self.diagram.counts[term];
            layouts = layouts + these;
            mined = mined + these.times(rest as f64);
            safe = safe + these.times((interior - rest) as f64);
        }
        (layouts, mined, safe)
    }

    fn weigh_leaves(&mut self) -> Result<(), Stop> {
        let (tree, diagram) = (&self.combiner.tree, &mut self.diagram);
        let products = &tree[tree.len().div_ceil(2)..];
        for (&[left, right], product) in tree.as_chunks::<2>().0.iter().zip(products).rev() {
            for (own, other) in [(left, right), (right, left)] {
                for (shift, term) in own.range().enumerate() {
                    if product.len > LONG {
                        self.budget.check()?;
                    }
                    let above = &diagram.weights[product.range()][shift..];
                    let pairs = above.iter().zip(&diagram.counts[other.range()]);
                    diagram.weights[term] =
                        pairs.fold(W::ZERO, |sum, (&weight, &count)| sum + weight * count);
                }
            }
        }
        Ok(())
    }

    fn weigh_groups(&mut self, frontier: &[Part]) -> Result<(), Stop> {
        for &part in frontier {
            let root = self.series(part).range();
            let component = &mut self.components[part.component as usize];
            if component.fixed_for == Some(part.root) {
                continue;
            }
            component.fixed_for = (root.len() == 1).then_some(part.root);
            let weights = &mut self.diagram.weights;
            if root.len() == 1 {
                weights[root.start] = W::ONE;
            }
            weights[component.counts.start..root.start].fill(W::ZERO);
            weights[root.end..component.counts.end].fill(W::ZERO);
            self.work += component.counts.len() as u64;
            let groups = &mut self.groups[component.groups.clone()];
            self.diagram
                .spread(groups, component.first_layer, &self.budget)?;
        }
        Ok(())
    }
}
