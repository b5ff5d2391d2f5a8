//! The prepared map, against the plain twins.

use std::alloc::{GlobalAlloc, Layout, System};

use gridwise::maze::{Maze, Moves, PrepareOptions, Prepared};
use gridwise::{Budget, Cell, Grid, Size, Stop};

use crate::plain::{Plain, buildings};
use crate::support::Dice;

/// From no contraction and one landmark to all there is of both.
const QUERY_COUNTS: [usize; 4] = [0, 100, 2_000, 1_000_000];

fn prepare(maze: &Maze, queries: usize) -> Prepared {
    let mut options = PrepareOptions::default();
    options.queries = queries;
    Prepared::new(maze, &options, &Budget::default().with_threads(1)).unwrap()
}

fn assert_agrees(plain: &Plain, sources: usize, targets: usize, dice: &mut Dice) {
    let map = prepare(&plain.maze, *dice.pick(&QUERY_COUNTS));
    let mut router = map.router();
    for _ in 0..sources {
        let from = plain.random_cell(dice);
        let distance = plain.distances(from);
        for _ in 0..targets {
            let to = plain.random_cell(dice);
            assert_eq!(map.connects(from, to), distance[to].is_finite());
            plain.assert_length(router.length(from, to), distance[to], (from, to));
            plain.assert_path(router.path(to, from), distance[to], (to, from));
        }
    }
}

#[test]
fn lengths_and_paths_are_shortest() {
    for seed in 0..1000 {
        let dice = &mut Dice::new(seed);
        assert_agrees(&Plain::random(dice), 4, 25, dice);
    }
}

#[test]
fn street_maps_several_words_wide_are_right() {
    for seed in 0..16 {
        let dice = &mut Dice::new(seed);
        let moves = if seed % 4 == 0 {
            Moves::Four
        } else {
            Moves::Eight
        };
        assert_agrees(
            &Plain::of_blocks(buildings(Size::new(140, 200), dice), moves),
            4,
            200,
            dice,
        );
    }
}

/// Small maps hold every shape of nook and stair that decides which corners are kept.
#[test]
fn every_pair_on_small_maps_is_right() {
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let size = Size::new(dice.between(4, 9), dice.between(4, 9));
        let blocks = if seed % 2 == 0 {
            buildings(size, dice)
        } else {
            Grid::from_fn(size, |_| dice.chance(0.25))
        };
        let plain = Plain::of_blocks(blocks, Moves::Eight);
        let map = prepare(&plain.maze, *dice.pick(&QUERY_COUNTS));
        let mut router = map.router();
        for from in size.cells() {
            for (to, &expected) in plain.distances(from).iter() {
                plain.assert_length(router.length(from, to), expected, (from, to));
            }
        }
    }
}

#[test]
fn answers_do_not_depend_on_threads_and_a_spent_budget_gives_none() {
    let dice = &mut Dice::new(1);
    let plain = Plain::of_blocks(buildings(Size::new(50, 50), dice), Moves::Eight);
    let mut pairs: Vec<_> = (0..500)
        .map(|_| (plain.random_cell(dice), plain.random_cell(dice)))
        .collect();
    pairs.push((Cell::new(0, 0), Cell::new(usize::MAX, 50)));
    let map = prepare(&plain.maze, pairs.len());
    let on = |threads| map.lengths(&pairs, &Budget::default().with_threads(threads));
    assert_eq!(on(1), on(3));
    assert_eq!(on(1).last(), Some(&Ok(None)));

    let spent = Budget::default().with_deadline(|| true);
    assert!(
        map.lengths(&pairs, &spent)
            .iter()
            .all(|found| *found == Err(Stop::Timeout))
    );
    let tight = Budget::default().with_memory(1000);
    assert_eq!(
        Prepared::new(&plain.maze, &PrepareOptions::default(), &tight).err(),
        Some(Stop::Memory)
    );
}

thread_local!(static ALLOCATIONS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn queries_do_not_allocate() {
    let dice = &mut Dice::new(1);
    let plain = Plain::of_blocks(
        Grid::from_fn(Size::new(90, 90), |_| dice.chance(0.15)),
        Moves::Eight,
    );
    for queries in QUERY_COUNTS {
        let map = prepare(&plain.maze, queries);
        let before = ALLOCATIONS.get();
        let mut router = map.router();
        let ready = ALLOCATIONS.get();
        let found = (0..200)
            .filter(|_| {
                router
                    .path(plain.random_cell(dice), plain.random_cell(dice))
                    .is_some()
            })
            .count();
        assert!(found > 100 && ready > before);
        assert_eq!(ALLOCATIONS.get(), ready);
    }
}
