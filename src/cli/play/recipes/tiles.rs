//! `tiles play`.

use std::path::Path;

use gridwise::catalogue::{common, screens as say};
use gridwise::game::Game;
use gridwise::tiles::{self, Board, GenerateOptions, Goal, Play, Solution};
use gridwise::{Budget, Message, Result, Size};

use super::{Recipe, first, own_id};
use crate::play::screen::scenes;
use crate::shared::{Context, Source, parsed, tr};
use crate::tiles::flags::cached_tables;

/// A tiny board is often dealt already solved, and is then dealt again.
const MOST_DEALS: u64 = 64;

#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Tiles {
    #[arg(long, value_name = "RxC", value_parser = parsed::<Size>, help = tr(say::help_tiles_size()))]
    pub size: Option<Size>,
    #[arg(long, value_name = "GOAL", value_parser = parsed::<Goal>, help = tr(say::help_goal()))]
    pub goal: Option<Goal>,
    #[arg(long, value_name = "D", help = tr(say::help_distance()))]
    pub distance: Option<usize>,
}

impl Recipe for Tiles {
    type Rules = Play;
    type Scene = scenes::Tray;

    const EXAMPLES: &[&str] = &[
        "gridwise tiles play --size 3x3",
        "gridwise tiles play --size 4x4 --distance 20",
    ];

    fn about() -> Message {
        say::about_tiles_play()
    }

    fn make(&self, seed: u64, budget: &Budget) -> Result<Play> {
        let mut options = GenerateOptions::default();
        options.goal = self.goal.clone().unwrap_or_default();
        options.size = match (self.size, &options.goal) {
            (None, Goal::Board(goal)) => goal.size(),
            (size, _) => size.unwrap_or(options.size),
        };
        (options.distance, options.seed, options.tables) = (self.distance, seed, cached_tables());
        let (generator, solved) = (
            tiles::Series::new(&options, budget)?,
            options.goal.board(options.size)?,
        );
        let mut deals = (0..MOST_DEALS).map(|index| generator.board(index, budget));
        let board = deals
            .find(|board| board.as_ref() != Ok(&solved))
            .unwrap_or(Ok(solved))?;
        Play::new(board, &options.goal)
    }

    fn distinction(&self) -> Option<&'static str> {
        self.distance.map(|_| "custom")
    }

    fn read(&self, path: &Path, context: &mut Context) -> Result<Play> {
        if let Some(play) = own_id(path).filter(|_| self.goal.is_none()) {
            return Ok(play);
        }
        let reader =
            Source::open(Some(path), context, |text| text.parse::<Board>().is_ok())?.reader;
        let board = match self.size {
            Some(size) => first(
                tiles::read_sized(reader, size, &Default::default()),
                context,
            ),
            None => first(tiles::read(reader, &Default::default()), context),
        };
        Play::new(board?, &self.goal.clone().unwrap_or_default())
    }

    fn follow(&mut self, game: &Game<Play>) {
        let goal = game.state().goal();
        (self.size, self.goal) = (Some(goal.size()), Some(Goal::Board(goal.clone())));
        game.state().use_tables(cached_tables());
    }
}

/// The player's `moves` beside the `best` solution found.
pub fn against_best(moves: usize, best: &Solution) -> Message {
    let (made, bound) = (common::moves(moves), best.lower_bound.unwrap_or(0));
    match best.length() {
        _ if moves == bound => say::moves_perfect(made),
        Some(length) if best.optimal => say::moves_against_optimum(made, length),
        length => say::moves_against_range(
            made,
            bound,
            length.map_or(moves, |length| length.min(moves)),
        ),
    }
}

pub fn goal_in_words(play: &Play) -> Message {
    let (goal, size) = (play.goal(), play.goal().size());
    let is = |named: Goal| named.board(size).is_ok_and(|board| board == *goal);
    if is(Goal::BlankLast) {
        say::goal_blank_last()
    } else if is(Goal::BlankFirst) {
        say::goal_blank_first()
    } else if is(Goal::Spiral) {
        say::goal_spiral()
    } else {
        let row = |tiles: &[u16]| {
            tiles
                .iter()
                .map(u16::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        say::goal_given(
            goal.tiles()
                .chunks(size.cols)
                .map(row)
                .collect::<Vec<_>>()
                .join(" / "),
        )
    }
}
