//! Telling the guest, the host's own screen and the watchers what has changed, in that order.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use mio::Token;

use super::{Host, referee::Announcement};
use crate::request;
use crate::token_bucket::TokenBucket;
use crate::wire::{Side, State, ToGuest, Transcript, Verdict, steps_from, to_millis, version};
use crate::{Notice, Snapshot};

/// Watchers hear of a change this much later, when both players' screens have been drawn.
const WATCHER_DELAY: Duration = Duration::from_millis(25);
/// How many watchers are served before the players get their turn again.
const WATCHER_BATCH: usize = 4;
/// How many lines of chat are kept for those whose link is down.
const CHAT_KEPT: usize = 64;

/// What has changed, and who has yet to hear of it.
pub(super) struct Broadcast {
    /// Goes up with each change.
    revision: u64,
    players_due: bool,
    pub watchers_due: Option<Instant>,
    /// The revision that the watchers are being brought up to, a few at a time.
    serving: Option<u64>,
    /// The number of watchers as last told.
    watchers: usize,
    /// The latest lines, as they are sent.
    chat: VecDeque<ToGuest>,
    /// The number of the last of them.
    pub chat_count: u32,
    /// Limits all watchers together, who could otherwise flood the guest.
    asides: TokenBucket,
    /// How many lines were sent to a guest before; a new one is sent only the rest.
    pub chat_for_new_guest: u32,
}

impl Broadcast {
    pub fn new() -> Self {
        Self {
            revision: 1,
            players_due: true,
            watchers_due: None,
            serving: None,
            watchers: 0,
            chat: VecDeque::new(),
            chat_count: 0,
            asides: TokenBucket::new(20, Duration::from_millis(250)),
            chat_for_new_guest: 0,
        }
    }

    pub fn changed(&mut self) {
        self.revision += 1;
        self.players_due = true;
        self.watchers_changed();
    }

    /// A new number of watchers is announced after the same delay, which limits how often.
    pub fn watchers_changed(&mut self) {
        self.watchers_due.get_or_insert_with(|| Instant::now() + WATCHER_DELAY);
    }

    /// `line` is given its number.
    fn keep_chat(&mut self, line: impl FnOnce(u32) -> ToGuest) {
        self.chat_count += 1;
        self.chat.push_back(line(self.chat_count));
        if self.chat.len() > CHAT_KEPT {
            self.chat.pop_front();
        }
    }
}

impl Host {
    /// Tells both players, if there is anything to tell.
    pub(super) fn publish(&mut self, now: Instant) {
        if !std::mem::take(&mut self.broadcast.players_due) {
            return;
        }
        let announcements = self.referee.take_announcements();
        for item in &announcements {
            if let Announcement::Chat { from, ref text } = *item {
                self.broadcast.keep_chat(|number| ToGuest::Chat {
                    number,
                    from,
                    text: text.clone(),
                });
            }
        }
        if let Some(guest) = self.guest {
            self.bring_up_to_date(guest, now);
            self.broadcast.chat_for_new_guest = self.broadcast.chat_count;
        }
        self.reporter.snapshot(self.snapshot(now));
        for item in announcements {
            match item {
                Announcement::Chat { from, text } => {
                    let guest = self.guest_seat.name().unwrap_or_default();
                    self.reporter.chat(if from == Side::Host { &self.name } else { guest }, &text);
                }
                Announcement::Remark { to: Side::Host, remark } => {
                    self.reporter.notice(Notice::Remark(remark));
                }
                Announcement::Remark { to: Side::Guest, remark } => {
                    if let Some(guest) = self.guest.and_then(|token| self.peers.get_mut(&token)) {
                        guest.send(&ToGuest::Remark { remark });
                    }
                }
            }
        }
    }

