//! The page of best times.

use gridwise::Direction;
use gridwise::catalogue::screens as say;
use gridwise::game::{Records, Store};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::play::records::table;
use crate::play::screen::draw::{arrows, key_lines, print, wrapped};
use crate::play::screen::input::Input;
use crate::play::screen::theme::{self, Theme};
use crate::play::screen::{Next, Page};

pub struct RecordsPage {
    theme: Theme,
    /// Why the file could not be read, if it could not.
    trouble: Option<String>,
    table: Vec<String>,
    first_line: usize,
}

impl RecordsPage {
    pub fn new(theme: Theme, store: Option<&Store>) -> Self {
        let (records, trouble) = match store.map(Store::records) {
            Some(Ok(loaded)) => (loaded.value, loaded.set_aside),
            Some(Err(error)) => (Records::default(), Some(error.message().clone())),
            None => (Records::default(), None),
        };
        let trouble = trouble.map(|trouble| theme.sentence(&trouble));
        Self {
            theme,
            trouble,
            table: table(&records),
            first_line: 0,
        }
    }
}

impl Page for RecordsPage {
    fn handle(&mut self, input: Input) -> Option<Next> {
        match input {
            Input::Step(Direction::Up) | Input::Scroll(Direction::Up) => {
                self.first_line = self.first_line.saturating_sub(1)
            }
            Input::Step(Direction::Down) | Input::Scroll(Direction::Down) => self.first_line += 1,
            Input::Key('q') => return Some(Next::Quit),
            _ => return Some(Next::Menu),
        }
        None
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let (window, area) = (buffer.area, buffer.area.inner(Margin::new(1, 1)));
        let mut lines: Vec<Line> = self
            .trouble
            .iter()
            .flat_map(|text| wrapped(text, theme::BAD, area.width))
            .collect();
        let style = |line: &str| {
            if line.starts_with(' ') {
                Style::new()
            } else {
                theme::ACCENT
            }
        };
        lines.extend(
            self.table
                .iter()
                .map(|line| Line::styled(line.clone(), style(line))),
        );
        self.first_line = self
            .first_line
            .min(lines.len().saturating_sub(usize::from(area.height)));
        print(&lines[self.first_line..], area, buffer);

        let keys = [
            (arrows(self.theme), say::key_scroll()),
            ("esc".to_owned(), say::key_back()),
            ("q".to_owned(), say::key_quit()),
        ];
        print(
            &key_lines(&keys, window.width, self.theme),
            Rect {
                y: window.height.saturating_sub(1),
                ..window
            },
            buffer,
        );
    }
}
