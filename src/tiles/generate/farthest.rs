//! How far from its goal a board can be.

use crate::tiles::Board;

/// The greatest distance from a goal whose blank is in a corner, by the shorter side and the
/// longer. These are results of complete searches, collected as OEIS A151944.
const KNOWN: [((usize, usize), usize); 6] = [
    ((2, 6), 80),
    ((2, 7), 108),
    ((2, 8), 140),
    ((3, 4), 53),
    ((3, 5), 84),
    ((4, 4), 80),
];

/// Only a bound is proved for the 24-puzzle.
const AT_MOST_FOR_5X5: usize = 205;

/// No board is farther than this from `goal`, which has more than ten cells and is not one line.
pub(super) fn at_most(goal: &Board) -> usize {
    let (size, blank) = (goal.size(), goal.blank());
    let sides = (size.rows.min(size.cols), size.rows.max(size.cols));
    let known = KNOWN
        .iter()
        .find(|known| known.0 == sides)
        .map(|known| known.1);
    let from_corner = known.unwrap_or(match sides {
        (5, 5) => AT_MOST_FOR_5X5,
        // Fetching a tile and carrying it home takes at most six moves a step, and a few to turn.
        _ => size.area() * (6 * (size.rows + size.cols) + 20),
    });
    // Any other goal is a walk of the blank away from one with its blank in a corner.
    from_corner
        + blank.row.min(size.rows - 1 - blank.row)
        + blank.col.min(size.cols - 1 - blank.col)
}
