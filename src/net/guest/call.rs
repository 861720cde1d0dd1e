//! One attempt to reach the host, up to an encrypted channel.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::thread;

use mio::{Registry, Token};

use crate::net::mailbox::{Letter, Sender};
use crate::net::wire::{
    Channel, Knock, LARGE_FRAME, Proving, Reply, Role, SILENCE, SMALL_FRAME, Socket, VERSION,
};
use crate::net::{Code, NetError, address::Address, error::Fault};

/// How many times, a second apart, the host may say to wait.
const MAX_WAITS: u32 = 60;

/// Looks the host up and connects, on a thread of its own as both block. Nobody waits for that
/// thread: a session that ends first never reads its letter.
pub(super) fn dial(address: Address, sender: Sender) -> io::Result<()> {
    let dial = move || sender.send(Letter::Dialled(connect(&address)));
    thread::Builder::new().name("dial".into()).spawn(dial).map(drop)
}

fn connect(address: &Address) -> Result<TcpStream, NetError> {
    let mut failures = Vec::new();
    for candidate in address.resolve()? {
        match TcpStream::connect_timeout(&candidate, SILENCE) {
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
    Knocked(Box<Knock>),
    Proving(Box<Proving>),
}

/// A handshake under way.
pub(in crate::net) struct Call {
    socket: Socket,
    stage: Stage,
    waits: u32,
}

pub(in crate::net) enum Progress {
    /// With whether the host said anything.
    Pending(Box<Call>, bool),
    Open(Box<Channel>),
}

impl Call {
    pub fn new(
        stream: TcpStream,
        registry: &Registry,
        code: &Code,
        role: Role,
    ) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let mut socket = Socket::new(mio::net::TcpStream::from_std(stream), registry, Token(0))?;
        let knock = Knock::new(code, role);
        socket.send(knock.greeting());
        Ok(Self { socket, stage: Stage::Knocked(Box::new(knock)), waits: 0 })
    }

    /// Answers all that the host has sent.
    pub fn advance(mut self) -> Result<Progress, NetError> {
        let explain = |fault| match fault {
            Fault::Foreign | Fault::Oversized(..) => NetError::NotGomoku,
            fault => NetError::Link(fault),
        };
        let mut heard = false;
        while let Some(frame) = self.socket.receive(SMALL_FRAME).map_err(explain)? {
            heard = true;
            self.stage = match (Reply::read(&frame).map_err(explain)?, self.stage) {
                (Reply::Wait, stage) if self.waits < MAX_WAITS => {
                    self.waits += 1;
                    stage
                }
                (Reply::Wait, _) => return Err(Fault::Silent.into()),
                (Reply::Challenge(VERSION, share), Stage::Knocked(knock)) => {
                    let (proving, proof) = knock.prove(share).map_err(explain)?;
                    self.socket.send(&proof);
                    Stage::Proving(Box::new(proving))
                }
                (
                    Reply::OtherVersion(version) | Reply::Challenge(version, _),
                    Stage::Knocked(_),
                ) => {
                    return Err(NetError::OtherVersion(version));
                }
                (Reply::WrongCode, Stage::Proving(_)) => return Err(NetError::WrongCode),
                (Reply::Accept(acceptance), Stage::Proving(proving)) => {
                    let keys = proving.finish(acceptance)?;
                    return Ok(Progress::Open(Box::new(Channel::new(
                        self.socket,
                        keys,
                        LARGE_FRAME,
                    ))));
                }
                _ => return Err(Fault::Unexpected.into()),
            };
        }
        Ok(Progress::Pending(Box::new(self), heard))
    }
}
