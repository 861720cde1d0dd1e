//! What a save holds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::Contest;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person {
        name: Option<String>,
    },
    Computer {
        level: u8,
    },
    /// An outside engine, by name only: a file never decides what program is run.
    Engine {
        name: String,
    },
    Remote {
        name: String,
    },
}

/// What hosting the same game again takes. Its codes are secret, so it is kept beside the SGF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hosting {
    pub listen: String,
    pub code: String,
    pub watch_code: String,
}

/// A game as it can be continued. Clocks are kept to the millisecond.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub contest: Contest,
    /// By [`Seat::index`](crate::game::Seat::index).
    pub players: [Player; 2],
    pub seed: Option<u64>,
    pub hosting: Option<Hosting>,
}

impl SavedGame {
    /// Whether any step was taken, even if it was undone since.
    pub(super) fn has_begun(&self) -> bool {
        !self.contest.entries().is_empty() || !self.contest.undone().is_empty()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person { name: None } => f.pad("Player"),
            Self::Computer { level } => f.pad(&format!("Computer level {level}")),
            Self::Person { name: Some(name) } | Self::Engine { name } | Self::Remote { name } => {
                f.pad(name)
            }
        }
    }
}
