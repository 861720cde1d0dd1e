//! The host's thread: it lets peers in, takes their requests to the referee, and tells everyone.

mod admission;
mod broadcast;
mod door;
mod peer;
pub(super) mod recovery;
pub(super) mod referee;
mod seat;
pub(super) mod throttle;

use std::collections::BTreeMap;
use std::{io, net::TcpListener, time::Instant};

use mio::Token;

use super::mailbox::{Letter, Mailbox};
use super::play::{self, EARNED_BY_A_STEP, Refusal, Restraint};
use super::wire::{Act, Farewell, HEARTBEAT, Side, ToGuest, ToHost, Transcript};
use super::{Code, Link, NetError, Request, error::Fault, random, report::Reporter};
use crate::game::{Contest, Seat};
use broadcast::Outlet;
use door::Door;
use peer::{Peer, Standing};
use referee::Referee;
use seat::GuestSeat;

#[derive(Clone, Debug)]
pub(crate) struct HostOptions {
    /// `ADDR[:PORT]`; `None` for the default port on every address.
    pub listen: Option<String>,
    pub name: String,
    pub code: Code,
    pub watch_code: Code,
    pub contest: Contest,
    /// The host's seat.
    pub seat: Seat,
    /// In a resumed game, whom the other seat is kept for.
    pub guest_name: Option<String>,
}

pub(super) struct Host {
    mailbox: Mailbox,
    reporter: Reporter,
    door: Door,
    peers: BTreeMap<Token, Peer>,
    next_heartbeat: Instant,
    /// Tells this run of the program from one before a restart.
    run: u32,
    name: String,
    referee: Referee,
    restraint: Restraint,
    guest_seat: GuestSeat,
    /// The peer in the guest's seat.
    guest: Option<Token>,
    link: Link,
    outlet: Outlet,
}

impl Host {
    pub fn new(
        options: HostOptions,
        listener: TcpListener,
        mailbox: Mailbox,
        reporter: Reporter,
    ) -> Result<Self, NetError> {
        // The game as a guest will read it: whole milliseconds, and nothing to redo.
        let contest = Transcript::of(&options.contest).replay();
        let contest = contest.map_err(|fault| NetError::UnfitGame(fault.to_string()))?;
        let first = if options.seat == Seat::First { Side::Host } else { Side::Guest };
        let guest_name = options.guest_name.map(|name| play::clean_name(&name, "guest"));
        Ok(Self {
            door: Door::new(listener, options.code, options.watch_code, mailbox.registry())?,
            mailbox,
            reporter,
            peers: BTreeMap::new(),
            next_heartbeat: Instant::now(),
            run: random() as u32,
            name: play::clean_name(&options.name, "host"),
            referee: Referee::new(contest, first),
            restraint: Restraint::new(),
            guest_seat: GuestSeat::new(guest_name),
            guest: None,
            link: Link::Waiting,
            outlet: Outlet::new(),
        })
    }

    pub fn run(mut self) {
        if let Err(error) = self.serve() {
            self.reporter.failure(error.into());
        }
        let now = Instant::now();
        self.publish(now);
        for token in self.peers_where(|_| true) {
            self.bring_up_to_date(token, now);
        }
        for peer in self.peers.values_mut() {
            peer.send(&ToGuest::Bye { reason: Farewell::Quit, detail: String::new() });
        }
    }

