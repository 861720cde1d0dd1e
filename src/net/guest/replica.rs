//! A guest's or watcher's copy of the game, which checks all that the host says. No I/O.

use std::time::Instant;

use crate::request::{self, Refusal};
use crate::wire::{Act, Action, Memory, Role, Side, State, ToGuest, Transcript, WireStep};
use crate::wire::{begin_alike, from_millis, steps};
use crate::{Link, Offer, Request, Snapshot, error::LinkFault};
use gomoku_game::{Contest, Position, Seat, Step};

/// How many requests may wait for the host.
const MAX_UNCONFIRMED: usize = 32;
/// How many steps a restarted host may lack and still be playing the same game.
const MAX_LOST_STEPS: usize = 4;

/// The game as the host last told it.
struct HostView {
    run: u32,
    round: u32,
    epoch: u32,
    first: Side,
    contest: Contest,
    state: State,
    /// When it arrived, which is when its clocks were read.
    at: Instant,
}

/// An act that the host has not confirmed.
struct Unconfirmed {
    act: Act,
    made: Instant,
}

pub(crate) struct Replica {
    role: Role,
    view: Option<HostView>,
    /// Counts the games seen here, over all runs of the host.
    round: u32,
    /// The number of the last line of chat.
    chat: u32,
    acts_made: u32,
    unconfirmed: Vec<Unconfirmed>,
}

/// What a message from the host changed.
#[derive(Debug, PartialEq)]
pub(crate) enum Change {
    Snapshot,
    /// As `Snapshot`, with the number of this player's steps that it confirmed.
    OwnSteps(u32),
    /// The host's game lacks steps that were shown here, and no undo explains it.
    Rewritten,
    Chat {
        from: String,
        text: String,
    },
}

impl Replica {
    pub fn new(role: Role) -> Self {
        Self { role, view: None, round: 0, chat: 0, acts_made: 0, unconfirmed: Vec::new() }
    }

