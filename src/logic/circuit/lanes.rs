//! Evaluates a circuit on a partly known grid, and on 64 guesses about it at once.
//!
//! A cell that is not known is *open*. Each bit of a word is a *lane*: the grid as known, plus one
//! guess about one open cell. A wire's word has a 1 in each lane where the wire is sure to be true,
//! whatever the other open cells are.
//!
//! ```text
//! bit    0         1           2         3          ...   63
//! guess  1st open  1st open    2nd open  2nd open         32nd open
//!        ticked    not ticked  ticked    not ticked       not ticked
//! ```
//!
//! If a required wire is sure to be false in a lane, that guess is wrong and its opposite is a fact.

use super::{Circuit, Kind, Wire};

const EVERY_LANE: u64 = u64::MAX;
const TICKED_LANES: u64 = 0x5555_5555_5555_5555;
const CELLS_AT_ONCE: usize = 32;
/// What an evaluation costs before it reads any input.
const WORK_TO_START: u64 = 16;

/// What looking ahead shows about the required wires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Outlook {
    /// They cannot all be true.
    Broken,
    /// They are all true, whatever the open cells are.
    Holds,
    Open,
}

pub(in crate::logic) struct Lanes<'a> {
    pub circuit: &'a Circuit,
    /// For each wire, the lanes in which it is sure to be true.
    sure: Vec<u64>,
    /// Inputs read so far: a measure of effort that is the same on every machine.
    pub work: u64,
}

impl<'a> Lanes<'a> {
    /// Every cell is open.
    pub fn new(circuit: &'a Circuit) -> Self {
        let mut sure = vec![0; 2 * circuit.node_count()];
        sure[Wire::TRUE.index()] = EVERY_LANE;
        Self {
            circuit,
            sure,
            work: 0,
        }
    }

    #[inline]
    pub fn assume(&mut self, fact: Wire) {
        self.set(fact, EVERY_LANE, 0);
    }

    #[inline]
    pub fn forget(&mut self, cell: Wire) {
        self.set(cell, 0, 0);
    }

    /// For a gate, this is as of its last evaluation.
    #[inline]
    pub fn is_true(&self, wire: Wire) -> bool {
        self.sure[wire.index()] == EVERY_LANE
    }

    #[inline]
    pub fn is_open(&self, wire: Wire) -> bool {
        !(self.is_true(wire) | self.is_true(!wire))
    }

    /// What is known about `cell`.
    pub fn fact(&self, cell: Wire) -> Option<Wire> {
        [cell, !cell].into_iter().find(|&wire| self.is_true(wire))
    }

    /// Tries both values of each of the `open` cells, and adds to `forced` the facts that follow.
    pub fn look_ahead(
        &mut self,
        gates: &[Wire],
        required: &[Wire],
        open: &[Wire],
        forced: &mut Vec<Wire>,
    ) -> Outlook {
        let mut rest = open;
        loop {
            let (cells, later) = rest.split_at(rest.len().min(CELLS_AT_ONCE));
            let mut wrong = self.wrong_guesses(gates, required, cells);
            if wrong & (wrong >> 1) & TICKED_LANES != 0 {
                return Outlook::Broken;
            }
            if wrong == 0 && required.iter().all(|&wire| self.is_true(wire)) {
                return Outlook::Holds;
            }
            while wrong != 0 {
                let lane = wrong.trailing_zeros() as usize;
                forced.push(cells[lane / 2].is(lane % 2 == 1));
                wrong &= wrong - 1;
            }
            rest = later;
            if rest.is_empty() {
                return Outlook::Open;
            }
        }
    }

    /// The lanes in which some required wire is false, when `cells` are guessed.
    pub fn wrong_guesses(&mut self, gates: &[Wire], required: &[Wire], cells: &[Wire]) -> u64 {
        for (slot, &cell) in cells.iter().enumerate() {
            self.set(cell, 1 << (2 * slot), 2 << (2 * slot));
        }
        self.evaluate(gates);
        let wrong = required
            .iter()
            .fold(0, |wrong, &wire| wrong | self.sure[(!wire).index()]);
        cells.iter().for_each(|&cell| self.forget(cell));
        wrong
    }

    /// What one evaluation of `gates` adds to [`work`](Self::work).
    pub fn cost(&self, gates: &[Wire]) -> u64 {
        WORK_TO_START
            + gates
                .iter()
                .map(|&gate| self.circuit.inputs(gate).len() as u64)
                .sum::<u64>()
    }

    /// Brings `gates`, which are listed inputs first, up to date.
    pub fn evaluate(&mut self, gates: &[Wire]) {
        self.work += WORK_TO_START;
        for &wire in gates {
            let gate = self.circuit.gate(wire);
            let inputs = self.circuit.list(gate.inputs);
            self.work += inputs.len() as u64;
            let (yes, no) = match gate.kind {
                Kind::All => self.all(inputs),
                Kind::Odd => self.odd(inputs),
                Kind::Count { low, high } => self.count(inputs, low, high),
                Kind::Input => continue,
            };
            self.set(wire, yes, no);
        }
    }

    #[inline]
    fn set(&mut self, wire: Wire, yes: u64, no: u64) {
        self.sure[wire.index()] = yes;
        self.sure[(!wire).index()] = no;
    }

    /// The lanes in which each input is sure to be true, and sure to be false.
    #[inline]
    fn words(&self, inputs: &[Wire]) -> impl Iterator<Item = (u64, u64)> {
        inputs
            .iter()
            .map(|&wire| (self.sure[wire.index()], self.sure[(!wire).index()]))
    }

    #[inline]
    fn all(&self, inputs: &[Wire]) -> (u64, u64) {
        self.words(inputs)
            .fold((EVERY_LANE, 0), |(all, not_all), (yes, no)| {
                (all & yes, not_all | no)
            })
    }

    #[inline]
    fn odd(&self, inputs: &[Wire]) -> (u64, u64) {
        self.words(inputs)
            .fold((0, EVERY_LANE), |(odd, even), (yes, no)| {
                (odd & no | even & yes, odd & yes | even & no)
            })
    }

    /// A guess settles one cell, so it moves a bound on the count by one: no lane needs a counter
    /// of its own. (Where it settles several inputs, only one is noticed, which is still sound.)
    #[inline]
    fn count(&self, inputs: &[Wire], low: u32, high: u32) -> (u64, u64) {
        let (mut least, mut most) = (0, inputs.len() as u32);
        let (mut raised, mut lowered) = (0, 0);
        for (yes, no) in self.words(inputs) {
            let (is_true, is_false) = (yes == EVERY_LANE, no == EVERY_LANE);
            least += u32::from(is_true);
            most -= u32::from(is_false);
            raised |= if is_true { 0 } else { yes };
            lowered |= if is_false { 0 } else { no };
        }
        let lanes = |already: bool, one_short: bool, moved: u64| match (already, one_short) {
            (true, _) => EVERY_LANE,
            (_, true) => moved,
            _ => 0,
        };
        let reaches = |bound: u32| lanes(least >= bound, least + 1 == bound, raised);
        let stays_under = |bound: u32| lanes(most < bound, most == bound, lowered);
        (
            reaches(low) & stays_under(high + 1),
            stays_under(low) | reaches(high + 1),
        )
    }
}
