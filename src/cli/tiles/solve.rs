//! `gridwise tiles solve`.

use std::io::{self, Write};

use gridwise::catalogue::tiles as say;
use gridwise::tiles::{self, Algorithm, Board, Effort, Heuristic, Notation, Options, Solution};
use gridwise::{Direction, Error, Result};
use serde_json::{Value, json};

use super::batch::{Appetite, Batches};
use super::flags::{Boards, GoalFlag, NotationFlag, cached_tables, one_of, tell_notes};
use crate::shared::{Context, Exit, Limits, Outcome, SvgFlag, examples, lang, tr};

/// The most cells, over all boards, that `--explain` prints for one case.
const MAX_EXPLAINED_CELLS: usize = 2_000_000;

const HEURISTICS: [(&str, Heuristic); 4] = [
    ("misplaced", Heuristic::Misplaced),
    ("manhattan", Heuristic::Manhattan),
    ("linear-conflict", Heuristic::LinearConflict),
    ("patterns", Heuristic::Patterns),
];

#[derive(clap::Args)]
#[command(about = tr(say::about_solve()), after_help = examples(&[
    "gridwise tiles solve \"2 3 4 1 5 x 7 6 8\" --explain",
    "gridwise tiles solve boards.txt --goal blank-first --optimal --timeout 60",
    "gridwise tiles solve 867254301 --algorithm astar --heuristic manhattan",
]))]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    goal: GoalFlag,
    #[arg(long, help = tr(say::help_optimal()))]
    optimal: bool,
    #[arg(long, conflicts_with_all = ["optimal", "algorithm", "heuristic"], help = tr(say::help_fast()))]
    fast: bool,
    #[arg(long, value_parser = ["bfs", "astar", "ida"], help = tr(say::help_algorithm()))]
    algorithm: Option<String>,
    #[arg(long, value_parser = one_of(&HEURISTICS), help = tr(say::help_heuristic()))]
    heuristic: Option<Heuristic>,
    #[command(flatten)]
    notation: NotationFlag,
    #[arg(long, help = tr(say::help_explain()))]
    explain: bool,
    #[command(flatten)]
    svg: SvgFlag,
    #[command(flatten)]
    limits: Limits,
}

/// A board, and the options with the goal in its size.
type Case = (Board, Options);

pub fn run(args: Args, context: &mut Context) -> Outcome {
    let options = args.options()?;
    let goal = args.goal.read(context)?;
    let mut cases = args.boards.read(context)?.map(|board| {
        let (board, mut options) = (board?, options.clone());
        options.goal = goal.for_size(board.size())?;
        Ok((board, options))
    });
    let mut batches = Batches::new(args.appetite(), context);
    let mut exit = Exit::Answered;
    loop {
        let cells = |case: &Result<Case>| case.as_ref().map_or(0, |(board, _)| board.size().area());
        let batch = batches.take(&mut cases, cells);
        if batch.is_empty() {
            return Ok(exit);
        }
        prepare(&batch, &args.limits, context);
        let answers = batches.run(batch, (&args.limits, context), |case, budget| {
            let (board, options) = case?;
            let solution = tiles::solve(&board, &options, budget)?;
            Ok((board, options, solution))
        });
        tell_notes(&options.tables, context)?;
        for answer in answers {
            exit = context.case(answer, |context, (board, options, solution)| {
                args.print(&board, &solution, context)?;
                let moves = solution.moves.as_deref().unwrap_or_default();
                args.svg
                    .save(context, || tiles::svg(&board, &options.goal, moves, lang()))?;
                Ok(exit_of(&solution))
            })?;
        }
        context.flush()?;
    }
}

/// Builds the tables of a batch on every thread, before its boards take one thread each.
fn prepare(batch: &[Result<Case>], limits: &Limits, context: &Context) {
    let mut sizes = Vec::new();
    for (board, options) in batch.iter().flatten().filter(|_| batch.len() > 1) {
        if !sizes.contains(&board.size()) {
            sizes.push(board.size());
            // Whatever fails here fails again in `solve`, which reports it for its own case.
            let _ = tiles::prepare(board, options, &limits.budget(context));
        }
    }
}

fn exit_of(solution: &Solution) -> Exit {
    match solution.status {
        tiles::Status::Solved => Exit::Answered,
        tiles::Status::Unsolvable => Exit::No,
        tiles::Status::Unknown => Exit::Stopped,
    }
}

