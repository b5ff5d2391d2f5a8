//! Solves a Minesweeper position and explains each step: `cargo run --example mines`.

use gridwise::Budget;
use gridwise::mines::{Options, Position, solve};

fn main() -> gridwise::Result<()> {
    let position: Position = include_str!("mines/expert.txt").parse()?;
    let mut options = Options::default();
    options.explain = true;
    let solution = solve(&position, &options, &Budget::default());
    for step in solution.steps.iter().flatten() {
        println!("{}", step.describe());
    }
    println!("\n{}\n{}", solution.position, solution.describe());
    Ok(())
}
