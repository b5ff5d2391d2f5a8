//! What every command uses: input, output, language, limits and exit codes.
//!
//! A command is a file with an `Args` and a `run`:
//!
//! ```text
//! pub fn run(args: Args, context: &mut Context) -> Outcome {
//!     let source = args.input.open(context)?;
//!     let boards = puzzle::read(source.reader, &args.header.read_options());
//!     context.each_case(boards, |context, board| {
//!         let solution = puzzle::solve(&board, &options, &args.limits.budget(context));
//!         if context.json { context.print_json(&solution)? } else { writeln!(context, "{solution}")? }
//!         Ok(Exit::Answered)
//!     })
//! }
//! ```

mod choices;
mod context;
mod exit;
mod flags;
pub mod folders;
mod input;
pub mod language;
mod progress;
pub mod stderr;
pub mod style;

pub use choices::named;
pub use context::Context;
pub use exit::{Exit, Failure, Outcome};
pub use flags::{HeaderFlag, LimitFlag, Limits, SeedFlag, SvgFlag, parsed, seconds};
pub use input::{Input, Source};
pub use language::{examples, lang, tr};
