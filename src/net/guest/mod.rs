//! The thread of a guest or watcher: it keeps a link to the host, and the replica up to date.

pub(super) mod dial;
pub(super) mod replica;

use std::mem;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::mailbox::{Mailbox, SessionMessage};
use super::online::{Bridge, MOST_GUESSES};
use super::request::{self, EARNED_BY_A_STEP, Refusal, SendLimiter};
use super::wire::{Act, Action, ByeReason, Channel, Hello, Remark, Role, SentGreeting};
use super::wire::{ToGuest, ToHost, version};
use super::{Code, Link, NetError, Notice, Request, Room, Timeouts};
use super::{LinkFault, address::Address, random, report::Reporter, token_bucket::TokenBucket};
use dial::{Handshake, Progress};
use gomoku_text as text;
use replica::{Change, Replica};

/// The pause before connecting again doubles from the first to the last of these.
const FIRST_PAUSE: Duration = Duration::from_millis(2);
const LAST_PAUSE: Duration = Duration::from_secs(1);
/// How many times a first connection may break before it counts as a failure. A crowded host
/// closes some.
const FIRST_TRIES: u32 = 10;

/// Where to play or watch.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
/// # let (code, watch_code) = (options.code.clone(), options.watch_code.clone());
/// # let host = Session::host(options, drop)?;
/// # let address = host.invitation().unwrap().reach.address().unwrap().to_string();
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let options = JoinOptions { watch: true, ..JoinOptions::new(&address, watch_code) };
/// let watcher = Session::join(options, report)?;
/// assert!(matches!(events.recv()?, Event::Snapshot(now) if now.seat.is_none()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct JoinOptions {
    /// `HOST[:PORT]`.
    pub address: String,
    /// To join online, in place of the address.
    pub room: Option<Room>,
    /// What the others see, cut to 24 columns. The seat is kept under it.
    pub name: String,
    /// The host's code to play, or its code to watch.
    pub code: Code,
    /// Whether to look on, and not to play.
    pub watch: bool,
    /// How soon the link counts as lost.
    pub timeouts: Timeouts,
}

impl JoinOptions {
    /// To play, under the name `guest`.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Seat};
    /// # use gomoku_net::*;
    /// # let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
    /// # let (code, watch_code) = (options.code.clone(), options.watch_code.clone());
    /// # let host = Session::host(options, drop)?;
    /// # let address = host.invitation().unwrap().reach.address().unwrap().to_string();
    /// # let (sender, events) = std::sync::mpsc::channel();
    /// # let report = move |event| drop(sender.send(event));
    /// let guest = Session::join(JoinOptions::new(&address, code), report)?;
    /// assert!(matches!(events.recv()?, Event::Snapshot(now) if now.seat == Some(Seat::Second)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(address: &str, code: Code) -> Self {
        let (address, name) = (address.to_owned(), "guest".to_owned());
        Self { address, room: None, name, code, watch: false, timeouts: Timeouts::default() }
    }
}

enum Route {
    Direct(Address),
    Online(Bridge),
}

enum Connection {
    /// Dials again at this time.
    Waiting(Instant),
    Dialling,
    Handshaking(Box<Handshake>),
    /// Has said hello. The outage lasts until the game has come.
    Open(Box<Channel>),
}

pub(super) struct Guest {
    mailbox: Mailbox,
    reporter: Reporter,
    name: String,
    code: Code,
    role: Role,
    ticket: u64,
    /// What was spoken on the last connection.
    version: u8,
    /// Whether the host's rules and ours disagreed on the last position.
    disputed: bool,
    connection: Connection,
    silence: Duration,
    last_heard: Instant,
    /// Why the link is down, if it is; `Waiting` until it has first been up.
    outage: Option<Link>,
    /// When the outage began. The clocks are shown as of then.
    outage_since: Instant,
    /// Failed attempts since the link was last up.
    failures: u32,
    /// So that the same error is not reported for every attempt.
    last_reported: Option<NetError>,
    /// Limits messages from the host.
    rate_limit: TokenBucket,
    send_limiter: SendLimiter,
    replica: Replica,
    /// The handshakes in which the host did not prove the code. Each may have been a guess at it.
    unproven: u32,
    /// Last, so that the connection is closed before a bridge waits for its goodbye.
    route: Route,
}

