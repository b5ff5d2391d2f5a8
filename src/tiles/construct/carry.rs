//! Carrying one tile across the board.
//!
//! The blank walks to the tile, then gets in front of it again and again. Every move on the way
//! shifts some other tile, so among equally short routes it takes the one that does those tiles the
//! most good. The *price* of a route is its length plus what it adds to the cost of their journeys.

use smallvec::SmallVec;

use super::append;
use crate::Direction;
use crate::random::Random;
use crate::tiles::position::{Frame, Position, inverse};

/// The price of one move.
const MOVE: i32 = 8;
/// No way round a tile and the locked cells beside it is longer than this.
const LONGEST_ROUTE: u32 = 10;

#[derive(Clone, Default)]
struct Route {
    moves: SmallVec<[Direction; 16]>,
    price: i32,
}

pub(super) struct Carrier<'a> {
    pub frame: &'a Frame,
    pub position: Position,
    pub moves: Vec<Direction>,
    /// For each cell, and for the one that stands for off the board, whether the blank keeps out.
    pub locked: Vec<bool>,
    /// For each home, where its tile is.
    places: Vec<u16>,
    /// The moves since the last tile was locked, and their price.
    draft: Vec<Direction>,
    price: i64,
    tries: usize,
    /// How much chance may add to the price of a choice, which makes the tries differ.
    noise: usize,
    random: Random,
}

impl<'a> Carrier<'a> {
    pub fn new(frame: &'a Frame, start: &Position, tries: usize) -> Self {
        Self {
            frame,
            position: start.clone(),
            moves: Vec::new(),
            locked: (0..=frame.area())
                .map(|cell| cell == frame.area())
                .collect(),
            places: inverse(&start.homes),
            draft: Vec::new(),
            price: 0,
            tries,
            noise: 0,
            random: Random::new(tries as u64),
        }
    }

    pub fn place_of(&self, home: usize) -> usize {
        self.places[home].into()
    }

    /// Carries the tile of `home` there, and locks it.
    pub fn place(&mut self, home: usize) {
        self.best_of_tries(|carrier| carrier.carry(home, home, |cell| cell == home));
        self.locked[home] = true;
    }

    /// Does `work` once for each try, and keeps the moves with the least price.
    pub fn best_of_tries(&mut self, work: impl Fn(&mut Self)) {
        (self.noise, self.price) = (0, 0);
        work(self);
        if self.tries > 1 {
            let mut best = (self.price, self.take_back());
            self.noise = 2 * MOVE as usize;
            for _ in 1..self.tries {
                work(self);
                best = best.min((self.price, self.take_back()));
            }
            best.1.into_iter().for_each(|step| self.play(step));
        }
        self.draft
            .drain(..)
            .for_each(|step| append(&mut self.moves, step));
    }

    fn take_back(&mut self) -> Vec<Direction> {
        let draft = std::mem::take(&mut self.draft);
        draft
            .iter()
            .rev()
            .for_each(|step| self.play(step.opposite()));
        self.draft.clear();
        self.price = 0;
        draft
    }

    pub fn play(&mut self, step: Direction) {
        let (blank, cell) = (
            self.position.blank,
            self.frame.next(self.position.blank, step),
        );
        self.price += i64::from(self.price_of(blank, cell));
        self.places[self.position.home(cell)] = blank as u16;
        self.position.slide(cell);
        self.draft.push(step);
    }

    /// Carries the tile of `home` towards `target` until it is on a cell that `will_do`.
    pub fn carry(&mut self, home: usize, target: usize, will_do: impl Fn(usize) -> bool) {
        while !will_do(self.place_of(home)) {
            let tile = self.place_of(home);
            self.approach(tile);
            self.locked[tile] = true;
            let mut best: Option<Route> = None;
            for (step, front) in self.frame.moves(tile) {
                if self.leads_towards(tile, front, target)
                    && let Some(mut route) = self.route(front)
                {
                    route.moves.push(step.opposite());
                    route.price += self.journey(front, target) + self.chance();
                    best = best
                        .filter(|best| best.price <= route.price)
                        .or(Some(route));
                }
            }
            self.locked[tile] = false;
            let route = best.expect("the unsolved part is at least two cells wide");
            route.moves.into_iter().for_each(|step| self.play(step));
        }
    }

    /// Brings the blank to within two steps of `cell`.
    pub fn approach(&mut self, cell: usize) {
        while self.frame.steps(self.position.blank, cell) > 2 {
            let blank = self.position.blank;
            let mut best = (i32::MAX, Direction::Up);
            for (step, next) in self.frame.moves(blank) {
                if self.leads_towards(blank, next, cell) {
                    best = best.min((self.price_of(blank, next) + self.chance(), step));
                }
            }
            self.play(best.1);
        }
    }

    /// Brings the blank to the nearest of `cells`, one of which must be close.
    pub fn enter(&mut self, cells: &[usize]) {
        let routes = cells.iter().filter_map(|&cell| self.route(cell));
        let route = routes.min_by_key(|route| route.moves.len());
        let route = route.expect("a window has two ways in, and one tile can block only one");
        route.moves.into_iter().for_each(|step| self.play(step));
    }

    fn leads_towards(&self, from: usize, to: usize, target: usize) -> bool {
        !self.locked[to] && self.frame.steps(to, target) < self.frame.steps(from, target)
    }

    fn chance(&mut self) -> i32 {
        match self.noise {
            0 => 0,
            noise => self.random.below(noise) as i32,
        }
    }

    /// What a tile's journey counts for. Fetching and carrying it takes six moves for each step of
    /// its longer gap and two for each of the shorter, but it will be jostled many times before
    /// then: counting a quarter of that gives the shortest solutions.
    fn journey(&self, cell: usize, home: usize) -> i32 {
        let (rows, cols) = self.frame.gaps(cell, home);
        (12 * rows.max(cols) + 4 * rows.min(cols)) as i32
    }

    /// The price of the move that takes the blank from `blank` to `cell`.
    fn price_of(&self, blank: usize, cell: usize) -> i32 {
        let home = self.position.home(cell);
        MOVE + self.journey(blank, home) - self.journey(cell, home)
    }

    /// The cheapest of the shortest routes for the blank to `target`, which is near.
    fn route(&self, target: usize) -> Option<Route> {
        let blank = self.position.blank;
        let mut lengths = (self.frame.steps(blank, target)..=LONGEST_ROUTE).step_by(2);
        let mut route = lengths.find_map(|length| self.route_back(blank, target, length))?;
        route.moves.reverse();
        Some(route)
    }

    /// The cheapest route of exactly `length` moves, last move first.
    fn route_back(&self, from: usize, target: usize, length: u32) -> Option<Route> {
        if length == 0 {
            return Some(Route::default());
        }
        let mut best: Option<Route> = None;
        for step in Direction::ALL {
            let next = self.frame.next(from, step);
            if !self.locked[next]
                && self.frame.steps(next, target) < length
                && let Some(mut route) = self.route_back(next, target, length - 1)
            {
                route.moves.push(step);
                route.price += self.price_of(from, next);
                best = best
                    .filter(|best| best.price <= route.price)
                    .or(Some(route));
            }
        }
        best
    }
}