impl Args {
    fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.tables = cached_tables();
        options.effort = match (self.optimal, self.fast) {
            (true, _) => Effort::Optimal,
            (_, true) => Effort::Fast,
            _ => Effort::Auto,
        };
        let heuristic = self.heuristic.unwrap_or(Heuristic::Manhattan);
        options.algorithm = match (self.algorithm.as_deref(), self.heuristic) {
            (None, None) => None,
            (Some("bfs"), None) => Some(Algorithm::Bfs),
            (Some("bfs"), Some(_)) => return Err(Error::invalid(say::bfs_has_no_heuristic())),
            (Some("astar"), _) => Some(Algorithm::AStar(heuristic)),
            _ => Some(Algorithm::Ida(heuristic)),
        };
        Ok(options)
    }

    fn appetite(&self) -> Appetite {
        match self.algorithm.as_deref() {
            Some("bfs" | "astar") => Appetite::AllMemory,
            None if self.optimal => Appetite::AllThreads,
            _ => Appetite::OneThread,
        }
    }

    fn print(&self, board: &Board, solution: &Solution, context: &mut Context) -> io::Result<()> {
        let moves = solution.moves.as_deref();
        let steps = moves.filter(|moves| {
            self.explain && moves.len() < MAX_EXPLAINED_CELLS / board.size().area()
        });
        if context.json {
            self.print_json(board, solution, steps, context)?;
        } else {
            self.print_text(board, solution, steps, context)?;
        }
        if self.explain && steps != moves {
            context.note(&say::too_long_to_explain(MAX_EXPLAINED_CELLS))?;
        }
        Ok(())
    }

    fn print_json(
        &self,
        board: &Board,
        solution: &Solution,
        steps: Option<&[Direction]>,
        context: &mut Context,
    ) -> io::Result<()> {
        if solution.obstacle.is_some() {
            context.tell(&solution.describe())?;
        }
        let notation = self.notation.notation;
        if !self.explain && notation == Notation::Blank {
            return context.print_json(solution);
        }
        let mut object = json!(solution);
        object["moves"] = json!(
            solution
                .moves
                .as_ref()
                .map(|moves| notation.write(board, moves))
        );
        if self.explain {
            let step = |(step, tile, board): (Direction, u16, Board)| json!({"move": step.letter(), "tile": tile, "tiles": board.tiles()});
            object["steps"] =
                json!(steps.map(|moves| replay(board, moves).map(step).collect::<Value>()));
            object["obstacle"] = json!(solution.obstacle);
        }
        context.print_json(&object)
    }

    fn print_text(
        &self,
        board: &Board,
        solution: &Solution,
        steps: Option<&[Direction]>,
        context: &mut Context,
    ) -> io::Result<()> {
        context.comment(&solution.describe())?;
        if let Some(stop) = solution.stopped {
            context.comment(&stop.describe())?;
        }
        if (self.algorithm.is_some() || self.heuristic.is_some()) && solution.obstacle.is_none() {
            context.comment(&say::nodes(solution.nodes))?;
        }
        for sentence in solution
            .obstacle
            .iter()
            .filter(|_| self.explain)
            .flat_map(|obstacle| obstacle.describe())
        {
            context.comment(&sentence)?;
        }
        let Some(moves) = solution.moves.as_ref().filter(|moves| !moves.is_empty()) else {
            return Ok(());
        };
        let text = self.notation.notation.write(board, moves);
        let Some(steps) = steps else {
            return writeln!(context, "{text}");
        };
        // Among boards the moves are a comment, so that the whole can be read as boards.
        writeln!(context, "# {text}\n\n# {}\n{board}", tr(say::start()))?;
        for (index, (step, tile, board)) in replay(board, steps).enumerate() {
            writeln!(
                context,
                "\n# {}\n{board}",
                tr(say::step(index + 1, step.describe(), tile))
            )?;
        }
        Ok(())
    }
}

/// Each move, the tile that it slides, and the board after it.
fn replay(board: &Board, moves: &[Direction]) -> impl Iterator<Item = (Direction, u16, Board)> {
    moves.iter().scan(board.clone(), |board, &step| {
        Some((step, board.slide(step)?, board.clone()))
    })
}
