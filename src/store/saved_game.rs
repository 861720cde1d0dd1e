//! What a save holds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Contest, TakenStep};

/// Who sits in a seat. The names are those of `games --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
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

impl Player {
    pub fn is_remote(&self) -> bool {
        matches!(self, Self::Remote { .. })
    }
}

/// What is needed to host the same game again. Its codes are secret, so it is kept beside the SGF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hosting {
    #[serde(flatten)]
    pub place: HostedAt,
    pub code: String,
    pub watch_code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum HostedAt {
    Address { listen: String },
    Online { room: u32, relay: String },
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
    pub fn has_begun(&self) -> bool {
        !self.contest.entries().is_empty() || !self.contest.undone().is_empty()
    }

    /// Whether this game over the network may take the file of an earlier save.
    ///
    /// A hosted game replaces a hosted one without a move. The protocol gives a game no id, so a
    /// guest knows its own earlier save by the players, the terms and the steps.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let (new, old) = (&self.contest, &earlier.contest);
        if self.hosting.is_some() || earlier.hosting.is_some() {
            let is_empty = !earlier.has_begun() && old.outcome().is_none();
            return self.hosting.is_some() && earlier.hosting.is_some() && is_empty;
        }
        let pairs = new.entries().iter().zip(old.entries());
        let shared = pairs.take_while(|(new, old)| new.step == old.step).count();
        let only_in_old = &old.entries()[shared..];
        let is_own = |entry: &TakenStep| !self.players[entry.seat.index()].is_remote();
        let has_same_steps = match old.outcome() {
            Some(_) => {
                only_in_old.is_empty()
                    && shared == new.entries().len()
                    && new.outcome() == old.outcome()
            }
            // The guest's last turn may never have reached the host.
            None => only_in_old.is_empty() || (shared > 0 && only_in_old.iter().all(is_own)),
        };
        has_same_steps
            && self.players == earlier.players
            && (new.terms(), new.game().start()) == (old.terms(), old.game().start())
    }
}

/// Files name the computer in English, with its level after this.
const COMPUTER: &str = "Computer level ";

impl Player {
    /// The level, if `name` is what files call the computer.
    pub fn level_in_name(name: &str) -> Option<u8> {
        name.strip_prefix(COMPUTER)?.parse().ok()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person { name: None } => f.pad("Player"),
            Self::Computer { level } => f.pad(&format!("{COMPUTER}{level}")),
            Self::Person { name: Some(name) } | Self::Engine { name } | Self::Remote { name } => {
                f.pad(name)
            }
        }
    }
}
