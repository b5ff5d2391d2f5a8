//! Colour, on terminals that want it.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Whether standard output is a terminal, and `NO_COLOR` is not set.
pub fn has_colour() -> bool {
    static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
        io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    });
    *HAS_COLOUR
}

/// `text` in `style` if standard output has colour, and plain otherwise.
pub fn paint(style: Style, text: impl Display) -> impl Display {
    let style = if has_colour() { style } else { Style::new() };
    std::fmt::from_fn(move |f| write!(f, "{style}{text}{style:#}"))
}

/// The columns of the terminal on standard output, if there is one.
pub fn terminal_width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}
