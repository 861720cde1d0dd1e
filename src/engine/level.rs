//! How strongly the computer plays.

use std::time::Duration;
use std::{fmt, str::FromStr};

use super::Limits;
use crate::text;

/// From 1, which sees only a win in one, to 10, which is full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

/// What holds a level back.
pub(super) struct Skill {
    pub limits: Limits,
    /// Evaluations are off by up to this much.
    pub noise: u16,
    /// Sees no chain of fours beyond its depth.
    pub short_sighted: bool,
    /// In how many moves of a hundred it overlooks one of the other side's last stones.
    pub oversights: u8,
}

impl Level {
    pub const MIN: Self = Self(1);
    pub const DEFAULT: Self = Self(4);
    pub const MAX: Self = Self(10);

    pub fn new(level: u8) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&level).then_some(Self(level))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub(super) fn skill(self) -> Skill {
        let glance = |depth, noise, oversights| {
            let limits = Limits::new().depth(depth).nodes(2000);
            Skill { limits, noise, short_sighted: true, oversights }
        };
        let search = |limits, noise| Skill { limits, noise, short_sighted: false, oversights: 0 };
        match self.0 {
            ..=2 => glance(1, 500, 50),
            3 => glance(1, 300, 22),
            4 => glance(2, 200, 8),
            5 => glance(3, 120, 0),
            6 => search(Limits::new().nodes(1200), 60),
            7 => search(Limits::new().nodes(6000), 30),
            8 => search(Limits::new().nodes(30_000), 15),
            9 => search(Limits::new().nodes(200_000), 8),
            _ => search(Limits::new().time(Duration::from_secs(2)), 4),
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level (1 to 10)")]
pub(crate) struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(level: &str) -> Result<Self, Self::Err> {
        let parsed = level.trim().parse().ok().and_then(Self::new);
        parsed.ok_or_else(|| ParseLevelError(text::excerpt(level)))
    }
}
