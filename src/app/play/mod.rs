//! The game being played.

mod account;
mod clock;
mod commands;
mod guide;
mod machine;
mod opening;
mod remote;
mod series;
#[cfg(test)]
mod tests;

use std::time::Instant;

use account::Account;
use machine::Machine;
pub(crate) use machine::Pace;
pub(super) use remote::Connecting;
pub(crate) use remote::Remote;
use series::Tally;

use super::setup::level_of;
use super::{Context, Effect, JobId, Notice};
use crate::coach::{Duty, MarkedMove, Subject};
use crate::game::{Contest, Game, Point, Reason, Seat, Step, Stone};
use crate::net::Request;
use crate::store::{Player, SavedGame};

/// What a player is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Given(String),
    You,
    Guest,
    Computer(u8),
    /// One of two people at this keyboard: 1 began the first game.
    Player(u8),
    Side(Stone),
}

pub(crate) struct Play {
    pub contest: Contest,
    pub players: [Player; 2],
    pub cursor: Point,
    pub remote: Option<Remote>,
    /// The earlier position that a watcher has stepped back to.
    pub past: Option<Game>,
    pub shows_numbers: bool,
    /// Of a game between a person and the computer.
    pub account: Option<Account>,
    /// In a guided game, the threat that the person has to answer.
    pub warning: Option<Duty>,
    /// In a guided game, the move that the person is asked to take back.
    pub blunder: Option<MarkedMove>,
    seed: u64,
    /// The games before this one.
    earlier: Tally,
    /// Whether help or the form hides the board.
    pub(super) is_covered: bool,
    /// The time up to which the clocks have been charged.
    charged: Instant,
    machine: Machine,
    /// The machine's search, on its own turn or on the person's.
    search: Option<JobId>,
    /// When the board last changed.
    changed_at: Instant,
}

impl Play {
    pub(super) fn new(contest: Contest, players: [Player; 2], seed: u64, now: Instant) -> Self {
        Self {
            cursor: contest.rules().centre(),
            contest,
            players,
            remote: None,
            past: None,
            shows_numbers: false,
            account: None,
            warning: None,
            blunder: None,
            seed,
            earlier: Tally::default(),
            is_covered: false,
            charged: now,
            machine: Machine::Due(now),
            search: None,
            changed_at: now,
        }
    }

    /// What a player is called in a sentence. A colour will do while it has had only one owner.
    pub fn name(&self, seat: Seat) -> Name {
        let has_one_colour = self.earlier.games() == 0 && !self.contest.terms().opening.swaps();
        match self.title(seat) {
            Name::Player(_) if has_one_colour => Name::Side(self.contest.stone_of(seat)),
            name => name,
        }
    }

    /// What a player is called beside the score.
    pub fn title(&self, seat: Seat) -> Name {
        match &self.players[seat.index()] {
            Player::Remote { name } if name.is_empty() => Name::Guest,
            Player::Person { name: Some(name) }
            | Player::Engine { name }
            | Player::Remote { name } => Name::Given(name.clone()),
            Player::Computer { level } => Name::Computer(*level),
            Player::Person { .. } if self.is_you(seat) => Name::You,
            Player::Person { .. } if seat == self.seats_by_number()[0] => Name::Player(1),
            Player::Person { .. } => Name::Player(2),
        }
    }

