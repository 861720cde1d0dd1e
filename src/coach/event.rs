//! What a player does that is remembered. The names here are those of the progress file.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameResult, Puzzle, Rating, Subject, Theme};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    /// The first releases kept none.
    pub date: Option<Date>,
    pub event: Event,
}

/// Each `id` is a [`position_id`](super::position_id).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    /// With the puzzle rating after it, if it was rated.
    Puzzle {
        id: String,
        game: Subject,
        result: Try,
        rating: Option<u32>,
    },
    /// The day's puzzle was solved.
    Daily {
        id: String,
    },
    /// A puzzle from a file.
    Problem {
        id: String,
        result: Try,
    },
    /// A move of a repertoire, by the position after it. A decision has its spelling after that.
    Prepared {
        id: String,
        result: Try,
    },
    /// A drill of the course was solved.
    Drill {
        id: String,
    },
    /// What a game against the computer counts for from now on. Its save has the seed too.
    Stakes {
        seed: u64,
        stakes: Stakes,
    },
    Game(Played),
    /// A mistake in a game, of the kind that these puzzles train.
    Mistake {
        id: String,
        game: Subject,
        theme: Theme,
    },
    /// A win that was missed, which becomes a puzzle.
    #[serde(skip)]
    Missed(Box<Puzzle>),
}

/// How a try at a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Try {
    Solved,
    /// A hint showed the point.
    Hinted,
    Failed,
}

/// What a game against the computer counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stakes {
    Rated,
    /// A win beats the level, but the rating does not apply to this game.
    Unrated,
    /// The person had a hint or an undo, or began from given stones.
    Helped,
    Guided,
}

/// A finished game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub game: Subject,
    pub level: u8,
    pub result: GameResult,
    pub stakes: Stakes,
    /// After the game, if it was rated.
    pub rating: Option<Rating>,
}

impl Played {
    pub fn beats_level(&self) -> bool {
        self.result == GameResult::Win && matches!(self.stakes, Stakes::Rated | Stakes::Unrated)
    }
}
