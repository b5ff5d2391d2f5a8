//! Text for people, in every language that gridwise speaks.

use std::fmt;

/// A language for messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// The language of a locale such as `zh_CN.UTF-8` or `en-GB`; English if it is not spoken.
    pub fn of_locale(locale: &str) -> Self {
        match locale.get(..2) {
            Some(code) if code.eq_ignore_ascii_case("zh") => Self::Zh,
            _ => Self::En,
        }
    }
}

/// A sentence or phrase in every [`Lang`]. It displays in English.
///
/// The wording may improve between releases, so programs should read the data beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    en: Box<str>,
    zh: Box<str>,
}

impl Message {
    /// Words something once for each language.
    pub(crate) fn build(word: impl Fn(Lang) -> String) -> Self {
        Self {
            en: word(Lang::En).into(),
            zh: word(Lang::Zh).into(),
        }
    }

    /// The wording in `lang`.
    pub fn text(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Zh => &self.zh,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}
