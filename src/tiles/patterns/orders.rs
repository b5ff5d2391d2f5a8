//! The orders of a pattern's tiles, ranked lexicographically.
//!
//! A tile that slides along a row keeps its place in the reading order. One that slides along a
//! column jumps over the few tiles between its two cells. Both are looked up here.

pub(super) struct Orders {
    tiles: usize,
    /// How many orders there are: the factorial of `tiles`.
    pub count: usize,
    /// For each pair of places, what becomes of each rank.
    jumps: Vec<u16>,
}

impl Orders {
    /// The tables for a board that is `cols` wide, where no jump passes `cols` tiles or more.
    pub fn new(tiles: usize, cols: usize) -> Self {
        let count = factorial(tiles);
        let swaps: Vec<Vec<u16>> = (1..tiles).map(|place| swaps(tiles, place - 1)).collect();
        let mut jumps = vec![0; tiles * tiles * count];
        for (pair, jump) in jumps.chunks_mut(count).enumerate() {
            let (from, to) = (pair / tiles, pair % tiles);
            if from.abs_diff(to) >= cols {
                continue;
            }
            (0..).zip(&mut *jump).for_each(|(rank, slot)| *slot = rank);
            // A jump is a run of swaps with the next neighbour; one of these ranges is empty.
            for place in (from..to).chain((to..from).rev()) {
                for rank in &mut *jump {
                    *rank = swaps[place][usize::from(*rank)];
                }
            }
        }
        Self {
            tiles,
            count,
            jumps,
        }
    }

    #[inline]
    pub fn jumps(&self) -> Jumps<'_> {
        Jumps {
            tiles: self.tiles,
            count: self.count,
            ranks: &self.jumps,
        }
    }
}

/// The tables of [`Orders`], held by value.
#[derive(Clone, Copy)]
pub(super) struct Jumps<'a> {
    tiles: usize,
    count: usize,
    ranks: &'a [u16],
}

impl<'a> Jumps<'a> {
    /// What becomes of `order` when the tile at place `from` jumps to place `to`.
    #[inline]
    pub fn after(self, order: u16, from: usize, to: usize) -> u16 {
        // Most moves jump nowhere. They all read the same row, which keeps it in the cache.
        let pair = std::hint::select_unpredictable(from == to, 0, from * self.tiles + to);
        self.ranks[pair * self.count + usize::from(order)]
    }

    /// [`after`](Self::after) for every order.
    #[inline]
    pub fn all(self, from: usize, to: usize) -> &'a [u16] {
        &self.ranks[(from * self.tiles + to) * self.count..][..self.count]
    }
}

/// The rank of the order in which `items` come; ascending is 0.
pub(super) fn rank(items: &[u8]) -> u16 {
    let smaller_after = |at: usize| items[at..].iter().filter(|&&item| item < items[at]).count();
    (0..items.len()).fold(0, |rank, at| rank * (items.len() - at) + smaller_after(at)) as u16
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// What becomes of each rank when the tiles at `place` and the next swap. Each digit of a rank
/// counts the smaller tiles after its place, so only those two digits change.
fn swaps(tiles: usize, place: usize) -> Vec<u16> {
    let later = tiles - place - 1;
    let run = factorial(later - 1);
    let block = factorial(later + 1);
    let mut ranks = Vec::with_capacity(factorial(tiles));
    for base in (0..factorial(tiles)).step_by(block) {
        for (a, b) in (0..=later).flat_map(|a| (0..later).map(move |b| (a, b))) {
            let (a, b) = if a > b { (b, a - 1) } else { (b + 1, a) };
            let first = base + (a * later + b) * run;
            ranks.extend((first..first + run).map(|rank| rank as u16));
        }
    }
    ranks
}
