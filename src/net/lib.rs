//! A game between two machines. `docs/reference/network-protocol.md` describes the protocol.
//!
//! A [`Session`] is one thread that serves all of its sockets and holds the game. The `host`
//! decides every request; a `guest`, playing or watching, keeps a replica that checks every
//! step again. Both speak through `wire`.

#![allow(missing_docs)]

mod address;
mod code;
pub mod error;
mod event;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod guest;
mod host;
mod invitation;
mod mailbox;
pub mod notice;
mod report;
mod request;
mod session;
#[cfg(test)]
mod tests;
mod token_bucket;
mod wire;

pub use code::{Code, ParseCodeError};
pub use error::NetError;
pub use event::{Event, Link, Offer, Request, Snapshot};
pub use guest::JoinOptions;
pub use host::HostOptions;
pub use invitation::Invitation;
pub use notice::{Notice, step_name};
pub use request::CHAT_CHARS;
pub use session::Session;
pub use wire::{Timeouts, version::NEWEST as PROTOCOL_VERSION};

/// A number from the system's secure generator.
fn random() -> u64 {
    getrandom::u64().expect("the system has a random number generator")
}
