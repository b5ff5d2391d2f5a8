//! `gridwise maze scen`.

use std::io::Write;
use std::path::{Path, PathBuf};

use gridwise::catalogue::{maze as say, quoted};
use gridwise::maze::{self, Length, Maze, PrepareOptions, Prepared, Query, Status};
use gridwise::text::ReadOptions;
use gridwise::{Budget, Cell, Error, ErrorCode, Result, Stop};
use serde::Serialize;

use super::flags::MovesFlag;
use crate::shared::{Context, Exit, Input, Limits, Outcome, Source, examples, style, tr};

#[derive(clap::Args)]
#[command(about = tr(say::about_scen()), after_help = examples(&[
    "gridwise maze scen arena.map.scen",
    "gridwise maze scen queries.scen --map arena.map --json",
]))]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "FILE", help = tr(say::help_map()))]
    map: Option<PathBuf>,
    #[command(flatten)]
    moves: MovesFlag,
    #[command(flatten)]
    limits: Limits,
}

/// A query's length, or `None` for no path, unless the budget ran out.
type Found = Result<Option<Length>, Stop>;

#[derive(Serialize)]
struct Answer {
    status: Status,
    length: Option<Length>,
    expected: f64,
    ok: Option<bool>,
    from: Cell,
    to: Cell,
}

pub fn run(args: Args, context: &mut Context) -> Outcome {
    let source = args.input.open(context)?;
    let lines: Vec<Result<Query>> = maze::read_scenario(source.reader).collect();
    let budget = args.limits.budget(context);
    let mut answers: Vec<Option<Result<Found>>> = vec![None; lines.len()];
    for group in by_map(&lines, args.map.is_some()) {
        let queries: Vec<&Query> = group.iter().map(|&(_, query)| query).collect();
        let found = match find_map(&args, queries[0]) {
            Ok(file) => read_map(&args, &file, context, &budget)
                .map(|map| answer_all(&map, &queries, &budget)),
            Err(error) => Err(error),
        };
        match found {
            Ok(found) => group
                .iter()
                .zip(found)
                .for_each(|(&(index, _), found)| answers[index] = Some(found)),
            // One error says it all; the map's other queries are left out.
            Err(error) => answers[group[0].0] = Some(Err(error)),
        }
    }
    let mut tally = Tally::default();
    for (line, answer) in lines.into_iter().zip(answers) {
        let case = match (line, answer) {
            (Ok(query), Some(answer)) => answer.map(|found| (query, found)),
            (Err(error), _) => Err(error),
            (Ok(_), None) => continue,
        };
        context.case(case, |context, (query, found)| {
            tally.print(context, &query, found)
        })?;
    }
    tally.sum_up(context)
}

/// The good queries with their places in `lines`, a list for each map.
fn by_map(lines: &[Result<Query>], has_one_map: bool) -> Vec<Vec<(usize, &Query)>> {
    let numbered = lines
        .iter()
        .enumerate()
        .filter_map(|(index, line)| Some((index, line.as_ref().ok()?)));
    let mut queries: Vec<(usize, &Query)> = numbered.collect();
    if !has_one_map {
        queries.sort_by_key(|(_, query)| &query.map);
    }
    queries
        .chunk_by(|a, b| has_one_map || a.1.map == b.1.map)
        .map(<[_]>::to_vec)
        .collect()
}

/// `--map`; else the path in `query`, from the scenario's folder or from here; else its base name
/// beside the scenario.
fn find_map(args: &Args, query: &Query) -> Result<PathBuf> {
    if let Some(map) = &args.map {
        return Ok(map.clone());
    }
    let folder = args
        .input
        .file
        .as_deref()
        .and_then(Path::parent)
        .unwrap_or(Path::new(""));
    let written = query.map.replace('\\', "/");
    let base_name = written.rsplit('/').next().unwrap_or_default();
    // On Windows, merely looking for `//host/share` would sign in to that host.
    let as_written = [folder.join(&written), PathBuf::from(&written)]
        .into_iter()
        .filter(|_| !written.starts_with("//"));
    let mut places = as_written.chain([folder.join(base_name)]);
    let missing =
        || Error::new(ErrorCode::Io, say::map_not_found(quoted(&query.map))).at(query.place);
    places.find(|place| place.is_file()).ok_or_else(missing)
}

fn read_map(args: &Args, file: &Path, context: &Context, budget: &Budget) -> Result<Maze> {
    // A context of its own, since later errors are still in the scenario.
    let source = Source::open(Some(file), &mut Context::new(context.json, None), |_| false)?;
    let moves = args.moves.moves.unwrap_or(maze::Moves::Eight);
    let mut mazes = maze::read(source.reader, &ReadOptions::default())
        .with_moves(moves)
        .with_budget(budget);
    let map = mazes.next().expect("input with no maze gives an error");
    map.map_err(|error| Error::new(error.code(), say::in_map(file.display(), error.describe())))
}

/// The expected lengths play no part here.
fn answer_all(map: &Maze, queries: &[&Query], budget: &Budget) -> Vec<Result<Found>> {
    let ends: Vec<(Cell, Cell)> = queries.iter().map(|query| (query.from, query.to)).collect();
    let mut options = PrepareOptions::default();
    options.queries = ends.len();
    let found = match Prepared::new(map, &options, budget) {
        Ok(prepared) => prepared.lengths(&ends, budget),
        Err(stop) => vec![Err(stop); ends.len()],
    };
    queries
        .iter()
        .zip(found)
        .map(|(query, found)| query.check_on(map.size()).map(|()| found))
        .collect()
}

#[derive(Default)]
struct Tally {
    agreeing: usize,
    differing: usize,
    stopped: Option<Stop>,
}

impl Tally {
    fn print(&mut self, context: &mut Context, query: &Query, found: Found) -> Outcome {
        let ok = found.ok().map(|length| query.agrees_with(length));
        self.agreeing += usize::from(ok == Some(true));
        self.differing += usize::from(ok == Some(false));
        self.stopped = self.stopped.or(found.err());
        let (status, length) = match found {
            Ok(Some(length)) => (Status::Solved, Some(length)),
            Ok(None) => (Status::Unreachable, None),
            Err(_) => (Status::Unknown, None),
        };
        let Query {
            from, to, expected, ..
        } = *query;
        if context.json {
            context.print_json(&Answer {
                status,
                length,
                expected,
                ok,
                from,
                to,
            })?;
        } else {
            let shown = match found {
                Ok(Some(length)) => length.to_string(),
                Ok(None) => tr(say::no_path()),
                Err(stop) => tr(stop.describe()),
            };
            context.no_blank_line();
            write!(context, "{from}\t{to}\t{shown}")?;
            if ok == Some(false) {
                write!(
                    context,
                    "\t{}",
                    style::paint(style::BAD, tr(say::differs(query.place.line, expected)))
                )?;
            }
            writeln!(context)?;
        }
        Ok(ok.map_or(Exit::Stopped, Exit::yes_if))
    }

    fn sum_up(&self, context: &mut Context) -> Outcome {
        let answered = self.agreeing + self.differing;
        if let Some(stop) = self.stopped {
            context.tell(&say::queries_stopped(stop.describe()))?;
        }
        match self.differing {
            0 if answered == 0 || context.json => {}
            0 => context.tell(&say::all_agree(answered))?,
            differing => context.tell(&say::some_differ(differing, answered))?,
        }
        Ok(Exit::Answered)
    }
}
