//! Connections that have not proven a code yet.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use mio::net::{TcpListener, TcpStream};
use mio::{Interest, Registry, Token};

use super::throttle::{Source, Throttle};
use super::{HostOptions, guesses::Guesses, peer::Peer};
use crate::notice::{Notice, Origin, Rejection};
use crate::wire::version;
use crate::wire::{
    Challenged, Channel, Greeting, LARGE_FRAME, Reply, Role, SMALL_FRAME, Socket, WATCHER_FRAME,
};
use crate::{Code, Timeouts, error::LinkFault, report::Reporter, token_bucket::TokenBucket};

const LISTENER: Token = Token(0);
const MAX_PENDING: usize = 128;
/// How many connections are accepted before the game gets its turn again.
const ACCEPT_BATCH: usize = 16;
/// The pause after a failure to accept, as when the process is out of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

enum Stage {
    Connected,
    /// Waits for us to answer.
    Greeted(Greeting),
    Challenged(Box<Challenged>),
    /// Waits for us to check the proof.
    Proved(Box<Challenged>, Vec<u8>),
}

struct Pending {
    socket: Socket,
    origin: Origin,
    stage: Stage,
    /// When it times out. If it waits for us, it is sent `Wait` at that time instead.
    due: Instant,
}

impl Pending {
    fn waits_for_us(&self) -> bool {
        matches!(self.stage, Stage::Greeted(_) | Stage::Proved(..))
    }
}

pub(super) struct Acceptor {
    registry: Registry,
    /// `None` online.
    listener: Option<TcpListener>,
    /// When to accept again without being woken for it.
    accept_at: Option<Instant>,
    code: Code,
    watch_code: Code,
    /// Oldest first, as tokens only go up.
    pending: BTreeMap<Token, Pending>,
    last_token: Token,
    throttle: Throttle,
    guesses: Guesses,
    /// Limits key exchanges, which are slow and run on the game's thread.
    exchanges: TokenBucket,
    timeouts: Timeouts,
}

impl Acceptor {
    pub fn new(
        listener: Option<std::net::TcpListener>,
        options: &HostOptions,
        registry: &Registry,
    ) -> io::Result<Self> {
        let mut listener = listener.map(TcpListener::from_std);
        if let Some(listener) = &mut listener {
            registry.register(listener, LISTENER, Interest::READABLE)?;
        }
        Ok(Self {
            registry: registry.try_clone()?,
            listener,
            accept_at: None,
            code: options.code.clone(),
            watch_code: options.watch_code.clone(),
            pending: BTreeMap::new(),
            last_token: LISTENER,
            throttle: Throttle::default(),
            guesses: Guesses::default(),
            timeouts: options.timeouts,
            exchanges: TokenBucket::new(16, Duration::from_millis(2)),
        })
    }

    /// Reads from a socket that is ready, if it is the listener or a pending connection.
    pub fn serve(&mut self, token: Token, now: Instant, reporter: &mut Reporter) {
        if token == LISTENER {
            self.accept_at = Some(now);
        } else if let Some(connection) = self.pending.remove(&token) {
            let origin = connection.origin;
            match read_from(connection, now + self.timeouts.heartbeat) {
                Ok(connection) => drop(self.pending.insert(token, connection)),
                Err(why) => turn_away(origin, why, reporter),
            }
        }
    }

    /// Accepts connections, times them out, and does one key exchange at most.
    pub fn advance(&mut self, now: Instant, reporter: &mut Reporter) -> Option<Peer> {
        if self.accept_at.is_some_and(|at| at <= now) {
            self.accept(now);
        }
        self.pending.retain(|_, connection| {
            if connection.due <= now && connection.waits_for_us() {
                connection.socket.send(&Reply::Wait.to_bytes());
                connection.due = now + self.timeouts.heartbeat;
            } else if connection.due <= now {
                turn_away(connection.origin, LinkFault::Silent.into(), reporter);
            }
            now < connection.due
        });
        let token = self.next_in_line(now).filter(|_| self.exchanges.take(now))?;
        let connection = self.pending.remove(&token)?;
        let origin = connection.origin;
        match self.answer(token, connection, now) {
            Ok(admitted) => admitted,
            Err(Rejection::WrongCode) if let Some(left) = self.guesses.wrong(origin) => {
                reporter.notice(Notice::WrongGuess(left));
                None
            }
            Err(why) => {
                turn_away(origin, why, reporter);
                None
            }
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let next_exchange = now + self.exchanges.wait(now);
        let mut times = Vec::from_iter(self.accept_at);
        for connection in self.pending.values() {
            times.push(connection.due);
            if let Some(turn) = self.turn_of(connection, now) {
                times.push(turn.max(next_exchange));
            }
        }
        times.into_iter().min()
    }

    /// Slows the return of a peer who was dropped, as a wrong code would.
    pub fn penalise(&mut self, origin: Origin, now: Instant) {
        self.throttle.fail(origin.into(), now);
    }

    fn accept(&mut self, now: Instant) {
        for _ in 0..ACCEPT_BATCH {
            let Some(listener) = &self.listener else { return };
            let (stream, address) = match listener.accept() {
                Ok(accepted) => accepted,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    let failed = error.kind() != ErrorKind::WouldBlock;
                    self.accept_at = failed.then(|| now + ACCEPT_PAUSE);
                    return;
                }
            };
            self.adopt(stream, Origin::Address(address.ip().to_canonical()), now);
        }
    }

