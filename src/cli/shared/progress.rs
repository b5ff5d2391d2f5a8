//! The progress bar: on a terminal only, and only once work has gone on for a while.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gridwise::{Budget, Progress};
use indicatif::{ProgressBar, ProgressStyle};

use super::tr;

const QUIET_START: Duration = Duration::from_millis(200);

/// The bar on the screen, and its stage. There is one screen, so there is one of these.
static SHOWN: Mutex<Option<(ProgressBar, String)>> = Mutex::new(None);

/// `budget`, reporting to the bar if standard error is a terminal.
pub fn attach(budget: Budget) -> Budget {
    if !io::stderr().is_terminal() {
        return budget;
    }
    let start = Instant::now();
    budget.with_progress(move |progress| {
        if start.elapsed() >= QUIET_START {
            show(progress);
        }
    })
}

/// Takes the bar off the screen, to make way for text. The next report brings it back.
pub fn clear() {
    if let Some((bar, _)) = shown().take() {
        bar.finish_and_clear();
    }
}

fn show(progress: &Progress) {
    let stage = tr(&progress.stage);
    let mut shown = shown();
    if let Some((bar, _)) = shown.take_if(|(_, old)| *old != stage) {
        bar.finish_and_clear();
    }
    let (bar, _) = shown.get_or_insert_with(|| (new_bar(progress, &stage), stage));
    bar.set_position(progress.done);
}

fn new_bar(progress: &Progress, stage: &str) -> ProgressBar {
    let (bar, template) = match progress.total {
        Some(total) => (
            ProgressBar::new(total),
            "{msg} [{wide_bar}] {percent}% {eta}",
        ),
        None => (ProgressBar::no_length(), "{msg} {human_pos} {elapsed}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    // ASCII, because some Chinese consoles draw block characters at double width.
    bar.with_style(style.progress_chars("=> "))
        .with_message(stage.to_owned())
        .with_position(progress.done)
}

fn shown() -> MutexGuard<'static, Option<(ProgressBar, String)>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}
