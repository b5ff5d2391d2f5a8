//! The values that can stand in a message.

use crate::text::printable;
use crate::{Cell, Lang, Message, Size};

/// Something that can be worded in any language.
pub trait Phrase {
    fn word(&self, lang: Lang) -> String;
}

impl Phrase for Message {
    fn word(&self, lang: Lang) -> String {
        self.text(lang).to_owned()
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn word(&self, lang: Lang) -> String {
        (**self).word(lang)
    }
}

macro_rules! same_in_every_language {
    ($($kind:ty),*) => {
        $(impl Phrase for $kind {
            fn word(&self, _: Lang) -> String {
                printable(&self.to_string()).into_owned()
            }
        })*
    };
}

same_in_every_language!(str, String, char, Cell, Size, f64);
same_in_every_language!(u8, u16, u32, u64, u128, usize, i32, i64, isize);
same_in_every_language!(std::path::Display<'_>, std::io::Error);

/// Text that needs no translation, such as a label or a number.
pub fn verbatim(text: impl Phrase) -> Message {
    Message::build(|lang| text.word(lang))
}

/// A piece of the input in quotes, cut short if it is long.
pub fn quoted(text: impl AsRef<str>) -> Message {
    const LONGEST: usize = 40;
    let text = text.as_ref();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => super::common::in_quotes(format!("{}...", &text[..end])),
        None => super::common::in_quotes(text),
    }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Phrase>) -> Message {
    series(items, super::common::and)
}

/// "a, b or c".
pub fn any_of(items: impl IntoIterator<Item = impl Phrase>) -> Message {
    series(items, super::common::or)
}

fn series(
    items: impl IntoIterator<Item = impl Phrase>,
    conjoin: fn(Message, Message) -> Message,
) -> Message {
    let mut items: Vec<Message> = items.into_iter().map(verbatim).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    let comma = super::common::list_comma();
    let head = Message::build(|lang| {
        let words: Vec<&str> = items.iter().map(|item| item.text(lang)).collect();
        words.join(comma.text(lang))
    });
    conjoin(head, last)
}
