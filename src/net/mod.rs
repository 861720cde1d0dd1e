//! A game between two machines. `docs/network.md` describes the protocol.
//!
//! A [`Session`] is one thread that serves all of its sockets and holds the game. The `host`
//! rules on every request; a `guest`, playing or watching, keeps a replica that checks every
//! step again. Both speak through `wire`.

mod address;
mod code;
mod error;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod guest;
mod host;
mod invitation;
mod mailbox;
mod play;
mod ration;
mod report;
mod session;
mod table;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use code::Code;
pub(crate) use error::NetError;
pub(crate) use guest::JoinOptions;
pub(crate) use host::HostOptions;
pub(crate) use invitation::Invitation;
pub(crate) use session::Session;
pub(crate) use table::{Event, Link, Offer, Request, Table};

/// A number from the system's secure generator.
fn random() -> u64 {
    getrandom::u64().expect("the system has a random number generator")
}
