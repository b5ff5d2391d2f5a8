//! What `stress` found, for a person or as JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use gridwise::catalogue::{contest as say, verbatim};
use gridwise::contest::{Ending, Failure, Mistake, Report, Verdict};
use gridwise::text::printable;
use gridwise::{Message, Place};
use serde_json::{Value, json};

use super::excerpt;
use super::process::{MAX_OUTPUT, Runner};
use crate::shared::style::{ACCENT, BAD, GOOD, paint};
use crate::shared::{Context, tr};

/// How much of a flood goes into JSON.
const FLOOD_SAMPLE: usize = 1 << 16;

/// Where the failing input is, and the command that runs it again.
pub struct Saved {
    pub path: PathBuf,
    pub repeat: String,
}

pub fn print(
    context: &mut Context,
    report: &Report,
    runner: &Runner,
    saved: Option<&Saved>,
) -> io::Result<()> {
    if context.json {
        return context.print_json(&json_of(report, saved));
    }
    let verdict = report.verdict();
    let Some(failure) = &report.failure else {
        let summary = say::with_detail(named(verdict), say::all_passed(report.passed));
        return headline(context, verdict, &summary);
    };
    let mut summary = say::on_test(named(verdict), report.passed + 1);
    if failure.input.len() < failure.original_length {
        summary = say::shrunk(summary, failure.original_length, failure.input.len());
    }
    headline(context, verdict, &summary)?;
    evidence(context, failure)?;
    writeln!(context)?;
    for sentence in [cause(failure, runner), hint(failure, runner)]
        .into_iter()
        .flatten()
    {
        writeln!(context, "{}", tr(sentence))?;
    }
    if let Some(Saved { path, repeat }) = saved {
        writeln!(
            context,
            "{}\n    {}",
            tr(say::saved(path.display())),
            printable(repeat)
        )?;
    }
    Ok(())
}

/// "WA (Wrong Answer)".
pub fn named(verdict: Verdict) -> Message {
    say::verdict(verdict.to_string(), verdict.describe())
}

pub fn headline(context: &mut Context, verdict: Verdict, summary: &Message) -> io::Result<()> {
    let style = if verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    writeln!(context, "{}", paint(style, tr(summary)))
}

fn evidence(context: &mut Context, failure: &Failure) -> io::Result<()> {
    let mut section = |heading: Message, text: &str, focus, marked| {
        writeln!(context, "\n{}", paint(ACCENT, tr(heading)))?;
        excerpt::print(context, text, focus, marked)
    };
    section(say::input_heading(), &failure.input, None, false)?;
    if !failure.board.is_empty() {
        section(
            say::board_heading(&failure.legend),
            &failure.board,
            None,
            false,
        )?;
    }
    let focus = failure.mistake.as_ref().map(|mistake| mistake.place);
    section(say::expected_heading(), &failure.expected, focus, false)?;
    section(say::got_heading(), &failure.run.output, focus, true)?;
    let errors = &excerpt::folded(failure.run.errors.trim());
    if !errors.is_empty() {
        let end = Place::new(errors.lines().count(), 1);
        section(say::errors_heading(), errors, Some(end), false)?;
    }
    Ok(())
}

fn cause(failure: &Failure, runner: &Runner) -> Option<Message> {
    Some(match failure.run.ending {
        Ending::Exited(status) => say::exited(explain_status(status)),
        Ending::Signalled(signal) => say::signalled(explain_signal(signal)),
        Ending::TimedOut => say::timed_out(runner.time_limit.as_secs_f64()),
        Ending::Flooded => say::flooded(MAX_OUTPUT >> 20),
        _ => say::first_mistake(failure.mistake.as_ref()?.describe()),
    })
}

/// No output at all often means that the program and we disagree about files.
fn hint(failure: &Failure, runner: &Runner) -> Option<Message> {
    let is_silent = failure.verdict == Verdict::WrongAnswer && failure.run.output.is_empty();
    is_silent.then(|| match &runner.file_io {
        Some(name) => say::output_file_missing(format!("{name}.out")),
        None => say::maybe_file_io(),
    })
}

/// Windows reports a crash as an exit status.
fn explain_status(status: i32) -> Message {
    let code = format!("{status:#010X}");
    match status.cast_unsigned() {
        0xC000_0005 | 0xC000_00FD => say::code_meaning(code, say::bad_memory()),
        0xC000_0094 => say::code_meaning(code, say::bad_division()),
        0xC000_0409 => say::code_meaning(code, say::aborted()),
        _ => verbatim(status),
    }
}

/// These three have the same numbers on every Unix.
fn explain_signal(signal: i32) -> Message {
    match signal {
        6 => say::code_meaning("6, SIGABRT", say::aborted()),
        8 => say::code_meaning("8, SIGFPE", say::bad_division()),
        11 => say::code_meaning("11, SIGSEGV", say::bad_memory()),
        _ => verbatim(signal),
    }
}

pub fn mistake_json(mistake: &Mistake) -> Value {
    json!({ "line": mistake.place.line, "column": mistake.place.column, "message": tr(&mistake.reason) })
}

fn json_of(report: &Report, saved: Option<&Saved>) -> Value {
    let failure = report.failure.as_ref();
    let run = failure.map(|failure| &failure.run);
    let (status, signal) = match run.map(|run| &run.ending) {
        Some(&Ending::Exited(status)) => (Some(status), None),
        Some(&Ending::Signalled(signal)) => (None, Some(signal)),
        _ => (None, None),
    };
    let got = run.map(|run| match run.ending {
        Ending::Flooded => &run.output[..run.output.floor_char_boundary(FLOOD_SAMPLE)],
        _ => &run.output,
    });
    json!({
        "verdict": report.verdict(),
        "passed": report.passed,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "got": got,
        "mistake": failure.and_then(|failure| failure.mistake.as_ref()).map(mistake_json),
        "exit_status": status,
        "signal": signal,
        "stderr": run.map(|run| &run.errors),
        "saved": saved.map(|saved| saved.path.to_string_lossy()),
        "repeat": saved.map(|saved| &saved.repeat),
    })
}