impl Guest {
    pub fn new(
        options: JoinOptions,
        mailbox: Mailbox,
        reporter: Reporter,
    ) -> Result<Self, NetError> {
        let role = if options.watch { Role::Watch } else { Role::Play };
        let now = Instant::now();
        let route = match &options.room {
            Some(room) => Route::Online(Bridge::guest(room, mailbox.sender())?),
            None => Route::Direct(options.address.parse()?),
        };
        Ok(Self {
            mailbox,
            reporter,
            route,
            unproven: 0,
            name: request::clean_name(&options.name, "guest"),
            code: options.code,
            role,
            // 53 bits, as some JSON readers hold every number in a double.
            ticket: random() >> (u64::BITS - f64::MANTISSA_DIGITS),
            version: version::NEWEST,
            disputed: false,
            connection: Connection::Waiting(now),
            silence: options.timeouts.silence,
            last_heard: now,
            outage: Some(Link::Waiting),
            outage_since: now,
            failures: 0,
            last_reported: None,
            rate_limit: TokenBucket::new(1000, Duration::from_millis(5)),
            send_limiter: SendLimiter::new(),
            replica: Replica::new(role),
        })
    }

    pub fn run(mut self) {
        if let Err(error) = self.serve() {
            self.reporter.failure(error);
        }
        self.send(&ToHost::Bye);
    }

    fn serve(&mut self) -> Result<(), NetError> {
        loop {
            self.mailbox.wait(match self.connection {
                Connection::Waiting(until) => Some(until),
                Connection::Dialling => None,
                _ => Some(self.last_heard + self.silence),
            })?;
            let now = Instant::now();
            while let Some(message) = self.mailbox.next_message() {
                match message {
                    SessionMessage::Request(request) => {
                        if let Err(refusal) = self.request(request, now) {
                            self.reporter.refusal(refusal);
                        }
                    }
                    SessionMessage::Dialled(stream) => {
                        match self.greet(stream) {
                            Ok(handshake) => {
                                self.unproven += 1;
                                self.connection = Connection::Handshaking(Box::new(handshake));
                            }
                            Err(error) => self.lose_link(error, now)?,
                        }
                        self.last_heard = self.last_heard.max(now);
                    }
                    SessionMessage::Stop => return Ok(()),
                    SessionMessage::Reachable(_) | SessionMessage::Arrived(..) => {}
                }
            }
            if let Err(error) = self.advance(now) {
                self.lose_link(error, now)?;
            }
        }
    }

    fn greet(&self, dialled: Result<TcpStream, NetError>) -> Result<Handshake, NetError> {
        let greeting = SentGreeting::new(&self.code, self.role, version::NEWEST);
        Ok(Handshake::new(dialled?, self.mailbox.registry(), greeting)?)
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        if let (Role::Watch, Request::Chat(line)) = (self.role, &request) {
            self.send_limiter.allow(&request, now)?;
            return self.talk_aside(line, now);
        }
        self.replica.check(&request, now)?;
        self.send_limiter.allow(&request, now)?;
        let act = self.replica.act(request, now)?;
        if self.outage.is_none() {
            self.send(&ToHost::Act(act));
        }
        self.report(now);
        Ok(())
    }

    /// A watcher's line is sent once, and only after the game.
    fn talk_aside(&mut self, line: &str, now: Instant) -> Result<(), Refusal> {
        let snapshot = self.replica.snapshot(None, now).filter(|_| self.outage.is_none());
        let is_over = snapshot.ok_or(Refusal::NotConnected)?.contest.outcome().is_some();
        if !is_over || self.version < version::WITH_ASIDES {
            return Err(Refusal::Watching);
        }
        request::check_chat(line)?;
        let action = Action::Chat { text: request::clean_chat(line) };
        self.send(&ToHost::Act(Act { number: 0, epoch: 0, ply: 0, action }));
        Ok(())
    }

    /// Takes the connection as far as it can go now.
    fn advance(&mut self, now: Instant) -> Result<(), NetError> {
        self.connection = match mem::replace(&mut self.connection, Connection::Dialling) {
            Connection::Waiting(until) if until <= now => {
                match &self.route {
                    Route::Direct(address) => {
                        dial::dial(address.clone(), self.silence, self.mailbox.sender())?;
                    }
                    Route::Online(bridge) => bridge.dial(),
                }
                return Ok(());
            }
            Connection::Handshaking(handshake) => match handshake.advance()? {
                Progress::Pending { handshake, host_spoke } => {
                    if host_spoke {
                        self.last_heard = now;
                    }
                    Connection::Handshaking(handshake)
                }
                Progress::Open(mut channel) => {
                    self.unproven -= 1;
                    let (name, memory) = (self.name.clone(), self.replica.memory());
                    channel.send(&ToHost::Hello(Hello { name, ticket: self.ticket, memory }));
                    (self.last_heard, self.version) = (now, channel.version);
                    Connection::Open(channel)
                }
            },
            connection => connection,
        };
        while let Connection::Open(channel) = &mut self.connection
            && let Some(message) = channel.receive()?
        {
            self.last_heard = now;
            if !self.rate_limit.take(now) {
                return Err(LinkFault::Flood.into());
            }
            self.hear(message, now)?;
        }
        match self.connection {
            Connection::Waiting(_) | Connection::Dialling => Ok(()),
            _ if now < self.last_heard + self.silence => Ok(()),
            _ => Err(LinkFault::Silent.into()),
        }
    }

