//! Makes a 15-puzzle that needs exactly 40 moves, solves it, and plays the solution.

use gridwise::Budget;
use gridwise::tiles::{self, GenerateOptions, Notation, Options};

fn main() -> gridwise::Result<()> {
    let budget = Budget::default();
    let mut wanted = GenerateOptions::default();
    wanted.distance = Some(40);
    let mut board = tiles::generate(&wanted, &budget)?;
    println!("{board}\n");

    let solution = tiles::solve(&board, &Options::default(), &budget)?;
    println!("{}", solution.describe());
    let moves = solution.moves.unwrap_or_default();
    println!("slide {}\n", Notation::Number.write(&board, &moves));

    for step in moves {
        board.slide(step);
    }
    println!("{board}");
    Ok(())
}
