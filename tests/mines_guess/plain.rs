//! Slow, obviously right twins of the engines, and positions to try them on.

use std::collections::{BTreeMap, HashMap};

use gridwise::mines::{Position, Square};
use gridwise::{Cell, Grid, Size};

use crate::support::Dice;

/// For each cell in reading order, a bit that is set if it holds a mine.
pub type Mines = u64;

pub fn has_mine(size: Size, mines: Mines, cell: Cell) -> bool {
    mines >> size.index(cell) & 1 == 1
}

fn number(size: Size, mines: Mines, cell: Cell) -> u8 {
    size.around(cell)
        .filter(|&near| has_mine(size, mines, near))
        .count() as u8
}

pub fn cells_of(position: &Position, wanted: Square) -> Vec<Cell> {
    position
        .size()
        .cells()
        .filter(|&cell| position[cell] == wanted)
        .collect()
}

/// Every layout that fits, found by trying them all.
pub fn layouts(position: &Position) -> Vec<Mines> {
    let size = position.size();
    let bit = |&cell: &Cell| 1 << size.index(cell);
    let mut all: Vec<Mines> = vec![cells_of(position, Square::Mine).iter().map(bit).sum()];
    for cell in cells_of(position, Square::Unknown) {
        all = all
            .iter()
            .flat_map(|mines| [*mines, mines | bit(&cell)])
            .collect();
    }
    all.retain(|mines| {
        position
            .total()
            .is_none_or(|total| mines.count_ones() as usize == total)
    });
    for (cell, &square) in position.squares().iter() {
        if let Square::Clue(shown) = square {
            all.retain(|&mines| number(size, mines, cell) == shown);
        }
    }
    all
}

/// The layouts that survive opening `cell`, by the number that it shows.
fn outcomes(size: Size, layouts: &[Mines], cell: Cell) -> Vec<Vec<Mines>> {
    let mut by_number = BTreeMap::<u8, Vec<Mines>>::new();
    for &mines in layouts
        .iter()
        .filter(|&&mines| !has_mine(size, mines, cell))
    {
        by_number
            .entry(number(size, mines, cell))
            .or_default()
            .push(mines);
    }
    by_number.into_values().collect()
}

/// The value of a game too large for [`GameTree`]: it skips moves that tell nothing or are too risky.
pub fn pruned_wins(size: Size, layouts: &[Mines], known: &mut HashMap<Vec<Mines>, usize>) -> usize {
    if let Some(&wins) = known.get(layouts) {
        return wins;
    }
    let survivors = |outcomes: &Vec<Vec<Mines>>| outcomes.iter().map(Vec::len).sum::<usize>();
    let mut moves: Vec<_> = size
        .cells()
        .map(|cell| outcomes(size, layouts, cell))
        .collect();
    moves.retain(|outcomes| outcomes.len() > 1);
    moves.sort_by_key(survivors);
    let mut best = 1;
    while let Some(outcomes) = moves.pop().filter(|outcomes| survivors(outcomes) > best) {
        best = best.max(
            outcomes
                .iter()
                .map(|layouts| pruned_wins(size, layouts, known))
                .sum(),
        );
        if survivors(&outcomes) == layouts.len() {
            break;
        }
    }
    known.insert(layouts.to_vec(), best);
    best
}

/// The whole game tree, with no pruning and no notion of a dead cell.
pub struct GameTree {
    size: Size,
    known: HashMap<(Vec<Mines>, Vec<Cell>), usize>,
}

impl GameTree {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            known: HashMap::new(),
        }
    }

    /// How many of `layouts` are won by opening `cell`, then playing perfectly among `closed`.
    pub fn wins_after(&mut self, layouts: &[Mines], closed: &[Cell], cell: Cell) -> usize {
        let outcomes = outcomes(self.size, layouts, cell);
        let rest: Vec<Cell> = closed
            .iter()
            .copied()
            .filter(|&other| other != cell)
            .collect();
        outcomes
            .iter()
            .map(|layouts| self.wins(layouts, &rest))
            .sum()
    }

    pub fn wins(&mut self, layouts: &[Mines], closed: &[Cell]) -> usize {
        let key = (layouts.to_vec(), closed.to_vec());
        if layouts.len() == 1 {
            return 1;
        } else if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let best = closed
            .iter()
            .map(|&cell| self.wins_after(layouts, closed, cell))
            .max()
            .unwrap();
        self.known.insert(key, best);
        best
    }
}

/// A real layout of up to 6x7 with at most `most_unknown` cells hidden, and its total.
pub fn random_position(dice: &mut Dice, most_unknown: usize) -> Position {
    let size = Size::new(dice.between(1, 6), dice.between(1, 7));
    let density = *dice.pick(&[0.1, 0.25, 0.4, 0.7]);
    let mines: Mines = (0..size.area())
        .map(|index| u64::from(dice.chance(density)) << index)
        .sum();
    let unshown = *dice.pick(&[0.0, 0.0, 0.5]);
    let squares = Grid::from_fn(size, |cell| match has_mine(size, mines, cell) {
        true => Square::Mine,
        false if dice.chance(unshown) => Square::Safe,
        false => Square::Clue(number(size, mines, cell)),
    });
    let mut position = Position::new(squares).unwrap();
    // A wandering walk hides clumps, which leave more in doubt than scattered cells do.
    let mut cell = size.cell(dice.below(size.area()));
    for _ in 0..3 * most_unknown {
        if position.count(Square::Unknown) < most_unknown {
            position.set(cell, Square::Unknown);
        }
        let near: Vec<Cell> = size
            .around(cell)
            .chain([size.cell(dice.below(size.area()))])
            .collect();
        cell = *dice.pick(&near);
    }
    position.with_total(Some(mines.count_ones() as usize))
}

/// Clues where `is_shown` holds, and mines in a quarter of the other cells.
pub fn partly_shown(
    size: Size,
    seed: u64,
    mut is_shown: impl FnMut(Cell, &mut Dice) -> bool,
) -> Position {
    let mut dice = Dice::new(seed);
    let shown = Grid::from_fn(size, |cell| is_shown(cell, &mut dice));
    let mines = shown.map(|&shown| !shown && dice.chance(0.25));
    let squares = Grid::from_fn(size, |cell| match shown[cell] {
        true => Square::Clue(size.around(cell).filter(|&near| mines[near]).count() as u8),
        false => Square::Unknown,
    });
    let total = mines.values().iter().filter(|&&is_mine| is_mine).count();
    Position::new(squares).unwrap().with_total(Some(total))
}

/// Clues on every second cell of every second row.
pub fn lattice(rows: usize, cols: usize, seed: u64) -> Position {
    partly_shown(Size::new(rows, cols), seed, |cell, _| {
        cell.row % 2 == 1 && cell.col % 2 == 1
    })
}

/// A square lattice of 2s, in which no cell is certain. `side` is odd.
pub fn even_lattice(side: usize) -> Position {
    let is_clue = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let squares = Grid::from_fn(Size::new(side, side), |cell| {
        if is_clue(cell) {
            Square::Clue(2)
        } else {
            Square::Unknown
        }
    });
    Position::new(squares)
        .unwrap()
        .with_total(Some(side * side / 4))
}
