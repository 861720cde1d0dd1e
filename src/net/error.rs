//! Why a session cannot start, and why a connection ends.

use std::{io, net::SocketAddr};

use super::{request::Refusal, wire::VERSION};
use crate::game::{OpeningError, ParsePointError, RulesError, StepError};

/// Why hosting or joining failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NetError {
    #[error("\"{0}\" is not an address (such as my-laptop, 192.168.1.5:19019 or [::1]:19019)")]
    BadAddress(String),
    #[error("cannot find a host named {0}")]
    NoSuchHost(String),
    #[error("port {0} is already in use; choose another with --listen ADDR:PORT (0 picks one)")]
    PortBusy(u16),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::ErrorKind),
    #[error("the code to play and the code to watch must differ")]
    SameCodes,
    #[error("this game cannot be played over the network: {0}")]
    UnfitGame(Fault),
    #[error("connection refused: nobody is hosting a game at {0}")]
    Refused(String),
    #[error("cannot reach {0}: {1}")]
    Unreachable(String, io::ErrorKind),
    #[error("wrong code (join and watch each have their own)")]
    WrongCode,
    #[error(
        "the host speaks protocol version {0} and this program version {VERSION}; update the older one"
    )]
    OtherVersion(u8),
    #[error(
        "the seat is taken (if it is yours, use the same name; from a new address, wait a minute)"
    )]
    SeatTaken,
    #[error("the game has no room for another watcher")]
    Full,
    #[error("what answers at that address is not a gomoku host")]
    NotGomoku,
    /// With the host's own words.
    #[error("the host ended the connection: {0}")]
    Dismissed(String),
    #[error("the link to the host failed: {0}")]
    Link(#[from] Fault),
    #[error("cannot set up the network: {0}")]
    System(io::ErrorKind),
}

impl NetError {
    /// Whether the host is merely out of reach, as opposed to refusing or misbehaving.
    pub(super) fn is_outage(&self) -> bool {
        match self {
            Self::NoSuchHost(_) | Self::Refused(_) | Self::Unreachable(..) => true,
            Self::Link(fault) => fault.is_outage(),
            _ => false,
        }
    }
}

impl From<io::Error> for NetError {
    fn from(error: io::Error) -> Self {
        Self::System(error.kind())
    }
}

/// What was wrong with the other end of a connection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the connection was closed")]
    Closed,
    #[error("it did not answer in time")]
    Silent,
    #[error("it does not read what it is sent")]
    Stalled,
    #[error("it sent a frame of {0} bytes, over the limit of {1}")]
    Oversized(usize, usize),
    #[error("it does not speak the gomoku protocol")]
    Foreign,
    #[error("it sent data that was damaged or changed on the way")]
    Tampered,
    #[error("it sent a malformed message")]
    Malformed,
    #[error("it sent a message out of place")]
    Unexpected,
    #[error("it sent too many messages")]
    Flood,
    #[error("it moved out of turn")]
    OutOfTurn,
    #[error("it broke the rules: {0}")]
    Illegal(Violation),
}

/// What made a game or a step from the other end illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Violation {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Opening(#[from] OpeningError),
    #[error(transparent)]
    Point(#[from] ParsePointError),
    #[error(transparent)]
    Step(#[from] StepError),
    #[error(transparent)]
    Request(#[from] Refusal),
}

impl Fault {
    pub(super) fn illegal(cause: impl Into<Violation>) -> Self {
        Self::Illegal(cause.into())
    }

    /// Whether a bad network can explain it, so that the peer is not penalised.
    pub(super) fn is_outage(&self) -> bool {
        matches!(self, Self::Closed | Self::Silent)
    }
}
