//! What a session takes and what it reports.

use serde::{Deserialize, Serialize};

use super::{NetError, Notice};
use gomoku_game::{Contest, Seat, Step};

/// Something that a player wants to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Step(Step),
    Offer(Offer),
    /// Accepts or declines the opponent's offer.
    Answer(bool),
    Resign,
    Chat(String),
}

/// Something that takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Takes back the offerer's last step, and the opponent's since.
    Undo,
    Draw,
    /// A new game with the seats swapped.
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something has changed.
    Snapshot(Box<Snapshot>),
    /// A line from either player, this one included.
    Chat {
        from: String,
        text: String,
    },
    Notice(Notice),
    /// The session has ended.
    Failed(NetError),
}

/// All that there is to show of a game over the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The game, with its clocks as of now.
    pub contest: Contest,
    /// Counts from 0, and goes up whenever a new game begins.
    pub round: u32,
    /// This player's seat; `None` for a watcher.
    pub seat: Option<Seat>,
    /// By [`Seat::index`].
    pub names: [Option<String>; 2],
    pub link: Link,
    pub clocks_running: bool,
    /// The open offer, and who made it.
    pub offer: Option<(Seat, Offer)>,
    pub watchers: usize,
}

/// The state of the link between the players. A watcher who has lost the host sees that instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// No guest has come since the host started.
    Waiting,
    Connected,
    /// The other side quit on purpose, and may still come back.
    Left,
    #[serde(other)]
    Lost,
}
