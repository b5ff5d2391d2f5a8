//! What is known about one cell.

pub(super) const SYMBOLS: &str = "012345678*.?";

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
    #[inline]
    pub fn symbol(self) -> char {
        SYMBOLS
            .as_bytes()
            .get(usize::from(self.code()))
            .map_or('?', |&symbol| symbol.into())
    }

    /// The place of this square in [`SYMBOLS`]. IDs store it, so it never changes.
    #[inline]
    pub(super) fn code(self) -> u8 {
        // A sum, because the branches of a `match` cannot be predicted on a board.
        let number = if let Self::Clue(number) = self {
            number
        } else {
            0
        };
        let is = |other| u8::from(self == other);
        number + 9 * is(Self::Mine) + 10 * is(Self::Safe) + 11 * is(Self::Unknown)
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
