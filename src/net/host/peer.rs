//! A connection that has proven a code: whether it is alive, and how much it may say.

use std::time::{Duration, Instant};

use mio::Token;

use crate::wire::{Channel, Hello, Role, ToGuest, ToHost};
use crate::{Origin, Timeouts, error::LinkFault, random, token_bucket::TokenBucket};

pub(super) enum PeerState {
    /// Has not said hello yet.
    New {
        since: Instant,
    },
    /// Wants the seat, whose holder has been pinged.
    Claiming {
        hello: Hello,
        since: Instant,
    },
    Seated,
    Watching {
        ticket: u64,
        name: String,
    },
}

/// What a peer has been sent so far.
#[derive(Default)]
pub(super) struct Sent {
    /// `None` until it has been sent the game.
    pub epoch: Option<u32>,
    pub steps: usize,
    /// Whether its rules and ours disagreed on the last position.
    pub disputed: bool,
    pub revision: u64,
    pub chat: u32,
}

#[derive(Clone, Copy)]
struct Ping {
    /// Random, so a peer that does not read cannot answer.
    nonce: u32,
    sent: Instant,
}

pub(super) struct Peer {
    pub token: Token,
    pub origin: Origin,
    pub role: Role,
    pub state: PeerState,
    pub sent: Sent,
    pub rate_limit: TokenBucket,
    /// When the last ping that it answered was sent.
    pub alive_at: Option<Instant>,
    pub channel: Channel,
    /// The one that it has yet to answer.
    ping: Option<Ping>,
}

impl Peer {
    pub fn new(token: Token, origin: Origin, role: Role, channel: Channel, now: Instant) -> Self {
        Self {
            token,
            origin,
            role,
            state: PeerState::New { since: now },
            sent: Sent::default(),
            rate_limit: TokenBucket::new(100, Duration::from_millis(100)),
            alive_at: None,
            channel,
            ping: None,
        }
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.state, PeerState::Watching { .. })
    }

    pub fn send(&mut self, message: &ToGuest) {
        self.channel.send(message);
    }

    pub fn receive(&mut self, now: Instant) -> Result<Option<ToHost>, LinkFault> {
        let Some(message) = self.channel.receive()? else { return Ok(None) };
        match self.ping {
            Some(Ping { nonce, sent }) if message == (ToHost::Pong { nonce }) => {
                self.ping = None;
                self.alive_at = Some(sent);
            }
            _ if !self.rate_limit.take(now) => return Err(LinkFault::Flood),
            _ => {}
        }
        Ok(Some(message))
    }

    pub fn is_pinged(&self) -> bool {
        self.ping.is_some()
    }

    /// Sends a ping, unless one is still unanswered.
    pub fn ping(&mut self, now: Instant) {
        if !self.is_pinged() {
            let nonce = random() as u32;
            self.ping = Some(Ping { nonce, sent: now });
            self.send(&ToGuest::Ping { nonce });
        }
    }

    /// Whether its hello, or its answer to a ping, is overdue.
    pub fn is_silent(&self, now: Instant, timeouts: Timeouts) -> bool {
        // A ping follows the last answer within a heartbeat, which is part of the silence.
        let limit = timeouts.silence.saturating_sub(timeouts.heartbeat);
        let owed_since = match self.state {
            PeerState::New { since } => Some(since),
            _ => self.ping.map(|ping| ping.sent),
        };
        owed_since.is_some_and(|since| since + limit <= now)
    }
}
