//! One game on the screen: the keys and the state that every puzzle shares.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use gridwise::catalogue::game::{you_lose, you_win};
use gridwise::catalogue::screens as say;
use gridwise::game::{Direction, Game, Phase, Rules};
use gridwise::{Budget, Cell, Message, Result};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::film::Film;
use super::input::{Button, Input};
use super::job::Job;
use super::scenes::{Action, Advice, Board, Scene};
use super::viewport::Viewport;
use super::{Next, Page, Setting, draw, theme};
use crate::play::session::Session;
use crate::play::words;

/// While only the clock changes, the game is saved this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);
const LEAP_CELLS: usize = 8;

/// What to do with the result of a job, back on the screen's thread.
type Sequel<S> = Box<dyn FnOnce(&mut Stage<S>) + Send>;

pub struct Stage<S: Scene> {
    pub scene: S,
    pub session: Session<S::Recipe>,
    pub setting: Setting,
    pub cursor: Cell,
    pub viewport: Viewport,
    pub advice: Option<Advice<S>>,
    /// How many times the player has asked for the next reason of a hint or a review.
    pub page: usize,
    pub film: Option<Film<Board<S>>>,
    /// How the game ended, if it has.
    pub ending: Option<(Style, Message)>,
    /// Sentences shown until the next input.
    pub remarks: Vec<(Style, Message)>,
    /// The work that the player is waiting for.
    pub job: Option<Job<Sequel<S>>>,
    /// Input held back while a job makes the board that it is meant for.
    held: Option<VecDeque<Input>>,
    /// `None` when there is a change to save.
    saved_at: Option<Instant>,
    previous_input: Option<Input>,
    has_asked_for_id: bool,
}

impl<S: Scene> Stage<S> {
    pub fn new(session: Session<S::Recipe>, setting: Setting) -> Self {
        let mut stage = Self {
            scene: S::default(),
            cursor: Cell::default(),
            session,
            setting,
            viewport: Viewport::default(),
            advice: None,
            page: 0,
            film: None,
            ending: None,
            remarks: Vec::new(),
            job: None,
            held: None,
            saved_at: Some(Instant::now()),
            previous_input: None,
            has_asked_for_id: false,
        };
        stage.begin();
        stage
    }

    fn begin(&mut self) {
        self.scene = S::default();
        S::begin(self);
        self.changed();
    }

    pub fn game(&self) -> &Game<Board<S>> {
        &self.session.game
    }

    /// The board on show: the film's, or else the game's.
    pub fn board(&self) -> &Board<S> {
        self.film
            .as_ref()
            .map_or(self.game().state(), |film| &film.board)
    }

    /// Makes moves that need no thought, until one is refused or the game ends.
    pub fn play(&mut self, actions: impl IntoIterator<Item = Action<S>>) {
        for action in actions {
            if self.game().phase() != Phase::Playing
                || !self.edit(|game| game.play(action, &Budget::default()))
            {
                break;
            }
        }
    }

    /// Changes the game, or says why not.
    fn edit(&mut self, edit: impl FnOnce(&mut Game<Board<S>>) -> Result<()>) -> bool {
        let edited = edit(&mut self.session.game);
        self.accept(Some(edited)).map(|()| self.changed()).is_some()
    }

    /// Drops whatever was about the position before.
    pub fn changed(&mut self) {
        (self.advice, self.page, self.job, self.saved_at) = (None, 0, None, None);
        self.ending = self.word_ending();
        S::changed(self);
    }

    pub fn mark_assisted(&mut self) {
        self.session.game.mark_assisted();
        self.saved_at = None;
    }

