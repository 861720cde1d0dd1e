//! The host's thread: it lets peers in, takes their requests to the referee, and tells everyone.

mod acceptor;
mod admission;
mod broadcast;
mod guesses;
mod peer;
pub(super) mod recovery;
pub(super) mod referee;
mod seat;
pub(super) mod throttle;

use std::collections::BTreeMap;
use std::{io, time::Instant};

use mio::Token;

use super::mailbox::{Mailbox, SessionMessage};
use super::online::Bridge;
use super::request::{self, EARNED_BY_A_STEP, Refusal, SendLimiter};
use super::wire::{Act, Action, ByeReason, Side, ToGuest, ToHost, Transcript};
use super::{Code, Invitation, Link, LinkFault, NetError, Notice, Request, Room, Timeouts};
use super::{address, random, report::Reporter};
use acceptor::Acceptor;
use broadcast::Broadcast;
use gomoku_game::{Contest, Seat};
use peer::{Peer, PeerState};
use referee::Referee;
use seat::GuestSeat;

/// What to host, and where.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Seat};
/// # use gomoku_net::*;
/// let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
/// let host = Session::host(HostOptions { name: "Ann".into(), seat: Seat::Second, ..options }, drop)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct HostOptions {
    /// `ADDR[:PORT]`; `None` for the default port on every address. Port 0 picks a free one.
    pub listen: Option<String>,
    /// To host online, in place of listening. The codes must then be those of [`Code::random`].
    pub room: Option<Room>,
    /// What the others see, cut to 24 columns.
    pub name: String,
    /// What lets the guest in.
    pub code: Code,
    /// What lets watchers in.
    pub watch_code: Code,
    /// The game, new or under way.
    pub contest: Contest,
    /// The host's seat.
    pub seat: Seat,
    /// In a resumed game, whom the other seat is kept for.
    pub guest_name: Option<String>,
    /// How soon a link counts as lost.
    pub timeouts: Timeouts,
}

impl HostOptions {
    /// Random codes, and the host in the first seat.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// # use gomoku_net::*;
    /// let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
    /// assert_ne!(options.code, options.watch_code);
    /// ```
    pub fn new(listen: &str, contest: Contest) -> Self {
        Self {
            listen: Some(listen.to_owned()),
            room: None,
            name: "host".to_owned(),
            code: Code::random(),
            watch_code: Code::random(),
            contest,
            seat: Seat::First,
            guest_name: None,
            timeouts: Timeouts::default(),
        }
    }
}

pub(super) struct Host {
    mailbox: Mailbox,
    reporter: Reporter,
    acceptor: Acceptor,
    peers: BTreeMap<Token, Peer>,
    timeouts: Timeouts,
    next_heartbeat: Instant,
    /// Tells this run of the program from one before a restart.
    run: u32,
    name: String,
    referee: Referee,
    send_limiter: SendLimiter,
    guest_seat: GuestSeat,
    /// The peer in the guest's seat.
    guest: Option<Token>,
    link: Link,
    broadcast: Broadcast,
    /// Puts a fault into words for the peer that is dropped for it.
    explain: fn(&LinkFault) -> String,
    /// Last, so that the peers' sockets are closed before it waits for their goodbyes.
    bridge: Option<Bridge>,
}

impl Host {
    /// Listens, or goes online, and says how to get in.
    pub fn open(
        options: HostOptions,
        mailbox: Mailbox,
        reporter: Reporter,
        explain: fn(&LinkFault) -> String,
    ) -> Result<(Self, Invitation), NetError> {
        let (code, watch_code) = (&options.code, &options.watch_code);
        let (listener, bridge, invitation) = if let Some(room) = &options.room {
            let bridge = Bridge::host(room, mailbox.sender())?;
            (None, Some(bridge), Invitation::online(room, code, watch_code))
        } else {
            let listener = address::listen(options.listen.as_deref())?;
            let invitation = Invitation::new(listener.local_addr()?, code, watch_code);
            (Some(listener), None, invitation)
        };
        // The game as a guest will read it: whole milliseconds, and nothing to redo.
        let contest = Transcript::of(&options.contest).replay();
        let contest = contest.map_err(NetError::UnfitGame)?;
        let first = if options.seat == Seat::First { Side::Host } else { Side::Guest };
        let acceptor = Acceptor::new(listener, &options, mailbox.registry())?;
        let guest_name = options.guest_name.map(|name| request::clean_name(&name, "guest"));
        let host = Self {
            acceptor,
            mailbox,
            reporter,
            peers: BTreeMap::new(),
            timeouts: options.timeouts,
            next_heartbeat: Instant::now(),
            run: random() as u32,
            name: request::clean_name(&options.name, "host"),
            referee: Referee::new(contest, first),
            send_limiter: SendLimiter::new(),
            guest_seat: GuestSeat::new(guest_name),
            guest: None,
            link: Link::Waiting,
            broadcast: Broadcast::new(),
            explain,
            bridge,
        };
        Ok((host, invitation))
    }

