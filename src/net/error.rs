//! Why a session cannot start, and why a connection ends.

use std::{io, net::SocketAddr};

use super::Relay;
use super::request::Refusal;
use gomoku_game::{OpeningError, ParsePointError, RulesError, StepError};

/// Why hosting or joining failed.
///
/// ```
/// # use gomoku_net::*;
/// let options = JoinOptions::new("not an address", Code::random());
/// assert!(matches!(Session::join(options, drop), Err(NetError::BadAddress(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum NetError {
    /// This text is not `HOST[:PORT]`.
    BadAddress(String),
    /// This name has no address.
    NoSuchHost(String),
    /// Another program listens on this port.
    PortBusy(u16),
    /// This address cannot be listened on.
    Listen(SocketAddr, io::ErrorKind),
    /// The code to watch is also the code to play.
    SameCodes,
    /// A guest would refuse the game that was to be hosted.
    UnfitGame(LinkFault),
    /// Nobody listens at this address.
    Refused(String),
    /// This address cannot be reached.
    Unreachable(String, io::ErrorKind),
    /// The code of an online game has another number of digits.
    BadOnlineCode {
        /// Those that were given.
        digits: usize,
        /// Those of a code.
        due: usize,
    },
    /// This text is not a relay's URL.
    BadRelay(String),
    /// This build lacks the `online` feature.
    NotBuiltIn,
    /// The system did not allow going online, for this reason.
    Offline(String),
    /// The relay does not answer.
    NoRelay(Relay),
    /// Nobody hosts in this room.
    NoSuchGame(Relay),
    /// The host has had too many wrong codes, and lets no newcomer in.
    Locked,
    /// Whoever answers in the room has failed too often to prove the code.
    Impostor,
    /// The host has another code for this role.
    WrongCode,
    /// The host's program is too old, and must be updated.
    OutdatedHost,
    /// The host speaks only this later version of the protocol.
    OtherVersion(u8),
    /// The guest's seat is someone else's.
    SeatTaken,
    /// There is no room for another watcher.
    Full,
    /// What answers is not a host.
    NotGomoku,
    /// The host ended the connection, with these words.
    Dismissed(String),
    /// The link failed, or the host misbehaved.
    Link(#[from] LinkFault),
    /// The system refused a socket or a thread.
    System(io::ErrorKind),
}

impl NetError {
    /// Whether the host is merely out of reach, as opposed to refusing or misbehaving.
    pub(super) fn is_outage(&self) -> bool {
        match self {
            Self::NoSuchHost(_)
            | Self::Refused(_)
            | Self::Unreachable(..)
            | Self::NoRelay(_)
            | Self::NoSuchGame(_) => true,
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
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # use std::{io::Write, net::TcpStream};
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// TcpStream::connect(host.invitation().unwrap().reach.address().unwrap())?.write_all(b"\0\x02hi")?;
/// let stranger = Notice::TurnedAway(Origin::Address([127, 0, 0, 1].into()), Rejection::Fault(LinkFault::Foreign));
/// assert!(events.iter().any(|event| event == Event::Notice(stranger.clone())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum LinkFault {
    /// It closed the connection.
    Closed,
    /// It did not answer in time.
    Silent,
    /// It does not read what it is sent.
    Stalled,
    /// It sent a frame that is too long.
    Oversized {
        /// The frame's bytes.
        size: usize,
        /// The limit.
        most: usize,
    },
    /// It does not speak this protocol.
    Foreign,
    /// What it sent was changed on the way.
    Tampered,
    /// It sent a message that cannot be read.
    Malformed,
    /// It sent a message out of place.
    Unexpected,
    /// It sent too many messages.
    Flood,
    /// It moved out of turn.
    OutOfTurn,
    /// It broke the rules.
    Illegal(Violation),
}

/// What made a game or a step from the other end illegal.
///
/// ```
/// # use gomoku_net::*;
/// # use gomoku_game::StepError;
/// let fault = LinkFault::Illegal(StepError::PassTooEarly.into());
/// assert!(matches!(fault, LinkFault::Illegal(Violation::Step(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Violation {
    /// There is no such board or rule.
    Rules(#[from] RulesError),
    /// The opening is unknown, or does not fit the rules.
    Opening(#[from] OpeningError),
    /// A set-up stone has no point.
    Point(#[from] ParsePointError),
    /// The host sent a step that cannot be taken.
    Step(#[from] StepError),
    /// The guest asked for a step that cannot be taken.
    Request(#[from] Refusal),
}

impl LinkFault {
    pub(super) fn illegal(cause: impl Into<Violation>) -> Self {
        Self::Illegal(cause.into())
    }

    /// Whether a bad network can explain it, so that the peer is not penalised.
    pub(super) fn is_outage(&self) -> bool {
        matches!(self, Self::Closed | Self::Silent)
    }
}