    pub fn adopt(&mut self, stream: TcpStream, origin: Origin, now: Instant) {
        self.last_token.0 += 1;
        if let Ok(socket) = Socket::new(stream, &self.registry, self.last_token) {
            let (stage, due) = (Stage::Connected, now + self.timeouts.silence);
            self.make_room();
            self.pending.insert(self.last_token, Pending { socket, origin, stage, due });
        }
    }

    /// Drops a connection of the source that has the most: a silent one, or else the oldest.
    fn make_room(&mut self) {
        if self.pending.len() < MAX_PENDING {
            return;
        }
        let mut counts = HashMap::<Source, usize>::new();
        for connection in self.pending.values() {
            *counts.entry(connection.origin.into()).or_default() += 1;
        }
        let newest_first = self.pending.iter().rev();
        let worst = newest_first.max_by_key(|(_, connection)| {
            (counts[&connection.origin.into()], !connection.waits_for_us())
        });
        if let Some((&token, _)) = worst {
            self.pending.remove(&token);
        }
    }

    /// When the connection can be answered, if it waits for that.
    fn turn_of(&self, connection: &Pending, now: Instant) -> Option<Instant> {
        match connection.stage {
            Stage::Greeted(_) => Some(now),
            Stage::Proved(..) => Some(self.throttle.opens(connection.origin.into(), now)),
            Stage::Connected | Stage::Challenged(_) => None,
        }
    }

    /// The connection to answer now. Sources without a recent wrong code go first, then the oldest.
    fn next_in_line(&self, now: Instant) -> Option<Token> {
        let ready = |connection| self.turn_of(connection, now).is_some_and(|at| at <= now);
        let line = self.pending.iter().filter(|(_, connection)| ready(connection));
        let first =
            line.min_by_key(|(_, connection)| self.throttle.last_failure(connection.origin.into()));
        first.map(|(&token, _)| token)
    }

    fn answer(
        &mut self,
        token: Token,
        Pending { mut socket, origin, stage, .. }: Pending,
        now: Instant,
    ) -> Result<Option<Peer>, Rejection> {
        match stage {
            Stage::Greeted(greeting) => {
                let (challenged, challenge) = greeting.challenge(match greeting.role {
                    Role::Play => &self.code,
                    Role::Watch => &self.watch_code,
                })?;
                socket.send(&challenge);
                let stage = Stage::Challenged(Box::new(challenged));
                let due = now + self.timeouts.silence;
                self.pending.insert(token, Pending { socket, origin, stage, due });
                Ok(None)
            }
            Stage::Proved(challenged, proof) => {
                let (role, version) = (challenged.role, challenged.version);
                if !self.guesses.may_try(origin, role) {
                    socket.send(&Reply::Locked.to_bytes());
                    return Err(Rejection::Locked);
                }
                let Some((keys, acceptance)) = challenged.verify(&proof) else {
                    self.penalise(origin, now);
                    socket.send(&Reply::WrongCode.to_bytes());
                    return Err(Rejection::WrongCode);
                };
                self.guesses.right(origin, role);
                socket.send(&acceptance);
                let limit = if role == Role::Play { LARGE_FRAME } else { WATCHER_FRAME };
                let channel = Channel::new(socket, keys, limit, version);
                Ok(Some(Peer::new(token, origin, role, channel, now)))
            }
            Stage::Connected | Stage::Challenged(_) => {
                unreachable!("only a connection that waits for us is answered")
            }
        }
    }
}

fn read_from(mut connection: Pending, due: Instant) -> Result<Pending, Rejection> {
    while let Some(frame) = connection.socket.receive(SMALL_FRAME)? {
        connection.due = due;
        connection.stage = match connection.stage {
            Stage::Connected => {
                let greeting = Greeting::read(&frame);
                if let Err(Rejection::Outdated | Rejection::OtherVersion) = greeting {
                    connection.socket.send(&Reply::OtherVersion(version::NEWEST).to_bytes());
                }
                Stage::Greeted(greeting?)
            }
            Stage::Challenged(challenged) => Stage::Proved(challenged, frame),
            Stage::Greeted(_) | Stage::Proved(..) => return Err(LinkFault::Unexpected.into()),
        };
    }
    Ok(connection)
}

fn turn_away(origin: Origin, why: Rejection, reporter: &mut Reporter) {
    if !matches!(why, Rejection::Fault(LinkFault::Closed)) {
        reporter.notice(Notice::TurnedAway(origin, why));
    }
}