    pub fn run(mut self) {
        match self.reach_relay() {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => return self.reporter.failure(error),
        }
        if let Err(error) = self.serve() {
            self.reporter.failure(error.into());
        }
        let now = Instant::now();
        self.publish(now);
        for token in self.peers_where(|_| true) {
            self.bring_up_to_date(token, now);
        }
        for peer in self.peers.values_mut() {
            peer.send(&ToGuest::Bye { reason: ByeReason::Quit, detail: String::new() });
        }
    }

    /// Waits until the invitation works. `false` if the session is ended first.
    fn reach_relay(&mut self) -> Result<bool, NetError> {
        while self.bridge.is_some() {
            match self.mailbox.next_message() {
                Some(SessionMessage::Reachable(reached)) => return reached.map(|()| true),
                Some(SessionMessage::Request(_)) => self.reporter.refusal(Refusal::NotConnected),
                Some(_) => return Ok(false),
                None => _ = self.mailbox.wait(None)?,
            }
        }
        Ok(true)
    }

    fn serve(&mut self) -> io::Result<()> {
        self.publish(Instant::now());
        let mut ready = Vec::new();
        loop {
            let now = Instant::now();
            while let Some(message) = self.mailbox.next_message() {
                match message {
                    SessionMessage::Request(request) => {
                        if let Err(refusal) = self.request(request, now) {
                            self.reporter.refusal(refusal);
                        }
                    }
                    SessionMessage::Arrived(stream, origin) => {
                        stream.set_nonblocking(true)?;
                        let stream = mio::net::TcpStream::from_std(stream);
                        self.acceptor.adopt(stream, origin, now);
                    }
                    SessionMessage::Stop => return Ok(()),
                    SessionMessage::Dialled(_) | SessionMessage::Reachable(_) => {}
                }
            }
            for token in ready {
                self.acceptor.serve(token, now, &mut self.reporter);
                self.read_from(token, now);
            }
            // The players hear of a move before any time goes to handshakes or watchers.
            self.publish(now);
            if let Some(peer) = self.acceptor.advance(now, &mut self.reporter) {
                self.admit(peer);
            }
            self.check_liveness(now);
            // A lost link is shown even if a claimant takes the seat at once.
            self.publish(now);
            self.settle_claims(now);
            self.publish(now);
            self.serve_watchers(now);
            ready = self.mailbox.wait(self.deadline(Instant::now()))?;
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let heartbeat = (!self.peers.is_empty()).then_some(self.next_heartbeat);
        let guest = self.guest.and_then(|token| self.peers.get(&token));
        let flag = self.referee.time_runs_out().filter(|_| guest.is_some_and(|it| !it.is_pinged()));
        let due = [heartbeat, flag, self.acceptor.deadline(now), self.broadcast.watchers_due];
        due.into_iter().flatten().min()
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        // The guest's time is charged only on hearing from the guest, as its link may be dead.
        if self.referee.contest.turn().is_some_and(|it| it.seat == self.referee.seat(Side::Host)) {
            self.charge(now);
        }
        self.referee.check(Side::Host, &request)?;
        self.send_limiter.allow(&request, now)?;
        self.with_referee(now, |referee| referee.grant(Side::Host, request))
    }

    /// Runs a ruling. After an undo or a rematch, the clocks start again from `now`.
    fn with_referee<T>(&mut self, now: Instant, ruling: impl FnOnce(&mut Referee) -> T) -> T {
        let epoch = self.referee.epoch;
        let result = ruling(&mut self.referee);
        if self.referee.epoch != epoch && self.guest.is_some() {
            self.referee.start_clocks(now);
        }
        self.broadcast.changed();
        result
    }

    fn charge(&mut self, now: Instant) {
        if self.referee.charge(now, self.timeouts.silence) {
            self.broadcast.changed();
        }
    }

    fn read_from(&mut self, token: Token, now: Instant) {
        while let Some(peer) = self.peers.get_mut(&token) {
            let heard = match peer.receive(now) {
                Ok(None) => return,
                Ok(Some(message)) => self.hear(token, message, now),
                Err(fault) => Err(fault),
            };
            if let Err(fault) = heard {
                self.drop_peer(token, fault, now);
            }
        }
    }

    fn hear(&mut self, token: Token, message: ToHost, now: Instant) -> Result<(), LinkFault> {
        let seated = self.guest == Some(token);
        if seated {
            self.charge(now);
        }
        match message {
            ToHost::Hello(hello) => self.greet(token, hello, now)?,
            ToHost::Act(act) if seated => self.act(token, act, now)?,
            ToHost::Act(Act { action: Action::Chat { text }, .. })
                if let Some(PeerState::Watching { name, .. }) =
                    self.peers.get(&token).map(|it| &it.state) =>
            {
                self.hear_watcher(name.clone(), &text, now);
            }
            ToHost::Act(_) => return Err(LinkFault::Unexpected),
            ToHost::Bye => {
                self.remove(token);
                if seated {
                    self.guest_seat.leave();
                    self.link = Link::Left;
                }
            }
            ToHost::Pong { .. } | ToHost::Unknown => {}
        }
        Ok(())
    }

    fn act(&mut self, token: Token, act: Act, now: Instant) -> Result<(), LinkFault> {
        if self.guest_seat.count(act.number)
            && self.with_referee(now, |referee| referee.judge(act))?
            && let Some(guest) = self.peers.get_mut(&token)
        {
            guest.rate_limit.give_back(EARNED_BY_A_STEP);
        }
        Ok(())
    }

    fn check_liveness(&mut self, now: Instant) {
        // A player loses on time only while the link is known to work. So the guest is pinged,
        // and the time is charged when it answers.
        if self.referee.time_runs_out().is_some_and(|at| at <= now) {
            self.ping_guest(now);
        }
        if now < self.next_heartbeat {
            return;
        }
        self.next_heartbeat = now + self.timeouts.heartbeat;
        for token in self.peers_where(|peer| peer.is_silent(now, self.timeouts)) {
            self.drop_peer(token, LinkFault::Silent, now);
        }
        for peer in self.peers.values_mut() {
            peer.ping(now);
        }
    }

    fn ping_guest(&mut self, now: Instant) {
        if let Some(guest) = self.guest.and_then(|token| self.peers.get_mut(&token)) {
            guest.ping(now);
        }
    }

    fn peers_where(&self, test: impl Fn(&Peer) -> bool) -> Vec<Token> {
        self.peers.iter().filter(|(_, peer)| test(peer)).map(|(&token, _)| token).collect()
    }

    fn drop_peer(&mut self, token: Token, fault: LinkFault, now: Instant) {
        let Some(mut peer) = self.remove(token) else { return };
        if fault == LinkFault::Closed {
            return;
        }
        if !fault.is_outage() {
            peer.send(&ToGuest::Bye { reason: ByeReason::Dropped, detail: (self.explain)(&fault) });
            self.acceptor.penalise(peer.origin, now);
        }
        self.reporter.notice(match (&peer.state, self.guest_seat.name()) {
            (PeerState::Seated, Some(name)) => Notice::DroppedGuest(name.to_owned(), fault),
            (PeerState::Watching { .. }, _) => Notice::DroppedWatcher(peer.origin, fault),
            _ => Notice::DroppedNewcomer(peer.origin, fault),
        });
    }

    fn remove(&mut self, token: Token) -> Option<Peer> {
        let peer = self.peers.remove(&token)?;
        if self.guest.take_if(|guest| *guest == token).is_some() {
            self.link = Link::Lost;
            self.guest_seat.lose(Instant::now());
            self.referee.stop_clocks();
            self.broadcast.changed();
        } else if peer.is_watching() {
            self.broadcast.watchers_changed();
        }
        Some(peer)
    }
}
