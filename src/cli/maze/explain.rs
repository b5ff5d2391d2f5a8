//! `--explain`: the distance of every cell, as breadth-first search is taught.

use std::io::{self, Write};

use gridwise::catalogue::maze as say;
use gridwise::maze::{Length, Maze, Moves, Path, Unit};
use gridwise::{Cell, Grid};

use crate::shared::{Context, style, tr};

pub fn print(
    context: &mut Context,
    maze: &Maze,
    distances: &Grid<Option<Length>>,
    path: Option<&Path>,
) -> io::Result<()> {
    let rule = if maze.moves() == Moves::Four {
        say::explain_four(maze.start())
    } else {
        say::explain_eight(maze.start())
    };
    writeln!(context, "{}\n{}", tr(rule), tr(say::explain_legend()))?;
    let mut on_path = Grid::filled(maze.size(), false);
    path.into_iter()
        .flat_map(Path::cells)
        .for_each(|cell| on_path[cell] = true);
    let width = distances
        .values()
        .iter()
        .flatten()
        .map(|length| format!("{length:.1}").len())
        .max()
        .unwrap_or(1);
    let entry = |cell: Cell| match distances[cell] {
        Some(length) if on_path[cell] => {
            style::paint(style::GOOD, format!("{:>width$}*", format!("{length:.1}"))).to_string()
        }
        Some(length) => format!("{:>width$} ", format!("{length:.1}")),
        None => format!("{:>width$} ", if maze.is_wall(cell) { '#' } else { '.' }),
    };
    let size = maze.size();
    for row in 0..size.rows {
        let cells = || (0..size.cols).map(|col| Cell::new(row, col));
        let is_parted = |cell, down, right| {
            let next = size.step(cell, down, right);
            maze.unit() == Unit::Rooms
                && next.is_some_and(|next| maze.neighbours(cell).all(|open| open != next))
        };
        let line: String = cells()
            .map(|cell| entry(cell) + if is_parted(cell, 0, 1) { "|" } else { " " })
            .collect();
        writeln!(context, "{}", line.trim_end())?;
        if maze.unit() == Unit::Rooms && row + 1 < size.rows {
            let below =
                cells().map(|cell| if is_parted(cell, 1, 0) { "-" } else { " " }.repeat(width + 1));
            writeln!(
                context,
                "{}",
                below.collect::<Vec<_>>().join("+").trim_end()
            )?;
        }
    }
    Ok(())
}
