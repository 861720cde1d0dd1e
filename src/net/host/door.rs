//! Connections that have not proven a code yet.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use mio::{Interest, Registry, Token, net::TcpListener};

use super::throttle::{Source, Throttle};
use crate::net::wire::{
    Challenged, Channel, Greeting, HEARTBEAT, LARGE_FRAME, Reply, Role, SILENCE, SMALL_FRAME,
    Socket, VERSION,
};
use crate::net::{Code, error::Fault, ration::Ration, report::Reporter};

const LISTENER: Token = Token(0);
const MAX_CALLERS: usize = 128;
/// How many connections are accepted before the game gets its turn again.
const ACCEPT_BATCH: usize = 16;
/// The pause after a failure to accept, as when the process is out of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// A connection that has proven a code.
pub(super) struct Admitted {
    pub token: Token,
    pub ip: IpAddr,
    pub role: Role,
    pub channel: Channel,
}

enum Stage {
    Connected,
    /// Waits for us to answer.
    Greeted(Greeting),
    Challenged(Box<Challenged>),
    /// Waits for us to check the proof.
    Proved(Box<Challenged>, Vec<u8>),
}

struct Caller {
    socket: Socket,
    ip: IpAddr,
    stage: Stage,
    /// When it is given up on or, if it waits for us, told to go on waiting.
    due: Instant,
}

impl Caller {
    fn waits_for_us(&self) -> bool {
        matches!(self.stage, Stage::Greeted(_) | Stage::Proved(..))
    }
}

#[derive(Debug, thiserror::Error)]
enum Rejection {
    #[error("it gave a wrong code")]
    WrongCode,
    #[error("it speaks another protocol version")]
    OtherVersion,
    #[error(transparent)]
    Fault(#[from] Fault),
}

pub(super) struct Door {
    listener: TcpListener,
    /// When to accept again without being woken for it.
    accept_at: Option<Instant>,
    code: Code,
    watch_code: Code,
    /// Oldest first, as tokens only go up.
    callers: BTreeMap<Token, Caller>,
    last_token: Token,
    throttle: Throttle,
    /// Key exchanges take time from the game.
    exchanges: Ration,
}

impl Door {
    pub fn new(
        listener: std::net::TcpListener,
        code: Code,
        watch_code: Code,
        registry: &Registry,
    ) -> io::Result<Self> {
        let mut listener = TcpListener::from_std(listener);
        registry.register(&mut listener, LISTENER, Interest::READABLE)?;
        Ok(Self {
            listener,
            accept_at: None,
            code,
            watch_code,
            callers: BTreeMap::new(),
            last_token: LISTENER,
            throttle: Throttle::default(),
            exchanges: Ration::new(16, Duration::from_millis(2)),
        })
    }

    /// Reads from a socket that has news, if it is the door's.
    pub fn serve(&mut self, token: Token, now: Instant, reporter: &mut Reporter) {
        if token == LISTENER {
            self.accept_at = Some(now);
        } else if let Some(caller) = self.callers.remove(&token) {
            let ip = caller.ip;
            match listen_to(caller, now) {
                Ok(caller) => drop(self.callers.insert(token, caller)),
                Err(why) => turn_away(ip, &why, reporter),
            }
        }
    }

    /// Does what is due, with one key exchange at most.
    pub fn advance(
        &mut self,
        now: Instant,
        registry: &Registry,
        reporter: &mut Reporter,
    ) -> Option<Admitted> {
        if self.accept_at.is_some_and(|at| at <= now) {
            self.accept(now, registry);
        }
        self.callers.retain(|_, caller| {
            if caller.due <= now && caller.waits_for_us() {
                caller.socket.send(&Reply::Wait.to_bytes());
                caller.due = now + HEARTBEAT;
            } else if caller.due <= now {
                turn_away(caller.ip, &Fault::Silent.into(), reporter);
            }
            now < caller.due
        });
        let token = self.next_in_line(now).filter(|_| self.exchanges.take(now))?;
        let caller = self.callers.remove(&token)?;
        let ip = caller.ip;
        self.answer(token, caller, now).inspect_err(|why| turn_away(ip, why, reporter)).ok()?
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let turn = self.callers.values().filter_map(|caller| self.turn_of(caller, now)).min();
        let turn = turn.map(|at| at.max(now + self.exchanges.wait(now)));
        self.callers.values().map(|caller| caller.due).chain(turn).chain(self.accept_at).min()
    }

