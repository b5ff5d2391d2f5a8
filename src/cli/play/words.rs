//! Messages as sentences.

use gridwise::catalogue::screens as say;
use gridwise::game::Game;
use gridwise::{Cell, Message};

use super::recipes::Recipe;
use super::records::seconds;
use crate::shared::tr;

/// `message` with a capital, unless it starts with a cell's name, and with a full stop.
pub fn sentence(message: &Message) -> String {
    let mut text = tr(message);
    let first_word = text
        .split(|symbol: char| !symbol.is_ascii_alphanumeric())
        .next();
    if first_word.is_some_and(|word| !word.is_empty() && word.parse::<Cell>().is_err()) {
        text[..1].make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', ':', '。', '！', '：']) {
        text += &tr(say::full_stop());
    }
    text
}

/// The time and the figures of a won game.
pub fn result<P: Recipe>(game: &Game<P::Rules>) -> Message {
    let result = say::result(seconds(game.elapsed()), P::summary(game));
    if game.is_assisted() {
        say::result_assisted(result)
    } else {
        result
    }
}

/// How many columns `number` takes.
pub fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}
