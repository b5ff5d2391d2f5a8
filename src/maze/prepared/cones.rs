//! Finding the subgoals that a cell *sees*, 64 cells at a time.
//!
//! A *cone* is a pair of neighbouring directions, such as down and down-right, or with four moves
//! down and right. A path that keeps to one cone is as short as the crow's flight. Light spreads
//! from a cell along all such paths. A subgoal that it meets is seen, and casts a *shadow* that
//! spreads the same way: whatever lies in it is reached as quickly through that subgoal.
//!
//! ```text
//! A
//! + +            + lit     B seen     - shadow
//! + + +
//! + + B +
//! + + - - +
//! ```
//!
//! Each cone has its own copy of the map, turned so that light moves to the next line and to higher
//! bits. The copy is cut into *strips* one word wide; light crosses a strip from top to bottom, and
//! what spills over the edge is carried to the next.

use super::light::{Beam, Light, Word};
use crate::grid::ones;
use crate::maze::Moves;
use crate::maze::lines::Lines;
use crate::{Cell, Size};

/// For each line, what spills from one strip into the next.
#[derive(Debug)]
pub(super) struct Spills(Vec<Light>);

impl Spills {
    /// With room for any cone of a map of `size`.
    pub fn new(size: Size) -> Self {
        Self(vec![Light::default(); size.rows.max(size.cols) + 2 + 64])
    }
}

/// How a cone's copy of the map is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// Lines are columns.
    pub transposed: bool,
    /// Lines run from last to first.
    pub flipped: bool,
    /// Bits run from last to first.
    pub mirrored: bool,
}

impl Turn {
    pub fn all(moves: Moves) -> impl Iterator<Item = Self> {
        let count = if moves == Moves::Four { 4 } else { 8 };
        (0..count).map(|bits| Self {
            transposed: bits & 4 != 0,
            flipped: bits & 2 != 0,
            mirrored: bits & 1 != 0,
        })
    }

    /// A cone that holds the crow's flight from `from` to `to`.
    pub fn towards(from: Cell, to: Cell, moves: Moves) -> Self {
        let transposed =
            moves == Moves::Eight && from.col.abs_diff(to.col) > from.row.abs_diff(to.row);
        let (up, left) = (to.row < from.row, to.col < from.col);
        let (flipped, mirrored) = if transposed { (left, up) } else { (up, left) };
        Self {
            transposed,
            flipped,
            mirrored,
        }
    }

