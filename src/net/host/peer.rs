//! A connection that has proven a code: whether it is alive, and how much it may say.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::door::Admitted;
use crate::net::wire::{Channel, HEARTBEAT, Hello, Role, SILENCE, ToGuest, ToHost};
use crate::net::{error::Fault, random, ration::Ration};

/// How long an answer may take. A ping follows the last answer within a heartbeat.
const PATIENCE: Duration = SILENCE.saturating_sub(HEARTBEAT);

pub(super) enum Standing {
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
    },
}

/// How much of the host's knowledge a peer has been sent.
#[derive(Default)]
pub(super) struct Sent {
    /// The epoch, and the number of steps.
    pub position: Option<(u32, usize)>,
    pub revision: u64,
    pub chat: u32,
}

pub(super) struct Peer {
    pub ip: IpAddr,
    pub role: Role,
    pub standing: Standing,
    pub sent: Sent,
    pub allowance: Ration,
    /// When the last ping that it answered was sent.
    pub alive_at: Option<Instant>,
    channel: Channel,
    /// The nonce is random, so a peer that does not read cannot answer.
    ping: Option<(u32, Instant)>,
}

impl Peer {
    pub fn new(Admitted { ip, role, channel, .. }: Admitted, now: Instant) -> Self {
        Self {
            ip,
            role,
            standing: Standing::New { since: now },
            sent: Sent::default(),
            allowance: Ration::new(100, Duration::from_millis(100)),
            alive_at: None,
            channel,
            ping: None,
        }
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.standing, Standing::Watching { .. })
    }

    pub fn send(&mut self, message: &ToGuest) {
        self.channel.send(message);
    }

    pub fn receive(&mut self, now: Instant) -> Result<Option<ToHost>, Fault> {
        let Some(message) = self.channel.receive()? else { return Ok(None) };
        match self.ping {
            Some((nonce, sent)) if message == (ToHost::Pong { nonce }) => {
                self.ping = None;
                self.alive_at = Some(sent);
            }
            _ if !self.allowance.take(now) => return Err(Fault::Flood),
            _ => {}
        }
        Ok(Some(message))
    }

    pub fn is_pinged(&self) -> bool {
        self.ping.is_some()
    }

    /// Asks for a sign of life, unless one is owed already.
    pub fn ping(&mut self, now: Instant) {
        if !self.is_pinged() {
            let nonce = random() as u32;
            self.ping = Some((nonce, now));
            self.send(&ToGuest::Ping { nonce });
        }
    }

    /// Whether it has owed a hello or an answer for too long.
    pub fn is_silent(&self, now: Instant) -> bool {
        let owed_since = match self.standing {
            Standing::New { since } => Some(since),
            _ => self.ping.map(|(_, sent)| sent),
        };
        owed_since.is_some_and(|since| since + PATIENCE <= now)
    }
}
