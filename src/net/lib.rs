//! A game of gomoku between two machines, with watchers, over an encrypted link.
//!
//! A [`Session`] hosts, joins or watches. It takes [`Request`]s and reports [`Event`]s. Here a
//! host plays the first stone, and its guest sees it:
//!
//! ```
//! # use gomoku_game::{Contest, Rules, Step};
//! # use gomoku_net::{Event, HostOptions, JoinOptions, Request, Session};
//! let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
//! let code = options.code.clone();
//! let host = Session::host(options, |event| println!("{event:?}"))?;
//! let address = host.invitation().unwrap().reach.address().unwrap().to_string();
//! host.send(Request::Step(Step::Place("j10".parse()?)));
//!
//! let (sender, events) = std::sync::mpsc::channel();
//! let guest = Session::join(JoinOptions::new(&address, code), move |it| drop(sender.send(it)))?;
//! let Event::Snapshot(seen) = events.recv()? else { panic!("the game comes first") };
//! assert_eq!(seen.contest.entries()[0].step, Step::Place("j10".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A session is one thread that serves all of its sockets and holds the game. The host decides
//! every request; a guest, playing or watching, keeps a replica that checks every step again.
//! The repository's `docs/reference/network-protocol.md` describes what they say to each other.
//!
//! With the `online` feature, a [`Room`] in the options takes the place of the address, and the
//! same protocol runs between networks.
//!
//! Errors and notices are values, for a program to put into its own words. In the examples,
//! `report` is a handler that sends each event to the receiver `events`.

mod address;
mod code;
mod error;
mod event;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod guest;
mod host;
mod invitation;
mod mailbox;
mod notice;
mod online;
mod report;
mod request;
mod session;
#[cfg(test)]
mod tests;
mod token_bucket;
mod wire;

pub use code::{Code, ParseCodeError};
pub use error::{LinkFault, NetError, Violation};
pub use event::{Event, Link, Offer, OpenOffer, Request, Snapshot};
pub use guest::JoinOptions;
pub use host::HostOptions;
pub use invitation::{Invitation, Reach};
pub use notice::{Notice, Origin, Rejection};
pub use online::{Relay, Room};
pub use request::Refusal;
pub use session::Session;
pub use wire::{Timeouts, message::Remark};
#[doc(hidden)]
pub use {
    notice::step_name, online::MOST_GUESSES, request::CHAT_CHARS,
    wire::version::NEWEST as PROTOCOL_VERSION,
};

/// A number from the system's secure generator.
fn random() -> u64 {
    getrandom::u64().expect("the system has a random number generator")
}
