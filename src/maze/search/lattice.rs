//! Breadth-first search from room to room, for the mazes that generators draw.
//!
//! A grid is a *lattice* if every second cell of every second row is a wall, a *post*. The cells
//! diagonal to the posts are *rooms*, and the rest are *doors* with no choice in them:
//!
//! ```text
//! # d # d #
//! d R d R d
//! # d # d #
//! ```
//!
//! A winding corridor gives a bit-parallel search nothing to do in parallel, and costs a plain one
//! a mispredicted branch at nearly every cell. This search steps over the doors, and its loop has no
//! branch that depends on the walls: a table turns a room's exits into queue entries.
//!
//! Both ends spread through one queue, so whole levels alternate, and the first room that both
//! reach lies on a shortest path.
//!
//! ```text
//! queue entry   room number << 4 | tag
//! room byte     its exits (bit 0 up, 1 right, 2 down, 3 left) until it is reached, then tag << 4
//! tag           1 + the direction of the step that reached it, or SOURCE; plus FROM_GOAL
//! ```

use super::Found;
use crate::catalogue::maze as say;
use crate::grid::BitGrid;
use crate::maze::Path;
use crate::maze::heading::Heading;
use crate::maze::walls::{is_open, open_bits};
use crate::{Budget, Cell, Size, Stop};

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
const SOURCE: u32 = 5;
const FROM_GOAL: u32 = 8;
/// How many entries are taken between two looks at the queue's spare room.
const BATCH: usize = 1 << 10;

pub(in crate::maze) struct Lattice<'a> {
    walls: &'a BitGrid,
    first_room: Cell,
    rooms: Size,
}

impl<'a> Lattice<'a> {
    pub fn of(walls: &'a BitGrid) -> Option<Self> {
        let size = walls.size();
        let has_posts = |room: &Cell| {
            (1 - room.row..size.rows).step_by(2).all(|row| {
                let open = |col: usize| open_bits(walls, row as isize, col as isize);
                (1 - room.col..size.cols)
                    .step_by(64)
                    .all(|col| open(col) & EVEN_BITS == 0)
            })
        };
        let mut candidates = Size::new(2, 2).cells().filter(|&room| size.contains(room));
        let first_room = candidates.find(has_posts)?;
        let rooms = Size::new(
            (size.rows - first_room.row).div_ceil(2),
            (size.cols - first_room.col).div_ceil(2),
        );
        Some(Self {
            walls,
            first_room,
            rooms,
        })
    }

    /// The ends must differ.
    pub fn search(&self, start: Cell, goal: Cell, budget: &Budget) -> Found {
        budget.check_memory(self.rooms.area())?;
        let mut rooms = self.exits();
        let sources = self
            .sources(start, SOURCE)
            .chain(self.sources(goal, SOURCE | FROM_GOAL));
        let Some(meeting) = self.spread(&mut rooms, sources.collect(), budget)? else {
            return Ok(None);
        };
        let room = meeting as usize >> 4;
        let mut tags = [meeting & 15, u32::from(rooms[room] >> 4)];
        tags.sort_unstable();
        let mut steps = self.steps_back(&rooms, room, tags[0], start);
        steps.reverse();
        steps.iter_mut().for_each(|step| *step = step.opposite());
        steps.extend(self.steps_back(&rooms, room, tags[1], goal));
        Ok(Some(Path::new(start, steps)))
    }

    /// The entry for `end` if it is a room, or those for the rooms on either side of a door.
    fn sources(&self, end: Cell, tag: u32) -> impl Iterator<Item = u32> {
        let first = self.first_room;
        std::iter::once(end)
            .chain(self.walls.size().beside(end))
            .filter(move |&cell| cell.row % 2 == first.row && cell.col % 2 == first.col)
            .filter(|&cell| is_open(self.walls, cell))
            .map(move |cell| {
                (self.rooms.index(Cell::new(cell.row / 2, cell.col / 2)) as u32) << 4 | tag
            })
    }

