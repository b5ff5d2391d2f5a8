//! Light and shadow crossing one strip of a [cone](super::cones), a line at a time.

/// One line of a strip of the map.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub open: u64,
    pub subgoals: u64,
}

/// One line of light. Shadow that is lost costs only a needless edge.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Light {
    pub lit: u64,
    pub shadow: u64,
}

/// Light on its way down a strip.
pub(super) struct Beam {
    pub light: Light,
    /// The open cells of the line that the light is on.
    pub open: u64,
    /// The top bit tells whether any light has spilled into the next strip.
    pub spilled: u64,
}

impl Beam {
    /// Moves through `words` until it meets a subgoal, or goes dark, and says how many it passed.
    ///
    /// The top bits of `spills` are what comes in from the strip before, if `FED`; each is replaced
    /// by what goes out to the next. A fed beam never goes dark, since more light may come in.
    #[inline(never)]
    pub fn advance<const DIAGONALS: bool, const FED: bool>(
        &mut self,
        words: &[Word],
        spills: &mut [Light],
    ) -> usize {
        let Self {
            mut light,
            mut open,
            mut spilled,
        } = *self;
        let mut passed = 0;
        for (&word, spill) in words.iter().zip(spills) {
            let incoming = if FED { *spill } else { Light::default() };
            (light, *spill) = if DIAGONALS {
                aslant(light, open, word, incoming)
            } else {
                across(light, word, incoming)
            };
            (open, spilled, passed) = (word.open, spilled | spill.lit, passed + 1);
            if light.lit & word.subgoals != 0 || (!FED && light.lit == 0) {
                break;
            }
        }
        *self = Self {
            light,
            open,
            spilled,
        };
        passed
    }
}

/// Eight moves: each cell goes on to the one below it, and diagonally if that cuts no corner.
#[inline(always)]
fn aslant(light: Light, above: u64, word: Word, incoming: Light) -> (Light, Light) {
    let below = Light {
        lit: light.lit & word.open,
        shadow: light.shadow & word.open,
    };
    let on =
        |below: u64, incoming: u64| below | (below << 1 | incoming >> 63) & (above & word.open);
    let shadow = on(below.shadow, incoming.shadow);
    (
        Light {
            lit: on(below.lit, incoming.lit) & !shadow,
            shadow,
        },
        below,
    )
}

/// Four moves: each cell goes on to the one below it, and from there to the end of its run.
#[inline(always)]
fn across(light: Light, word: Word, incoming: Light) -> (Light, Light) {
    let on = |cells: u64, incoming: u64| {
        let below = (cells | incoming >> 63) & word.open;
        // Adding a bit to a run of ones carries to the end of the run.
        below | (word.open.wrapping_add(below) ^ word.open) & word.open
    };
    let reached = on(light.lit, incoming.lit);
    let shadow = on(
        light.shadow | (reached & word.subgoals) << 1,
        incoming.shadow,
    );
    let lit = reached & !shadow;
    (
        Light { lit, shadow },
        Light {
            lit,
            shadow: shadow | lit & word.subgoals,
        },
    )
}
