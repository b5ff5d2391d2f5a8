//! Colours and characters.
//!
//! Nothing is told by colour alone: each state also has its own character or emphasis. Boards set
//! both of their colours, from the fixed part of the 256, so they look alike on dark and light.

use gridwise::Message;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::symbols::border;

use crate::play::words::sentence;
use crate::shared::{style, tr};

pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
pub const BAD: Style = Style::new().fg(Color::Red).bold();
pub const FAINT: Style = Style::new().dim();

pub const INK: u8 = 16;
pub const PAPER: u8 = 255;
/// Behind what a hint rests on.
pub const EVIDENCE: u8 = 222;
/// Behind what a hint recommends.
pub const ADVISED: u8 = 120;
/// Behind what is wrong or dangerous.
pub const ALARM: u8 = 217;

pub const fn colours(ink: u8, paper: u8) -> Style {
    Style::new()
        .fg(Color::Indexed(ink))
        .bg(Color::Indexed(paper))
}

#[derive(Clone, Copy)]
pub struct Theme {
    is_ascii: bool,
    has_colour: bool,
}

impl Theme {
    pub fn new(is_ascii: bool) -> Self {
        Self {
            is_ascii,
            has_colour: style::has_colour(),
        }
    }

    /// `fancy`, or `ascii` for a console that would draw it at double width.
    pub fn pick<T>(self, fancy: T, ascii: T) -> T {
        if self.is_ascii { ascii } else { fancy }
    }

    pub fn border(self) -> border::Set<'static> {
        let ascii = border::Set {
            top_left: "+",
            top_right: "+",
            bottom_left: "+",
            bottom_right: "+",
            vertical_left: "|",
            vertical_right: "|",
            horizontal_top: "-",
            horizontal_bottom: "-",
        };
        self.pick(border::ROUNDED, ascii)
    }

    /// The style of a cell under the cursor. An advised cell stays green.
    pub fn cursor(self, style: Style) -> Style {
        match style.bg {
            _ if !self.has_colour => style.reversed(),
            Some(Color::Indexed(ADVISED)) => style.patch(colours(PAPER, 28)),
            _ => style.patch(colours(PAPER, 25)),
        }
    }

    pub fn text(self, message: &Message) -> String {
        self.narrowed(tr(message))
    }

    pub fn sentence(self, message: &Message) -> String {
        self.narrowed(sentence(message))
    }

    /// The consoles that widen box characters widen curly quotes too.
    fn narrowed(self, text: String) -> String {
        if self.is_ascii {
            text.replace(['“', '”'], "\"")
        } else {
            text
        }
    }

    /// Takes the colour out of a finished frame, if none is wanted.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.has_colour {
            buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
    }
}
