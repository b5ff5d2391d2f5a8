//! A maze being made: rooms, and the doors opened so far.

use crate::catalogue::maze as say;
use crate::grid::BitGrid;
use crate::maze::board::block_of_room;
use crate::maze::heading::Heading;
use crate::maze::{Maze, Unit, walls};
use crate::random::Random;
use crate::{Budget, Cell, Size, Stop};

pub(super) struct Plan<'a> {
    pub rooms: Size,
    /// Solid at first. A room is hollowed out when it *joins* the maze.
    walls: BitGrid,
    budget: &'a Budget,
    doors: u64,
    ticks: u64,
}

impl<'a> Plan<'a> {
    pub fn new(rooms: Size, blocks: Size, budget: &'a Budget) -> Result<Self, Stop> {
        budget.check()?;
        budget.check_memory(blocks.area() / 8)?;
        Ok(Self {
            rooms,
            walls: walls::solid(blocks),
            budget,
            doors: 0,
            ticks: 0,
        })
    }

    /// Whether the budget has room for the walls and `bytes` more for each room.
    pub fn reserve(&self, bytes: usize) -> Result<(), Stop> {
        self.budget
            .check_memory(self.rooms.area() * bytes + self.walls.size().area() / 8)
    }

    /// Counts a small piece of work, and now and then asks the budget.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stop> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(1 << 16) {
            let total = self.rooms.area() as u64;
            self.budget
                .report(say::generating, self.doors.min(total), Some(total));
            self.budget.check()?;
        }
        Ok(())
    }

    pub fn random_room(&self, random: &mut Random) -> Cell {
        self.rooms.cell(random.below(self.rooms.area()))
    }

    #[inline]
    pub fn has_joined(&self, room: Cell) -> bool {
        !self.walls.get(block_of_room(room))
    }

    #[inline]
    pub fn join(&mut self, room: Cell) {
        self.walls.set(block_of_room(room), false);
    }

    #[inline]
    pub fn has_door(&self, room: Cell, side: Heading) -> bool {
        !self.walls.get(side.next(block_of_room(room)))
    }

    /// Opens the door on one side of `room`; the rooms on both sides of it have then joined.
    #[inline]
    pub fn open(&mut self, room: Cell, side: Heading) -> Result<(), Stop> {
        for steps in 0..3 {
            self.walls
                .set(side.advance(block_of_room(room), steps), false);
        }
        self.doors += 1;
        self.tick()
    }

    /// A random one of the sides of `room` that have a neighbour and are `wanted`.
    #[inline]
    pub fn random_side(
        &self,
        room: Cell,
        random: &mut Random,
        wanted: impl Fn(Heading) -> bool,
    ) -> Option<Heading> {
        let (mut sides, mut count) = (Heading::STRAIGHT, 0);
        for side in Heading::STRAIGHT {
            sides[count] = side;
            count += usize::from(self.rooms.contains(side.next(room)) && wanted(side));
        }
        (count > 0).then(|| *random.pick(&sides[..count]))
    }

    /// Cuts the way in and the way out.
    pub fn finish(mut self) -> Maze {
        let blocks = self.walls.size();
        // A maze of one room has no door that would have hollowed it out.
        self.join(Cell::new(0, 0));
        self.walls.set(Cell::new(0, 1), false);
        self.walls
            .set(Cell::new(blocks.rows - 1, blocks.cols - 2), false);
        Maze::of_walls(self.walls, Unit::Cells)
    }
}
