//! The numbers that steer a guess.

use super::Effort;

#[derive(Clone, Debug)]
pub struct Style {
    /// The game tree is searched once this few layouts remain.
    pub endgame_layouts: usize,
    /// That search gives up after looking at this many layouts in all.
    pub endgame_work: u64,
    /// Candidates are at least this safe, as a share of the safest.
    pub reach: f64,
    /// An interior cell beside the frontier is a candidate if it has at most this many interior
    /// neighbours. With more, its number says too little about the frontier.
    pub interior_neighbours: u8,
    /// No further candidate is scored after this much counting.
    pub work: u64,

    /// The second safest cell's share in the outlook of a position that needs a guess.
    pub second_choice: f64,
    /// A factor on that outlook.
    pub stuck: f64,
    /// The chance of having to guess soon when there is one useful safe cell.
    pub relapse: f64,
    /// What each further useful safe cell multiplies that chance by.
    pub relapse_decay: f64,

    /// The credit for opening a cell that may become half of a coin flip.
    pub flip_credit: f64,
    /// The credit for opening a cell whose mine would wall in a coin flip.
    pub wall_credit: f64,
    /// Coin flips that seem less likely than this are not counted.
    pub least_flip: f64,
    /// A factor on cells in a small pocket, which the total may yet settle.
    pub pocket: f64,
    pub pocket_cells: usize,

    /// How many of the best candidates are looked at one move deeper.
    pub finalists: usize,
    /// Finalists score at least this share of the best.
    pub finalist_reach: f64,
    /// How many following guesses are tried in the deeper look.
    pub replies: usize,
    /// Scales the loss of a position that the deeper look leaves unopened.
    pub deep_relapse: f64,
    pub deep_safe: usize,
    pub deep_share: f64,
    pub interior_flip: f64,
    pub vague: f64,
    pub crowd: f64,
    pub inner: f64,
    pub mined: f64,
    pub rim: f64,
}

impl Style {
    pub fn of(effort: Effort) -> Self {
        let best = Self {
            endgame_layouts: 1000,
            endgame_work: 1_000_000,
            reach: 0.9,
            interior_neighbours: 5,
            work: 20_000_000,
            second_choice: 0.2,
            stuck: 1.0,
            relapse: 0.2,
            relapse_decay: 0.1,
            flip_credit: 0.9,
            wall_credit: 0.9,
            least_flip: 0.004,
            pocket: 0.97,
            pocket_cells: 8,
            finalists: 1,
            finalist_reach: 0.98,
            replies: 2,
            deep_relapse: 1.0,
            deep_safe: 2,
            deep_share: 1.0,
            interior_flip: 1.0,
            vague: 0.0,
            crowd: 0.0,
            inner: 0.0,
            mined: 0.0,
            rim: 0.0,
        };
        match effort {
            Effort::Best => best,
            Effort::Fast => Self {
                endgame_layouts: 100,
                endgame_work: 20_000,
                interior_neighbours: 3,
                least_flip: 0.02,
                work: 1_000_000,
                finalists: 1,
                ..best
            },
        }
    }
}