    fn hear(&mut self, message: ToGuest, now: Instant) -> Result<(), NetError> {
        match message {
            ToGuest::Ping { nonce } => self.send(&ToHost::Pong { nonce }),
            ToGuest::Bye { reason: ByeReason::Quit, .. } => {
                if self.outage != Some(Link::Waiting) {
                    self.begin_outage(Link::Left, now);
                }
                return Err(LinkFault::Closed.into());
            }
            ToGuest::Bye { reason: ByeReason::SeatTaken, .. } => return Err(NetError::SeatTaken),
            ToGuest::Bye { reason: ByeReason::Full, .. } => return Err(NetError::Full),
            ToGuest::Bye { reason: ByeReason::Dropped, detail } => {
                return Err(NetError::Dismissed(text::clipped(&detail, 80)));
            }
            ToGuest::Unknown | ToGuest::Remark { remark: Remark::Unknown } => {}
            ToGuest::Game { game, .. } if game.is_renju() && self.version < version::OLDEST => {
                self.ask_host_to_update();
                return Err(NetError::OutdatedHost);
            }
            ToGuest::Game { .. } => self.follow(message, now)?,
            _ if self.outage.is_some() => return Err(LinkFault::Unexpected.into()),
            ToGuest::Remark { remark } => self.reporter.notice(Notice::Remark(remark)),
            ToGuest::Update { .. } | ToGuest::Chat { .. } | ToGuest::Aside { .. } => {
                self.follow(message, now)?;
            }
        }
        Ok(())
    }

    fn follow(&mut self, message: ToGuest, now: Instant) -> Result<(), LinkFault> {
        let change = self.replica.hear(message, now)?;
        if let Connection::Open(channel) = &mut self.connection
            && self.outage.is_some()
        {
            for act in self.replica.unconfirmed() {
                channel.send(&ToHost::Act(act.clone()));
            }
            (self.outage, self.failures) = (None, 0);
        }
        match change {
            Change::Chat { from, text } => self.reporter.chat(&from, &text),
            Change::OwnSteps(count) => {
                self.rate_limit.give_back(count * EARNED_BY_A_STEP * 2);
                self.last_reported = None;
                self.report(now);
            }
            Change::Rewritten => {
                self.report(now);
                self.reporter.notice(Notice::GameReplaced);
            }
            Change::Snapshot => self.report(now),
        }
        self.tell_of_dispute(now);
        Ok(())
    }

    fn ask_host_to_update(&mut self) {
        if self.role == Role::Play {
            // With the last number there is, so that it shows once however often this guest returns.
            let action = Action::Chat { text: version::PLEASE_UPDATE.to_owned() };
            self.send(&ToHost::Act(Act { number: u32::MAX, epoch: 0, ply: 0, action }));
        }
    }

    /// Tells both players when the host's rules and ours begin to disagree.
    fn tell_of_dispute(&mut self, now: Instant) {
        let position = self.replica.confirmed_position();
        let disputed = position.is_some_and(|it| version::is_disputed(self.version, it));
        if disputed && !self.disputed {
            self.reporter.notice(Notice::OlderRules);
            // An older host hears no watcher, and the game is not its own.
            let _ = self.request(Request::Chat(version::NO_DRAW.to_owned()), now);
        }
        self.disputed = disputed;
    }

    fn send(&mut self, message: &ToHost) {
        if let Connection::Open(channel) = &mut self.connection {
            channel.send(message);
        }
    }

    /// Closes the connection and plans the next, or fails if the link has never been up.
    fn lose_link(&mut self, error: NetError, now: Instant) -> Result<(), NetError> {
        // Anyone can take a room over.
        if matches!(self.route, Route::Online(_)) && self.unproven >= MOST_GUESSES {
            return Err(NetError::Impostor);
        }
        let mut pause = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        if self.outage == Some(Link::Waiting) {
            if error != NetError::Link(LinkFault::Closed) || self.failures >= FIRST_TRIES {
                return Err(error);
            }
        } else if self.outage.is_none() {
            self.begin_outage(Link::Lost, self.last_heard);
        }
        if !error.is_outage() {
            pause = LAST_PAUSE;
            if self.last_reported.as_ref() != Some(&error) {
                self.reporter.notice(Notice::Reconnecting(error.clone()));
                self.last_reported = Some(error);
            }
        }
        self.connection = Connection::Waiting(now + pause.min(LAST_PAUSE));
        Ok(())
    }

    fn begin_outage(&mut self, link: Link, since: Instant) {
        if self.outage.replace(link).is_none() {
            self.outage_since = since;
        }
        self.report(since);
    }

    fn report(&mut self, now: Instant) {
        let clocks_at = if self.outage.is_some() { self.outage_since } else { now };
        if let Some(snapshot) = self.replica.snapshot(self.outage, clocks_at) {
            self.reporter.snapshot(snapshot);
        }
    }
}
