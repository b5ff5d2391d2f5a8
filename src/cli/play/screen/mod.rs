//! The full-screen game.
//!
//! ```text
//! terminal   takes the terminal over, and always gives it back
//! input      keys and clicks, reduced to what they mean
//! menu       choosing a game
//! stage      one game: what every puzzle shares
//! scenes     what each puzzle adds: its cells and its keys
//! job        thinking, on another thread
//! ```
//!
//! The menu and a stage are both a [`Page`]. One loop draws a page, waits for input and passes it on.

mod draw;
mod film;
mod input;
mod job;
mod menu;
pub mod scenes;
mod stage;
mod terminal;
mod theme;
mod viewport;

use std::io;
use std::time::Duration;

use gridwise::{Budget, Message, parallel};
use ratatui::buffer::Buffer;

use super::arguments::Flags;
use super::recipes::Recipe;
use super::session::Session;
use crate::shared::{Context, Exit, Limits, Outcome};
use input::Input;
use menu::Menu;
pub use scenes::Scene;
use stage::Stage;
use terminal::Terminal;
use theme::Theme;

/// How long to wait for input while something moves, and while only the clock does.
const BUSY_FRAME: Duration = Duration::from_millis(25);
const IDLE_FRAME: Duration = Duration::from_millis(200);

/// What every page needs.
#[derive(Clone)]
pub struct Setting {
    theme: Theme,
    limits: Limits,
    threads: usize,
}

/// Where to go from a page.
pub enum Next {
    Menu,
    Page(Box<dyn Page>),
    Quit,
}

pub trait Page {
    fn handle(&mut self, input: Input) -> Option<Next>;

    /// Takes in finished work and the passing of time. It runs before each drawing.
    fn update(&mut self) -> Option<Next> {
        None
    }

    /// Whether the page is about to change by itself.
    fn is_busy(&self) -> bool {
        false
    }

    fn draw(&mut self, buffer: &mut Buffer);

    /// Saves what there is to save, and gives what to print once the screen is gone.
    fn leave(&mut self) -> Vec<Message> {
        Vec::new()
    }
}

impl Setting {
    /// A budget of its own for one piece of work, whose time starts now.
    fn budget(&self) -> Budget {
        self.limits
            .apply(Budget::default().with_threads(self.threads))
    }
}

/// Shows `session`, or else the menu, until the player quits.
pub fn run<P: Recipe>(
    session: Option<Session<P>>,
    flags: &Flags,
    context: &mut Context,
) -> Outcome {
    let threads = parallel::threads(&context.quiet_budget());
    let setting = Setting {
        theme: Theme::new(flags.ascii),
        limits: flags.limits,
        threads,
    };
    let menu = || {
        Box::new(Menu::new(
            setting.clone(),
            flags.store(),
            flags.seed.or_random(),
        ))
    };
    let mut page: Box<dyn Page> = match session {
        Some(session) => Box::new(Stage::<P::Scene>::new(session, setting.clone())),
        None => menu(),
    };
    let mut terminal = Terminal::take_over()?;
    let farewell = loop {
        let next = show(page.as_mut(), &mut terminal, setting.theme);
        let farewell = page.leave();
        page = match next? {
            Next::Menu => menu(),
            Next::Page(page) => page,
            Next::Quit => break farewell,
        };
    };
    drop(terminal);
    farewell
        .iter()
        .try_for_each(|message| context.tell(message))?;
    Ok(Exit::Answered)
}

fn show(page: &mut dyn Page, terminal: &mut Terminal, theme: Theme) -> io::Result<Next> {
    loop {
        if let Some(next) = page.update() {
            return Ok(next);
        }
        terminal.draw(|buffer| {
            page.draw(buffer);
            theme.finish(buffer);
        })?;
        // Everything that is waiting is handled before the next save and drawing.
        let mut patience = if page.is_busy() {
            BUSY_FRAME
        } else {
            IDLE_FRAME
        };
        while let Some(input) = terminal.input(std::mem::take(&mut patience))? {
            let next = if input == Input::Interrupt {
                Some(Next::Quit)
            } else {
                page.handle(input)
            };
            if let Some(next) = next {
                return Ok(next);
            }
        }
    }
}
