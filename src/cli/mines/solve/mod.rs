//! `mines solve`.

mod listing;

use std::io::{self, Write};

use gridwise::catalogue::mines as say;
use gridwise::mines::{Level, Options, Position, Solution, Square, Step, solve, svg};
use gridwise::{Budget, Cell, Status};
use serde_json::{Value, json};

use super::position::{PositionArgs, print_rows};
use crate::shared::{
    Context, Exit, LimitFlag, Limits, Outcome, SvgFlag, examples, lang, parsed, style, tr,
};

#[derive(clap::Args)]
#[command(
    about = tr(say::about_solve()),
    after_help = examples(&[
        "gridwise mines solve position.txt --preset expert",
        "gridwise mines solve position.txt --explain --level pairs",
        "gridwise mines solve position.txt --all --limit 10",
    ]),
)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, default_value_t, value_parser = parsed::<Level>, help = tr(say::help_level()))]
    level: Level,
    #[arg(long, help = tr(say::help_explain()))]
    explain: bool,
    #[arg(long, help = tr(say::help_steps()))]
    steps: bool,
    #[arg(long, conflicts_with_all = ["all", "level", "explain", "steps"], help = tr(say::help_any()))]
    any: bool,
    #[arg(long, conflicts_with_all = ["level", "explain", "steps"], help = tr(say::help_all()))]
    all: bool,
    #[command(flatten)]
    limit: LimitFlag,
    #[command(flatten)]
    svg: SvgFlag,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    args.position.each_position(context, |context, position| {
        let budget = args.limits.budget(context);
        let exit = if args.any || args.all {
            let draw = || svg(&solve(&position, &Options::default(), &budget), lang());
            args.svg.save(context, draw)?;
            let limit = if args.any { Some(1) } else { args.limit.get() };
            listing::list(context, &position, limit, &budget)?
        } else {
            deduce(&args, context, &position, &budget)?
        };
        if exit == Exit::No {
            args.position.advise(context, &position, &budget)?;
        }
        Ok(exit)
    })
}

fn deduce(args: &Args, context: &mut Context, position: &Position, budget: &Budget) -> Outcome {
    let mut options = Options::default();
    options.level = args.level;
    options.explain = args.explain || args.steps;
    let solution = solve(position, &options, budget);
    // First, so that a picture that fails leaves this case with one JSON object, the error.
    args.svg.save(context, || svg(&solution, lang()))?;
    match (context.json, args.steps) {
        (true, true) => context.print_json(&with_boards(position, &solution))?,
        (true, false) => context.print_json(&solution)?,
        (false, _) => print(context, position, &solution, args.steps)?,
    }
    Ok(Exit::of_search(solution.status, solution.stopped))
}

fn print(
    context: &mut Context,
    position: &Position,
    solution: &Solution,
    shows_boards: bool,
) -> io::Result<()> {
    let mut board = position.clone();
    for (index, step) in solution.steps.iter().flatten().enumerate() {
        if shows_boards && index > 0 {
            writeln!(context)?;
        }
        context.comment(&say::numbered(index + 1, step.describe()))?;
        if shows_boards {
            take_step(&mut board, step);
            print_marked(context, &board, &step.safe, &step.mines, &step.clues)?;
        }
    }
    if solution.status == Status::None {
        return context.comment(&solution.describe());
    }
    let has_shown_a_board = board != *position;
    if !has_shown_a_board || board != solution.position {
        if has_shown_a_board {
            writeln!(context)?;
        }
        print_marked(
            context,
            &solution.position,
            &solution.safe,
            &solution.mines,
            &[],
        )?;
    }
    context.tell(&solution.describe())
}

/// `safe` and `mines` are in reading order.
fn print_marked(
    context: &mut Context,
    board: &Position,
    safe: &[Cell],
    mines: &[Cell],
    clues: &[Cell],
) -> io::Result<()> {
    print_rows(context, board, |cell| match board[cell] {
        Square::Safe => safe.binary_search(&cell).is_ok().then_some(style::GOOD),
        Square::Mine => mines.binary_search(&cell).is_ok().then_some(style::BAD),
        Square::Clue(_) => clues.contains(&cell).then_some(style::ACCENT),
        Square::Unknown => Some(style::FAINT),
    })
}

/// The solution's JSON, with a `grid` in each step.
fn with_boards(position: &Position, solution: &Solution) -> Value {
    let (mut object, mut board) = (json!(solution), position.clone());
    for (index, step) in solution.steps.iter().flatten().enumerate() {
        take_step(&mut board, step);
        object["steps"][index]["grid"] = board.rows().collect();
    }
    object
}

fn take_step(board: &mut Position, step: &Step) {
    for (cells, square) in [(&step.mines, Square::Mine), (&step.safe, Square::Safe)] {
        cells.iter().for_each(|&cell| board.set(cell, square));
    }
}
