//! The envelope of every permanent board ID.
//!
//! ```text
//! mines1-9x9-AAEgAhAIQIAAAQT0tfkq
//! puzzle and version, size, then base64url of the puzzle's payload and a CRC-32 of all three
//! ```
//!
//! The alphabet is safe in a shell, a URL and a file name. The checksum turns a slip of the hand
//! into an error rather than into another board.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::catalogue::common as say;
use crate::{Error, ErrorCode, Result, Size};

const PUZZLES: [&str; 4] = ["mines", "tiles", "maze", "logic"];
const VERSION: &str = "1";

pub(crate) fn encode(puzzle: &str, size: Size, payload: &[u8]) -> String {
    let head = format!("{puzzle}{VERSION}-{size}-");
    let body = [payload, &checksum(&head, payload)].concat();
    head + &URL_SAFE_NO_PAD.encode(body)
}

/// The size and payload of an ID of `puzzle`. The caller checks both against its own limits.
pub(crate) fn decode(puzzle: &str, text: &str) -> Result<(Size, Vec<u8>)> {
    let text = text.trim();
    let (found, version, size, body) = split(text).ok_or_else(damaged)?;
    if found != puzzle {
        return Err(Error::invalid(say::id_of_other_puzzle(found, puzzle)));
    }
    if version != VERSION {
        return Err(Error::new(
            ErrorCode::NewerVersion,
            say::id_too_new(version),
        ));
    }
    let head = &text[..text.len() - body.len()];
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| damaged())?;
    match bytes.split_last_chunk() {
        Some((payload, sum)) if *sum == checksum(head, payload) => Ok((size, payload.to_vec())),
        _ => Err(damaged()),
    }
}

/// The puzzle whose ID `text` starts like, even if the rest is damaged.
pub(crate) fn puzzle_of(text: &str) -> Option<&'static str> {
    split(text.trim_start()).map(|(puzzle, ..)| puzzle)
}

/// The error for a payload that makes no board.
pub(crate) fn damaged() -> Error {
    Error::new(ErrorCode::Damaged, say::id_damaged())
}

fn split(text: &str) -> Option<(&'static str, &str, Size, &str)> {
    let puzzle = PUZZLES.into_iter().find(|name| text.starts_with(name))?;
    let (version, rest) = text[puzzle.len()..].split_once('-')?;
    let (size, body) = rest.split_once('-')?;
    version.parse::<u32>().ok()?;
    Some((puzzle, version, size.parse().ok()?, body))
}

fn checksum(head: &str, payload: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(head.as_bytes());
    hasher.update(payload);
    hasher.finalize().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_reads_back_and_any_slip_is_noticed() {
        let id = encode("maze", Size::new(3, 4), b"payload");
        assert_eq!(
            decode("maze", &id),
            Ok((Size::new(3, 4), b"payload".to_vec()))
        );
        assert!(decode("mines", &id).is_err());
        for at in 0..id.len() {
            assert!(decode("maze", &id[..at]).is_err());
            let slip = if &id[at..=at] == "7" { "8" } else { "7" };
            assert!(decode("maze", &[&id[..at], slip, &id[at + 1..]].concat()).is_err());
        }
    }
}
