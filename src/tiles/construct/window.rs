//! The last two tiles of a line.

use std::collections::VecDeque;

use super::carry::Carrier;
use crate::Direction;
use crate::tiles::position::Frame;

/// Where in the window the blank and the two tiles are. The tiles' homes are places 0 and 1.
type Places = [usize; 3];

/// Brings home and locks the tiles of `homes`, the second of which ends the line.
pub(super) fn finish_line(carrier: &mut Carrier<'_>, homes: [usize; 2], inward: Direction) {
    let mut window = [homes[0], homes[1], 0, 0, 0, 0];
    for place in 2..window.len() {
        window[place] = carrier.frame.next(window[place - 2], inward);
    }
    if homes.map(|home| carrier.place_of(home)) != homes {
        carrier.best_of_tries(|carrier| {
            gather(carrier, &window);
            let cells = [
                carrier.position.blank,
                carrier.place_of(homes[0]),
                carrier.place_of(homes[1]),
            ];
            let start = cells.map(|cell| window.iter().take_while(|&&other| other != cell).count());
            for step in search(carrier.frame, &window, start) {
                carrier.play(step);
            }
        });
    }
    homes
        .into_iter()
        .for_each(|home| carrier.locked[home] = true);
}

/// Brings both tiles and the blank into the window. The nearer tile waits in the corner, where it
/// is in nobody's way.
fn gather(carrier: &mut Carrier<'_>, window: &[usize; 6]) {
    let corner = window[1];
    let mut homes = [window[0], window[1]];
    homes.sort_by_key(|&home| carrier.frame.steps(carrier.place_of(home), corner));
    carrier.carry(homes[0], corner, |cell| cell == corner);
    carrier.locked[corner] = true;
    carrier.carry(homes[1], window[3], |cell| window.contains(&cell));
    let second = carrier.place_of(homes[1]);
    if !window.contains(&carrier.position.blank) {
        carrier.approach(second);
        carrier.locked[second] = true;
        let free: Vec<usize> = window[2..]
            .iter()
            .copied()
            .filter(|&cell| cell != second)
            .collect();
        carrier.enter(&free);
    }
    (carrier.locked[corner], carrier.locked[second]) = (false, false);
}

/// The fewest moves inside the window that bring both tiles home, by breadth-first search.
fn search(frame: &Frame, window: &[usize; 6], start: Places) -> Vec<Direction> {
    let mut seen = [[[false; 6]; 6]; 6];
    let mut queue = VecDeque::from([(start, Vec::new())]);
    loop {
        let ([blank, first, second], moves) = queue
            .pop_front()
            .expect("three other tiles absorb any parity");
        if (first, second) == (0, 1) {
            return moves;
        }
        for (step, cell) in frame.moves(window[blank]) {
            let Some(next) = window.iter().position(|&other| other == cell) else {
                continue;
            };
            let [first, second] =
                [first, second].map(|tile| if tile == next { blank } else { tile });
            if !std::mem::replace(&mut seen[next][first][second], true) {
                queue.push_back(([next, first, second], [&moves[..], &[step]].concat()));
            }
        }
    }
}
