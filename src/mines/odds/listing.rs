//! Lists the layouts of a small position one by one, for the endgame.

use super::counter::{Counter, Part};
use super::field::Spot;
use super::sweep::Group;
use super::weight::Weight;
use crate::grid::subsets;

/// A set of the cells of a [`Listing`], by their place in it.
pub type CellSet = u128;

/// The most cells that a listing may have. One bit is kept so that 0 to all mines fit in a set.
pub const MOST_LISTED_CELLS: usize = CellSet::BITS as usize - 1;

#[derive(Default)]
pub struct Listing {
    pub cells: Vec<Spot>,
    /// The mines of each layout.
    pub layouts: Vec<CellSet>,
}

impl<W: Weight> Counter<W> {
    /// Lists every way to put `mines` in the cells of `parts` and `interior`.
    pub fn list(&self, parts: &[Part], interior: &[Spot], mines: u32, listing: &mut Listing) {
        listing.cells.clear();
        listing
            .cells
            .extend(self.groups(parts).flat_map(|group| self.cells_of(group)));
        listing.cells.extend(interior);
        listing.layouts.clear();
        // Bit n of `possible[i]`: parts i and up, with the interior, can hold n mines.
        let mut possible =
            vec![CellSet::MAX >> (MOST_LISTED_CELLS - interior.len()); parts.len() + 1];
        for (index, &part) in parts.iter().enumerate().rev() {
            let holds =
                (0..CellSet::BITS).filter(|&mines| self.can_finish(part.root as usize, mines));
            possible[index] = holds.fold(0, |sums, mines| sums | possible[index + 1] << mines);
        }
        let mut walk = Walk {
            counter: self,
            parts,
            possible,
            interior: interior.len() as u32,
            layouts: &mut listing.layouts,
        };
        walk.enter_part(0, mines, 0, 0);
    }

    fn can_finish(&self, node: usize, mines: u32) -> bool {
        let series = self.diagram.nodes[node].series;
        let term = mines.wrapping_sub(series.fewest);
        term < series.len && !self.diagram.counts[(series.start + term) as usize].is_zero()
    }
}

/// A depth-first walk that the counts keep out of every dead end.
struct Walk<'a, W> {
    counter: &'a Counter<W>,
    parts: &'a [Part],
    possible: Vec<CellSet>,
    interior: u32,
    layouts: &'a mut Vec<CellSet>,
}

/// Where a walk stands in one part.
#[derive(Clone, Copy)]
struct Place<'a> {
    part: usize,
    node: usize,
    groups: &'a [Group],
    mines_here: u32,
    mines_later: u32,
}

impl<'a, W: Weight> Walk<'a, W> {
    /// `layout` has decided its first `decided` cells, and `mines` are yet to be placed.
    fn enter_part(&mut self, index: usize, mines: u32, layout: CellSet, decided: u32) {
        let Some(&part) = self.parts.get(index) else {
            let fillings = subsets(self.interior, mines);
            self.layouts
                .extend(fillings.map(|filling| layout | filling << decided));
            return;
        };
        let series = self.counter.series(part);
        for mines_here in series.fewest..(series.fewest + series.len).min(mines + 1) {
            let place = Place {
                part: index,
                node: part.root as usize,
                groups: self.counter.groups_of(part),
                mines_here,
                mines_later: mines - mines_here,
            };
            if self.possible[index + 1] >> place.mines_later & 1 == 1 {
                self.descend(place, layout, decided);
            }
        }
    }

    fn descend(&mut self, place: Place<'a>, layout: CellSet, decided: u32) {
        let Some((group, groups)) = place.groups.split_first() else {
            return self.enter_part(place.part + 1, place.mines_later, layout, decided);
        };
        let (diagram, size) = (&self.counter.diagram, u32::from(group.size));
        for (mines, node) in diagram.edges(diagram.nodes[place.node]) {
            let mines_here = place.mines_here.wrapping_sub(u32::from(mines));
            if self.counter.can_finish(node, mines_here) {
                let next = Place {
                    node,
                    groups,
                    mines_here,
                    ..place
                };
                for filling in subsets(size, u32::from(mines)) {
                    self.descend(next, layout | filling << decided, decided + size);
                }
            }
        }
    }
}
