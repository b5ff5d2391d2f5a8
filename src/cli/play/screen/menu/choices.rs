//! What the menu offers, and the game that each choice opens.

use gridwise::catalogue::{screens as say, verbatim};
use gridwise::game::Store;
use gridwise::mines::{FirstClick, Preset};
use gridwise::{Error, Message, Result, Size, logic, maze, mines, tiles};

use crate::play::recipes::{Logic, Maze, Mines, Recipe, Tiles};
use crate::play::records::origin;
use crate::play::screen::job::Job;
use crate::play::screen::stage::Stage;
use crate::play::screen::{Page, Setting};
use crate::play::session::{Request, Session};

/// Makes the page for a game that another thread has opened.
pub type Opened = Box<dyn FnOnce(Setting) -> Box<dyn Page> + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Mines,
    FirstClick,
    Tiles,
    Maze,
    Logic,
    Records,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Continue,
    Preset(Preset),
    FirstClick(FirstClick),
    Size(Size),
    /// A size and a number of mines, as the player typed them.
    Mined(Size, usize),
    Bingo,
    Custom,
}

pub struct Row {
    pub topic: Topic,
    pub choices: Vec<Choice>,
    pub chosen: usize,
}

impl Row {
    pub fn all(store: Option<&Store>) -> Vec<Self> {
        let row = |topic, choices| Self {
            topic,
            choices,
            chosen: 0,
        };
        let game = |topic, has_save: fn(&Store) -> bool, boards: Vec<Choice>| {
            let saved = store.is_some_and(has_save).then_some(Choice::Continue);
            row(
                topic,
                saved
                    .into_iter()
                    .chain(boards)
                    .chain([Choice::Custom])
                    .collect(),
            )
        };
        let square = |side| Choice::Size(Size::new(side, side));
        let mazes = [Maze::USUAL_SIZE, Size::new(15, 30), Size::new(40, 80)];
        vec![
            game(
                Topic::Mines,
                Store::has::<mines::Play>,
                Preset::ALL.iter().copied().map(Choice::Preset).collect(),
            ),
            row(
                Topic::FirstClick,
                FirstClick::ALL
                    .iter()
                    .copied()
                    .map(Choice::FirstClick)
                    .collect(),
            ),
            game(
                Topic::Tiles,
                Store::has::<tiles::Play>,
                [3, 4, 5].map(square).into(),
            ),
            game(
                Topic::Maze,
                Store::has::<maze::Play>,
                mazes.map(Choice::Size).into(),
            ),
            game(
                Topic::Logic,
                Store::has::<logic::Play>,
                vec![Choice::Bingo, square(3), square(4), square(5)],
            ),
            row(Topic::Records, Vec::new()),
            row(Topic::Quit, Vec::new()),
        ]
    }

    pub fn choice(&self) -> Option<Choice> {
        self.choices.get(self.chosen).copied()
    }
}

impl Topic {
    pub fn name(self) -> Message {
        match self {
            Self::Mines => say::minesweeper(),
            Self::FirstClick => say::first_click_heading(),
            Self::Tiles => say::sliding_tiles(),
            Self::Maze => say::maze(),
            Self::Logic => say::logic_grid(),
            Self::Records => say::best_times(),
            Self::Quit => say::quit(),
        }
    }

    pub fn about(self) -> Message {
        match self {
            Self::Mines => say::mines_pitch(),
            Self::FirstClick => say::first_click_pitch(),
            Self::Tiles => say::tiles_pitch(),
            Self::Maze => say::maze_pitch(),
            Self::Logic => say::logic_pitch(),
            Self::Records => say::records_pitch(),
            Self::Quit => say::quit_pitch(),
        }
    }
}

impl Choice {
    pub fn name(self) -> Message {
        match self {
            Self::Continue => say::continue_game(),
            Self::Preset(preset) => preset.describe(),
            Self::FirstClick(promise) => origin(promise.name()),
            Self::Size(size) | Self::Mined(size, _) => verbatim(size),
            Self::Bingo => say::bingo(),
            Self::Custom => say::custom(),
        }
    }

    /// A custom board: `12x20`, or `12x20/40` with a number of mines.
    pub fn typed(text: &str) -> Result<Self> {
        let Some((size, mines)) = text.trim().split_once([' ', '/', ',']) else {
            return text.parse().map(Self::Size);
        };
        let mines = mines
            .trim()
            .parse()
            .map_err(|_| Error::invalid(say::custom_mines_prompt()))?;
        Ok(Self::Mined(size.parse()?, mines))
    }
}

/// What the menu knows besides the choice itself.
pub struct Opener {
    pub setting: Setting,
    pub store: Option<Store>,
    pub seed: u64,
}

impl Opener {
    pub fn open(
        &self,
        topic: Topic,
        choice: Choice,
        first_click: Option<FirstClick>,
    ) -> Job<Opened> {
        let (preset, size, mines) = match choice {
            Choice::Preset(preset) => (Some(preset), None, None),
            Choice::Size(size) => (None, Some(size), None),
            Choice::Mined(size, mines) => (None, Some(size), Some(mines)),
            _ => (None, None, None),
        };
        let resumes = choice == Choice::Continue;
        match topic {
            Topic::Tiles => self.start(
                Tiles {
                    size,
                    ..Tiles::default()
                },
                resumes,
            ),
            Topic::Maze => self.start(
                Maze {
                    size,
                    ..Maze::default()
                },
                resumes,
            ),
            Topic::Logic => self.start(
                Logic {
                    size,
                    ..Logic::default()
                },
                resumes,
            ),
            _ => self.start(
                Mines {
                    preset,
                    size,
                    mines,
                    first_click,
                },
                resumes,
            ),
        }
    }

    fn start<P: Recipe>(&self, recipe: P, resumes: bool) -> Job<Opened> {
        let request = Request {
            recipe,
            board: None,
            seed: self.seed,
            is_chosen: !resumes,
            resumes,
            store: self.store.clone(),
        };
        Job::start(self.setting.budget(), |budget| {
            let session = Session::open(request, budget)?;
            let page =
                |setting| Box::new(Stage::<P::Scene>::new(session, setting)) as Box<dyn Page>;
            Ok(Box::new(page) as Opened)
        })
    }
}
