use crate::{Input, bug};

/// Iterative-deepening A* on the Manhattan distance.
struct Search {
    side: usize,
    tiles: Vec<usize>,
    home: Vec<usize>,
    moves: String,
    wraps: bool,
    weight: usize,
}

impl Search {
    fn away(&self, tile: usize, at: usize) -> usize {
        let (side, home) = (self.side, self.home[tile]);
        (at / side).abs_diff(home / side) + (at % side).abs_diff(home % side)
    }

    fn descend(&mut self, blank: usize, before: usize, away: usize, left: usize) -> bool {
        if away == 0 || away * self.weight > left {
            return away == 0;
        }
        let (side, cells) = (self.side, self.tiles.len());
        let steps = [
            ('r', blank + 1, self.wraps || blank % side < side - 1),
            ('d', blank + side, true),
            (
                'l',
                blank.wrapping_sub(1),
                self.wraps || !blank.is_multiple_of(side),
            ),
            ('u', blank.wrapping_sub(side), true),
        ];
        for (letter, next, is_allowed) in steps {
            if is_allowed && next < cells && next != before {
                let tile = self.tiles[next];
                let away = away + self.away(tile, blank) - self.away(tile, next);
                self.tiles.swap(blank, next);
                self.moves.push(letter);
                if self.descend(next, blank, away, left - 1) {
                    return true;
                }
                self.moves.pop();
                self.tiles.swap(blank, next);
            }
        }
        false
    }
}

fn parity(tiles: &[usize]) -> usize {
    let side = tiles.len().isqrt();
    let counted: Vec<_> = tiles
        .iter()
        .filter(|&&tile| tile != 0 || bug("blank-in-inversions"))
        .collect();
    let later_and_less = |at: usize| {
        counted[at..]
            .iter()
            .filter(|&&later| later < counted[at])
            .count()
    };
    let inversions: usize = (0..counted.len()).map(later_and_less).sum();
    let rows_below = side - 1 - tiles.iter().position(|&tile| tile == 0).unwrap() / side;
    (inversions
        + if side.is_multiple_of(2) && !bug("blank-row-ignored") {
            rows_below
        } else {
            0
        })
        % 2
}

fn solve(tiles: Vec<usize>, goal: &[usize]) -> Option<String> {
    if parity(&tiles) != parity(goal) && !bug("no-parity-check") {
        return None;
    }
    let place = |tiles: &[usize], tile| tiles.iter().position(|&other| other == tile).unwrap();
    let blank = place(&tiles, 0);
    let mut search = Search {
        side: tiles.len().isqrt(),
        home: (0..tiles.len()).map(|tile| place(goal, tile)).collect(),
        tiles,
        moves: String::new(),
        wraps: bug("rows-wrap"),
        weight: if bug("estimate-too-high") { 2 } else { 1 },
    };
    let away = (1..goal.len())
        .map(|tile| search.away(tile, place(&search.tiles, tile)))
        .sum();
    let deepest = if bug("depth-limit-30") {
        30
    } else {
        usize::MAX
    };
    (0..=deepest).find(|&bound| search.descend(blank, blank, away, bound))?;
    Some(search.moves)
}

fn eight_puzzle(input: &mut Input) -> Option<String> {
    let tiles = (0..9).map(|_| input.word().parse().unwrap_or(0)).collect();
    solve(tiles, &[1, 2, 3, 4, 5, 6, 7, 8, 0])
}

pub fn acwing_845(input: &mut Input) {
    println!(
        "{}",
        eight_puzzle(input).map_or(-1, |moves| moves.len() as i32)
    );
}

pub fn acwing_179(input: &mut Input) {
    match eight_puzzle(input) {
        Some(moves) if bug("path-backwards") => {
            println!("{}", moves.chars().rev().collect::<String>())
        }
        Some(moves) => println!("{moves}"),
        None => println!("unsolvable"),
    }
}

pub fn luogu_p1379(input: &mut Input) {
    let digits = if bug("leading-zero-lost") {
        input.number().to_string()
    } else {
        input.word().to_owned()
    };
    let tiles = digits
        .bytes()
        .map(|digit| usize::from(digit - b'0'))
        .collect();
    println!(
        "{}",
        solve(tiles, &[1, 2, 3, 8, 0, 4, 7, 6, 5]).unwrap().len()
    );
}

pub fn uva_10181(input: &mut Input) {
    let goal: Vec<usize> = (1..16).chain([0]).collect();
    for _ in 0..input.number() {
        match solve((0..16).map(|_| input.number()).collect(), &goal) {
            Some(moves) if moves.is_empty() && bug("no-line-when-solved") => {}
            Some(moves) => println!("{}", moves.to_uppercase()),
            None => println!("This puzzle is not solvable."),
        }
    }
}