    /// Slows the return of a peer who was dropped, as a wrong code would.
    pub fn penalise(&mut self, ip: IpAddr, now: Instant) {
        self.throttle.fail(ip.into(), now);
    }

    fn accept(&mut self, now: Instant, registry: &Registry) {
        for _ in 0..ACCEPT_BATCH {
            let (stream, address) = match self.listener.accept() {
                Ok(accepted) => accepted,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    let failed = error.kind() != ErrorKind::WouldBlock;
                    self.accept_at = failed.then(|| now + ACCEPT_PAUSE);
                    return;
                }
            };
            self.last_token.0 += 1;
            if let Ok(socket) = Socket::new(stream, registry, self.last_token) {
                let (ip, stage) = (address.ip().to_canonical(), Stage::Connected);
                self.make_room();
                self.callers
                    .insert(self.last_token, Caller { socket, ip, stage, due: now + SILENCE });
            }
        }
    }

    /// Drops a caller of the source that has the most: a silent one, or else the oldest.
    fn make_room(&mut self) {
        if self.callers.len() < MAX_CALLERS {
            return;
        }
        let mut counts = HashMap::<Source, usize>::new();
        for caller in self.callers.values() {
            *counts.entry(caller.ip.into()).or_default() += 1;
        }
        let newest_first = self.callers.iter().rev();
        let worst = newest_first
            .max_by_key(|(_, caller)| (counts[&caller.ip.into()], !caller.waits_for_us()));
        if let Some((&token, _)) = worst {
            self.callers.remove(&token);
        }
    }

    /// When the caller can be answered, if it waits for that.
    fn turn_of(&self, caller: &Caller, now: Instant) -> Option<Instant> {
        match caller.stage {
            Stage::Greeted(_) => Some(now),
            Stage::Proved(..) => Some(self.throttle.opens(caller.ip.into(), now)),
            Stage::Connected | Stage::Challenged(_) => None,
        }
    }

    /// Of those whose turn has come, the oldest from the source that failed least recently.
    fn next_in_line(&self, now: Instant) -> Option<Token> {
        let ready = |caller| self.turn_of(caller, now).is_some_and(|at| at <= now);
        let line = self.callers.iter().filter(|(_, caller)| ready(caller));
        let first = line.min_by_key(|(_, caller)| self.throttle.last_failure(caller.ip.into()));
        first.map(|(&token, _)| token)
    }

    fn answer(
        &mut self,
        token: Token,
        Caller { mut socket, ip, stage, .. }: Caller,
        now: Instant,
    ) -> Result<Option<Admitted>, Rejection> {
        match stage {
            Stage::Greeted(greeting) => {
                let (challenged, challenge) = greeting.challenge(match greeting.role {
                    Role::Play => &self.code,
                    Role::Watch => &self.watch_code,
                })?;
                socket.send(&challenge);
                let stage = Stage::Challenged(Box::new(challenged));
                self.callers.insert(token, Caller { socket, ip, stage, due: now + SILENCE });
                Ok(None)
            }
            Stage::Proved(challenged, proof) => {
                let role = challenged.role;
                let Some((keys, acceptance)) = challenged.verify(&proof) else {
                    self.penalise(ip, now);
                    socket.send(&Reply::WrongCode.to_bytes());
                    return Err(Rejection::WrongCode);
                };
                socket.send(&acceptance);
                let limit = if role == Role::Play { LARGE_FRAME } else { SMALL_FRAME };
                Ok(Some(Admitted { token, ip, role, channel: Channel::new(socket, keys, limit) }))
            }
            Stage::Connected | Stage::Challenged(_) => unreachable!("it has no turn"),
        }
    }
}

fn listen_to(mut caller: Caller, now: Instant) -> Result<Caller, Rejection> {
    while let Some(frame) = caller.socket.receive(SMALL_FRAME)? {
        caller.due = now + HEARTBEAT;
        caller.stage = match caller.stage {
            Stage::Connected => Stage::Greeted(Greeting::read(&frame)?.ok_or_else(|| {
                caller.socket.send(&Reply::OtherVersion(VERSION).to_bytes());
                Rejection::OtherVersion
            })?),
            Stage::Challenged(challenged) => Stage::Proved(challenged, frame),
            Stage::Greeted(_) | Stage::Proved(..) => return Err(Fault::Unexpected.into()),
        };
    }
    Ok(caller)
}

fn turn_away(ip: IpAddr, why: &Rejection, reporter: &mut Reporter) {
    if !matches!(why, Rejection::Fault(Fault::Closed)) {
        reporter.complaint(format_args!("turned away {ip}: {why}"));
    }
}
