//! The thread of a guest or watcher: it keeps a link to the host, and the replica up to date.

pub(super) mod call;
pub(super) mod replica;

use std::mem;
use std::time::{Duration, Instant};

use super::mailbox::{Letter, Mailbox};
use super::play::{self, EARNED_BY_A_STEP, Refusal, Restraint};
use super::wire::{Channel, Farewell, Hello, Remark, Role, SILENCE, ToGuest, ToHost};
use super::{Code, Link, NetError, Request};
use super::{address::Address, error::Fault, random, ration::Ration, report::Reporter};
use crate::text;
use call::{Call, Progress};
use replica::{Change, Replica};

/// The pause before connecting again doubles from the first to the last of these.
const FIRST_PAUSE: Duration = Duration::from_millis(2);
const LAST_PAUSE: Duration = Duration::from_secs(1);
/// How many times a first connection may break before it counts as a failure. A crowded host
/// closes some.
const FIRST_TRIES: u32 = 10;

#[derive(Clone, Debug)]
pub(crate) struct JoinOptions {
    /// `HOST[:PORT]`.
    pub address: String,
    pub name: String,
    pub code: Code,
    pub watch: bool,
}

enum Connection {
    /// Nothing until it is time to dial again.
    Resting(Instant),
    Dialling,
    Calling(Box<Call>),
    /// Has said hello, and waits for the game.
    Greeted(Box<Channel>),
    Joined(Box<Channel>),
}

pub(super) struct Guest {
    mailbox: Mailbox,
    reporter: Reporter,
    address: Address,
    name: String,
    code: Code,
    role: Role,
    ticket: u64,
    connection: Connection,
    last_heard: Instant,
    /// Why the link is down, if it is; `Waiting` until it has first been up.
    outage: Option<Link>,
    /// When the clocks stopped for that.
    outage_since: Instant,
    /// Failures since the link was last up, and the last that was worth telling.
    failures: u32,
    complaint: Option<NetError>,
    /// How much the host may say.
    allowance: Ration,
    restraint: Restraint,
    replica: Replica,
}

impl Guest {
    pub fn new(
        options: JoinOptions,
        mailbox: Mailbox,
        reporter: Reporter,
    ) -> Result<Self, NetError> {
        let role = if options.watch { Role::Watch } else { Role::Play };
        let now = Instant::now();
        Ok(Self {
            mailbox,
            reporter,
            address: options.address.parse()?,
            name: play::clean_name(&options.name, "guest"),
            code: options.code,
            role,
            // As many bits as every reader of JSON keeps.
            ticket: random() >> (u64::BITS - f64::MANTISSA_DIGITS),
            connection: Connection::Resting(now),
            last_heard: now,
            outage: Some(Link::Waiting),
            outage_since: now,
            failures: 0,
            complaint: None,
            allowance: Ration::new(1000, Duration::from_millis(5)),
            restraint: Restraint::new(),
            replica: Replica::new(role),
        })
    }

    pub fn run(mut self) {
        if let Err(error) = self.serve() {
            self.reporter.failure(error);
        }
        if let Connection::Greeted(channel) | Connection::Joined(channel) = &mut self.connection {
            channel.send(&ToHost::Bye);
        }
    }

    fn serve(&mut self) -> Result<(), NetError> {
        loop {
            self.mailbox.wait(match self.connection {
                Connection::Resting(until) => Some(until),
                Connection::Dialling => None,
                _ => Some(self.last_heard + SILENCE),
            })?;
            let now = Instant::now();
            while let Some(letter) = self.mailbox.next_letter() {
                match letter {
                    Letter::Request(request) => {
                        if let Err(refusal) = self.request(request, now) {
                            self.reporter.refusal(refusal);
                        }
                    }
                    Letter::Dialled(stream) => {
                        let registry = self.mailbox.registry();
                        match stream
                            .and_then(|it| Ok(Call::new(it, registry, &self.code, self.role)?))
                        {
                            Ok(call) => self.connection = Connection::Calling(Box::new(call)),
                            Err(error) => self.lose_link(error, now)?,
                        }
                        self.last_heard = self.last_heard.max(now);
                    }
                    Letter::Stop => return Ok(()),
                }
            }
            if let Err(error) = self.advance(now) {
                self.lose_link(error, now)?;
            }
        }
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.replica.check(&request, now)?;
        self.restraint.allow(&request, now)?;
        let act = self.replica.act(request, now)?;
        if let Connection::Joined(channel) = &mut self.connection {
            channel.send(&ToHost::Act(act));
        }
        self.report(now);
        Ok(())
    }

