//! What is known about one cell.

/// What is known about one cell of a [`Position`](super::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Opened, showing how many of its neighbours are mines: `0` to `8`.
    Clue(u8),
    /// A mine: `*`.
    Mine,
    /// Safe, with its number not shown: `.`.
    Safe,
    /// Covered: `?`.
    Unknown,
}

impl Square {
    /// The character that stands for this square in text.
    pub fn symbol(self) -> char {
        match self {
            Self::Clue(number) => char::from(b'0'.saturating_add(number)),
            Self::Mine => '*',
            Self::Safe => '.',
            Self::Unknown => '?',
        }
    }

    /// The inverse of [`symbol`](Self::symbol).
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '0'..='8' => Some(Self::Clue(symbol as u8 - b'0')),
            '*' => Some(Self::Mine),
            '.' => Some(Self::Safe),
            '?' => Some(Self::Unknown),
            _ => None,
        }
    }

    /// An unopened square whose content is known.
    pub(crate) fn known(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }
}
