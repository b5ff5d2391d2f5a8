//! Luogu B4167: whether the unknown cells of a position can be filled in.

use super::prelude::*;
use crate::Grid;
use crate::contest::edits::Edit;
use crate::contest::families::minefields::{self, STARS};
use crate::mines::{self, Position, Square};

const LIMIT: usize = 10;
const MAX_UNKNOWNS: usize = 10;

pub struct Task;

impl Rules for Task {
    type Case = Symbols;

    const ABOUT: About = About {
        name: "luogu-b4167",
        aliases: &[],
        title: say::luogu_b4167_title,
        input: say::luogu_b4167_input,
        output: say::luogu_b4167_output,
    };
    const FRAMING: Framing = Framing::Counted(10);

    fn read(input: &mut Scanner<'_>) -> Result<Symbols> {
        input.sized_grid("012345678*?")
    }

    fn write(case: &Symbols) -> String {
        grids::under_header(case, grids::packed)
    }

    fn answer(case: &Symbols, _: usize, budget: &Budget) -> Result<String> {
        Ok(if filled(case, budget)?.is_some() {
            "YES\n"
        } else {
            "NO\n"
        }
        .to_owned())
    }

    fn edge_cases() -> Vec<Symbols> {
        #[rustfmt::skip]
        const CASES: [&str; 18] = [
            "?", "*", "0", "1", "1?", "0?", "2?", "0*", "?/1/?", "1*/1?", "1?0", "1??1?0",
            "???/?8?/???", "***/*8*/***", "?0?/?1?/???", "???/121", "?????/11111", "?????/12221",
        ];
        CASES.map(grids::literal).into()
    }

    fn generate(scale: Scale, random: &mut Random) -> Symbols {
        let size = scale.size(LIMIT, random);
        let mut grid = minefields::numbered(&minefields::random_layout(size, random), b'0');
        // Unknown cells that lie together need a search; scattered ones only need counting.
        let (is_clustered, mut cell) = (random.chance(0.7), size.cell(random.below(size.area())));
        for _ in 0..random.between(0, MAX_UNKNOWNS) {
            grid[cell] = b'?';
            let near: Vec<_> = size
                .around(cell)
                .filter(|&near| grid[near] != b'?')
                .collect();
            cell = if is_clustered && !near.is_empty() {
                *random.pick(&near)
            } else {
                size.cell(random.below(size.area()))
            };
        }
        if random.chance(0.5) {
            minefields::spoil(&mut grid, b'0', random);
        }
        grid
    }

    fn shrink(case: &Symbols) -> Variants<'_, Symbols> {
        // A cut spoils the numbers along it, so a YES stays one only if they are counted again.
        let truth = filled(case, &Budget::default()).ok().flatten();
        let truth = truth.map(|truth| {
            truth
                .squares()
                .map(|&square| STARS.mark(square == Square::Mine))
        });
        let cuts = Edit::all(case.size()).filter(|edit| matches!(edit, Edit::Cut(..)));
        let recounted = cuts.filter_map(move |cut| {
            let (shown, layout) = (
                cut.apply(case, b'0')?,
                STARS.read(&cut.apply(truth.as_ref()?, b'.')?),
            );
            let numbers = minefields::numbered(&layout, b'0');
            Some(Grid::from_fn(shown.size(), |cell| {
                if shown[cell] == b'?' {
                    b'?'
                } else {
                    numbers[cell]
                }
            }))
        });
        Box::new(recounted.chain(grids::shrink(case, b'0')))
    }

    fn draw(case: &Symbols) -> Drawing {
        Drawing {
            board: grids::spaced(case),
            legend: say::legend_position(),
        }
    }
}

/// One way to fill in the unknown cells, if there is any.
fn filled(case: &Symbols, budget: &Budget) -> Result<Option<Position>> {
    let position = minefields::position(case);
    Ok(mines::solutions(&position, budget).next().transpose()?)
}