    /// A line that comes as a rematch begins is dropped, since it could help a player.
    pub(super) fn hear_watcher(&mut self, name: String, text: &str, now: Instant) {
        let text = request::clean_chat(text);
        if self.referee.contest.outcome().is_some()
            && !text.is_empty()
            && self.broadcast.asides.take(now)
        {
            self.reporter.chat(&request::as_watcher(&name), &text);
            self.broadcast.keep_chat(|number| ToGuest::Aside { number, name, text });
            self.broadcast.changed();
        }
    }

    pub(super) fn serve_watchers(&mut self, now: Instant) {
        if self.broadcast.watchers_due.is_none_or(|at| now < at) {
            return;
        }
        let watchers = self.peers.values().filter(|peer| peer.is_watching()).count();
        if self.broadcast.serving.is_none() && watchers != self.broadcast.watchers {
            self.broadcast.watchers = watchers;
            self.broadcast.changed();
            self.publish(now);
        }
        let serving = *self.broadcast.serving.get_or_insert(self.broadcast.revision);
        let behind = self.peers_where(|peer| peer.is_watching() && peer.sent.revision < serving);
        for &token in behind.iter().take(WATCHER_BATCH) {
            self.bring_up_to_date(token, now);
        }
        if behind.len() <= WATCHER_BATCH {
            let changed_since =
                serving != self.broadcast.revision || watchers != self.broadcast.watchers;
            self.broadcast.serving = None;
            self.broadcast.watchers_due = changed_since.then(|| now + WATCHER_DELAY);
        }
    }

    /// Sends the guest or a watcher whatever it has not been sent yet.
    pub(super) fn bring_up_to_date(&mut self, token: Token, now: Instant) {
        let state = self.state();
        let peer = self.peers.get_mut(&token);
        let Some(peer) = peer.filter(|peer| peer.is_watching() || self.guest == Some(token)) else {
            return;
        };
        let (contest, epoch) = (self.referee.shown(now), self.referee.epoch);
        let message = if peer.sent.epoch == Some(epoch) {
            ToGuest::Update {
                steps: steps_from(&contest, peer.sent.steps),
                clocks: to_millis(contest.clocks().unwrap_or_default()),
                verdict: Verdict::of(&contest),
                state,
            }
        } else {
            ToGuest::Game {
                run: self.run,
                round: self.referee.round,
                epoch,
                first: self.referee.first,
                game: Box::new(Transcript::of(&contest)),
                state,
            }
        };
        peer.send(&message);
        peer.sent.epoch = Some(epoch);
        peer.sent.steps = contest.entries().len();
        peer.sent.revision = self.broadcast.revision;
        let Broadcast { ref chat, chat_count, .. } = self.broadcast;
        let unsent = chat_count.saturating_sub(peer.sent.chat) as usize;
        for line in chat.range(chat.len().saturating_sub(unsent)..) {
            peer.send(line);
        }
        peer.sent.chat = chat_count;

        let disputed = version::is_disputed(peer.channel.version, contest.position());
        if disputed && !peer.sent.disputed {
            let text = version::NO_DRAW.to_owned();
            peer.send(&ToGuest::Chat { number: peer.sent.chat, from: Side::Host, text });
            if !peer.is_watching() {
                self.reporter.notice(Notice::OlderRules);
            }
        }
        peer.sent.disputed = disputed;
    }

    fn state(&self) -> State {
        State {
            host: self.name.clone(),
            guest: self.guest_seat.name().map(str::to_owned),
            link: self.link,
            offer: self.referee.offer,
            watchers: self.broadcast.watchers,
            done: self.guest_seat.done(),
        }
    }

    fn snapshot(&self, now: Instant) -> Snapshot {
        let first = self.referee.first;
        Snapshot {
            contest: self.referee.shown(now),
            round: self.referee.round,
            seat: Some(self.referee.seat(Side::Host)),
            names: self.state().names_by_seat(first),
            link: self.link,
            clocks_running: self.referee.time_runs_out().is_some(),
            offer: self.referee.offer.map(|open| open.by_seat(first)),
            watchers: self.broadcast.watchers,
        }
    }
}