    /// Every room's byte, made 32 rooms at a time.
    fn exits(&self) -> Vec<u8> {
        // A run of 32 may spill into the next row, which is written later.
        let mut rooms = vec![0; self.rooms.area() + 32];
        for row in 0..self.rooms.rows {
            for col in (0..self.rooms.cols).step_by(32) {
                let (top, left) = (2 * row + self.first_room.row, 2 * col + self.first_room.col);
                let open =
                    |down, right| open_bits(self.walls, top as isize + down, left as isize + right);
                let (here, before, after) = (open(0, 0), open(0, -2), open(0, 2));
                let up = open(-1, 0) & open(-2, 0) & EVEN_BITS;
                let right = here >> 1 & after & EVEN_BITS;
                let down = open(1, 0) & open(2, 0) & EVEN_BITS;
                let left = before >> 1 & before & EVEN_BITS;
                let (low, high) = (up | right << 1, down | left << 1);
                let run = &mut rooms[self.rooms.index(Cell::new(row, col))..][..32];
                for (index, eight) in run.chunks_exact_mut(8).enumerate() {
                    let bytes = |pairs: u64| pairs_to_bytes((pairs >> (16 * index)) as u16);
                    eight.copy_from_slice(&(bytes(low) | bytes(high) << 2).to_le_bytes());
                }
            }
        }
        rooms
    }

    /// What a step in each direction adds to a room's number.
    fn strides(&self) -> [isize; 4] {
        Heading::STRAIGHT.map(|step| step.offset().0 * self.rooms.cols as isize + step.offset().1)
    }

    /// For each `tag << 4 | exits`: what to add to an entry to get those that follow it, and how
    /// many there are. The way back is left out.
    fn successors(&self) -> ([[u32; 4]; 256], [u8; 256]) {
        let (mut changes, mut counts) = ([[0; 4]; 256], [0; 256]);
        for key in 0..256 {
            let tag = key as u32 >> 4;
            for (exit, stride) in self.strides().into_iter().enumerate() {
                let next_tag = tag & FROM_GOAL | (exit as u32 + 1);
                if key >> exit & 1 == 1 && tag & 7 != (exit as u32 ^ 2) + 1 {
                    changes[key][usize::from(counts[key])] =
                        ((stride as u32) << 4 | next_tag).wrapping_sub(tag);
                    counts[key] += 1;
                }
            }
        }
        (changes, counts)
    }

    /// Runs the search, and returns the first entry for a room that the other end has reached.
    fn spread(
        &self,
        rooms: &mut [u8],
        mut queue: Vec<u32>,
        budget: &Budget,
    ) -> Result<Option<u32>, Stop> {
        let (changes, counts) = self.successors();
        let (mut head, mut tail) = (0, queue.len());
        for batch in 0u64.. {
            if batch % 256 == 255 {
                budget.report(
                    say::searching,
                    batch * BATCH as u64,
                    Some(self.rooms.area() as u64),
                );
                budget.check()?;
            }
            if head >= tail - head {
                queue.copy_within(head..tail, 0);
                (head, tail) = (0, tail - head);
            }
            queue.resize(queue.len().max(tail + 4 * BATCH), 0);
            for _ in 0..BATCH {
                if head == tail {
                    return Ok(None);
                }
                let entry = queue[head];
                let room = &mut rooms[entry as usize >> 4];
                let (before, mark) = (*room, (entry << 4) as u8);
                let was_reached = before > 15;
                if was_reached & ((before ^ mark) >> 7 == 1) {
                    return Ok(Some(entry));
                }
                *room = std::hint::select_unpredictable(was_reached, before, mark);
                // A room reached before has no exits left, so nothing follows it.
                let key = usize::from(mark | before & 15);
                queue[tail..tail + 4]
                    .copy_from_slice(&changes[key].map(|change| entry.wrapping_add(change)));
                (head, tail) = (head + 1, tail + usize::from(counts[key]));
            }
        }
        Ok(None)
    }

    /// The steps from `room`, reached with `tag`, back to the `end` that reached it.
    fn steps_back(&self, rooms: &[u8], mut room: usize, mut tag: u32, end: Cell) -> Vec<Heading> {
        let (strides, mut steps) = (self.strides(), Vec::new());
        while tag & 7 != SOURCE {
            let back = (tag as usize + 1) % 4;
            steps.extend([Heading::STRAIGHT[back]; 2]);
            room = room.wrapping_add_signed(strides[back]);
            tag = u32::from(rooms[room] >> 4);
        }
        let source = self.rooms.cell(room);
        let source = Cell::new(
            2 * source.row + self.first_room.row,
            2 * source.col + self.first_room.col,
        );
        if source != end {
            steps.push(Heading::towards(source, end));
        }
        steps
    }
}

/// Gives each of eight pairs of bits a byte of its own.
#[inline]
fn pairs_to_bytes(pairs: u16) -> u64 {
    let bits = u64::from(pairs);
    let bits = (bits | bits << 24) & 0x0000_00ff_0000_00ff;
    let bits = (bits | bits << 12) & 0x000f_000f_000f_000f;
    (bits | bits << 6) & 0x0303_0303_0303_0303
}
