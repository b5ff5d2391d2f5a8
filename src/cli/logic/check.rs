//! `gridwise logic check`.

use std::io;
use std::path::{Path, PathBuf};

use gridwise::Error;
use gridwise::catalogue::logic as say;
use gridwise::logic::{self, Check, Puzzle};

use super::solve::print_wrapped;
use crate::shared::{Context, Exit, HeaderFlag, Outcome, Source, SvgFlag, examples, lang, tr};

#[derive(clap::Args)]
#[command(about = tr(say::about_check()), after_help = examples(&[
    "gridwise logic check card.txt answer.txt",
    "gridwise logic check card.txt 10010/11111/01010/01001/10010",
]))]
pub struct Args {
    #[arg(value_name = "PUZZLE", help = tr(say::help_puzzle()))]
    puzzle: PathBuf,
    #[arg(value_name = "ANSWER", help = tr(say::help_answer()))]
    answer: Option<PathBuf>,
    #[command(flatten)]
    header: HeaderFlag,
    #[command(flatten)]
    svg: SvgFlag,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    let is_piped = |path: &Path| path.as_os_str() == "-";
    if is_piped(&args.puzzle) && args.answer.as_deref().is_none_or(is_piped) {
        return Err(Error::invalid(say::both_from_input()).into());
    }
    let options = args.header.read_options();
    let text = Source::open(Some(&args.puzzle), context, |_| false)?.text(context)?;
    let puzzles = logic::read(text.as_bytes(), &options).collect::<Result<Vec<Puzzle>, _>>()?;
    let text = Source::open(args.answer.as_deref(), context, is_answer)?.text(context)?;
    let answers: Vec<_> = logic::read_answers(&text, &options).collect();
    // One puzzle takes any number of answers; several take one each.
    if puzzles.len() > 1 && puzzles.len() != answers.len() && answers.iter().all(Result::is_ok) {
        return Err(Error::invalid(say::unpaired(puzzles.len(), answers.len())).into());
    }
    let cases = answers.into_iter().zip(puzzles.iter().cycle());
    context.each_case(
        cases.map(|(answer, puzzle)| Ok((answer?, puzzle))),
        |context, (answer, puzzle)| {
            let report = logic::check(puzzle, &answer)?;
            if context.json {
                context.print_json(&report)?;
            } else {
                print(context, &report)?;
            }
            args.svg
                .save(context, || logic::svg(puzzle, Some(&answer), lang()))?;
            Ok(Exit::yes_if(report.ok))
        },
    )
}

/// Digits and separators are an answer, even a mistyped one, rather than a missing file.
fn is_answer(text: &str) -> bool {
    text.contains(char::is_numeric)
        && !text.contains(|symbol: char| symbol.is_alphabetic() || symbol == '.')
}

fn print(context: &mut Context, report: &Check) -> io::Result<()> {
    if report.ok {
        return context.comment(&say::answer_right());
    }
    context.comment(&say::answer_wrong(report.mistakes.len()))?;
    report
        .mistakes
        .iter()
        .try_for_each(|mistake| print_wrapped(context, "  ", &mistake.describe()))
}
