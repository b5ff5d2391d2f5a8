//! Every filling of one component, as paths through a layered graph.
//!
//! Layer `i` decides cell `i`. A **state** is what the half-filled clues still need; fillings that
//! reach the same state can be finished in the same ways, so they share a vertex. Each vertex knows
//! how many mines the rest of a path can have.

use rustc_hash::FxHashMap;

use super::super::field::Field;
use super::counts::Counts;
use crate::{Budget, Stop};

/// Four bits for each clue that is half filled, in the slot it was given.
type State = [u64; 4];
const SLOTS: u32 = 64;
const DEAD_END: u32 = u32::MAX;
/// What a vertex costs before its counts outgrow their first words.
const VERTEX_BYTES: usize = 8 + 2 * size_of::<Counts>();

pub(super) struct Diagram {
    cells: Vec<usize>,
    /// Where each layer starts among the vertices.
    layers: Vec<usize>,
    /// For each vertex, where safe and mine lead.
    edges: Vec<[u32; 2]>,
    /// For each vertex, the mines on the paths from it to the end.
    ahead: Vec<Counts>,
}

/// How filling a cell changes one clue.
struct Touch {
    slot: u32,
    /// The clue's need if this is its first cell, else 0.
    joins_with: u64,
    cells_after: u64,
}

impl Diagram {
    /// `None` if a layer is wider than `widest`, or the whole would not fit in `room` bytes.
    /// Cells that are near on the board should be near in `cells`.
    pub fn new(
        field: &Field,
        cells: Vec<usize>,
        widest: usize,
        room: &mut usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let (mut layers, mut edges) = (vec![0], Vec::new());
        let mut slots = Slots::default();
        let (mut states, mut next) = (vec![State::default()], Vec::new());
        let mut numbers = FxHashMap::default();
        for &cell in &cells {
            budget.check()?;
            let touches = slots.touch(field, cell);
            let left = room.checked_sub(states.len() * VERTEX_BYTES);
            let (Some(touches), Some(left), true) = (touches, left, states.len() <= widest) else {
                return Ok(None);
            };
            *room = left;
            let start = edges.len() + states.len();
            edges.extend(states.drain(..).map(|state| {
                [0, 1].map(|mine| match advance(state, &touches, mine) {
                    Some(state) => *numbers.entry(state).or_insert_with(|| {
                        next.push(state);
                        (start + next.len() - 1) as u32
                    }),
                    None => DEAD_END,
                })
            }));
            layers.push(start);
            numbers.clear();
            std::mem::swap(&mut states, &mut next);
        }
        let ahead = count_ahead(&edges, room);
        Ok(ahead.map(|ahead| Self {
            cells,
            layers,
            edges,
            ahead,
        }))
    }

    /// The numbers of mines that the component can hold.
    pub fn counts(&self) -> &Counts {
        &self.ahead[0]
    }

    /// Lays a filling with `count` mines, which must be among [`counts`](Self::counts).
    pub fn lay(&self, field: &mut Field, mut count: isize) {
        let mut vertex = 0;
        for &cell in &self.cells {
            let if_safe = self.ahead.get(self.edges[vertex][0] as usize);
            let mine = !if_safe.is_some_and(|ahead| ahead.contains(count));
            field.lay(cell, mine);
            count -= isize::from(mine);
            vertex = self.edges[vertex][usize::from(mine)] as usize;
        }
    }

    /// The cells that are the same in all the fillings whose count is `allowed`.
    pub fn forced(&self, allowed: Counts) -> Vec<usize> {
        // For each vertex, the mines that an allowed path through it may still lay.
        let mut owed = vec![Counts::default(); self.ahead.len()];
        owed[0] = allowed;
        let mut forced = Vec::new();
        for (&cell, layer) in self.cells.iter().zip(self.layers.windows(2)) {
            let mut possible = [false; 2];
            for vertex in layer[0]..layer[1] {
                let here = std::mem::take(&mut owed[vertex]);
                for (mine, next) in live(self.edges[vertex]) {
                    let mut after = Counts::default();
                    after.add_shifted(&here, -mine);
                    let after = after.within(&self.ahead[next]);
                    possible[mine as usize] |= !after.is_empty();
                    owed[next].add_shifted(&after, 0);
                }
            }
            if possible != [true; 2] {
                forced.push(cell);
            }
        }
        forced
    }
}

/// The mines laid by each edge that is not a dead end, and where it leads.
fn live(edges: [u32; 2]) -> impl Iterator<Item = (isize, usize)> {
    let edges = (0..).zip(edges).filter(|&(_, next)| next != DEAD_END);
    edges.map(|(mine, next)| (mine, next as usize))
}

/// Every clue is met after the last cell, so all paths end in the one vertex after `edges`.
fn count_ahead(edges: &[[u32; 2]], room: &mut usize) -> Option<Vec<Counts>> {
    let mut ahead = vec![Counts::default(); edges.len()];
    ahead.push(Counts::only(0));
    for vertex in (0..edges.len()).rev() {
        let mut counts = Counts::default();
        for (mine, next) in live(edges[vertex]) {
            counts.add_shifted(&ahead[next], mine);
        }
        *room = room.checked_sub(counts.bytes())?;
        ahead[vertex] = counts;
    }
    Some(ahead)
}

/// The state after a cell is given `mine` mines, unless that breaks a clue.
fn advance(mut state: State, touches: &[Touch], mine: u64) -> Option<State> {
    for touch in touches {
        let (word, shift) = (&mut state[touch.slot as usize / 16], touch.slot % 16 * 4);
        let need = ((*word >> shift & 15) + touch.joins_with).checked_sub(mine)?;
        if need > touch.cells_after {
            return None;
        }
        *word = *word & !(15 << shift) | need << shift;
    }
    Some(state)
}

/// Gives each clue a slot from its first cell to its last.
#[derive(Default)]
struct Slots {
    taken: u64,
    /// The slot of each half-filled clue, and how many of its cells are left.
    clues: FxHashMap<usize, (u32, u64)>,
}

impl Slots {
    /// `None` if the slots run out.
    fn touch(&mut self, field: &Field, cell: usize) -> Option<Vec<Touch>> {
        let (mut touches, mut released) = (Vec::new(), 0);
        for clue in field.linked(cell) {
            let known = self.clues.remove(&clue);
            let first = || {
                (
                    self.taken.trailing_ones(),
                    field.linked(clue).count() as u64,
                )
            };
            let (slot, cells) = known.unwrap_or_else(first);
            if slot == SLOTS {
                return None;
            }
            self.taken |= 1 << slot;
            if cells == 1 {
                released |= 1 << slot;
            } else {
                self.clues.insert(clue, (slot, cells - 1));
            }
            touches.push(Touch {
                slot,
                joins_with: known.map_or(field.nodes[clue].need as u64, |_| 0),
                cells_after: cells - 1,
            });
        }
        self.taken &= !released;
        Some(touches)
    }
}