    fn serve(&mut self) -> io::Result<()> {
        self.publish(Instant::now());
        loop {
            let ready = self.mailbox.wait(self.deadline(Instant::now()))?;
            let now = Instant::now();
            while let Some(letter) = self.mailbox.next_letter() {
                let Letter::Request(request) = letter else { return Ok(()) };
                if let Err(refusal) = self.request(request, now) {
                    self.reporter.refusal(refusal);
                }
            }
            for token in ready {
                self.door.serve(token, now, &mut self.reporter);
                self.listen_to(token, now);
            }
            // The players first: what follows can wait for them.
            self.publish(now);
            if let Some(new) = self.door.advance(now, self.mailbox.registry(), &mut self.reporter) {
                self.admit(new, now);
            }
            self.check_pulses(now);
            self.settle_claims(now);
            self.publish(now);
            self.serve_watchers(now);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let heartbeat = (!self.peers.is_empty()).then_some(self.next_heartbeat);
        let guest = self.guest.and_then(|token| self.peers.get(&token));
        let flag = self.referee.flag_falls().filter(|_| guest.is_some_and(|it| !it.is_pinged()));
        [heartbeat, flag, self.door.deadline(now), self.outlet.watchers_due]
            .into_iter()
            .flatten()
            .min()
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        // Chat says nothing of whether the guest is there, and must not run down its clock.
        if self.referee.contest.turn().is_some_and(|it| it.seat == self.referee.seat(Side::Host)) {
            self.charge(now);
        }
        self.referee.check(Side::Host, &request)?;
        self.restraint.allow(&request, now)?;
        self.rule(now, |referee| referee.grant(Side::Host, request))
    }

    /// Lets the referee act, with the clocks running on from now if the position has changed.
    fn rule<T>(&mut self, now: Instant, ruling: impl FnOnce(&mut Referee) -> T) -> T {
        let epoch = self.referee.epoch;
        let result = ruling(&mut self.referee);
        if self.referee.epoch != epoch && self.guest.is_some() {
            self.referee.start_clocks(now);
        }
        self.outlet.changed();
        result
    }

    fn charge(&mut self, now: Instant) {
        if self.referee.charge(now) {
            self.outlet.changed();
        }
    }

    fn listen_to(&mut self, token: Token, now: Instant) {
        while let Some(peer) = self.peers.get_mut(&token) {
            let heard = match peer.receive(now) {
                Ok(None) => return,
                Ok(Some(message)) => self.hear(token, message, now),
                Err(fault) => Err(fault),
            };
            if let Err(fault) = heard {
                self.drop_peer(token, &fault, now);
            }
        }
    }

    fn hear(&mut self, token: Token, message: ToHost, now: Instant) -> Result<(), Fault> {
        let seated = self.guest == Some(token);
        if seated {
            self.charge(now);
        }
        match message {
            ToHost::Hello(hello) => self.greet(token, hello, now)?,
            ToHost::Act(act) if seated => self.act(token, act, now)?,
            ToHost::Act(_) => return Err(Fault::Unexpected),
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

    fn act(&mut self, token: Token, act: Act, now: Instant) -> Result<(), Fault> {
        if self.guest_seat.count(act.number)
            && self.rule(now, |referee| referee.judge(act))?
            && let Some(guest) = self.peers.get_mut(&token)
        {
            guest.allowance.give_back(EARNED_BY_A_STEP);
        }
        Ok(())
    }

    fn check_pulses(&mut self, now: Instant) {
        // The guest's answer is what brings the flag down.
        if self.referee.flag_falls().is_some_and(|at| at <= now) {
            self.ping_guest(now);
        }
        if now < self.next_heartbeat {
            return;
        }
        self.next_heartbeat = now + HEARTBEAT;
        for token in self.peers_where(|peer| peer.is_silent(now)) {
            self.drop_peer(token, &Fault::Silent, now);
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

    fn drop_peer(&mut self, token: Token, fault: &Fault, now: Instant) {
        let Some(mut peer) = self.remove(token) else { return };
        if *fault == Fault::Closed {
            return;
        }
        if !fault.is_outage() {
            self.door.penalise(peer.ip, now);
            peer.send(&ToGuest::Bye { reason: Farewell::Dropped, detail: fault.to_string() });
        }
        let who = match (&peer.standing, self.guest_seat.name()) {
            (Standing::Seated, Some(name)) => name.to_owned(),
            (Standing::Watching { .. }, _) => format!("a watcher at {}", peer.ip),
            _ => peer.ip.to_string(),
        };
        let notice = format!("dropped {who}: {fault}");
        match peer.standing {
            Standing::Seated => self.reporter.remark(notice),
            _ => self.reporter.complaint(notice),
        }
    }

    fn remove(&mut self, token: Token) -> Option<Peer> {
        let peer = self.peers.remove(&token)?;
        if self.guest.take_if(|guest| *guest == token).is_some() {
            self.link = Link::Lost;
            self.guest_seat.lose(Instant::now());
            self.referee.stop_clocks();
            self.outlet.changed();
        } else if peer.is_watching() {
            self.outlet.watchers_changed();
        }
        Some(peer)
    }
}
