//! The part of a long text that fits on a screen, safe to show, with one place marked.

use std::io::{self, Write};

use gridwise::Place;
use gridwise::catalogue::contest as say;
use gridwise::text::printable;
use unicode_width::UnicodeWidthStr;

use crate::shared::style::{BAD, FAINT, paint};
use crate::shared::tr;

const MAX_LINES: usize = 24;
const MAX_COLUMNS: usize = 96;
const INDENT: &str = "    ";

/// Prints `text` indented, from its start or else around `focus`, with a caret there if `marked`.
pub fn print(
    out: &mut impl Write,
    text: &str,
    focus: Option<Place>,
    marked: bool,
) -> io::Result<()> {
    let centre = focus.unwrap_or(Place::new(1, 1));
    let mark = focus.filter(|_| marked);
    let length = text.lines().count();
    if length == 0 {
        return writeln!(out, "{INDENT}{}", paint(FAINT, tr(say::nothing())));
    }
    // A missing line is shown as an empty one, so that it can be marked.
    let length = length.max(mark.map_or(0, |mark| mark.line));
    let first_line = window(centre.line.min(length), MAX_LINES);
    let first_column = window(centre.column, MAX_COLUMNS);
    left_out(out, first_line)?;
    let lines = (1..=length).zip(text.lines().chain(std::iter::repeat("")));
    for (number, line) in lines.skip(first_line).take(MAX_LINES) {
        writeln!(
            out,
            "{INDENT}{}",
            part(line, first_column, MAX_COLUMNS, "...")
        )?;
        if let Some(mark) = mark.filter(|mark| mark.line == number) {
            let before = part(line, first_column, mark.column - 1 - first_column, "");
            writeln!(
                out,
                "{INDENT}{}{}",
                " ".repeat(before.width()),
                paint(BAD, '^')
            )?;
        }
    }
    left_out(out, length.saturating_sub(first_line + MAX_LINES))
}

/// `text` with its long lines broken, so that [`print`] leaves none of them short.
pub fn folded(text: &str) -> String {
    let fold = |line: &str| {
        let symbols: Vec<char> = line.chars().collect();
        let pieces = symbols.chunks(MAX_COLUMNS).map(String::from_iter);
        pieces.collect::<Vec<_>>().join("\n") + "\n"
    };
    text.lines().map(fold).collect()
}

/// How many places to skip so that `place`, counted from 1, is among the next `span`.
fn window(place: usize, span: usize) -> usize {
    if place <= span { 0 } else { place - span / 2 }
}

/// `length` characters of `line` after the first `skip`, and `more` if the line goes on.
fn part(line: &str, skip: usize, length: usize, more: &str) -> String {
    let mut rest = line.chars().skip(skip);
    let shown: String = rest.by_ref().take(length).collect();
    let (before, after) = (
        if skip > 0 { "..." } else { "" },
        rest.next().map_or("", |_| more),
    );
    format!("{before}{}{after}", printable(&shown))
}

fn left_out(out: &mut impl Write, lines: usize) -> io::Result<()> {
    if lines > 0 {
        writeln!(
            out,
            "{INDENT}{}",
            paint(FAINT, tr(say::lines_left_out(lines)))
        )?;
    }
    Ok(())
}
