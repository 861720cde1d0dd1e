//! The themes that are built in, and the kinds of stones.

use std::{fmt, str::FromStr};

use crate::text;

const FILES: [(&str, &str); 4] = [
    ("wood", include_str!("../../assets/themes/wood.toml")),
    ("slate", include_str!("../../assets/themes/slate.toml")),
    ("paper", include_str!("../../assets/themes/paper.toml")),
    ("terminal", include_str!("../../assets/themes/terminal.toml")),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThemeName(usize);

impl ThemeName {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn source(self) -> &'static str {
        FILES[self.0].1
    }
}

/// The name in flags and settings.
impl fmt::Display for ThemeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(FILES[self.0].0)
    }
}

impl FromStr for ThemeName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        text::by_name(Self::all(), name)
            .ok_or_else(|| format!("the themes are {}", FILES.map(|(name, _)| name).join(", ")))
    }
}

/// How a stone is written where the text board has only two cells for a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stones {
    /// The best that is known to work in the terminal.
    #[default]
    Auto,
    /// `●`
    Small,
    /// `⬤`
    Large,
    /// `⚫` and `⚪`
    Emoji,
}

impl Stones {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Small, Self::Large, Self::Emoji];
}

/// The name in the settings.
impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["auto", "small", "large", "emoji"][*self as usize])
    }
}

impl FromStr for Stones {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        text::by_name(Self::ALL, name).ok_or("the choices are auto, small, large and emoji")
    }
}
