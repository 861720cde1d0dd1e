//! A session with a record of its events, and ways to wait for them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::{
    Code, Event, HostOptions, JoinOptions, Link, LinkFault, NetError, Notice, Offer, Origin,
    Refusal, Remark, Request, Session, Snapshot, Timeouts,
};
use gomoku_game::{Contest, MoveError, Rules, Step, StepError, Terms};

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);

/// Where every peer comes from.
pub const LOCAL: Origin = Origin::Address(IpAddr::V4(Ipv4Addr::LOCALHOST));

/// No load on the machine makes a link count as lost.
pub const PATIENT: Timeouts = Timeouts { heartbeat: Duration::from_secs(1), silence: TIMEOUT };
/// For the side that is to notice a silence.
pub const BRISK: Timeouts =
    Timeouts { heartbeat: Duration::from_millis(100), silence: Duration::from_millis(1500) };

/// Fails the test once a loop has run for too long.
pub struct Deadline(Instant);

impl Deadline {
    pub fn after(time: Duration) -> Self {
        Self(Instant::now() + time)
    }

    #[track_caller]
    pub fn check(&self) {
        assert!(Instant::now() < self.0, "waited in vain");
    }
}

pub fn code() -> Code {
    "play 1".parse().unwrap()
}

pub fn watch_code() -> Code {
    "watch 2".parse().unwrap()
}

pub fn gomoku() -> Contest {
    Contest::new(Terms::casual(Rules::GOMOKU)).unwrap()
}

pub fn timed(clock: &str) -> Contest {
    Contest::new(Terms { clock: Some(clock.parse().unwrap()), ..gomoku().terms() }).unwrap()
}

pub fn place(point: &str) -> Step {
    Step::Place(point.parse().unwrap())
}

pub fn after(mut contest: Contest, points: &str) -> Contest {
    for point in points.split_whitespace() {
        contest.apply(place(point)).unwrap();
    }
    contest
}

pub fn hosting(contest: Contest) -> HostOptions {
    let options = HostOptions::new("127.0.0.1:0", contest);
    HostOptions { code: code(), watch_code: watch_code(), timeouts: PATIENT, ..options }
}

pub fn joining(address: SocketAddr) -> JoinOptions {
    JoinOptions { timeouts: PATIENT, ..JoinOptions::new(&address.to_string(), code()) }
}

pub fn watching(address: SocketAddr) -> JoinOptions {
    JoinOptions { code: watch_code(), watch: true, ..joining(address) }
}

pub struct Player {
    pub session: Session,
    events: Receiver<Event>,
    pub latest: Option<Snapshot>,
    pub notices: Vec<Notice>,
    /// As `name: text`.
    pub chat: Vec<String>,
    pub failure: Option<NetError>,
    pub event_count: usize,
}

impl Player {
    pub fn host(options: HostOptions) -> Self {
        let (sender, events) = mpsc::channel();
        let session = Session::host(options, move |event| drop(sender.send(event)));
        let mut host = Self::new(session.unwrap(), events);
        host.see(|_| true);
        host
    }

    pub fn join(options: JoinOptions) -> Self {
        let (sender, events) = mpsc::channel();
        Self::new(Session::join(options, move |event| drop(sender.send(event))).unwrap(), events)
    }

    /// A host in the first seat and a guest, connected.
    pub fn pair(contest: Contest) -> (Self, Self) {
        Self::pair_with(contest, PATIENT)
    }

    pub fn pair_with(contest: Contest, timeouts: Timeouts) -> (Self, Self) {
        let mut host = Self::host(HostOptions { timeouts, ..hosting(contest) });
        let guest = host.welcome(joining(host.address()));
        (host, guest)
    }

    /// Lets a guest join this host.
    pub fn welcome(&mut self, options: JoinOptions) -> Self {
        let mut guest = Self::join(options);
        guest.see_link(Link::Connected);
        self.see_link(Link::Connected);
        guest
    }

    fn new(session: Session, events: Receiver<Event>) -> Self {
        let (notices, chat) = (Vec::new(), Vec::new());
        Self { session, events, latest: None, notices, chat, failure: None, event_count: 0 }
    }

    pub fn address(&self) -> SocketAddr {
        self.session.invitation().unwrap().reach.address().unwrap()
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.latest.as_ref().unwrap()
    }

    pub fn contest(&self) -> &Contest {
        &self.snapshot().contest
    }

    pub fn is_on_turn(&self) -> bool {
        self.contest().turn().is_some_and(|turn| Some(turn.seat) == self.snapshot().seat)
    }

    pub fn send(&self, request: Request) {
        self.session.send(request);
    }

    /// Takes a step, and waits until both players show it.
    pub fn step(&mut self, step: Step, other: &mut Self) {
        let count = self.contest().entries().len() + 1;
        self.send(Request::Step(step));
        self.see_steps(count);
        other.see_steps(count);
    }

    /// Takes in one event, if one comes in time.
    pub fn pump(&mut self, timeout: Duration) -> bool {
        let Ok(event) = self.events.recv_timeout(timeout) else { return false };
        self.event_count += 1;
        match event {
            Event::Snapshot(snapshot) => self.latest = Some(*snapshot),
            Event::Chat { from, text } => self.chat.push(format!("{from}: {text}")),
            Event::Notice(notice) => self.notices.push(notice),
            Event::Failed(error) => self.failure = Some(error),
        }
        true
    }

    pub fn drain(&mut self) {
        let deadline = Deadline::after(TIMEOUT);
        while self.pump(Duration::ZERO) {
            deadline.check();
        }
    }

    #[track_caller]
    pub fn wait(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !done(self) {
            let left = deadline.checked_duration_since(Instant::now());
            assert!(
                left.is_some_and(|left| self.pump(left)),
                "waited in vain: {:?}, {:?}, {:?}",
                self.failure,
                self.notices,
                self.latest.as_ref().map(|it| (it.link, it.offer, it.contest.entries()))
            );
        }
    }

    #[track_caller]
    pub fn see(&mut self, test: impl Fn(&Snapshot) -> bool) {
        self.wait(|player| player.latest.as_ref().is_some_and(&test));
    }

    #[track_caller]
    pub fn see_link(&mut self, link: Link) {
        self.see(|snapshot| snapshot.link == link);
    }

    #[track_caller]
    pub fn see_steps(&mut self, count: usize) {
        self.see(|snapshot| snapshot.contest.entries().len() == count);
    }

    #[track_caller]
    pub fn see_game(&mut self, contest: &Contest) {
        self.see(|snapshot| snapshot.contest == *contest);
    }

    #[track_caller]
    pub fn hear(&mut self, notice: &Notice) {
        self.wait(|player| player.notices.contains(notice));
    }

    #[track_caller]
    pub fn is_refused(&mut self, request: Request, why: Refusal) {
        self.send(request);
        self.hear(&Notice::Refused(why));
    }

    #[track_caller]
    pub fn fails(mut self) -> NetError {
        self.wait(|player| player.failure.is_some());
        assert_eq!(self.latest, None, "it was shown the game");
        self.failure.unwrap()
    }
}

pub fn dropped_guest(fault: LinkFault) -> Notice {
    Notice::DroppedGuest("guest".into(), fault)
}

pub fn void(offer: Offer) -> Notice {
    Notice::Remark(Remark::Void { offer })
}

pub fn occupied(point: &str) -> StepError {
    MoveError::Occupied(point.parse().unwrap()).into()
}