    pub fn memory(&self) -> Option<Memory> {
        let HostView { run, first, ref contest, .. } = *self.view.as_ref()?;
        let game = (self.role == Role::Play).then(|| Box::new(Transcript::of(contest)));
        Some(Memory { run, chat: self.chat, first, game })
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = &Act> {
        self.unconfirmed.iter().map(|it| &it.act)
    }

    /// The position as the host last told it.
    pub fn confirmed_position(&self) -> Option<&Position> {
        Some(self.view.as_ref()?.contest.position())
    }

    /// The snapshot with this player's unconfirmed steps on it. `outage` is the state of the link
    /// to the host if that is down, and `now` is then when the host was last heard.
    pub fn snapshot(&self, outage: Option<Link>, now: Instant) -> Option<Snapshot> {
        let view = self.view.as_ref()?;
        let mut contest = view.contest.clone();
        let mut offer = view.state.offer;
        let mut since = view.at;
        let mut run_clock = |contest: &mut Contest, until: Instant| {
            if view.state.link == Link::Connected {
                request::run_clock(contest, until.min(now).saturating_duration_since(since));
            }
            since = since.max(until);
        };
        for Unconfirmed { act, made } in &self.unconfirmed {
            match act.action {
                Action::Step { step } if view.expects(act, &contest) => {
                    run_clock(&mut contest, *made);
                    if contest.apply(step.0).is_ok() {
                        offer = None;
                    }
                }
                Action::Answer { id, .. } => offer = offer.filter(|open| open.id != id),
                _ => {}
            }
        }
        run_clock(&mut contest, now);
        let link = outage.unwrap_or(view.state.link);
        let in_timed_play = contest.clocks().is_some() && contest.outcome().is_none();
        Some(Snapshot {
            contest,
            round: self.round,
            seat: (self.role == Role::Play).then(|| view.guest_seat()),
            names: view.state.names_by_seat(view.first),
            link,
            clocks_running: link == Link::Connected && in_timed_play,
            offer: offer.map(|open| open.by_seat(view.first)),
            watchers: view.state.watchers,
        })
    }

    pub fn check(&self, request: &Request, now: Instant) -> Result<Snapshot, Refusal> {
        let snapshot = self.snapshot(None, now).ok_or(Refusal::NotConnected)?;
        let seat = snapshot.seat.ok_or(Refusal::Watching)?;
        request::check(request, seat, &snapshot.contest, snapshot.offer)?;
        if self.unconfirmed.len() >= MAX_UNCONFIRMED {
            return Err(Refusal::TooFast);
        }
        Ok(snapshot)
    }

    /// Turns a request into an act, which is kept until the host confirms it.
    pub fn act(&mut self, request: Request, now: Instant) -> Result<Act, Refusal> {
        let ply = self.check(&request, now)?.contest.entries().len();
        let view = self.view.as_ref().ok_or(Refusal::NotConnected)?;
        let action = match request {
            Request::Step(step) => Action::Step { step: WireStep(step) },
            Request::Offer(offer) => Action::Offer { offer },
            Request::Answer(accept) => {
                Action::Answer { id: view.state.offer.ok_or(Refusal::NoOffer)?.id, accept }
            }
            Request::Resign => Action::Resign,
            Request::Chat(text) => Action::Chat { text: request::clean_chat(&text) },
        };
        self.acts_made += 1;
        let act = Act { number: self.acts_made, epoch: view.epoch, ply, action };
        self.unconfirmed.push(Unconfirmed { act: act.clone(), made: now });
        Ok(act)
    }

    /// A message that is refused changes nothing.
    pub fn hear(&mut self, message: ToGuest, now: Instant) -> Result<Change, LinkFault> {
        let change = match message {
            ToGuest::Game { run, round, epoch, first, game, state } => {
                let (contest, state) = (game.replay()?, cleaned(&state));
                self.adopt(HostView { run, round, epoch, first, contest, state, at: now })
            }
            ToGuest::Update { steps, clocks, verdict, state } => {
                let view = self.view.as_ref().ok_or(LinkFault::Unexpected)?;
                let (mut contest, mut own_steps) = (view.contest.clone(), 0);
                for timed in steps {
                    let step = timed.step();
                    own_steps += u32::from(self.is_own(view, step, &contest)?);
                    // Only the moves that a game starts from may leave out the offers.
                    contest.check(step).map_err(LinkFault::illegal)?;
                    timed.apply(&mut contest)?;
                }
                contest.set_clocks(from_millis(clocks));
                if let Some(verdict) = verdict {
                    contest.conclude(verdict.outcome());
                }
                self.view = Some(HostView { contest, state: cleaned(&state), at: now, ..*view });
                Change::OwnSteps(own_steps)
            }
            ToGuest::Chat { number, from, text } => {
                let state = &self.view.as_ref().ok_or(LinkFault::Unexpected)?.state;
                let from = match from {
                    Side::Host => state.host.clone(),
                    Side::Guest => state.guest.clone().ok_or(LinkFault::Unexpected)?,
                };
                self.chat = number;
                Change::Chat { from, text: request::clean_chat(&text) }
            }
            ToGuest::Aside { number, name, text } => {
                self.chat = number;
                Change::Chat { from: request::as_watcher(&name), text: request::clean_chat(&text) }
            }
            _ => Change::Snapshot,
        };
        let done = self.view.as_ref().map_or(0, |view| view.state.done);
        self.unconfirmed.retain(|it| it.act.number > done);
        Ok(change)
    }

    /// Whether the step is this player's. The host may not make one up.
    fn is_own(&self, view: &HostView, step: Step, contest: &Contest) -> Result<bool, LinkFault> {
        let on_turn = contest.turn().is_some_and(|turn| turn.seat == view.guest_seat());
        if self.role == Role::Watch || !on_turn {
            return Ok(false);
        }
        let action = Action::Step { step: WireStep(step) };
        let is_it = |act: &Act| act.action == action && view.expects(act, contest);
        if self.unconfirmed().any(is_it) { Ok(true) } else { Err(LinkFault::OutOfTurn) }
    }

    fn adopt(&mut self, new: HostView) -> Change {
        let change = match self.view.take() {
            Some(old) if old.run != new.run => self.follow_restart(&old, &new),
            Some(old) if old.round != new.round => {
                self.round += 1;
                Change::Snapshot
            }
            Some(old)
                if !self.may_see_undo(&old)
                    && !steps(&new.contest).starts_with(&steps(&old.contest)) =>
            {
                Change::Rewritten
            }
            _ => Change::Snapshot,
        };
        self.view = Some(new);
        change
    }

    /// Whether this side has offered or accepted an undo, or only watches.
    fn may_see_undo(&self, view: &HostView) -> bool {
        let consents = |act: &Act| match act.action {
            Action::Offer { offer } => offer == Offer::Undo,
            Action::Answer { accept, .. } => accept,
            _ => false,
        };
        let offered = view.state.offer.filter(|open| open.by == Side::Guest).map(|open| open.offer);
        self.role == Role::Watch || offered == Some(Offer::Undo) || self.unconfirmed().any(consents)
    }

    /// Decides whether a restarted host plays the same game, and keeps the acts that still apply.
    fn follow_restart(&mut self, old: &HostView, new: &HostView) -> Change {
        self.chat = 0;
        let (before, after) = (steps(&old.contest), steps(&new.contest));
        let shared = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
        let lost = before.len() - shared;
        let was_wiped = after.is_empty() && lost > 1;
        let same_start = old.first == new.first && begin_alike(&old.contest, &new.contest);
        let same_game = same_start && lost <= MAX_LOST_STEPS && !was_wiped;
        self.round += u32::from(!same_game);
        self.unconfirmed.retain_mut(|Unconfirmed { act, .. }| {
            let was_current = std::mem::replace(&mut act.epoch, new.epoch) == old.epoch;
            match act.action {
                Action::Chat { .. } => true,
                Action::Resign => same_game,
                Action::Step { .. } | Action::Offer { .. } => {
                    same_game && was_current && lost == 0 && act.ply >= after.len()
                }
                Action::Answer { .. } | Action::Unknown => false,
            }
        });
        if same_game && lost > 0 { Change::Rewritten } else { Change::Snapshot }
    }
}

impl HostView {
    fn guest_seat(&self) -> Seat {
        Side::Guest.seat(self.first)
    }

    /// Whether the act was made in this position, with the guest on turn.
    fn expects(&self, act: &Act, contest: &Contest) -> bool {
        act.epoch == self.epoch
            && act.ply == contest.entries().len()
            && contest.turn().is_some_and(|turn| turn.seat == self.guest_seat())
    }
}

fn cleaned(state: &State) -> State {
    let host = request::clean_name(&state.host, "host");
    let guest = state.guest.as_ref().map(|name| request::clean_name(name, "guest"));
    State { host, guest, ..*state }
}
