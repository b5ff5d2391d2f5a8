//! Notes and errors, on standard error.

use std::io::Write;

use anstyle::Style;
use gridwise::catalogue::cli as say;
use gridwise::text::printable;
use gridwise::{Error, Message};
use unicode_width::UnicodeWidthStr;

use super::{progress, style, tr};

/// Characters of a long line to show before and after the start of a fault.
const EXCERPT_REACH: usize = 60;

pub fn tell(message: &Message) {
    print(Style::new(), &Message::default(), message);
}

pub fn note(message: &Message) {
    print(style::ACCENT, &say::note_label(), message);
}

/// Reports `error` in the input called `name`, underlined if the input's `text` is at hand.
pub fn error(error: &Error, name: Option<&Message>, text: Option<&str>) {
    let message = match name {
        Some(name) if error.place().is_some() => say::in_file(name, error.describe()),
        _ => error.describe(),
    };
    print(style::BAD, &say::error_label(), &message);
    if let Some(excerpt) = text.and_then(|text| excerpt(error, text)) {
        let _ = writeln!(anstream::stderr(), "{excerpt}");
    }
}

fn print(style: Style, label: &Message, message: &Message) {
    progress::clear();
    // There is nowhere left to report a failure to print.
    let _ = writeln!(
        anstream::stderr(),
        "{style}{}{style:#}{}",
        tr(label),
        tr(message)
    );
}

/// The faulty line, with carets under the fault.
fn excerpt(error: &Error, text: &str) -> Option<String> {
    let place = error.place()?;
    let line: Vec<char> = text
        .lines()
        .nth(place.line.checked_sub(1)?)?
        .chars()
        .collect();
    let start = place.column.saturating_sub(1);
    let shown = |from: usize, to: usize| {
        let part: String = line[from.min(line.len())..to.min(line.len())]
            .iter()
            .collect();
        printable(&part.replace('\t', " ")).into_owned()
    };
    let before = shown(start.saturating_sub(EXCERPT_REACH), start);
    let carets = "^".repeat(
        shown(start, start + error.width().min(EXCERPT_REACH))
            .width()
            .max(1),
    );
    let (rest, indent) = (
        shown(start, start + EXCERPT_REACH),
        " ".repeat(before.width()),
    );
    Some(format!("  {before}{rest}\n  {indent}{carets}"))
}
