//! A solution that the page can step through.

use gridwise::tiles::{self, Board, Effort, Options, Status};
use gridwise::{Direction, Result};
use serde::{Deserialize, Serialize};

use crate::Call;

#[derive(Deserialize)]
pub struct Problem {
    id: String,
    goal: String,
    optimal: bool,
}

#[derive(Serialize)]
pub struct View {
    status: Status,
    summary: Vec<String>,
    optimal: bool,
    moves: String,
    blanks: Vec<usize>,
}

pub fn solve(problem: Problem, call: &Call) -> Result<View> {
    let board = Board::from_id(&problem.id)?;
    let mut options = Options::default();
    options.goal = problem.goal.parse()?;
    options.effort = if problem.optimal {
        Effort::Optimal
    } else {
        Effort::Auto
    };
    let solution = tiles::solve(&board, &options, &call.budget)?;
    let argument = solution
        .obstacle
        .iter()
        .flat_map(|obstacle| obstacle.describe());
    let stop = solution.stopped.map(|stop| stop.describe());
    let moves = solution.moves.as_deref().unwrap_or_default();
    Ok(View {
        status: solution.status,
        summary: call.say_all(
            [solution.describe()]
                .into_iter()
                .chain(argument)
                .chain(stop),
        ),
        optimal: solution.optimal,
        moves: moves.iter().map(|step| step.letter()).collect(),
        blanks: blanks(board, moves),
    })
}

fn blanks(mut board: Board, moves: &[Direction]) -> Vec<usize> {
    let size = board.size();
    let mut blanks = vec![size.index(board.blank())];
    for &step in moves {
        board.slide(step);
        blanks.push(size.index(board.blank()));
    }
    blanks
}
