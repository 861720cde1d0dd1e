//! How strongly the computer plays.

use std::time::Duration;
use std::{fmt, str::FromStr};

use super::Limits;
use gomoku_text as text;

/// From 0, which can miss a win in one, to 10, which is full strength.
///
/// ```
/// # use gomoku_engine::Level;
/// assert_eq!("4".parse(), Ok(Level::DEFAULT));
/// assert!(Level::MIN < Level::MAX);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// What holds a level back.
pub(super) struct Skill {
    pub limits: Limits,
    /// Evaluations are off by up to this much.
    pub noise: u16,
    /// Sees no chain of fours beyond its depth.
    pub short_sighted: bool,
    /// On a large board, how often it overlooks a row that is hard to see, in percent.
    pub oversights: u8,
    /// On a small board, how often it moves without thinking ahead, in percent.
    pub lapses: u8,
    /// How often it misses a win in one, and how often a block, in percent.
    pub blunders: u8,
    /// Knows the built-in book of renju's openings.
    pub has_book: bool,
}

impl Level {
    /// Level 0, for a first game.
    pub const MIN: Self = Self(0);
    /// Level 4.
    pub const DEFAULT: Self = Self(4);
    /// Level 10, which thinks for two seconds a move, or by its clock, on several threads.
    pub const MAX: Self = Self(10);

    /// The level of this number; `None` above 10.
    ///
    /// ```
    /// # use gomoku_engine::Level;
    /// assert_eq!(Level::new(10), Some(Level::MAX));
    /// assert_eq!(Level::new(11), None);
    /// ```
    pub fn new(level: u8) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&level).then_some(Self(level))
    }

    /// The level's number.
    ///
    /// ```
    /// # use gomoku_engine::Level;
    /// assert_eq!(Level::MAX.get(), 10);
    /// ```
    pub fn get(self) -> u8 {
        self.0
    }

    /// Whether the level ever looks further ahead than a win in one.
    pub(super) fn searches(self) -> bool {
        self.0 > 1
    }

    pub(super) fn skill(self) -> Skill {
        let glance = |depth| Limits::new().depth(depth).nodes(2000);
        let nodes = |nodes| Limits::new().nodes(nodes);
        let (limits, noise, oversights, lapses) = match self.0 {
            ..=1 => (glance(1), 500, 0, 100),
            2 => (glance(1), 700, 90, 90),
            3 => (glance(1), 300, 40, 79),
            4 => (glance(2), 200, 15, 68),
            5 => (glance(3), 120, 0, 52),
            6 => (nodes(1200), 60, 0, 38),
            7 => (nodes(6000), 30, 0, 26),
            8 => (nodes(30_000), 15, 0, 15),
            9 => (nodes(200_000), 8, 0, 6),
            _ => (Limits::new().time(Duration::from_secs(2)), 4, 0, 0),
        };
        let blunders = if self.0 == 0 { 31 } else { 0 };
        Skill {
            limits,
            noise,
            short_sighted: self.0 <= 5,
            oversights,
            lapses,
            blunders,
            has_book: self.0 >= 8,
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

/// Text that does not name a level.
///
/// ```
/// # use gomoku_engine::Level;
/// let error = "11".parse::<Level>().unwrap_err();
/// assert!(error.to_string().contains("0 to 10"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level (0 to 10)")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(level: &str) -> Result<Self, Self::Err> {
        let parsed = level.trim().parse().ok().and_then(Self::new);
        parsed.ok_or_else(|| ParseLevelError(text::excerpt(level)))
    }
}
