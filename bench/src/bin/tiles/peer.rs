//! The `slidy` crate on the same boards.

use gridwise::tiles::Board;
use gridwise_bench::timed;
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::Solver4x4Stm;
use slidy::solver::solver::Solver;

/// The optimal lengths of blank-first 15-puzzles, and the processor seconds they took.
pub fn slidy(boards: &[Board]) -> (Vec<u64>, f64) {
    let puzzles: Vec<Puzzle> = boards.iter().map(with_blank_last).collect();
    timed(|| {
        let solver = Solver4x4Stm::new();
        let solve = |puzzle| {
            solver
                .solve(puzzle)
                .expect("a solvable board")
                .len_stm::<u64>()
        };
        puzzles.iter().map(solve).collect()
    })
}

/// Half a turn, with the tiles numbered from the other end, is the same puzzle for slidy's goal.
fn with_blank_last(board: &Board) -> Puzzle {
    let tiles: Vec<u64> = board
        .tiles()
        .iter()
        .rev()
        .map(|&tile| (16 - u64::from(tile)) % 16)
        .collect();
    Puzzle::new_from_grid(tiles.chunks(4).map(<[u64]>::to_vec).collect()).expect("a board")
}
