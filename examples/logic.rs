//! Types in a small card, solves it, and prints the reasoning.

use gridwise::Budget;
use gridwise::logic::{self, Options, Puzzle};

const CARD: &str = r#"
    grid 2x2
    r1c1 "My row has no ticks": empty(row(this))
    r1c2 "The bottom row is not full": not full(row(2))
    r2c1 "Exactly two cells are ticked": count(grid) == 2
    r2c2 "The top-left cell is ticked": r1c1
    rule "The left column has a tick": count(col(1)) > 0
"#;

fn main() -> gridwise::Result<()> {
    let puzzle: Puzzle = CARD.parse()?;
    let mut options = Options::default();
    options.explain = true;
    let solution = logic::solve(&puzzle, &options, &Budget::default());

    println!("{}", solution.describe());
    for ticks in &solution.solutions {
        println!("{ticks}");
    }
    for step in solution.steps.iter().flatten() {
        for (depth, line) in step.lines() {
            println!("{}{line}", "  ".repeat(depth));
        }
    }
    Ok(())
}