    pub fn leads_up(self) -> bool {
        if self.transposed {
            self.mirrored
        } else {
            self.flipped
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Cone {
    pub turn: Turn,
    moves: Moves,
    /// Lines by bits.
    size: Size,
    /// Strip after strip.
    words: Vec<Word>,
}

impl Cone {
    /// `walls` and `subgoals` are already transposed, if `turn` says so.
    pub fn new(walls: &Lines, subgoals: &Lines, turn: Turn, moves: Moves) -> Self {
        let (lines, strips) = (walls.count(), walls.words_per_line());
        let mut words = Vec::with_capacity(lines * strips);
        for strip in 0..strips {
            let turned = |from: &Lines, line| {
                let word = from.word(
                    reverse_if(turn.flipped, line, lines),
                    reverse_if(turn.mirrored, strip, strips),
                );
                if turn.mirrored {
                    word.reverse_bits()
                } else {
                    word
                }
            };
            words.extend((0..lines).map(|line| Word {
                open: !turned(walls, line),
                subgoals: turned(subgoals, line),
            }));
        }
        Self {
            turn,
            moves,
            size: Size::new(lines, strips * 64),
            words,
        }
    }

    /// Calls `found` with each subgoal that `from` sees in this cone, but not with `from` itself.
    #[inline]
    pub fn look(&self, from: Cell, spills: &mut Spills, mut found: impl FnMut(Cell)) {
        self.shine(
            self.turned(from),
            self.size.rows,
            spills,
            |line, strip, lit| {
                let seen = lit & self.words[strip * self.size.rows + line].subgoals;
                ones(seen).for_each(|bit| found(self.unturned(Cell::new(line, strip * 64 + bit))));
            },
        );
    }

    /// Whether light from `from` falls on `to`, which is another cell.
    pub fn lights(&self, from: Cell, to: Cell, spills: &mut Spills) -> bool {
        let (to, mut is_lit) = (self.turned(to), false);
        self.shine(self.turned(from), to.row + 1, spills, |line, strip, lit| {
            is_lit |= line == to.row && strip == to.col / 64 && lit >> (to.col % 64) & 1 == 1;
        });
        is_lit
    }

    /// Spreads light through the lines before `end`. Calls `visit(line, strip, lit)` wherever it
    /// meets a subgoal, and on the last line that it reaches in each strip.
    #[inline]
    fn shine(
        &self,
        from: Cell,
        end: usize,
        Spills(spills): &mut Spills,
        mut visit: impl FnMut(usize, usize, u64),
    ) {
        let mut source = 1 << (from.col % 64);
        // The lines at which something spills in.
        let mut fed = from.row..from.row;
        for strip in from.col / 64.. {
            let words = &self.words[strip * self.size.rows..][..end];
            let mut beam = Beam {
                light: Light {
                    lit: source,
                    shadow: 0,
                },
                open: 0,
                spilled: 0,
            };
            let mut line = fed.start;
            if line > from.row {
                beam.open = words[line - 1].open;
            }
            if source != 0 {
                // The source casts no shadow, even if it is a subgoal.
                let own = Word {
                    subgoals: words[line].subgoals & !source,
                    ..words[line]
                };
                self.advance::<false>(&mut beam, &[own], &mut spills[line..]);
                visit(line, strip, beam.light.lit & !source);
                beam.light.shadow |= beam.light.lit & own.subgoals;
                (line, source) = (line + 1, 0);
            }
            while line < fed.end || (line < end && beam.light.lit != 0) {
                line += match words.get(line..fed.end).filter(|rest| !rest.is_empty()) {
                    Some(rest) => self.advance::<true>(&mut beam, rest, &mut spills[line..]),
                    None => self.advance::<false>(&mut beam, &words[line..], &mut spills[line..]),
                };
                visit(line - 1, strip, beam.light.lit);
                beam.light.shadow |= beam.light.lit & words[line - 1].subgoals;
            }
            if beam.spilled >> 63 == 0 {
                return;
            }
            let passed = &spills[fed.start..line];
            let first = passed
                .iter()
                .position(|spill| (spill.lit | spill.shadow) >> 63 == 1)
                .unwrap_or(0);
            let last = passed
                .iter()
                .rposition(|spill| spill.lit >> 63 == 1)
                .unwrap_or(0);
            // Shadow that spills in just after the last light is what puts that light out.
            fed = fed.start + first..line.min(fed.start + last + 2);
        }
    }

    #[inline]
    fn advance<const FED: bool>(
        &self,
        beam: &mut Beam,
        words: &[Word],
        spills: &mut [Light],
    ) -> usize {
        match self.moves {
            Moves::Four => beam.advance::<false, FED>(words, spills),
            Moves::Eight => beam.advance::<true, FED>(words, spills),
        }
    }

    #[inline]
    fn turned(&self, cell: Cell) -> Cell {
        self.reversed(self.swapped(cell))
    }

    #[inline]
    fn unturned(&self, cell: Cell) -> Cell {
        self.swapped(self.reversed(cell))
    }

    #[inline]
    fn swapped(&self, cell: Cell) -> Cell {
        if self.turn.transposed {
            Cell::new(cell.col, cell.row)
        } else {
            cell
        }
    }

    #[inline]
    fn reversed(&self, cell: Cell) -> Cell {
        let row = reverse_if(self.turn.flipped, cell.row, self.size.rows);
        Cell::new(
            row,
            reverse_if(self.turn.mirrored, cell.col, self.size.cols),
        )
    }
}

#[inline]
fn reverse_if(is_reversed: bool, index: usize, count: usize) -> usize {
    if is_reversed {
        count - 1 - index
    } else {
        index
    }
}
