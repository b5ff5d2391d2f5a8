//! The numbers that steer a guess. They were tuned on expert games of seeds 1001 and up.

use super::Effort;

/// Candidates are at least this safe, as a share of the safest.
pub const REACH: f64 = 0.9;

/// The second safest cell's share in the outlook of a position that needs a guess.
pub const SECOND_CHOICE: f64 = 0.28;
/// A factor on that outlook, because one guess often leads to another.
pub const STUCK: f64 = 0.965;
/// The chance of having to guess soon when there is just one useful safe cell.
pub const RELAPSE: f64 = 0.45;
/// What each further useful safe cell multiplies that chance by.
pub const RELAPSE_DECAY: f64 = 0.2;

/// The credit for opening a cell that may become half of a coin flip.
pub const FLIP_CREDIT: f64 = 0.85;
/// The credit for opening a cell whose mine would wall in a coin flip.
pub const WALL_CREDIT: f64 = 0.45;
/// Coin flips on the frontier that seem less likely than this are not counted.
pub const LEAST_FLIP: f64 = 0.025;

/// A region with fewer unknown cells than this is a pocket.
pub const POCKET_CELLS: usize = 8;
/// A factor on guesses in a pocket, which the total may yet settle for nothing.
pub const POCKET: f64 = 0.92;

/// Finalists score at least this share of the best.
pub const FINALIST_REACH: f64 = 0.965;
/// What each trait of a finalist adds to the logarithm of the chance of winning. These were fitted
/// by least squares, to games that were played on from every finalist of a position in turn.
pub const WORTH: Traits = Traits {
    log_score: 0.62,
    log_safety: 0.16,
    log_deep_gain: 0.41,
    doubt: -0.02,
    wall_of_flips: 0.27,
    interior_neighbours: 0.0017,
    mines_around: 0.002,
};

/// What finalists are compared by.
pub struct Traits {
    pub log_score: f64,
    pub log_safety: f64,
    /// How the score changes on looking one move further.
    pub log_deep_gain: f64,
    /// How much more in doubt than the interior the frontier is expected to be afterwards.
    pub doubt: f64,
    /// The chance of the coin flips that a mine here would wall in.
    pub wall_of_flips: f64,
    pub interior_neighbours: f64,
    /// Known mines beside the cell.
    pub mines_around: f64,
}

impl Traits {
    pub fn rating(&self) -> f64 {
        self.log_score * WORTH.log_score
            + self.log_safety * WORTH.log_safety
            + self.log_deep_gain * WORTH.log_deep_gain
            + self.doubt * WORTH.doubt
            + self.wall_of_flips * WORTH.wall_of_flips
            + self.interior_neighbours * WORTH.interior_neighbours
            + self.mines_around * WORTH.mines_around
    }
}

/// How far one [`Effort`] goes. Work is counted in steps, never in time, so results repeat.
#[derive(Clone, Debug)]
pub struct Limits {
    /// The game tree is searched once this few layouts remain.
    pub endgame_layouts: usize,
    /// That search gives up after looking at this many layouts in all.
    pub endgame_work: u64,
    /// An interior cell beside the frontier is a candidate if it has at most this many interior
    /// neighbours. With more, its number says too little about the frontier.
    pub interior_neighbours: u8,
    /// How many of the best candidates are looked at one move further.
    pub finalists: usize,
    /// No further candidate is scored after this much counting.
    pub work: u64,
}

impl Limits {
    pub fn of(effort: Effort) -> Self {
        match effort {
            Effort::Fast => Self {
                endgame_layouts: 100,
                endgame_work: 20_000,
                interior_neighbours: 3,
                finalists: 1,
                work: 1_000_000,
            },
            Effort::Best => Self {
                endgame_layouts: 5000,
                endgame_work: 3_000_000,
                interior_neighbours: 5,
                finalists: 4,
                work: 50_000_000,
            },
        }
    }
}
