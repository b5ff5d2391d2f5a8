//! Telling picture files by their first bytes.

/// Enough bytes to tell a BMP from a title that starts with `BM`.
const SIGNATURE_BYTES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
}

impl Format {
    pub fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some(Self::Bmp),
            _ => None,
        }
    }

    /// Whether `head` is too short to rule a picture in or out.
    pub fn needs_more(head: &[u8]) -> bool {
        head.len() < SIGNATURE_BYTES && matches!(head, [] | [0x89 | 0xff | b'G' | b'B', ..])
    }
}
