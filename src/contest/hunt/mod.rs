//! Finding an input on which a program fails, and shrinking it.
//!
//! Runs go in parallel, but the failure that counts is always the first in order, so the result
//! does not depend on the number of threads.

mod report;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use report::{Ending, Failure, Report, Run, Verdict};

use super::input::Input;
use super::rules::{Drawing, Rules};
use super::schedule::Schedule;
use super::{Mistake, Problem};
use crate::catalogue::contest as say;
use crate::{Budget, ErrorCode, Result, parallel};

/// Tests are handed to the threads this many at a time.
const BATCH: usize = 256;
/// What shrinking may spend. A run costs 1, and more if it is large or reaches the time limit.
const SHRINK_EFFORT: usize = 3000;
const TIMEOUT_COST: usize = 600;
const BYTES_PER_COST: usize = 4000;

pub(super) type Program<'a> = &'a (dyn Fn(&str) -> Result<Run> + Sync);

/// What [`stress`] tries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StressOptions {
    /// How many of the problem's [`tests`](Problem::tests) to run; 200 by default.
    pub tests: usize,
    /// The seed of those tests.
    pub seed: u64,
    /// An input to run in their place.
    pub input: Option<String>,
    /// Whether to shrink a failing input; `true` by default.
    pub shrink: bool,
}

impl Default for StressOptions {
    fn default() -> Self {
        Self {
            tests: 200,
            seed: 0,
            input: None,
            shrink: true,
        }
    }
}

/// Tests `program`, which is given an input and tells how the run went.
///
/// The first failing input is shrunk while it stays valid and fails with the same verdict. If the
/// budget runs out during that, the smallest so far is reported.
///
/// ```
/// use gridwise::Budget;
/// use gridwise::contest::{Ending, Problem, Run, StressOptions, Verdict, stress};
///
/// let always_yes = |_: &str| Ok(Run::new(Ending::Finished, "YES".into()));
/// let problem = Problem::find("CF984B")?;
/// let report = stress(problem, always_yes, &StressOptions::default(), &Budget::default())?;
/// assert_eq!(report.verdict(), Verdict::WrongAnswer);
/// assert_eq!(report.failure.unwrap().input, "1 1\n1\n");
/// # Ok::<(), gridwise::Error>(())
/// ```
pub fn stress(
    problem: &Problem,
    program: impl Fn(&str) -> Result<Run> + Sync,
    options: &StressOptions,
    budget: &Budget,
) -> Result<Report> {
    (problem.stress)(&program, options, budget)
}

pub(super) fn hunt<R: Rules>(
    program: Program<'_>,
    options: &StressOptions,
    budget: &Budget,
) -> Result<Report> {
    let hunter = Hunter { program, budget };
    let (passed, trial) = match &options.input {
        Some(text) => (0, Some(hunter.run(Input::<R>::read(text)?)?)),
        None => hunter.search(&Schedule::new(options.tests, options.seed), options.tests)?,
    };
    let Some(mut trial) = trial.filter(Trial::failed) else {
        let passed = passed + usize::from(options.input.is_some());
        return Ok(Report {
            passed,
            failure: None,
        });
    };
    let original_length = trial.input.text().len();
    if options.shrink {
        let stopped = hunter.shrink(&mut trial).err();
        stopped
            .filter(|error| error.code() != ErrorCode::Stopped)
            .map_or(Ok(()), Err)?;
    }
    let failure = Some(trial.into_failure(original_length)?);
    Ok(Report { passed, failure })
}

/// One run, judged.
struct Trial<R: Rules> {
    input: Input<R>,
    run: Run,
    verdict: Verdict,
    mistake: Option<Mistake>,
    cost: usize,
}

impl<R: Rules> Trial<R> {
    fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    fn into_failure(self, original_length: usize) -> Result<Failure> {
        let cases = &self.input.cases;
        let at_fault = self.mistake.as_ref().and_then(|mistake| mistake.case);
        let drawing = at_fault
            .map(|index| &cases[index])
            .or(cases.last())
            .map(R::draw);
        let Drawing { board, legend } = drawing.unwrap_or_default();
        Ok(Failure {
            verdict: self.verdict,
            input: self.input.text(),
            // The hunt's budget may be spent by now, and a failure is worth finishing.
            expected: self.input.answer(&Budget::default())?,
            run: self.run,
            mistake: self.mistake,
            board,
            legend,
            original_length,
        })
    }
}

