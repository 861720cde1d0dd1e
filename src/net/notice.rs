//! What a session tells its player that a snapshot does not show.

use std::net::IpAddr;

use super::wire::WireStep;
use super::{LinkFault, NetError, Refusal, Remark};
use gomoku_game::Step;

/// Something to tell the player.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Answer(true));
/// assert!(events.iter().any(|event| event == Event::Notice(Notice::Refused(Refusal::NoOffer))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This player's own request was refused.
    Refused(Refusal),
    /// What became of an offer or a step.
    Remark(Remark),
    /// A resumed host took these steps from the guest's copy of the game.
    Restored(Vec<Step>),
    /// The host's game differs from the one that was shown here, and replaces it.
    GameReplaced,
    /// The other side's program has older rules of renju, by which this position is a draw.
    OlderRules,
    /// The host dropped the guest of this name.
    DroppedGuest(String, LinkFault),
    /// The host dropped a watcher.
    DroppedWatcher(Origin, LinkFault),
    /// The host dropped a connection that had proven a code, but had no place yet.
    DroppedNewcomer(Origin, LinkFault),
    /// The host did not let a connection in.
    TurnedAway(Origin, Rejection),
    /// Somebody online gave a wrong code. So many more are taken, and then no newcomer is let in.
    WrongGuess(u32),
    /// A guest or watcher lost the host, and keeps trying.
    Reconnecting(NetError),
}

impl Notice {
    /// Whether it tells of a connection that failed, and so is out of date once one succeeds.
    #[doc(hidden)]
    pub fn is_about_link(&self) -> bool {
        !matches!(
            self,
            Self::Refused(_)
                | Self::Remark(_)
                | Self::Restored(_)
                | Self::GameReplaced
                | Self::OlderRules
        )
    }
}

/// Where a connection comes from.
///
/// ```
/// # use gomoku_net::*;
/// let neighbour = Origin::Address([192, 168, 1, 5].into());
/// assert!(!matches!(neighbour, Origin::Online(_)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// It was made directly, from this address.
    Address(IpAddr),
    /// It came through a relay, from the program that has this key for as long as it runs.
    Online([u8; 32]),
}

/// Why the host did not let a connection in.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// let address = host.invitation().unwrap().reach.address().unwrap();
/// let guesser = Session::join(JoinOptions::new(&address.to_string(), "a guess".parse()?), drop)?;
/// let wrong = Event::Notice(Notice::TurnedAway(Origin::Address(address.ip()), Rejection::WrongCode));
/// assert!(events.iter().any(|event| event == wrong));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Rejection {
    /// It does not have the code.
    WrongCode,
    /// Too many others have guessed.
    Locked,
    /// Its program is too old, and must be updated.
    Outdated,
    /// It speaks only later versions of the protocol.
    OtherVersion,
    /// The guest's seat is someone else's.
    SeatTaken,
    /// There is no room for another watcher.
    Full,
    /// It failed or misbehaved in the handshake.
    Fault(#[from] LinkFault),
}

/// A step as the protocol spells it.
pub fn step_name(step: Step) -> String {
    WireStep(step).into()
}
