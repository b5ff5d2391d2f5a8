//! The three classic boards.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::catalogue::{any_of, common, mines as say, quoted};
use crate::{Error, ErrorCode, Message, Result, Size};

/// A classic size and number of mines.
///
/// ```
/// use gridwise::mines::Preset;
///
/// let expert: Preset = "expert".parse()?;
/// assert_eq!((expert.size().to_string(), expert.mines()), ("16x30".into(), 99));
/// # Ok::<(), gridwise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 16x30 with 99 mines.
    Expert,
}

impl Preset {
    /// Every preset, the easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Intermediate, Self::Expert];

    /// Rows by columns.
    pub const fn size(self) -> Size {
        match self {
            Self::Beginner => Size::new(9, 9),
            Self::Intermediate => Size::new(16, 16),
            Self::Expert => Size::new(16, 30),
        }
    }

    /// The total number of mines.
    pub const fn mines(self) -> usize {
        match self {
            Self::Beginner => 10,
            Self::Intermediate => 40,
            Self::Expert => 99,
        }
    }

    /// The name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    /// The name for people.
    pub fn describe(self) -> Message {
        match self {
            Self::Beginner => say::beginner(),
            Self::Intermediate => say::intermediate(),
            Self::Expert => say::expert(),
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut presets = Self::ALL.iter().copied();
        presets
            .find(|preset| preset.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| {
                let names = any_of(Self::ALL.iter().map(|preset| quoted(preset.name())));
                let message = common::found_expected(quoted(text), names);
                Error::new(ErrorCode::UnknownName, message)
            })
    }
}
