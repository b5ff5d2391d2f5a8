//! The `.mbf` board files of Minesweeper clones, as bytes and as spaced hexadecimal.
//!
//! ```text
//! width  height  count (2 bytes, big-endian)  then x y for each mine, from 0
//! ```

use super::Layout;
use super::codes::{from_hex, to_hex};
use crate::catalogue::mines_generate as say;
use crate::{Cell, Error, ErrorCode, Message, Result, Size};

const HEADER: usize = 4;

impl Layout {
    /// Reads the bytes of an `.mbf` file.
    ///
    /// ```
    /// use gridwise::mines::Layout;
    ///
    /// assert_eq!(Layout::from_mbf(&[3, 1, 0, 1, 2, 0])?.to_string(), "01*\n");
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn from_mbf(bytes: &[u8]) -> Result<Self> {
        let expected = announced_length(bytes).unwrap_or(HEADER);
        if bytes.len() != expected {
            return Err(damaged(say::mbf_length(bytes.len(), expected)));
        }
        let size = Size::new(bytes[1].into(), bytes[0].into());
        let mut layout = Self::from_mines(size, [])?;
        for &[x, y] in bytes[HEADER..].as_chunks().0 {
            let mine = size.require(Cell::new(y.into(), x.into()))?;
            if layout.is_mine(mine) {
                return Err(Error::new(ErrorCode::Duplicate, say::mine_twice(mine)));
            }
            layout.mines.set(mine, true);
        }
        Ok(layout)
    }
}

/// How long the file that starts with `bytes` says it is.
pub(super) fn announced_length(bytes: &[u8]) -> Option<usize> {
    let [_, _, high, low] = *bytes.first_chunk::<HEADER>()?;
    Some(HEADER + 2 * usize::from(u16::from_be_bytes([high, low])))
}

/// `None` unless `line` is four or more spaced pairs of hexadecimal digits.
pub(super) fn read_hex(line: &str) -> Option<Result<Layout>> {
    let byte = |word: &str| match word.len() {
        2 => from_hex(word.as_bytes())?.pop(),
        _ => None,
    };
    let bytes: Vec<u8> = line.split_whitespace().map(byte).collect::<Option<_>>()?;
    (bytes.len() >= HEADER).then(|| Layout::from_mbf(&bytes))
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>> {
    let size = layout.size();
    let side = |length| {
        u8::try_from(length).map_err(|_| Error::new(ErrorCode::TooLarge, say::mbf_too_large(size)))
    };
    let mut bytes = vec![side(size.cols)?, side(size.rows)?];
    // 255 x 255 mines still fit in two bytes.
    bytes.extend((layout.total() as u16).to_be_bytes());
    bytes.extend(
        layout
            .mines()
            .flat_map(|mine| [mine.col as u8, mine.row as u8]),
    );
    Ok(bytes)
}

pub(super) fn write_hex(layout: &Layout) -> Result<String> {
    let word = |byte| String::from_iter(to_hex(byte)).to_uppercase();
    let words: Vec<String> = write(layout)?.into_iter().map(word).collect();
    Ok(words.join(" "))
}

fn damaged(message: Message) -> Error {
    Error::new(ErrorCode::Damaged, message)
}
