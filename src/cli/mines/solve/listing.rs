//! `mines solve --any` and `--all`: full layouts, written as they are found.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use gridwise::catalogue::mines as say;
use gridwise::mines::{Position, Solutions, solutions};
use gridwise::{Budget, Status, Stop};
use serde_json::json;

use super::super::position::print_rows;
use crate::shared::{Context, Exit, Outcome};

/// After this many layouts, a flood of them is flushed by the clock rather than one by one.
const FLUSHED_SINGLY: usize = 100;
const FLUSH_EVERY: Duration = Duration::from_millis(50);

/// How a listing ended.
struct Tally {
    listed: usize,
    complete: bool,
    stopped: Option<Stop>,
}

pub fn list(
    context: &mut Context,
    position: &Position,
    limit: Option<usize>,
    budget: &Budget,
) -> Outcome {
    let mut found = solutions(position, budget);
    if context.json {
        write!(context, r#"{{"solutions":["#)?;
    }
    let Tally {
        listed,
        complete,
        stopped,
    } = print_layouts(context, &mut found, limit)?;
    let status = stopped.map_or(found.status(), |_| Status::Unknown);
    let conflict = found.conflict();
    if context.json {
        let rest = json!({
            "status": status,
            "complete": complete,
            "conflict": conflict.map(|conflict| &conflict.clues),
            "conflict_total": conflict.and_then(|conflict| conflict.total),
            "stopped": stopped,
        });
        writeln!(context, "],{}", &rest.to_string()["{".len()..])?;
    } else if let Some(conflict) = conflict {
        context.comment(&say::no_solution(conflict.describe()))?;
    } else {
        context.tell(&match stopped {
            Some(stop) => say::listing_stopped(listed, stop.describe()),
            None if complete => say::listed_all(listed),
            None => say::listed_some(listed),
        })?;
    }
    Ok(Exit::of_search(status, stopped))
}

fn print_layouts(
    context: &mut Context,
    found: &mut Solutions,
    limit: Option<usize>,
) -> io::Result<Tally> {
    let mut tally = Tally {
        listed: 0,
        complete: false,
        stopped: None,
    };
    let mut flushed = Instant::now();
    // The status already tells whether there is a second solution.
    while (limit, tally.listed, found.status()) != (Some(1), 1, Status::Multiple) {
        match found.next() {
            Some(Ok(layout)) if limit != Some(tally.listed) => {
                print_layout(context, &layout, tally.listed == 0)?;
                tally.listed += 1;
            }
            end => {
                tally.complete = end.is_none();
                tally.stopped = end.and_then(Result::err);
                break;
            }
        }
        if tally.listed <= FLUSHED_SINGLY || flushed.elapsed() >= FLUSH_EVERY {
            context.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(tally)
}

fn print_layout(context: &mut Context, layout: &Position, is_first: bool) -> io::Result<()> {
    if !is_first {
        write!(context, "{}", if context.json { "," } else { "\n" })?;
    }
    if context.json {
        Ok(serde_json::to_writer(
            context,
            &layout.rows().collect::<Vec<_>>(),
        )?)
    } else {
        print_rows(context, layout, |_| None)
    }
}
