//! What host and guest say to each other: one JSON object for each frame.
//!
//! Unknown fields and types are ignored, so that a later release can add some.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::transcript::{Millis, TimedStep, Transcript, Verdict, WireStep};
use crate::{Link, Offer, OpenOffer, error::LinkFault};
use gomoku_game::Seat;

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("messages are plain data")
}

pub(crate) fn decode<M: DeserializeOwned>(bytes: &[u8]) -> Result<M, LinkFault> {
    serde_json::from_slice(bytes).map_err(|_| LinkFault::Malformed)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToHost {
    Hello(Hello),
    Act(Act),
    Pong {
        nonce: u32,
    },
    Bye,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub name: String,
    /// Random, and the same for as long as the guest's program runs.
    pub ticket: u64,
    pub memory: Option<Memory>,
}

/// What a guest that reconnects knows from its last connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The run of the host's program that this is from.
    pub run: u32,
    /// How many lines of chat that run had sent.
    pub chat: u32,
    pub first: Side,
    /// Left out by watchers.
    pub game: Option<Box<Transcript>>,
}

/// A request from the guest, sent again on each connection until the host has counted it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Act {
    /// Counts from 1.
    pub number: u32,
    /// With `ply`, the position that the guest was looking at.
    pub epoch: u32,
    pub ply: usize,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Action {
    Step {
        step: WireStep,
    },
    Offer {
        offer: Offer,
    },
    Answer {
        id: u32,
        accept: bool,
    },
    Resign,
    Chat {
        text: String,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToGuest {
    /// The whole game: first on a connection, and whenever it changed other than by growing.
    Game {
        /// Random, and the same for as long as the host's program runs.
        run: u32,
        round: u32,
        /// Goes up with each undo and rematch.
        epoch: u32,
        /// Who has the first seat.
        first: Side,
        game: Box<Transcript>,
        state: State,
    },
    /// The steps since the last message, if any, and all else as it now stands.
    Update {
        steps: Vec<TimedStep>,
        clocks: Millis,
        verdict: Option<Verdict>,
        state: State,
    },
    Chat {
        number: u32,
        from: Side,
        text: String,
    },
    /// A watcher's line, numbered with the players'.
    Aside {
        number: u32,
        name: String,
        text: String,
    },
    Remark {
        remark: Remark,
    },
    Ping {
        nonce: u32,
    },
    Bye {
        reason: ByeReason,
        detail: String,
    },
    #[serde(other)]
    Unknown,
}

/// Everything in a snapshot except the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub host: String,
    pub guest: Option<String>,
    pub link: Link,
    pub offer: Option<WireOffer>,
    pub watchers: usize,
    /// The number of the last [`Act`] that was dealt with.
    pub done: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireOffer {
    pub id: u32,
    pub by: Side,
    pub offer: Offer,
}

/// A player, whichever seat this round gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Host,
    Guest,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// This side's seat when `first` has the first.
    pub fn seat(self, first: Self) -> Seat {
        if self == first { Seat::First } else { Seat::Second }
    }
}

impl State {
    pub fn names_by_seat(&self, first: Side) -> [Option<String>; 2] {
        let mut names = [Some(self.host.clone()), self.guest.clone()];
        names.rotate_left(Side::Host.seat(first).index());
        names
    }
}

impl WireOffer {
    pub fn by_seat(self, first: Side) -> OpenOffer {
        OpenOffer { by: self.by.seat(first), offer: self.offer }
    }
}

/// Something that a player should be told, as the snapshot does not show it.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Step};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Offer(Offer::Draw));
/// host.send(Request::Step(Step::Place("j10".parse()?)));
/// let void = Event::Notice(Notice::Remark(Remark::Void { offer: Offer::Draw }));
/// assert!(events.iter().any(|event| event == void));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Remark {
    /// The opponent accepted this player's offer.
    Accepted {
        /// What was offered.
        offer: Offer,
    },
    /// The opponent declined this player's offer.
    Declined {
        /// What was offered.
        offer: Offer,
    },
    /// The game moved on before an offer was answered.
    Void {
        /// What was offered.
        offer: Offer,
    },
    /// A step was meant for a position that is gone.
    Late,
    /// From a later release. It is never reported.
    #[doc(hidden)]
    #[serde(other)]
    Unknown,
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ByeReason {
    Quit,
    SeatTaken,
    Full,
    /// The detail says why.
    #[serde(other)]
    Dropped,
}
