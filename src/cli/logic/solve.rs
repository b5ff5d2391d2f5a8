//! `gridwise logic solve`.

use std::io::{self, Write};

use gridwise::catalogue::{all_of, logic as say};
use gridwise::logic::{self, Options, Solution, Statement, Step, Ticks};
use gridwise::text::ReadOptions;
use gridwise::{Grid, Message, Status};

use crate::shared::style::{self, paint};
use crate::shared::{
    Context, Exit, Input, LimitFlag, Limits, Outcome, SvgFlag, examples, lang, stderr, tr,
};

#[derive(clap::Args)]
#[command(about = tr(say::about_solve()), after_help = examples(&[
    "gridwise logic solve card.txt --explain",
    "gridwise logic gen --size 4x4 | gridwise logic solve --svg card.svg",
]))]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limit: LimitFlag,
    #[arg(long, help = tr(say::help_explain()))]
    explain: bool,
    #[command(flatten)]
    svg: SvgFlag,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    let text = args.input.open(context)?.text(context)?;
    let puzzles = logic::read(
        text.as_bytes(),
        &ReadOptions::default().with_notes(stderr::note),
    );
    let mut options = Options::default();
    options.limit = args.limit.get().unwrap_or(0);
    options.explain = args.explain;
    context.each_case(puzzles, |context, puzzle| {
        let solution = logic::solve(&puzzle, &options, &args.limits.budget(context));
        if context.json {
            context.print_json(&solution)?;
        } else {
            print(context, &solution)?;
        }
        args.svg.save(context, || {
            logic::svg(&puzzle, solution.solutions.first(), lang())
        })?;
        Ok(Exit::of_search(solution.status, solution.stopped))
    })
}

/// Everything but the solutions is a comment, so that `logic check` can read the output.
fn print(context: &mut Context, solution: &Solution) -> io::Result<()> {
    context.comment(&solution.describe())?;
    for (index, ticks) in solution.solutions.iter().enumerate() {
        print_ticks(context, index + 1, ticks)?;
    }
    let differs = solution.status != Status::Unique;
    if let Some(fixed) = solution.fixed.as_ref().filter(|_| differs) {
        print_fixed(context, fixed)?;
    }
    if let Some(conflict) = &solution.conflict {
        print_conflict(context, conflict)?;
    }
    if let Some(steps) = &solution.steps {
        writeln!(context)?;
        context.comment(&match solution.difficulty {
            Some(difficulty) => say::graded_explanation(difficulty.describe()),
            None => say::explanation(),
        })?;
        print_steps(context, steps)?;
        if solution.status == Status::Multiple {
            context.comment(&say::nothing_more())?;
        }
    }
    Ok(())
}

fn print_ticks(context: &mut Context, number: usize, ticks: &Ticks) -> io::Result<()> {
    let lines = ticks.full_lines();
    let mut heading = say::solution_number(number);
    if !lines.is_empty() {
        heading = say::with_lines(heading, all_of(lines.iter().map(|line| line.describe())));
    }
    writeln!(context)?;
    context.comment(&heading)?;
    if !style::has_colour() {
        return writeln!(context, "{ticks}");
    }
    let size = ticks.size();
    for (cell, &is_ticked) in ticks.grid().iter() {
        let (colour, digit) = match is_ticked {
            true if lines.iter().any(|line| line.contains(cell, size)) => (style::ACCENT, '1'),
            true => (style::GOOD, '1'),
            false => (style::FAINT, '0'),
        };
        let end = if cell.col + 1 == size.cols { "\n" } else { "" };
        write!(context, "{}{end}", paint(colour, digit))?;
    }
    Ok(())
}

fn print_fixed(context: &mut Context, fixed: &Grid<Option<bool>>) -> io::Result<()> {
    writeln!(context)?;
    if fixed.values().iter().all(Option::is_none) {
        return context.comment(&say::nothing_fixed());
    }
    context.comment(&say::same_in_all())?;
    let symbol = |tick: &Option<bool>| tick.map_or('?', |tick| if tick { '1' } else { '0' });
    fixed.rows().try_for_each(|row| {
        writeln!(
            context,
            "#   {}",
            row.iter().map(symbol).collect::<String>()
        )
    })
}

fn print_conflict(context: &mut Context, conflict: &[Statement]) -> io::Result<()> {
    context.comment(&say::conflict(conflict.len()))?;
    let lines = conflict
        .iter()
        .map(|statement| say::on_line(statement.line(), statement.describe()));
    lines
        .map(tr)
        .try_for_each(|line| writeln!(context, "#   {line}"))
}

fn print_steps(context: &mut Context, steps: &[Step]) -> io::Result<()> {
    let width = steps.len().to_string().len() + 1;
    for (step, number) in steps.iter().zip(1..) {
        let mut label = format!("{number}.");
        for (depth, line) in step.lines() {
            let indent = format!(
                "{:>width$} {}",
                std::mem::take(&mut label),
                "  ".repeat(depth)
            );
            print_wrapped(context, &indent, &line)?;
        }
    }
    Ok(())
}

/// On a terminal, a long sentence goes on under its own start rather than at the margin.
pub(super) fn print_wrapped(
    context: &mut Context,
    indent: &str,
    sentence: &Message,
) -> io::Result<()> {
    let (first, later) = (
        format!("# {indent}"),
        format!("# {}  ", " ".repeat(indent.len())),
    );
    let width = style::terminal_width().map_or(usize::MAX, |width| width.max(40));
    let options = textwrap::Options::new(width)
        .initial_indent(&first)
        .subsequent_indent(&later);
    writeln!(context, "{}", textwrap::fill(&tr(sentence), options))
}
