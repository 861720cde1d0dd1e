//! The game as the host keeps it: steps, offers and clocks. No I/O.

use std::mem;
use std::time::{Duration, Instant};

use crate::request::{self, Refusal};
use crate::wire::{Act, Action, Remark, Side, Transcript, WireOffer};
use crate::{Offer, Request, error::LinkFault};
use gomoku_game::{Contest, Outcome, Reason, Seat};

/// Something to pass on besides the state of the game.
#[derive(Debug, PartialEq)]
pub(crate) enum Announcement {
    Remark { to: Side, remark: Remark },
    Chat { from: Side, text: String },
}

pub(crate) struct Referee {
    pub contest: Contest,
    /// Who has the first seat.
    pub first: Side,
    pub round: u32,
    /// Goes up with each undo and rematch. The epoch and the number of steps identify a position.
    pub epoch: u32,
    pub offer: Option<WireOffer>,
    offers_made: u32,
    /// Up to when time has been charged; `None` while the guest is away.
    charged: Option<Instant>,
    announcements: Vec<Announcement>,
}

impl Referee {
    pub fn new(contest: Contest, first: Side) -> Self {
        let (offer, charged, announcements) = (None, None, Vec::new());
        Self { contest, first, round: 0, epoch: 0, offer, offers_made: 0, charged, announcements }
    }

    pub fn seat(&self, side: Side) -> Seat {
        side.seat(self.first)
    }

    pub fn take_announcements(&mut self) -> Vec<Announcement> {
        mem::take(&mut self.announcements)
    }

    pub fn start_clocks(&mut self, now: Instant) {
        self.charged = Some(now);
    }

    /// Nobody pays for the time since the last charge, as the link may have been dead all along.
    pub fn stop_clocks(&mut self) {
        self.charged = None;
    }

    /// Charges the time up to now, and returns whether it ran out. Called only when a player is
    /// known to be there, so that a link that has silently died cannot lose a game.
    pub fn charge(&mut self, now: Instant, silence: Duration) -> bool {
        let Some(since) = self.charged else { return false };
        let elapsed = self.uncharged(now);
        self.charged = Some(since + elapsed);
        // A longer gap would have dropped the guest, so the host was suspended. Nobody pays for that.
        if elapsed > silence || self.contest.outcome().is_some() {
            return false;
        }
        self.contest.spend(elapsed);
        let flagged = self.contest.outcome().is_some();
        if flagged {
            self.void_offer();
        }
        flagged
    }

    /// When the player on turn runs out of time, if the clocks run.
    pub fn time_runs_out(&self) -> Option<Instant> {
        Some(self.charged? + self.contest.clocks()?[self.contest.turn()?.seat.index()])
    }

    /// The game with its clocks as of now.
    pub fn shown(&self, now: Instant) -> Contest {
        let mut contest = self.contest.clone();
        request::run_clock(&mut contest, self.uncharged(now));
        contest
    }

    pub fn check(&self, side: Side, request: &Request) -> Result<(), Refusal> {
        let open = self.offer.map(|open| open.by_seat(self.first));
        request::check(request, self.seat(side), &self.contest, open)
    }

    pub fn grant(&mut self, side: Side, request: Request) -> Result<(), Refusal> {
        self.check(side, &request)?;
        match request {
            Request::Step(step) => {
                self.contest.apply(step)?;
                self.void_offer();
            }
            Request::Offer(offer) if self.offer.is_none() => {
                self.offers_made = self.offers_made.wrapping_add(1);
                self.offer = Some(WireOffer { id: self.offers_made, by: side, offer });
            }
            // With an offer open, `check` passes only the same offer from the other side.
            Request::Offer(_) => self.settle_offer(true),
            Request::Answer(accept) => self.settle_offer(accept),
            Request::Resign => {
                self.contest.forfeit(self.seat(side), Reason::Resignation);
                self.offer = None;
            }
            Request::Chat(text) => {
                let text = request::clean_chat(&text);
                self.announcements.push(Announcement::Chat { from: side, text });
            }
        }
        Ok(())
    }

    /// Decides a request of the guest's. The game may have changed while it travelled.
    /// Returns whether it was a step that was taken.
    pub fn judge(&mut self, Act { epoch, ply, action, .. }: Act) -> Result<bool, LinkFault> {
        let current = epoch == self.epoch && ply == self.contest.entries().len();
        match action {
            Action::Step { step } if current && self.contest.outcome().is_none() => {
                return match self.grant(Side::Guest, Request::Step(step.0)) {
                    Ok(()) => Ok(true),
                    Err(Refusal::NotYourTurn) => Err(LinkFault::OutOfTurn),
                    Err(refusal) => Err(LinkFault::illegal(refusal)),
                };
            }
            Action::Step { .. } => self.tell(Side::Guest, Remark::Late),
            Action::Offer { offer } => {
                let repeated =
                    self.offer.is_some_and(|it| it.by == Side::Guest && it.offer == offer);
                let stands =
                    current && (repeated || self.grant(Side::Guest, Request::Offer(offer)).is_ok());
                if !stands {
                    self.tell(Side::Guest, Remark::Void { offer });
                }
            }
            // These are refused only if the game ended first, which the guest will see, or if no
            // honest program would have sent them.
            Action::Answer { id, accept } if self.offer.is_some_and(|open| open.id == id) => {
                _ = self.grant(Side::Guest, Request::Answer(accept));
            }
            Action::Resign => _ = self.grant(Side::Guest, Request::Resign),
            Action::Chat { text } => _ = self.grant(Side::Guest, Request::Chat(text)),
            Action::Answer { .. } | Action::Unknown => {}
        }
        Ok(false)
    }

    fn settle_offer(&mut self, accept: bool) {
        let Some(WireOffer { by, offer, .. }) = self.offer.take() else { return };
        if !accept {
            return self.tell(by, Remark::Declined { offer });
        }
        self.tell(by, Remark::Accepted { offer });
        match offer {
            Offer::Draw => return self.contest.conclude(Outcome::draw(Reason::Agreement)),
            Offer::Undo => {
                let seat = self.seat(by);
                while self.contest.undo().is_some_and(|entry| entry.seat != seat) {}
                // There is no redo over the network, so both sides hold the very same game.
                let forgotten = Transcript::of(&self.contest).replay();
                self.contest = forgotten.expect("the start of a legal game is legal");
            }
            Offer::Rematch => {
                self.contest = self.contest.rematch();
                self.first = self.first.other();
                self.round += 1;
            }
        }
        self.epoch += 1;
    }

    fn void_offer(&mut self) {
        if let Some(WireOffer { by, offer, .. }) = self.offer.take() {
            self.tell(by, Remark::Void { offer });
            self.tell(by.other(), Remark::Void { offer });
        }
    }

    fn tell(&mut self, to: Side, remark: Remark) {
        self.announcements.push(Announcement::Remark { to, remark });
    }

    /// In whole milliseconds, which is what the guest is told.
    fn uncharged(&self, now: Instant) -> Duration {
        let elapsed = self.charged.map_or(Duration::ZERO, |at| now.saturating_duration_since(at));
        Duration::from_millis(elapsed.as_millis() as u64)
    }
}
