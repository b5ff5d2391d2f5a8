//! Typed moves of the games in which something travels: the blank, or the walker in a maze.

use std::str::FromStr;

use super::typed;
use crate::catalogue::game as say;
use crate::{Direction, Error, ErrorCode, Lang, Message, Result};

impl Direction {
    /// The steps of a typed line: letters such as `rrd`, or words such as `right down`.
    pub(crate) fn read_all(line: &str) -> Result<Vec<Self>> {
        let mut steps = Vec::new();
        for word in typed::tidy(line).split_whitespace() {
            match Self::named(word) {
                Some(step) => steps.push(step),
                None => {
                    for letter in word.chars() {
                        steps.push(letter.to_string().parse()?);
                    }
                }
            }
        }
        if steps.is_empty() {
            return Err(not_a_direction());
        }
        Ok(steps)
    }

    fn named(word: &str) -> Option<Self> {
        let by_letter = word.parse().ok().and_then(Self::from_letter);
        by_letter.or_else(|| {
            let is_called = |name: Message| {
                [Lang::En, Lang::Zh]
                    .iter()
                    .any(|&lang| name.text(lang) == word)
            };
            Self::ALL
                .into_iter()
                .find(|step| is_called(step.describe()))
        })
    }
}

fn not_a_direction() -> Error {
    Error::new(ErrorCode::BadSymbol, say::not_a_direction())
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(&typed::tidy(text)).ok_or_else(not_a_direction)
    }
}
