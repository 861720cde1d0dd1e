//! From a proven code to the guest's seat, or a place to watch from.

use std::{mem, time::Instant};

use mio::Token;

use super::peer::{Peer, PeerState};
use super::{Host, recovery, seat::SeatClaim};
use crate::notice::{Notice, Rejection};
use crate::wire::{ByeReason, Hello, Memory, Role, Side, ToGuest};
use crate::{Link, error::LinkFault, request};

const MAX_WATCHERS: usize = 256;
/// How many connections may wait for the seat at once.
const MAX_CLAIMANTS: usize = 8;

impl Host {
    pub(super) fn admit(&mut self, new: Peer) {
        let (token, role) = (new.token, new.role);
        let others =
            self.peers_where(|peer| peer.role == role && !matches!(peer.state, PeerState::Seated));
        self.peers.insert(token, new);
        match role {
            Role::Watch if others.len() >= MAX_WATCHERS => self.refuse(token, ByeReason::Full),
            Role::Play if others.len() >= MAX_CLAIMANTS => drop(self.remove(others[0])),
            Role::Watch | Role::Play => {}
        }
    }

    pub(super) fn greet(
        &mut self,
        token: Token,
        hello: Hello,
        now: Instant,
    ) -> Result<(), LinkFault> {
        let peer = self.peers.get_mut(&token);
        let peer = peer.filter(|peer| matches!(peer.state, PeerState::New { .. }));
        let peer = peer.ok_or(LinkFault::Unexpected)?;
        let ticket = hello.ticket;
        let heard = hello.memory.as_ref().filter(|it| it.run == self.run).map(|it| it.chat);
        if peer.role == Role::Play {
            peer.sent.chat = heard.unwrap_or(self.broadcast.chat_for_new_guest);
            let name = request::clean_name(&hello.name, "guest");
            peer.state = PeerState::Claiming { hello: Hello { name, ..hello }, since: now };
            return Ok(());
        }
        peer.sent.chat = heard.unwrap_or(self.broadcast.chat_count);
        peer.state =
            PeerState::Watching { ticket, name: request::clean_name(&hello.name, "watcher") };
        let is_same = |peer: &Peer| matches!(peer.state, PeerState::Watching { ticket: its, .. } if its == ticket);
        for stale in self.peers_where(is_same).into_iter().filter(|&other| other != token) {
            self.remove(stale);
        }
        self.broadcast.watchers_changed();
        Ok(())
    }

    /// Seats or refuses those who want to play, as soon as it is clear which.
    pub(super) fn settle_claims(&mut self, now: Instant) {
        for token in self.peers_where(|peer| matches!(peer.state, PeerState::Claiming { .. })) {
            let claimant = &self.peers[&token];
            let PeerState::Claiming { hello, since } = &claimant.state else { continue };
            let claim =
                self.guest_seat.claim_of(hello, claimant.origin.into(), self.is_released(), now);
            match (claim, self.guest.map(|guest| &self.peers[&guest])) {
                (SeatClaim::Certain, _) | (SeatClaim::IfVacant, None) => self.seat(token, now),
                (SeatClaim::IfVacant, Some(holder)) if holder.alive_at < Some(*since) => {
                    self.ping_guest(now);
                }
                (SeatClaim::IfVacant | SeatClaim::None, _) => {
                    self.refuse(token, ByeReason::SeatTaken);
                }
            }
        }
    }

    /// Whether the guest has quit, or never came, and has no game to come back to.
    fn is_released(&self) -> bool {
        let (contest, seat) = (&self.referee.contest, self.referee.seat(Side::Guest));
        let has_played = contest.entries().iter().any(|entry| entry.seat == seat);
        matches!(self.link, Link::Left | Link::Waiting)
            && (!has_played || contest.outcome().is_some())
    }

    fn seat(&mut self, token: Token, now: Instant) {
        let Some(peer) = self.peers.get_mut(&token) else { return };
        let PeerState::Claiming { hello, .. } = mem::replace(&mut peer.state, PeerState::Seated)
        else {
            return;
        };
        let source = peer.origin.into();
        let resumed = self.link == Link::Waiting && self.guest_seat.name().is_some();
        if let Some(memory) = hello.memory.as_ref().filter(|_| resumed) {
            self.recover(memory);
        }
        if let Some(earlier) = self.guest {
            self.remove(earlier);
        }
        if self.guest_seat.name().is_some_and(|name| name != hello.name) {
            self.referee.offer = None;
        }
        self.guest_seat.give(hello, source);
        self.guest = Some(token);
        self.link = Link::Connected;
        self.referee.start_clocks(now);
        self.broadcast.changed();
    }

    fn recover(&mut self, memory: &Memory) {
        let game = memory.game.as_ref().filter(|_| memory.first == self.referee.first);
        let Some(copy) = game.and_then(|game| game.replay().ok()) else { return };
        let (seat, before) = (self.referee.seat(Side::Host), self.referee.contest.clone());
        let steps = recovery::catch_up(&mut self.referee.contest, &copy, seat);
        if self.referee.contest != before {
            self.referee.offer = None;
        }
        if !steps.is_empty() {
            self.reporter.notice(Notice::Restored(steps));
        }
    }

    fn refuse(&mut self, token: Token, reason: ByeReason) {
        let Some(mut peer) = self.remove(token) else { return };
        peer.send(&ToGuest::Bye { reason, detail: String::new() });
        let why = match reason {
            ByeReason::Full => Rejection::Full,
            _ => Rejection::SeatTaken,
        };
        self.reporter.notice(Notice::TurnedAway(peer.origin, why));
    }
}
