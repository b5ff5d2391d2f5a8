//! `stress`: test a program, and shrink the input that breaks it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwise::atomic_file;
use gridwise::catalogue::contest as say;
use gridwise::contest::{self, Failure, Problem, StressOptions};

use super::process::Runner;
use super::program::{Program, shell_word};
use super::report::{self, Saved};
use crate::shared::{Context, Exit, Outcome, examples, seconds, tr};

#[derive(clap::Args)]
#[command(
    about = tr(say::about_stress()),
    after_help = examples(&[
        "gridwise stress acwing-844 -- ./a.out",
        "gridwise stress P2670 --cases 1000 -- python3 mine.py",
        "gridwise stress P2670 --file-io mine -- ./mine",
    ]),
)]
pub struct StressArgs {
    #[arg(help = tr(say::help_problem()))]
    problem: String,
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..), help = tr(say::help_cases()))]
    cases: u32,
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, help = tr(say::help_time_limit()))]
    timeout: Option<Duration>,
    #[arg(long, value_name = "N", help = tr(say::help_test_seed()))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed"], help = tr(say::help_input()))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr(say::help_save()))]
    save: Option<PathBuf>,
    #[arg(long, help = tr(say::help_no_shrink()))]
    no_shrink: bool,
    #[arg(long, value_name = "NAME", value_parser = bare_name, help = tr(say::help_file_io()))]
    file_io: Option<String>,
    #[arg(last = true, required = true, help = tr(say::help_command()))]
    command: Vec<OsString>,
}

pub fn stress(args: StressArgs, context: &mut Context) -> Outcome {
    let problem = Problem::find(&args.problem)?;
    let program = Program::find(&args.command[0], &args.command[1..])?;
    let mut options = StressOptions::default();
    options.tests = args.cases as usize;
    options.seed = args.seed.unwrap_or_default();
    options.shrink = !args.no_shrink;
    if let Some(path) = &args.input {
        options.input = Some(super::judge::read(Some(path), context)?);
    }
    let runner = Runner {
        program: if args.file_io.is_some() {
            program.portable()
        } else {
            program
        },
        time_limit: args.timeout.unwrap_or(problem.time_limit()),
        file_io: args.file_io.clone(),
        budget: context.budget(),
    };
    // The programs are in groups of their own, which Ctrl-C does not reach, so we must end them.
    // Setting a handler fails only if there is one already.
    let interrupted = runner.budget.clone();
    let _ = ctrlc::set_handler(move || interrupted.cancel());

    let result = contest::stress(problem, |input| runner.run(input), &options, &runner.budget)?;
    let saved = match &result.failure {
        Some(failure) => args.save(problem, failure, context)?,
        None => None,
    };
    report::print(context, &result, &runner, saved.as_ref())?;
    Ok(Exit::yes_if(result.failure.is_none()))
}

impl StressArgs {
    /// Saves the input. If that cannot be done, the verdict still stands.
    fn save(
        &self,
        problem: &Problem,
        failure: &Failure,
        context: &mut Context,
    ) -> Outcome<Option<Saved>> {
        let usual = || PathBuf::from(format!("{}.failed.in", problem.name()));
        let path = self.save.clone().unwrap_or_else(usual);
        match atomic_file::replace(&path, |file| file.write_all(failure.input.as_bytes())) {
            Ok(()) => Ok(Some(Saved {
                repeat: self.repeat(problem, &path),
                path,
            })),
            Err(error) => Ok(context.note(error.message()).map(|()| None)?),
        }
    }

    /// The command that runs the saved input again.
    fn repeat(&self, problem: &Problem, saved: &Path) -> String {
        let mut line = format!(
            "gridwise stress {} --input {}",
            problem.name(),
            shell_word(saved)
        );
        if let Some(timeout) = self.timeout {
            line += &format!(" --timeout {}", timeout.as_secs_f64());
        }
        if let Some(name) = &self.file_io {
            line += &format!(" --file-io {}", shell_word(name));
        }
        let command: Vec<String> = self.command.iter().map(shell_word).collect();
        format!("{line} -- {}", command.join(" "))
    }
}

fn time_limit(text: &str) -> Result<Duration, String> {
    let limit = Some(seconds(text)?).filter(|limit| !limit.is_zero());
    limit.ok_or_else(|| tr(say::zero_time_limit()))
}

/// `mine`, also when it is typed as `mine.in`.
fn bare_name(text: &str) -> Result<String, String> {
    let name = text.strip_suffix(".in").unwrap_or(text);
    let is_bare = Path::new(name).file_name() == Some(OsStr::new(name));
    is_bare
        .then(|| name.to_owned())
        .ok_or_else(|| tr(say::bad_file_io()))
}
