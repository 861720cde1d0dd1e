//! Why a session cannot start, and why a connection ends.

use std::{io, net::SocketAddr};

use super::request::Refusal;
use gomoku_game::{OpeningError, ParsePointError, RulesError, StepError};

/// Why hosting or joining failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetError {
    BadAddress(String),
    NoSuchHost(String),
    PortBusy(u16),
    Listen(SocketAddr, io::ErrorKind),
    SameCodes,
    UnfitGame(Fault),
    Refused(String),
    Unreachable(String, io::ErrorKind),
    WrongCode,
    OtherVersion(u8),
    SeatTaken,
    Full,
    NotGomoku,
    /// With the host's own words.
    Dismissed(String),
    Link(Fault),
    System(io::ErrorKind),
}

impl From<Fault> for NetError {
    fn from(cause: Fault) -> Self {
        Self::Link(cause)
    }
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Closed,
    Silent,
    Stalled,
    Oversized(usize, usize),
    Foreign,
    Tampered,
    Malformed,
    Unexpected,
    Flood,
    OutOfTurn,
    /// The game has a pass, and its program has none.
    Outdated,
    Illegal(Violation),
}

/// What made a game or a step from the other end illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    Rules(RulesError),
    Opening(OpeningError),
    Point(ParsePointError),
    Step(StepError),
    Request(Refusal),
}

impl From<RulesError> for Violation {
    fn from(cause: RulesError) -> Self {
        Self::Rules(cause)
    }
}

impl From<OpeningError> for Violation {
    fn from(cause: OpeningError) -> Self {
        Self::Opening(cause)
    }
}

impl From<ParsePointError> for Violation {
    fn from(cause: ParsePointError) -> Self {
        Self::Point(cause)
    }
}

impl From<StepError> for Violation {
    fn from(cause: StepError) -> Self {
        Self::Step(cause)
    }
}

impl From<Refusal> for Violation {
    fn from(cause: Refusal) -> Self {
        Self::Request(cause)
    }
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
