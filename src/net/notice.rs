//! What a session tells its player that a snapshot does not show.

use std::net::IpAddr;

pub use super::request::Refusal;
pub use super::wire::message::Remark;
use super::{NetError, error::Fault, wire::WireStep};
use gomoku_game::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This player's own request was refused.
    Refused(Refusal),
    Remark(Remark),
    Restored(Vec<Step>),
    GameReplaced,
    DroppedGuest(String, Fault),
    DroppedWatcher(IpAddr, Fault),
    /// A connection that had proven a code, but had no place yet.
    DroppedNewcomer(IpAddr, Fault),
    TurnedAway(IpAddr, Rejection),
    /// A guest or watcher lost the host, and keeps trying.
    Reconnecting(NetError),
}

impl Notice {
    /// Whether it tells of a connection that failed, and so is out of date once one succeeds.
    pub fn is_about_link(&self) -> bool {
        !matches!(self, Self::Refused(_) | Self::Remark(_) | Self::Restored(_) | Self::GameReplaced)
    }
}

/// Why the host did not let a connection in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    WrongCode,
    OtherVersion,
    /// Its program does not know the game's opening.
    NewOpening,
    SeatTaken,
    Full,
    Fault(Fault),
}

impl From<Fault> for Rejection {
    fn from(cause: Fault) -> Self {
        Self::Fault(cause)
    }
}

/// A step as the protocol spells it.
pub fn step_name(step: Step) -> String {
    WireStep(step).into()
}
