//! Gates that read nothing but cells, on a grid so small that a set of facts is one word.
//!
//! Most gates of a card are such *leaves*. A few operations on a leaf's word do the work of a loop
//! over its inputs.
//!
//! ```text
//! bit   0         1         ...   32          33          ...
//! fact  1st cell  2nd cell        1st cell    2nd cell
//!       ticked    ticked          not ticked  not ticked
//! ```

use super::Wire;

/// How many cells have their two facts in one word.
pub(super) const CELLS_IN_WORD: usize = 32;

/// The bit of a fact. On a larger grid it means nothing.
#[inline]
pub(super) fn bit(fact: Wire) -> u64 {
    let half = usize::from(!fact.is_positive()) * CELLS_IN_WORD;
    1 << (fact.cell_index() % CELLS_IN_WORD + half)
}

/// The negation of each of `facts`.
#[inline]
pub(super) fn opposite(facts: u64) -> u64 {
    facts.rotate_left(CELLS_IN_WORD as u32)
}

/// A bit for each cell that `facts` speak of.
#[inline]
pub(super) fn cells_of(facts: u64) -> u32 {
    (facts | opposite(facts)) as u32
}

/// The word of a gate with these `inputs` on a grid of `cells`, or 0 if it is no leaf.
pub(super) fn of(inputs: &[Wire], cells: usize) -> u64 {
    if cells > CELLS_IN_WORD || inputs.iter().any(|wire| wire.node() > cells) {
        return 0;
    }
    let facts = inputs.iter().fold(0, |facts, &wire| facts | bit(wire));
    // A set cannot say that a cell counts twice.
    match cells_of(facts).count_ones() as usize == inputs.len() {
        true => facts,
        false => 0,
    }
}
