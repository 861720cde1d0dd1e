//! A peer that knows the code, and says whatever a test tells it to.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;
use std::{io::Write, thread};

use mio::{Poll, Token};
use serde_json::{Value, json};

use super::player::{Deadline, TIMEOUT, code, watch_code};
use crate::error::LinkFault;
use crate::guest::dial::{Handshake, Progress};
use crate::wire::version::NEWEST;
use crate::wire::{Channel, Greeting, LARGE_FRAME, Role, SMALL_FRAME, SentGreeting, Socket};

pub struct Puppet {
    channel: Channel,
    raw: TcpStream,
    _poll: Poll,
}

#[track_caller]
fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Deadline::after(TIMEOUT);
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        deadline.check();
        thread::sleep(Duration::from_millis(1));
    }
}

/// The next connection, whose reads time out.
pub fn accept(listener: &TcpListener) -> TcpStream {
    listener.set_nonblocking(true).unwrap();
    let (stream, _) = retry(|| listener.accept().ok());
    stream.set_nonblocking(false).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream
}

impl Puppet {
    /// Proves the code, and says nothing yet.
    pub fn call(host: SocketAddr, role: Role) -> Self {
        Self::call_with(host, role, NEWEST)
    }

    fn call_with(host: SocketAddr, role: Role, version: u8) -> Self {
        let (stream, poll) = (TcpStream::connect(host).unwrap(), Poll::new().unwrap());
        let raw = stream.try_clone().unwrap();
        let code = if role == Role::Play { code() } else { watch_code() };
        let greeting = SentGreeting::new(&code, role, version);
        let mut call = Handshake::new(stream, poll.registry(), greeting).ok();
        let channel = retry(|| match call.take()?.advance().unwrap() {
            Progress::Open(channel) => Some(*channel),
            Progress::Pending { handshake, .. } => {
                call = Some(*handshake);
                None
            }
        });
        Self { channel, raw, _poll: poll }
    }

    /// Says hello, and waits for the game.
    pub fn enter(host: SocketAddr, role: Role) -> Self {
        Self::call(host, role).greet()
    }

    pub fn enter_with(host: SocketAddr, role: Role, version: u8) -> Self {
        Self::call_with(host, role, version).greet()
    }

    fn greet(mut self) -> Self {
        self.send(&json!({"type": "hello", "name": "guest", "ticket": fastrand::u32(..)}));
        self.expect("game");
        self
    }

    /// Plays a host who picks this version, up to the guest's hello.
    pub fn answer(listener: &TcpListener, version: u8) -> Self {
        let (stream, poll) = (accept(listener), Poll::new().unwrap());
        stream.set_nonblocking(true).unwrap();
        let raw = stream.try_clone().unwrap();
        let stream = mio::net::TcpStream::from_std(stream);
        let mut socket = Socket::new(stream, poll.registry(), Token(0)).unwrap();
        let next = |socket: &mut Socket| retry(|| socket.receive(SMALL_FRAME).unwrap());
        let frame = next(&mut socket);
        let [oldest, newest] = [0, 1].map(|at| frame["gomoku".len() + at]);
        assert!((oldest..=newest).contains(&version), "the guest does not offer {version}");
        let mut greeting = Greeting::read(&frame).unwrap();
        greeting.version = version;
        let (challenged, challenge) = greeting.challenge(&code()).unwrap();
        socket.send(&challenge);
        let (keys, acceptance) = challenged.verify(&next(&mut socket)).unwrap();
        socket.send(&acceptance);
        let mut puppet =
            Self { channel: Channel::new(socket, keys, LARGE_FRAME, version), raw, _poll: poll };
        puppet.expect("hello");
        puppet
    }

    pub fn send(&mut self, message: &Value) {
        self.channel.send(message);
    }

    pub fn send_raw(&mut self, bytes: &[u8]) {
        self.raw.write_all(bytes).unwrap();
    }

    /// Reads up to a message of the type, and answers pings on the way.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        let deadline = Deadline::after(TIMEOUT);
        loop {
            deadline.check();
            let message = self.next().unwrap();
            if message["type"] == kind {
                return message;
            }
        }
    }

    fn next(&mut self) -> Result<Value, LinkFault> {
        let message: Value = retry(|| self.channel.receive().transpose())?;
        if message["type"] == "ping" {
            self.send(&json!({"type": "pong", "nonce": message["nonce"]}));
        }
        Ok(message)
    }
}

/// An act in the first epoch.
pub fn act(number: u32, ply: usize, action: &Value) -> Value {
    json!({"type": "act", "number": number, "epoch": 0, "ply": ply, "action": action})
}

pub fn step(word: &str) -> Value {
    json!({"type": "step", "step": word})
}
