//! Cases that are a sliding-tile board.

use crate::catalogue::{common, contest as say, quoted};
use crate::contest::output::{Fault, Output};
use crate::contest::rules::{Drawing, Variants};
use crate::contest::scanner::Scanner;
use crate::random::Random;
use crate::tiles::{self, Board, Goal, Options};
use crate::{Budget, Direction, Error, ErrorCode, Result, Size};

/// One problem's kind of board.
pub struct Puzzle {
    /// The goal's tiles in reading order, with 0 for the blank. The board is square.
    pub goal: &'static [u16],
    /// How the input writes the blank.
    pub blank: &'static str,
}

impl Puzzle {
    fn side(&self) -> usize {
        self.goal.len().isqrt()
    }

    /// The board with `tiles`, which are those of the goal in some order.
    pub fn board(&self, tiles: &[u16]) -> Board {
        let size = Size::new(self.side(), self.side());
        Board::new(size, tiles).expect("every tile is there once")
    }

    fn solved(&self) -> Board {
        self.board(self.goal)
    }

    fn goal(&self) -> Goal {
        Goal::Board(self.solved())
    }

    pub fn read(&self, input: &mut Scanner<'_>) -> Result<Board> {
        let last = self.goal.len() - 1;
        let expected = || say::a_tile(last, quoted(self.blank));
        let mut tiles = Vec::new();
        if last < 10 {
            input.unpack(self.goal.len())?;
        }
        while tiles.len() <= last {
            let word = input.word(expected)?;
            let tile = match word.number() {
                _ if word.text.eq_ignore_ascii_case(self.blank) => 0,
                Some(tile) if (1..=last).contains(&tile) => tile as u16,
                _ => return Err(word.unexpected(expected())),
            };
            if tiles.contains(&tile) {
                let message = say::tile_twice(quoted(&word.text));
                return Err(Error::new(ErrorCode::Duplicate, message).at(word.place));
            }
            tiles.push(tile);
        }
        Ok(self.board(&tiles))
    }

    /// The tiles, `per_line` to a line with `gap` between them.
    pub fn write(&self, board: &Board, per_line: usize, gap: &str) -> String {
        let word = |&tile: &u16| {
            if tile == 0 {
                self.blank.to_owned()
            } else {
                tile.to_string()
            }
        };
        let line = |tiles: &[u16]| tiles.iter().map(word).collect::<Vec<_>>().join(gap) + "\n";
        board.tiles().chunks(per_line).map(line).collect()
    }

    pub fn is_solvable(&self, board: &Board) -> bool {
        matches!(tiles::obstacle(board, &self.goal()), Ok(None))
    }

    /// A shortest solution, or `None` if there is none.
    pub fn shortest(&self, board: &Board, budget: &Budget) -> Result<Option<Vec<Direction>>> {
        let options = Options {
            goal: self.goal(),
            ..Options::default()
        };
        let solution = tiles::solve(board, &options, budget)?;
        solution
            .stopped
            .map_or(Ok(solution.moves), |stop| Err(stop.into()))
    }

    /// A line with the fewest moves, or with -1.
    pub fn distance(&self, board: &Board, budget: &Budget) -> Result<String> {
        let moves = self.shortest(board, budget)?;
        Ok(format!(
            "{}\n",
            moves.map_or(-1, |moves| moves.len() as i64)
        ))
    }

    /// Takes a line of moves that must solve `board`, and gives their number. `letters` are the
    /// four letters allowed.
    pub fn take_moves(
        &self,
        board: &Board,
        letters: &str,
        output: &mut Output<'_>,
    ) -> Result<usize, Fault> {
        let line = output.line();
        let mut moves = Vec::new();
        for letter in line.chars() {
            let Some(step) = Direction::from_letter(letter).filter(|_| letters.contains(letter))
            else {
                let expected = say::moves_in(quoted(letters));
                let reason = common::found_expected(output.show(line, moves.len()), expected);
                return Err(output.mistake(moves.len() + 1, reason).into());
            };
            moves.push(step);
        }
        match tiles::check(board, &self.goal(), &moves)? {
            verdict if verdict.ok => Ok(moves.len()),
            verdict => Err(output
                .mistake(verdict.played + 1, verdict.describe())
                .into()),
        }
    }

