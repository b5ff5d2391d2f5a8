//! Best times in words, and `gridwise play --records`.

use std::io::Write;
use std::time::Duration;

use gridwise::Message;
use gridwise::catalogue::{common, screens as say, verbatim};
use gridwise::game::{Record, Records, Store};
use gridwise::logic::Difficulty;
use unicode_width::UnicodeWidthStr;

use crate::shared::{Context, Exit, Outcome, folders, tr};

pub fn print(context: &mut Context) -> Outcome {
    let loaded = folders::data()
        .map(|folder| Store::new(folder).records())
        .transpose()?;
    if let Some(message) = loaded.as_ref().and_then(|loaded| loaded.set_aside.as_ref()) {
        context.note(message)?;
    }
    let records = loaded.map(|loaded| loaded.value).unwrap_or_default();
    if context.json {
        records
            .all()
            .iter()
            .try_for_each(|record| context.print_json(record))?;
    } else {
        table(&records)
            .iter()
            .try_for_each(|line| writeln!(context, "{line}"))?;
    }
    Ok(Exit::Answered)
}

/// One line for each record under a heading, the assisted games in a table of their own.
pub fn table(records: &Records) -> Vec<String> {
    let name = |record: &Record| tr(category(&record.category));
    let Some(width) = records
        .all()
        .iter()
        .map(|record| name(record).width())
        .max()
    else {
        return vec![tr(say::no_records())];
    };
    let mut lines = Vec::new();
    for (assisted, heading) in [
        (false, say::best_times()),
        (true, say::best_assisted_times()),
    ] {
        let mut group = records
            .all()
            .iter()
            .filter(|record| record.assisted == assisted)
            .peekable();
        if group.peek().is_some() {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.push(tr(heading));
        }
        lines.extend(group.map(|record| {
            let (name, time) = (
                name(record),
                format!("{:>7.2}", record.time().as_secs_f64()),
            );
            let figures = say::record_figures(record.wins, time, common::moves(record.moves));
            format!(
                "  {name}{} {}",
                " ".repeat(width - name.width()),
                tr(figures)
            )
        }));
    }
    lines
}

/// A game's category in words. One from a later release may be shown as it is stored.
pub fn category(category: &str) -> Message {
    let words: Vec<&str> = category.split(' ').collect();
    let (name, rest) = match &words[..] {
        ["mines", size, mines, rest @ ..] => {
            let board = say::sized(say::minesweeper(), size);
            (say::qualified(board, common::mines(mines)), rest)
        }
        ["tiles", size, rest @ ..] => (say::sized(say::sliding_tiles(), size), rest),
        ["maze", size, rest @ ..] => (say::sized(say::maze(), size), rest),
        ["logic", size, rest @ ..] => (say::sized(say::logic_grid(), size), rest),
        _ => return verbatim(category),
    };
    rest.iter()
        .map(|word| origin(word))
        .fold(name, say::qualified)
}

/// The words for how a board was made.
pub fn origin(word: &str) -> Message {
    match word {
        "any" => say::first_click_any(),
        "safe" => say::first_click_safe(),
        "opening" => say::first_click_opening(),
        "no-guess" => say::first_click_no_guess(),
        "given" => say::given_board(),
        "custom" => say::custom(),
        "bingo" => say::bingo(),
        "easy" => Difficulty::Easy.describe(),
        "hard" => Difficulty::Hard.describe(),
        _ => verbatim(word),
    }
}

pub fn seconds(time: Duration) -> Message {
    say::seconds(format!("{:.1}", time.as_secs_f64()))
}
