//! Where a session's thread sleeps until a socket, a deadline or another thread wakes it.

use std::net::TcpStream;
use std::sync::{Arc, mpsc};
use std::{io, time::Instant};

use mio::{Events, Poll, Registry, Token, Waker};

use super::{NetError, Origin, Request};

const WAKER: Token = Token(usize::MAX);

pub(super) enum SessionMessage {
    Request(Request),
    /// How an attempt to reach the host ended.
    Dialled(Result<TcpStream, NetError>),
    /// Whether an online host has reached its relay.
    #[cfg_attr(not(feature = "online"), expect(dead_code))]
    Reachable(Result<(), NetError>),
    /// A connection to an online host.
    #[cfg_attr(not(feature = "online"), expect(dead_code))]
    Arrived(TcpStream, Origin),
    Stop,
}

#[derive(Clone)]
pub(super) struct Sender {
    messages: mpsc::Sender<SessionMessage>,
    waker: Arc<Waker>,
}

impl Sender {
    /// A message to a session that has ended is lost.
    pub fn send(&self, message: SessionMessage) {
        if self.messages.send(message).is_ok() {
            let _ = self.waker.wake();
        }
    }
}

pub(super) struct Mailbox {
    poll: Poll,
    events: Events,
    messages: mpsc::Receiver<SessionMessage>,
    sender: Sender,
}

impl Mailbox {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        let (sender, messages) = mpsc::channel();
        let sender =
            Sender { messages: sender, waker: Arc::new(Waker::new(poll.registry(), WAKER)?) };
        Ok(Self { poll, events: Events::with_capacity(512), messages, sender })
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    pub fn registry(&self) -> &Registry {
        self.poll.registry()
    }

    /// Sleeps until the deadline at most, and returns the sockets that are ready.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Token>> {
        loop {
            let timeout = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            match self.poll.poll(&mut self.events, timeout) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                polled => break polled?,
            }
        }
        let tokens = self.events.iter().map(mio::event::Event::token);
        Ok(tokens.filter(|&token| token != WAKER).collect())
    }

    pub fn next_message(&self) -> Option<SessionMessage> {
        self.messages.try_recv().ok()
    }
}
