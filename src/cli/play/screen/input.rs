//! Keys and clicks, reduced to what they mean.

use gridwise::Direction;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// An arrow, or one of `hjkl`.
    Step(Direction),
    /// The same with Shift; or Page Up, Page Down, Home or End.
    Leap(Direction),
    Enter,
    Space,
    Key(char),
    Backspace,
    Escape,
    Click(Button, Position),
    Scroll(Direction),
    /// Ctrl-C, or a signal to stop.
    Interrupt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Left or middle.
    Main,
    /// Right, or any with Ctrl or Alt.
    Other,
}

impl Input {
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            // Windows also reports each key's release, which would count it twice.
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::of_key(key),
            Event::Mouse(mouse) => Self::of_mouse(mouse),
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Option<Self> {
        use Direction::{Down, Left, Right, Up};
        let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT);
        let travel = |direction| {
            if is_shifted {
                Self::Leap(direction)
            } else {
                Self::Step(direction)
            }
        };
        Some(match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Self::Interrupt,
            // A line feed, as scripts send for Enter, arrives as Ctrl-J.
            KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Self::Enter,
            KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => return None,
            KeyCode::Up | KeyCode::Char('k' | 'K') => travel(Up),
            KeyCode::Down | KeyCode::Char('j' | 'J') => travel(Down),
            KeyCode::Left | KeyCode::Char('h' | 'H') => travel(Left),
            KeyCode::Right | KeyCode::Char('l' | 'L') => travel(Right),
            KeyCode::PageUp => Self::Leap(Up),
            KeyCode::PageDown => Self::Leap(Down),
            KeyCode::Home => Self::Leap(Left),
            KeyCode::End => Self::Leap(Right),
            KeyCode::Enter => Self::Enter,
            KeyCode::Char(' ') => Self::Space,
            KeyCode::Char(symbol) => Self::Key(symbol.to_ascii_lowercase()),
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }

    fn of_mouse(mouse: &MouseEvent) -> Option<Self> {
        let (at, is_modified) = (
            Position::new(mouse.column, mouse.row),
            !mouse.modifiers.is_empty(),
        );
        Some(match mouse.kind {
            MouseEventKind::Down(button) if button == MouseButton::Right || is_modified => {
                Self::Click(Button::Other, at)
            }
            MouseEventKind::Down(_) => Self::Click(Button::Main, at),
            MouseEventKind::ScrollUp if !is_modified => Self::Scroll(Direction::Up),
            MouseEventKind::ScrollDown if !is_modified => Self::Scroll(Direction::Down),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Self::Scroll(Direction::Left),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                Self::Scroll(Direction::Right)
            }
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_when_pressed_or_held_and_not_when_released() {
        let input = |kind| {
            Input::of(&Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char('f'),
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert_eq!(input(KeyEventKind::Press), Some(Input::Key('f')));
        assert_eq!(input(KeyEventKind::Repeat), Some(Input::Key('f')));
        assert_eq!(input(KeyEventKind::Release), None);
    }
}
