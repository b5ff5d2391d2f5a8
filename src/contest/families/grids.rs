//! Cases that are a grid of one symbol to a cell.

use crate::contest::edits::Edit;
use crate::contest::rules::Variants;
use crate::{Grid, Size};

pub type Symbols = Grid<u8>;

/// The grid in `rows`, which are equally long and joined by `/`.
pub fn literal(rows: &str) -> Symbols {
    let symbols: Vec<u8> = rows.bytes().filter(|&symbol| symbol != b'/').collect();
    let rows = rows.split('/').count();
    Grid::from_vec(Size::new(rows, symbols.len() / rows), symbols)
}

pub fn packed(grid: &Symbols) -> String {
    lines(grid, None)
}

pub fn spaced(grid: &Symbols) -> String {
    lines(grid, Some(' '))
}

/// `n m`, and then `rows`.
pub fn under_header(grid: &Symbols, rows: fn(&Symbols) -> String) -> String {
    format!("{} {}\n{}", grid.size().rows, grid.size().cols, rows(grid))
}

fn lines(grid: &Symbols, gap: Option<char>) -> String {
    let mut text = String::new();
    for row in grid.rows() {
        for (col, &symbol) in row.iter().enumerate() {
            text.extend(gap.filter(|_| col > 0));
            text.push(symbol.into());
        }
        text.push('\n');
    }
    text
}

/// `grid` with rows or columns cut out, then with cells turned to `blank`.
pub fn shrink(grid: &Symbols, blank: u8) -> Variants<'_, Symbols> {
    Box::new(Edit::all(grid.size()).filter_map(move |edit| edit.apply(grid, blank)))
}