    /// The goal, and every board up to two moves from it.
    pub fn near_the_goal(&self) -> Vec<Board> {
        let mut boards = vec![self.solved()];
        for _ in 0..2 {
            for (mut board, step) in boards.clone().into_iter().flat_map(with_each_move) {
                if board.slide(step).is_some() && !boards.contains(&board) {
                    boards.push(board);
                }
            }
        }
        boards
    }

    /// The board after `steps` random moves from the goal, none undoing the one before.
    pub fn walk(&self, steps: usize, random: &mut Random) -> Board {
        let (mut board, mut back, mut made) = (self.solved(), None, 0);
        while made < steps {
            let step = *random.pick(&Direction::ALL);
            if Some(step) != back && board.slide(step).is_some() {
                (back, made) = (Some(step.opposite()), made + 1);
            }
        }
        board
    }

    /// `board` with its last two tiles exchanged, which turns solvable into unsolvable and back.
    pub fn flipped(&self, board: &Board) -> Board {
        let mut tiles = board.tiles().to_vec();
        let places: Vec<usize> = (0..tiles.len())
            .rev()
            .filter(|&at| tiles[at] != 0)
            .collect();
        tiles.swap(places[0], places[1]);
        self.board(&tiles)
    }

    /// Any arrangement that is solvable, or any that is not.
    pub fn shuffled(&self, solvable: bool, random: &mut Random) -> Board {
        let mut tiles = self.goal.to_vec();
        random.shuffle(&mut tiles);
        let board = self.board(&tiles);
        if self.is_solvable(&board) == solvable {
            board
        } else {
            self.flipped(&board)
        }
    }

    /// For a solvable board, those on its way to the goal. For another, tidier unsolvable ones.
    pub fn shrink(&self, board: &Board) -> Variants<'static, Board> {
        let variants = match self.shortest(board, &Budget::default().with_threads(1)) {
            Ok(Some(moves)) => {
                let mut board = board.clone();
                let after = |step| board.slide(step).map(|_| board.clone());
                let way: Vec<Board> = moves.into_iter().filter_map(after).collect();
                way.into_iter().rev().collect()
            }
            _ => self.tidier(board),
        };
        Box::new(variants.into_iter())
    }

    /// The unsolvable boards that sending one or two tiles home gives.
    fn tidier(&self, board: &Board) -> Vec<Board> {
        let misplaced = (0..self.goal.len()).filter(|&at| board.tiles()[at] != self.goal[at]);
        let pairs = misplaced.clone().flat_map(|first| {
            let others = misplaced.clone().filter(move |&second| second <= first);
            others.map(move |second| [first, second])
        });
        let tidied = pairs.map(|homes| {
            let mut tiles = board.tiles().to_vec();
            for home in homes {
                let now = tiles.iter().position(|&tile| tile == self.goal[home]);
                tiles.swap(home, now.unwrap_or(home));
            }
            self.board(&tiles)
        });
        tidied.filter(|board| !self.is_solvable(board)).collect()
    }

    /// The board, with the goal beside it.
    pub fn draw(&self, board: &Board) -> Drawing {
        let word = |&tile: &u16| {
            if tile == 0 {
                "  _".to_owned()
            } else {
                format!("{tile:3}")
            }
        };
        let row = |tiles: &[u16]| tiles.iter().map(word).collect::<String>();
        let rows = board
            .tiles()
            .chunks(self.side())
            .zip(self.goal.chunks(self.side()));
        let lines = rows.map(|(now, goal)| format!("{}  |{}\n", &row(now)[1..], row(goal)));
        Drawing {
            board: lines.collect(),
            legend: say::legend_tiles(),
        }
    }
}

fn with_each_move(board: Board) -> [(Board, Direction); 4] {
    Direction::ALL.map(|step| (board.clone(), step))
}

/// The moves as a line of `udlr`.
pub fn letters(moves: &[Direction]) -> String {
    moves
        .iter()
        .map(|step| step.letter())
        .chain(['\n'])
        .collect()
}
