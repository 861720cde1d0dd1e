//! Where a session's thread sleeps until a socket, a deadline or another thread wakes it.

use std::net::TcpStream;
use std::sync::{Arc, mpsc};
use std::{io, time::Instant};

use mio::{Events, Poll, Registry, Token, Waker};

use super::{NetError, Request};

const WAKER: Token = Token(usize::MAX);

pub(super) enum Letter {
    Request(Request),
    /// How an attempt to reach the host ended.
    Dialled(Result<TcpStream, NetError>),
    Stop,
}

#[derive(Clone)]
pub(super) struct Sender {
    letters: mpsc::Sender<Letter>,
    waker: Arc<Waker>,
}

impl Sender {
    /// A letter to a session that has ended is lost.
    pub fn send(&self, letter: Letter) {
        if self.letters.send(letter).is_ok() {
            let _ = self.waker.wake();
        }
    }
}

pub(super) struct Mailbox {
    poll: Poll,
    events: Events,
    letters: mpsc::Receiver<Letter>,
    sender: Sender,
}

impl Mailbox {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        let (sender, letters) = mpsc::channel();
        let sender =
            Sender { letters: sender, waker: Arc::new(Waker::new(poll.registry(), WAKER)?) };
        Ok(Self { poll, events: Events::with_capacity(512), letters, sender })
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    pub fn registry(&self) -> &Registry {
        self.poll.registry()
    }

    /// Sleeps until the deadline at most, and returns the sockets that have news.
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

    pub fn next_letter(&self) -> Option<Letter> {
        self.letters.try_recv().ok()
    }
}