struct Hunter<'a> {
    program: Program<'a>,
    budget: &'a Budget,
}

impl Hunter<'_> {
    fn run<R: Rules>(&self, input: Input<R>) -> Result<Trial<R>> {
        self.budget.check()?;
        let text = input.text();
        let run = (self.program)(&text)?;
        let mistake = match run.ending {
            Ending::Finished => input.check(&run.output, &self.budget.for_item())?,
            _ => None,
        };
        let size_cost = 1 + text.len() / BYTES_PER_COST;
        let (verdict, cost) = match run.ending {
            Ending::Finished if mistake.is_none() => (Verdict::Accepted, size_cost),
            Ending::Finished => (Verdict::WrongAnswer, size_cost),
            Ending::Exited(_) | Ending::Signalled(_) => (Verdict::RuntimeError, size_cost),
            Ending::Flooded => (Verdict::WrongAnswer, TIMEOUT_COST / 10),
            Ending::TimedOut => (Verdict::TimeLimitExceeded, TIMEOUT_COST),
        };
        Ok(Trial {
            input,
            run,
            verdict,
            mistake,
            cost,
        })
    }

    /// How many tests pass before the first that fails, and that one.
    fn search<R: Rules>(
        &self,
        schedule: &Schedule<R>,
        count: usize,
    ) -> Result<(usize, Option<Trial<R>>)> {
        let mut next = 0;
        while next < count {
            let end = count.min(next.saturating_add(BATCH));
            let Some((index, mut trial)) = self.first_failure(schedule, next..end, count)? else {
                next = end;
                continue;
            };
            // The other runs may have slowed this one down, so it gets a second chance alone.
            if trial.verdict == Verdict::TimeLimitExceeded && parallel::threads(self.budget) > 1 {
                trial = self.run(trial.input)?;
            }
            if trial.failed() {
                return Ok((index, Some(trial)));
            }
            next = index + 1;
        }
        Ok((count, None))
    }

    fn first_failure<R: Rules>(
        &self,
        schedule: &Schedule<R>,
        tests: std::ops::Range<usize>,
        count: usize,
    ) -> Result<Option<(usize, Trial<R>)>> {
        let (done, first_bad) = (AtomicUsize::new(tests.start), AtomicUsize::new(usize::MAX));
        let failures = parallel::map(self.budget, tests, |index| {
            if index > first_bad.load(Relaxed) {
                return None;
            }
            let trial = self.run(schedule.test(index));
            let done = done.fetch_add(1, Relaxed) + 1;
            self.budget
                .report(say::testing, done as u64, Some(count as u64));
            if trial.as_ref().is_ok_and(|trial| !trial.failed()) {
                return None;
            }
            first_bad.fetch_min(index, Relaxed);
            Some(trial.map(|trial| (index, trial)))
        });
        failures.into_iter().flatten().next().transpose()
    }

    /// Takes any simpler input that fails alike, until there is none or the effort is spent.
    fn shrink<R: Rules>(&self, smallest: &mut Trial<R>) -> Result<()> {
        let (mut spent, mut skipped) = (0, 0);
        loop {
            // Variants that just passed are unlikely to fail now, so they wait for the next round.
            match self.next_failing(smallest, skipped, &mut spent)? {
                Some((place, trial)) => (skipped, *smallest) = (place, trial),
                None if skipped > 0 => skipped = 0,
                None => return Ok(()),
            }
        }
    }

    /// The first variant from `skipped` on that fails like `smallest`, and its place.
    fn next_failing<R: Rules>(
        &self,
        smallest: &Trial<R>,
        skipped: usize,
        spent: &mut usize,
    ) -> Result<Option<(usize, Trial<R>)>> {
        let variants = smallest.input.shrink().enumerate().skip(skipped);
        let mut variants = variants.filter(|(_, input)| input.is_valid()).peekable();
        while *spent < SHRINK_EFFORT && variants.peek().is_some() {
            let batch = variants.by_ref().take(parallel::threads(self.budget));
            let run = |(place, input)| (place, self.run(input));
            for (place, trial) in parallel::map(self.budget, batch, run) {
                if *spent >= SHRINK_EFFORT {
                    break;
                }
                let trial = trial?;
                *spent += trial.cost;
                self.budget.report(say::shrinking, *spent as u64, None);
                if trial.verdict == smallest.verdict {
                    return Ok(Some((place, trial)));
                }
            }
        }
        Ok(None)
    }
}