    /// Takes the connection as far as it can go now.
    fn advance(&mut self, now: Instant) -> Result<(), NetError> {
        self.connection = match mem::replace(&mut self.connection, Connection::Dialling) {
            Connection::Resting(until) if until <= now => {
                return Ok(call::dial(self.address.clone(), self.mailbox.sender())?);
            }
            Connection::Calling(call) => match call.advance()? {
                Progress::Pending(call, heard) => {
                    self.last_heard = if heard { now } else { self.last_heard };
                    Connection::Calling(call)
                }
                Progress::Open(mut channel) => {
                    let (name, memory) = (self.name.clone(), self.replica.memory());
                    channel.send(&ToHost::Hello(Hello { name, ticket: self.ticket, memory }));
                    self.last_heard = now;
                    Connection::Greeted(channel)
                }
            },
            connection => connection,
        };
        while let Connection::Greeted(channel) | Connection::Joined(channel) = &mut self.connection
            && let Some(message) = channel.receive()?
        {
            self.last_heard = now;
            if !self.allowance.take(now) {
                return Err(Fault::Flood.into());
            }
            self.hear(message, now)?;
        }
        match self.connection {
            Connection::Resting(_) | Connection::Dialling => Ok(()),
            _ if now < self.last_heard + SILENCE => Ok(()),
            _ => Err(Fault::Silent.into()),
        }
    }

    fn hear(&mut self, message: ToGuest, now: Instant) -> Result<(), NetError> {
        let joined = matches!(self.connection, Connection::Joined(_));
        match message {
            ToGuest::Ping { nonce } => self.send(&ToHost::Pong { nonce }),
            ToGuest::Bye { reason: Farewell::Quit, .. } => {
                if self.outage != Some(Link::Waiting) {
                    self.begin_outage(Link::Left, now);
                }
                return Err(Fault::Closed.into());
            }
            ToGuest::Bye { reason: Farewell::SeatTaken, .. } => return Err(NetError::SeatTaken),
            ToGuest::Bye { reason: Farewell::Full, .. } => return Err(NetError::Full),
            ToGuest::Bye { reason: Farewell::Dropped, detail } => {
                return Err(NetError::Dismissed(text::clipped(&detail, 80)));
            }
            ToGuest::Unknown | ToGuest::Remark { remark: Remark::Unknown } => {}
            ToGuest::Game { .. } => self.follow(message, now)?,
            _ if !joined => return Err(Fault::Unexpected.into()),
            ToGuest::Remark { remark } => self.reporter.remark(remark),
            ToGuest::Update { .. } | ToGuest::Chat { .. } => self.follow(message, now)?,
        }
        Ok(())
    }

    fn follow(&mut self, message: ToGuest, now: Instant) -> Result<(), Fault> {
        let change = self.replica.hear(message, now)?;
        self.connection = match mem::replace(&mut self.connection, Connection::Dialling) {
            Connection::Greeted(mut channel) => {
                for act in self.replica.unconfirmed() {
                    channel.send(&ToHost::Act(act.clone()));
                }
                (self.outage, self.failures) = (None, 0);
                Connection::Joined(channel)
            }
            connection => connection,
        };
        match change {
            Change::Chat { from, text } => self.reporter.chat(&from, &text),
            Change::OwnSteps(count) => {
                self.allowance.give_back(count * EARNED_BY_A_STEP * 2);
                self.complaint = None;
                self.report(now);
            }
            Change::Rewritten => {
                self.report(now);
                self.reporter
                    .remark("the host's game differs from the one shown here, and replaces it");
            }
            Change::Table | Change::None => self.report(now),
        }
        Ok(())
    }

    fn send(&mut self, message: &ToHost) {
        if let Connection::Greeted(channel) | Connection::Joined(channel) = &mut self.connection {
            channel.send(message);
        }
    }

    /// Closes the connection and plans the next, or fails if the link has never been up.
    fn lose_link(&mut self, error: NetError, now: Instant) -> Result<(), NetError> {
        let mut pause = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        if self.outage == Some(Link::Waiting) {
            if error != NetError::Link(Fault::Closed) || self.failures >= FIRST_TRIES {
                return Err(error);
            }
        } else if self.outage.is_none() {
            self.begin_outage(Link::Lost, self.last_heard);
        }
        if !error.is_outage() {
            pause = LAST_PAUSE;
            if self.complaint.as_ref() != Some(&error) {
                self.reporter.complaint(&error);
                self.complaint = Some(error);
            }
        }
        self.connection = Connection::Resting(now + pause.min(LAST_PAUSE));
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
        if let Some(table) = self.replica.table(self.outage, clocks_at) {
            self.reporter.table(table);
        }
    }
}
