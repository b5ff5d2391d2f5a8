//! Makes a maze, solves it, and then asks it many questions.

use gridwise::maze::{self, GenerateOptions, Options, PrepareOptions, Prepared, Style};
use gridwise::{Budget, Cell, Size};

fn main() -> gridwise::Result<()> {
    let budget = Budget::default();
    let mut options = GenerateOptions::default();
    options.size = Size::new(5, 20);
    options.braid = 0.5;
    let maze = maze::generate(&options, &budget)?;

    let solution = maze::solve(&maze, &Options::default(), &budget);
    println!("{}", solution.describe());
    print!("{}", maze.display(Style::Art, solution.path.as_ref()));

    let map = Prepared::new(&maze, &PrepareOptions::default(), &budget)?;
    let mut router = map.router();
    for room in [Cell::new(1, 39), Cell::new(9, 1)] {
        if let Some(length) = router.length(room, maze.goal()) {
            println!("{room} is {length} steps from the way out");
        }
    }
    Ok(())
}