    /// Does `work` on another thread and then `sequel` here, unless the position changes first.
    pub fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Budget) -> Result<T> + Send + 'static,
        sequel: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.job = Some(Job::start(self.setting.budget(), |budget| {
            let found = work(budget)?;
            Ok(Box::new(|stage: &mut Self| sequel(stage, found)) as Sequel<S>)
        }));
    }

    /// What a finished job found. If it failed, the player is told why.
    pub fn accept<T>(&mut self, finished: Option<Result<T>>) -> Option<T> {
        finished?
            .map_err(|error| self.remarks.push((theme::BAD, error.message().clone())))
            .ok()
    }

    /// Keeps the input for later, until the job under way is done.
    pub fn hold_input(&mut self) {
        self.held = Some(VecDeque::new());
    }

    pub fn move_cursor(&mut self, direction: Direction, is_leap: bool) {
        for _ in 0..if is_leap { LEAP_CELLS } else { 1 } {
            self.cursor = direction
                .from(self.cursor, S::size(self.board()))
                .unwrap_or(self.cursor);
        }
    }

    fn word_ending(&self) -> Option<(Style, Message)> {
        match self.game().phase() {
            Phase::Playing => None,
            Phase::Won => Some((
                theme::GOOD,
                say::won_with(you_win(), words::result::<S::Recipe>(self.game())),
            )),
            Phase::Lost => Some((theme::BAD, say::lost(you_lose()))),
        }
    }

    fn obey(&mut self, input: Input) -> Option<Next> {
        let is_repeated = self.previous_input.replace(input) == Some(input);
        match input {
            Input::Key('q') => return Some(Next::Quit),
            Input::Key('m') => return Some(Next::Menu),
            Input::Escape => (self.job, self.advice) = (None, None),
            Input::Key('u') | Input::Backspace => _ = self.edit(Game::undo),
            Input::Key('r') => _ = self.edit(Game::redo),
            Input::Key('s') => _ = self.edit(Game::restart),
            Input::Key('t' | '?') => self.hint(),
            Input::Key('a') => self
                .advice
                .clone()
                .into_iter()
                .for_each(|advice| S::follow(self, &advice)),
            Input::Key('v') => self.replay(),
            Input::Key('n') if self.game().is_running() && !is_repeated => {
                self.remarks.push((theme::ACCENT, say::confirm_new()));
            }
            Input::Key('n') => self.start_another(),
            Input::Key('i') => {
                self.has_asked_for_id = true;
                self.remarks
                    .push((Style::new(), say::id_on_leaving(self.session.share())));
            }
            Input::Click(button, point) => self.click(button, self.viewport.cell_at(point)?),
            _ => S::handle(self, input),
        }
        None
    }

    fn click(&mut self, button: Button, cell: Cell) {
        self.cursor = cell;
        // The board must not slide away under the pointer.
        self.viewport.stay();
        S::click(self, button, cell);
    }

    fn hint(&mut self) {
        if self.advice.is_some() || self.game().phase() != Phase::Playing {
            self.page += 1;
            return;
        }
        let board = self.game().state().clone();
        self.think(
            move |budget| board.hint(budget),
            |stage, advice| {
                stage.mark_assisted();
                stage.cursor = S::target(&advice).unwrap_or(stage.cursor);
                (stage.advice, stage.page) = (Some(advice), 0);
            },
        );
    }

    fn replay(&mut self) {
        let (mut boards, length) = (self.game().replay(), self.game().moves().len());
        self.film = boards
            .next()
            .map(|start| Film::new(say::replay(), start, length, boards));
    }

    fn start_another(&mut self) {
        let request = self.session.another();
        self.think(
            move |budget| Session::open(request, budget),
            |stage, session| {
                stage.session.abandon_for(session);
                stage.previous_input = None;
                stage.begin();
            },
        );
        self.hold_input();
    }

    fn finish_job(&mut self) -> Option<Next> {
        let finished = Job::finish(&mut self.job);
        // Input that was meant for a board that never came is dropped.
        self.held.take_if(|_| matches!(finished, Some(Err(_))));
        if let Some(sequel) = self.accept(finished) {
            sequel(self);
        }
        let held = self.held.take_if(|_| self.job.is_none());
        held.into_iter()
            .flatten()
            .find_map(|input| self.handle(input))
    }
}

impl<S: Scene> Page for Stage<S> {
    fn handle(&mut self, input: Input) -> Option<Next> {
        self.session.tick();
        match (input, &mut self.held) {
            (Input::Scroll(direction), _) => {
                self.viewport.scroll(direction);
                return None;
            }
            (Input::Escape | Input::Key('q'), _) | (_, None) => self.held = None,
            (_, Some(held)) => {
                held.push_back(input);
                return None;
            }
        }
        self.remarks.clear();
        self.viewport.refocus();
        if self.film.as_mut().is_some_and(|film| film.handle(input)) {
            return None;
        }
        // Any other input ends a film. A click on one is not meant for the game behind it.
        self.scene.film_ended();
        if self.film.take().is_some() && matches!(input, Input::Click(..)) {
            return None;
        }
        self.obey(input)
    }

    fn update(&mut self) -> Option<Next> {
        self.session.tick();
        let next = self.finish_job();
        S::update(self);
        self.film.iter_mut().for_each(Film::update);
        let is_due =
            |saved_at: Instant| self.game().is_running() && saved_at.elapsed() >= SAVE_INTERVAL;
        if self.saved_at.is_none_or(is_due) {
            self.session.keep();
            self.saved_at = Some(Instant::now());
        }
        self.remarks.extend(
            self.session
                .take_news()
                .into_iter()
                .map(|news| (theme::ACCENT, news)),
        );
        next
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
            || self.scene.is_busy()
            || self.film.as_ref().is_some_and(Film::is_running)
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        draw::stage(self, buffer);
    }

    fn leave(&mut self) -> Vec<Message> {
        self.session.tick();
        self.session.keep();
        let mut farewell = self.session.take_news();
        farewell.extend(self.has_asked_for_id.then(|| self.session.share()));
        farewell.extend(
            self.session
                .is_saved()
                .then(|| say::saved(<Board<S>>::PUZZLE)),
        );
        farewell
    }
}
