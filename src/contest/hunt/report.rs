//! What a run and a whole hunt come to.

use std::fmt;

use serde::Serialize;

use crate::Message;
use crate::catalogue::contest as say;
use crate::contest::Mistake;

/// How one run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It finished and reported success.
    Finished,
    /// It failed, with this exit status.
    Exited(i32),
    /// It was ended by this signal.
    Signalled(i32),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for writing far more than any answer needs.
    Flooded,
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it wrote as its answer.
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
}

impl Run {
    /// A run that wrote `output`, and nothing to standard error.
    pub fn new(ending: Ending, output: String) -> Self {
        Self {
            ending,
            output,
            errors: String::new(),
        }
    }
}

/// A judge's verdict. It displays, and is written in JSON, as `AC`, `WA`, `RE` or `TLE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    #[serde(rename = "AC")]
    Accepted,
    /// An answer was wrong.
    #[serde(rename = "WA")]
    WrongAnswer,
    /// The program crashed.
    #[serde(rename = "RE")]
    RuntimeError,
    /// The program took too long.
    #[serde(rename = "TLE")]
    TimeLimitExceeded,
}

impl Verdict {
    /// The verdict in words.
    pub fn describe(self) -> Message {
        match self {
            Self::Accepted => say::accepted(),
            Self::WrongAnswer => say::wrong_answer(),
            Self::RuntimeError => say::runtime_error(),
            Self::TimeLimitExceeded => say::time_limit_exceeded(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
        })
    }
}

/// The smallest input found on which a program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// The input.
    pub input: String,
    /// A right answer.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// The first thing wrong with the output, if the program finished.
    pub mistake: Option<Mistake>,
    /// The board of the case at fault, or else of the last case, as lines of text.
    pub board: String,
    /// What the board's symbols mean.
    pub legend: Message,
    /// The length in bytes of the failing input before it was shrunk.
    pub original_length: usize,
}

/// The result of [`stress`](super::stress).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many tests passed, before the failure if there is one.
    pub passed: usize,
    /// The first failure, shrunk.
    pub failure: Option<Failure>,
}

impl Report {
    /// The failure's verdict, or [`Verdict::Accepted`].
    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}