    pub fn has_two_people(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.is_person(seat))
    }

    /// Whether the seat is that of the only person at this keyboard.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.is_person(seat) && !self.is_person(seat.other())
    }

    /// Whether someone at this keyboard has the seat.
    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.players[seat.index()], Player::Person { .. })
    }

    pub fn is_persons_turn(&self) -> bool {
        self.persons_turn().is_some()
    }

    pub fn is_demo(&self) -> bool {
        self.players.iter().all(|player| level_of(player).is_some())
    }

    pub fn is_halted(&self) -> bool {
        self.machine == Machine::Halted
    }

    pub fn subject(&self) -> Subject {
        Subject::of(self.contest.rules())
    }

    /// Whether it is the empty board for two that the program opens on.
    pub fn is_idle(&self) -> bool {
        self.has_two_people() && self.contest.entries().is_empty() && self.earlier.games() == 0
    }

    /// Whether there are moves, and no result yet.
    pub fn is_under_way(&self) -> bool {
        self.contest.outcome().is_none() && !self.contest.entries().is_empty()
    }

    fn attempt(&mut self, step: Step, context: &mut Context) {
        if self.contest.turn().is_some() && !self.is_persons_turn() {
            return context.show_error(Notice::NotYourTurn);
        }
        match self.contest.check(step) {
            Err(error) => context.show_error(Notice::Step(error)),
            Ok(_) if self.remote.is_some() => context.emit(Effect::Send(Request::Step(step))),
            Ok(turn) => {
                let before = self.contest.position().clone();
                self.take(step, context.now, context);
                if let Step::Place(point) = step
                    && turn.is_ordinary()
                    && self.is_guided()
                {
                    self.check_move(before, point, context);
                }
            }
        }
    }

    fn take(&mut self, step: Step, next_due: Instant, context: &mut Context) {
        match self.contest.apply(step) {
            Ok(()) => self.changed(Machine::Due(next_due), context),
            Err(error) => context.show_error(Notice::Step(error)),
        }
    }

    fn changed(&mut self, machine: Machine, context: &mut Context) {
        context.saving.is_due = true;
        (self.machine, self.changed_at) = (machine, context.now);
        self.stop_thinking(context);
        self.lead_cursor();
        self.look_out();
    }

    /// Where undo leads: to the person's last turn, or in a demo one move back.
    fn undo_stop(&self) -> Option<usize> {
        self.contest.entries().iter().rposition(|it| self.is_person(it.seat) || self.is_demo())
    }

    fn can_undo(&self) -> bool {
        let has_verdict = self.contest.outcome() != self.contest.position().outcome();
        self.undo_stop().is_some() || (has_verdict && self.remote.is_none())
    }

    fn undo(&mut self, context: &mut Context) {
        if !self.contest.withdraw_verdict() {
            let Some(stop) = self.undo_stop() else {
                return context.show_error(Notice::NoMoveToUndo);
            };
            while self.contest.entries().len() > stop {
                self.contest.undo();
            }
        }
        self.was_helped(context);
        self.reopened_by_undo(context);
        self.after_stepping(context);
    }

    fn redo(&mut self, context: &mut Context) {
        if self.contest.redo().is_none() {
            return context.show_error(Notice::NoMoveToRedo);
        }
        while !self.is_persons_turn() && !self.is_demo() && self.contest.redo().is_some() {}
        self.after_stepping(context);
    }

    fn after_stepping(&mut self, context: &mut Context) {
        let machine = if self.is_demo() { Machine::Halted } else { Machine::Due(context.now) };
        self.changed(machine, context);
    }

    fn resigner(&self) -> Result<Seat, Notice> {
        let on_turn = self.contest.turn().ok_or(Notice::GAME_OVER)?.seat;
        let seat = [on_turn, on_turn.other()].into_iter().find(|&seat| self.is_person(seat));
        seat.ok_or(Notice::OnlyPlayersResign)
    }

    fn resign(&mut self, context: &mut Context) {
        match self.resigner() {
            Err(reason) => context.show_error(reason),
            Ok(_) if self.remote.is_some() => context.emit(Effect::Send(Request::Resign)),
            Ok(seat) => {
                self.contest.forfeit(seat, Reason::Resignation);
                self.changed(Machine::Idle, context);
            }
        }
    }

    /// Whether a game over the network is still going on.
    pub fn is_online(&self) -> bool {
        self.remote.is_some() && self.contest.outcome().is_none()
    }

    pub fn is_watching(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.seat.is_none())
    }

    pub(super) fn as_saved(&self) -> SavedGame {
        let has_computer = self.players.iter().any(|player| level_of(player).is_some());
        SavedGame {
            contest: self.contest.clone(),
            players: self.players.clone(),
            seed: has_computer.then_some(self.seed),
            hosting: self.remote.as_ref().and_then(Remote::hosting),
        }
    }
}
