//! Which cells become nodes.
//!
//! A *corner* is an open cell diagonal to a wall, with both cells between them open. Pull a shortest
//! path taut like a string, and it bends only at corners. While its heading stays within one
//! [cone](super::cones) it is as short as the crow's flight, however often it bends. So the only
//! corners needed, the *subgoals*, are those where the heading can pass from one cone to the next:
//!
//! ```text
//! . . . . . .      A heading passes a straight direction along a wall with a corner at each end.
//! . A . . . B      One of the two will do.
//! . . # # # .
//!
//! . . C . .        It passes a diagonal where it can arrive flatter than the diagonal and, at once
//! # # . c .        or after stairs of 45 degrees, leave steeper.
//! # # # . .
//! # # # . .
//! ```
//!
//! Most corners on a slanting wall are neither. They matter only to a path that begins or ends in
//! the nook beside them, and the router tries those itself.

use crate::Cell;
use crate::maze::Moves;
use crate::maze::heading::Heading;
use crate::maze::lines::Lines;

/// Every corner.
pub(super) fn corners(walls: &Lines) -> Lines {
    walls.map(|row, index| {
        if row == 0 || row + 1 == walls.count() {
            return 0;
        }
        let beside = |other| {
            let before = walls.word_before(other, index) & !walls.word_before(row, index);
            let after = walls.word_after(other, index) & !walls.word_after(row, index);
            (before | after) & !walls.word(other, index)
        };
        (beside(row - 1) | beside(row + 1)) & !walls.word(row, index)
    })
}

/// Those of `corners` that are subgoals.
pub(super) fn subgoals(walls: &Lines, corners: &Lines, moves: Moves) -> Lines {
    let ground = Ground(walls);
    corners.filter(|cell| {
        Heading::DIAGONAL.into_iter().any(|wall| {
            ground.is_corner(cell, wall)
                && ((moves == Moves::Eight && ground.passes_diagonal(cell, wall))
                    || ground.passes_straight(cell, wall))
        })
    })
}

/// In all its methods, `wall` is the direction from a corner to its wall.
struct Ground<'a>(&'a Lines);

impl Ground<'_> {
    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        !self.0.get(cell.row, cell.col)
    }

    #[inline]
    fn is_corner(&self, cell: Cell, wall: Heading) -> bool {
        !self.is_open(wall.next(cell))
            && self.is_open(cell)
            && wall
                .sides()
                .iter()
                .all(|side| self.is_open(side.next(cell)))
    }

    /// Whether `corner` is the top or left end of a side of its wall that has another at the far end.
    fn passes_straight(&self, corner: Cell, wall: Heading) -> bool {
        let [vertical, horizontal] = wall.sides();
        let ends_in_corner = |along: Heading, to_wall: Heading| {
            let mut cell = along.next(corner);
            while self.is_open(cell) && !self.is_open(to_wall.next(cell)) {
                cell = along.next(cell);
            }
            self.is_open(cell)
        };
        (horizontal == Heading::Right && ends_in_corner(horizontal, vertical))
            || (vertical == Heading::Down && ends_in_corner(vertical, horizontal))
    }

    fn passes_diagonal(&self, mut corner: Cell, wall: Heading) -> bool {
        let [vertical, horizontal] = wall.sides();
        // A string can lie off the diagonal if it has room, or if the very next cell is a corner.
        let has_room = |corner, along: Heading, to_wall: Heading| {
            self.is_open(along.advance(corner, 2)) || !self.is_open(to_wall.opposite().next(corner))
        };
        if !has_room(corner, horizontal, vertical) {
            return false;
        }
        while !has_room(corner, vertical, horizontal) {
            corner = vertical.next(horizontal.opposite().next(corner));
            if !self.is_corner(corner, wall) {
                return false;
            }
        }
        true
    }
}
