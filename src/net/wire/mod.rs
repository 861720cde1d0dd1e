//! The protocol, bottom up: frames, the handshake, the encrypted channel, and its messages.

mod channel;
pub(super) mod frame;
mod handshake;
pub(super) mod message;
mod socket;
mod transcript;
pub(super) mod version;

use std::time::Duration;

pub(super) use channel::Channel;
pub(super) use handshake::{Challenged, Greeting, Reply, Role, SentGreeting, SentProof};
pub(super) use message::{
    Act, Action, ByeReason, Hello, Memory, Remark, Side, State, ToGuest, ToHost, WireOffer,
};
pub(super) use socket::Socket;
pub(super) use transcript::{Transcript, Verdict, WireStep};
pub(super) use transcript::{begin_alike, from_millis, steps, steps_from, to_millis};

/// The most bytes in a frame before the code is proven.
pub(super) const SMALL_FRAME: usize = 1024;
/// The most bytes in a watcher's frame. The longest line of chat fits into one.
pub(super) const WATCHER_FRAME: usize = 2048;
/// The most bytes in any frame. The longest game fits into one.
pub(super) const LARGE_FRAME: usize = 32 * 1024;

/// How long each side waits for the other. The default is the protocol's.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # use std::time::Duration;
/// let timeouts = Timeouts { silence: Duration::from_secs(10), ..Timeouts::default() };
/// let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
/// let host = Session::host(HostOptions { timeouts, ..options }, drop)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// How often the host pings.
    pub heartbeat: Duration,
    /// The silence after which a link counts as lost.
    pub silence: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self { heartbeat: Duration::from_secs(1), silence: Duration::from_secs(4) }
    }
}
