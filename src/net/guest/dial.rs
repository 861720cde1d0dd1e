//! One attempt to reach the host, up to an encrypted channel.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::{thread, time::Duration};

use mio::{Registry, Token};

use crate::mailbox::{Sender, SessionMessage};
use crate::wire::version::{NEWEST, OLDEST, WITHOUT_RENJU};
use crate::wire::{Channel, LARGE_FRAME, Reply, SMALL_FRAME, SentGreeting, SentProof, Socket};
use crate::{NetError, address::Address, error::LinkFault};

/// How many times, a second apart, the host may say to wait.
const MAX_WAITS: u32 = 60;

/// Looks the host up and connects, on a thread of its own as both block. The thread is not
/// joined, so a session can end without waiting for it.
pub(super) fn dial(address: Address, timeout: Duration, sender: Sender) -> io::Result<()> {
    let dial = move || sender.send(SessionMessage::Dialled(connect(&address, timeout)));
    thread::Builder::new().name("dial".into()).spawn(dial).map(drop)
}

fn connect(address: &Address, timeout: Duration) -> Result<TcpStream, NetError> {
    let mut failures = Vec::new();
    for candidate in address.resolve()? {
        match TcpStream::connect_timeout(&candidate, timeout) {
            Ok(stream) => return Ok(stream),
            Err(error) => failures.push(error.kind()),
        }
    }
    Err(match failures.first() {
        Some(&kind) if !failures.contains(&ErrorKind::ConnectionRefused) => {
            NetError::Unreachable(address.to_string(), kind)
        }
        _ => NetError::Refused(address.to_string()),
    })
}

enum Stage {
    Greeted(Box<SentGreeting>),
    /// With the version that the host picked.
    Proved(Box<SentProof>, u8),
}

/// A handshake under way.
pub(crate) struct Handshake {
    socket: Socket,
    stage: Stage,
    waits: u32,
}

pub(crate) enum Progress {
    Pending { handshake: Box<Handshake>, host_spoke: bool },
    Open(Box<Channel>),
}

impl Handshake {
    pub fn new(stream: TcpStream, registry: &Registry, sent: SentGreeting) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let mut socket = Socket::new(mio::net::TcpStream::from_std(stream), registry, Token(0))?;
        socket.send(sent.greeting());
        Ok(Self { socket, stage: Stage::Greeted(Box::new(sent)), waits: 0 })
    }

    /// Answers all that the host has sent.
    pub fn advance(mut self) -> Result<Progress, NetError> {
        let explain = |fault| match fault {
            LinkFault::Foreign | LinkFault::Oversized { .. } => NetError::NotGomoku,
            fault => NetError::Link(fault),
        };
        let mut host_spoke = false;
        while let Some(frame) = self.socket.receive(SMALL_FRAME).map_err(explain)? {
            host_spoke = true;
            self.stage = match (Reply::read(&frame).map_err(explain)?, self.stage) {
                (Reply::Wait, stage) if self.waits < MAX_WAITS => {
                    self.waits += 1;
                    stage
                }
                (Reply::Wait, _) => return Err(LinkFault::Silent.into()),
                (Reply::Challenge(picked, share), Stage::Greeted(sent))
                    if (WITHOUT_RENJU..=NEWEST).contains(&picked) =>
                {
                    let (proving, proof) = sent.prove(picked, share).map_err(explain)?;
                    self.socket.send(&proof);
                    Stage::Proved(Box::new(proving), picked)
                }
                (Reply::OtherVersion(..OLDEST), Stage::Greeted(_)) => {
                    return Err(NetError::OutdatedHost);
                }
                (Reply::OtherVersion(its) | Reply::Challenge(its, _), Stage::Greeted(_)) => {
                    return Err(NetError::OtherVersion(its));
                }
                (Reply::WrongCode, Stage::Proved(..)) => return Err(NetError::WrongCode),
                (Reply::Locked, Stage::Proved(..)) => return Err(NetError::Locked),
                (Reply::Accept(acceptance), Stage::Proved(proving, version)) => {
                    let keys = proving.finish(acceptance)?;
                    let channel = Channel::new(self.socket, keys, LARGE_FRAME, version);
                    return Ok(Progress::Open(Box::new(channel)));
                }
                _ => return Err(LinkFault::Unexpected.into()),
            };
        }
        Ok(Progress::Pending { handshake: Box::new(self), host_spoke })
    }
}
