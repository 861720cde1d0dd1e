//! What a session tells its player that a snapshot does not show.

use std::net::IpAddr;

pub(crate) use super::request::Refusal;
pub(crate) use super::wire::message::Remark;
use super::{NetError, error::Fault, wire::WireStep};
use crate::game::Step;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Notice {
    /// This player's own request was refused.
    #[error(transparent)]
    Refused(Refusal),
    #[error(transparent)]
    Remark(Remark),
    #[error("restored from the guest's copy of the game: {}", words(.0))]
    Restored(Vec<Step>),
    #[error("the host's game differs from the one shown here, and replaces it")]
    GameReplaced,
    #[error("dropped {0}: {1}")]
    DroppedGuest(String, Fault),
    #[error("dropped a watcher at {0}: {1}")]
    DroppedWatcher(IpAddr, Fault),
    /// A connection that had proven a code, but had no place yet.
    #[error("dropped {0}: {1}")]
    DroppedNewcomer(IpAddr, Fault),
    #[error("turned away {0}: {1}")]
    TurnedAway(IpAddr, Rejection),
    /// A guest or watcher lost the host, and keeps trying.
    #[error(transparent)]
    Reconnecting(NetError),
}

impl Notice {
    /// Whether it tells of a connection that failed, and so is out of date once one succeeds.
    pub fn is_about_link(&self) -> bool {
        !matches!(self, Self::Refused(_) | Self::Remark(_) | Self::Restored(_) | Self::GameReplaced)
    }
}

/// Why the host did not let a connection in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Rejection {
    #[error("it gave a wrong code")]
    WrongCode,
    #[error("it speaks another protocol version")]
    OtherVersion,
    #[error("the seat is taken")]
    SeatTaken,
    #[error("there is no room for another watcher")]
    Full,
    #[error(transparent)]
    Fault(#[from] Fault),
}

fn words(steps: &[Step]) -> String {
    steps.iter().map(|&step| String::from(WireStep(step))).collect::<Vec<_>>().join(" ")
}
