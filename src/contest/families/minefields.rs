//! Cases that are made from a Minesweeper layout.

use super::grids::{self, Symbols};
use crate::catalogue::contest as say;
use crate::contest::rules::Drawing;
use crate::contest::schedule::Scale;
use crate::grid::BitGrid;
use crate::mines::{Layout, LayoutFormat, Position, Square};
use crate::random::Random;
use crate::{Grid, Result, Size};

/// How a problem writes a mine and a safe cell.
#[derive(Clone, Copy)]
pub struct Marks {
    pub mine: u8,
    pub safe: u8,
}

pub const STARS: Marks = Marks {
    mine: b'*',
    safe: b'.',
};

impl Marks {
    pub fn read(self, grid: &Symbols) -> Layout {
        let mut mines = BitGrid::new(Size::default());
        grid.rows().for_each(|row| mines.push_row(row, self.mine));
        Layout::from_bits(mines, None)
    }

    pub fn mark(self, is_mine: bool) -> u8 {
        if is_mine { self.mine } else { self.safe }
    }

    pub fn write(self, layout: &Layout) -> Symbols {
        Grid::from_fn(layout.size(), |cell| self.mark(layout.is_mine(cell)))
    }

    /// The numbers of `grid`, as lines in `format`.
    pub fn count(self, grid: &Symbols, format: LayoutFormat) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read(grid).to_bytes(format)?).into_owned())
    }

    pub fn edge_cases(self, limit: usize) -> Vec<Symbols> {
        edge_layouts(limit)
            .iter()
            .map(|layout| self.write(layout))
            .collect()
    }

    pub fn generate(self, limit: usize, scale: Scale, random: &mut Random) -> Symbols {
        self.write(&random_layout(scale.size(limit, random), random))
    }

    pub fn draw(self, grid: &Symbols) -> Drawing {
        draw(&self.read(grid))
    }
}

/// Lone cells, single rows and columns, borders, `0` and `8`, and the largest sizes.
pub fn edge_layouts(limit: usize) -> Vec<Layout> {
    #[rustfmt::skip]
    const SMALL: [&str; 14] = [
        ".", "*", "*.", "./*", ".*..*", "././*/./*", "*./..", "..*/...", "../../*.",
        ".../.*./...", "***/*.*/***", "*..*/..../*..*", "..../..../....", "***/***",
    ];
    let mut layouts: Vec<Layout> = SMALL.map(|rows| STARS.read(&grids::literal(rows))).into();
    let striped = |rows, cols, is_mine: fn(usize) -> bool| {
        let mines = BitGrid::from_fn(Size::new(rows, cols), |cell| is_mine(cell.row + cell.col));
        Layout::from_bits(mines, None)
    };
    layouts.extend([
        striped(1, limit, |steps| steps % 3 == 0),
        striped(limit, 1, |steps| steps % 3 == 0),
        striped(limit, limit, |_| false),
        striped(limit, limit, |steps| steps % 2 == 0),
    ]);
    layouts
}

/// From nearly empty to nearly full, sometimes with mines on the border only.
pub fn random_layout(size: Size, random: &mut Random) -> Layout {
    let density = *random.pick(&[0.02, 0.08, 0.15, 0.15, 0.25, 0.5, 0.85]);
    let border_only = random.chance(0.1);
    let mines = BitGrid::from_fn(size, |cell| {
        (!border_only || size.around(cell).count() < 8) && random.chance(density)
    });
    Layout::from_bits(mines, None)
}

/// The numbers of `layout`, with `*` for a mine and `zero` for 0.
pub fn numbered(layout: &Layout, zero: u8) -> Symbols {
    layout.numbers().map(|&number| match number {
        0 => zero,
        Layout::MINE => b'*',
        _ => b'0' + number,
    })
}

/// Makes the number in one random safe cell wrong, mostly by one. `zero` stands for 0.
pub fn spoil(grid: &mut Symbols, zero: u8, random: &mut Random) {
    let is_number = |symbol: u8| symbol == zero || symbol.is_ascii_digit();
    let numbers = grid
        .values_mut()
        .iter_mut()
        .filter(|symbol| is_number(**symbol));
    let mut numbers: Vec<&mut u8> = numbers.collect();
    if numbers.is_empty() {
        return;
    }
    let symbol = numbers.swap_remove(random.below(numbers.len()));
    let number = symbol.saturating_sub(b'0');
    *symbol = match (number + random.pick(&[1, 1, 8, 8, 9 - number, 4])) % 9 {
        0 => zero,
        wrong => b'0' + wrong,
    };
}

/// `grid` as a position, in which `?` is unknown and `.` is the clue 0.
pub fn position(grid: &Symbols) -> Position {
    let squares = grid.map(|&symbol| match symbol {
        b'*' => Square::Mine,
        b'?' => Square::Unknown,
        digit => Square::Clue(digit.saturating_sub(b'0')),
    });
    Position::from_valid(squares, None)
}

pub fn draw(layout: &Layout) -> Drawing {
    Drawing {
        board: grids::spaced(&numbered(layout, b'.')),
        legend: say::legend_layout(),
    }
}
