//! The game being played.

mod clock;
mod machine;
mod remote;

use std::time::Instant;

use machine::Machine;
pub(crate) use machine::Pace;
pub(super) use remote::Connecting;
pub(crate) use remote::Remote;

use super::setup::level_of;
use super::{Command, Context, Dialog, Effect, Input, Question, Topic, cursor, words};
use crate::game::{Choice, Contest, Point, Reason, Required, Seat, Step, Stone};
use crate::net::Request;
use crate::store::{Player, SaveTo, SavedGame};

/// Wins by seat, and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

pub(crate) struct Play {
    pub contest: Contest,
    pub players: [Player; 2],
    pub cursor: Point,
    pub remote: Option<Remote>,
    seed: u64,
    /// The games before this one.
    earlier: Tally,
    /// Whether help or the form hides the board.
    pub(super) is_covered: bool,
    /// The time up to which the clocks have been charged.
    charged: Instant,
    machine: Machine,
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
            seed,
            earlier: Tally::default(),
            is_covered: false,
            charged: now,
            machine: Machine::Due(now),
            changed_at: now,
        }
    }

    /// The score over rematches, this game included once it is over.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        match self.contest.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => tally.wins[self.contest.seat_of(winner).index()] += 1,
            Some(None) => tally.draws += 1,
            None => {}
        }
        tally
    }

    pub fn name(&self, seat: Seat) -> String {
        match &self.players[seat.index()] {
            Player::Remote { name } if name.is_empty() => "Guest".into(),
            Player::Person { name: Some(name) }
            | Player::Engine { name }
            | Player::Remote { name } => name.clone(),
            Player::Computer { level } => format!("Computer {level}"),
            Player::Person { .. } if !self.is_person(seat.other()) => "You".into(),
            Player::Person { .. } if self.contest.terms().opening.swaps() => {
                format!("Player {}", seat.index() + 1)
            }
            Player::Person { .. } => {
                words::side(self.contest.rules(), self.contest.stone_of(seat)).into()
            }
        }
    }

    /// Whether someone at this keyboard has the seat.
    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.players[seat.index()], Player::Person { .. })
    }

    pub fn is_persons_turn(&self) -> bool {
        self.contest.turn().is_some_and(|turn| self.is_person(turn.seat))
    }

    pub fn is_demo(&self) -> bool {
        self.players.iter().all(|player| level_of(player).is_some())
    }

    pub fn is_halted(&self) -> bool {
        self.machine == Machine::Halted
    }

    /// Whether there are moves, and no result yet.
    pub fn is_under_way(&self) -> bool {
        self.contest.outcome().is_none() && !self.contest.entries().is_empty()
    }

    /// The choices of a swap opening that are open to the person, numbered from 1.
    pub fn choices(&self) -> &'static [Choice] {
        const ALL: [Choice; 3] =
            [Choice::Take(Stone::Black), Choice::Take(Stone::White), Choice::AddTwo];
        match self.contest.turn().filter(|_| self.is_persons_turn()).map(|turn| turn.required) {
            Some(Required::Choose { may_add_two }) => &ALL[..2 + usize::from(may_add_two)],
            _ => &[],
        }
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) {
        let rules = self.contest.rules();
        if let Some(point) = cursor::moved(self.cursor, rules, input) {
            self.cursor = point;
        } else if let Input::Command(Command::Digit(number @ 1..)) = *input
            && let Some(&choice) = self.choices().get(usize::from(number) - 1)
        {
            self.attempt(Step::Choose(choice), context);
        } else if *input == Input::Command(Command::Place) && self.can_pause_or_go_on() {
            self.machine =
                if self.is_halted() { Machine::Due(context.now) } else { Machine::Halted };
            context.ask(Effect::StopThinking);
        } else if let Some(point) = cursor::target(&mut self.cursor, rules, input) {
            self.attempt(Step::Place(point), context);
        } else if *input == Input::Command(Command::TypePoint) {
            context.dialog = Some(Topic::Point.prompt());
        } else if *input == Input::Command(Command::Resign) {
            match self.resigner() {
                Ok(_) => context.dialog = Some(Dialog::Question(Question::Resign)),
                Err(reason) => context.refuse(reason),
            }
        } else if let Some(remote) = &self.remote {
            remote.input(input, context);
        } else if let Input::Command(command) = *input {
            self.command(command, context);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Undo => self.undo(context),
            Command::Redo => self.redo(context),
            Command::Rematch if self.contest.outcome().is_some() => self.rematch(context),
            Command::Rematch => context.refuse("a rematch comes after the end of this game"),
            Command::OfferDraw | Command::Chat => {
                context.refuse("that is for games over the network");
            }
            _ => {}
        }
    }

    fn can_pause_or_go_on(&self) -> bool {
        self.contest.turn().is_some() && (self.is_demo() || self.is_halted())
    }

    fn attempt(&mut self, step: Step, context: &mut Context) {
        if self.contest.turn().is_some() && !self.is_persons_turn() {
            return context.refuse("it is not your turn");
        }
        match self.contest.check(step) {
            Err(error) => context.refuse(error),
            Ok(_) if self.remote.is_some() => context.ask(Effect::Send(Request::Step(step))),
            Ok(_) => self.take(step, context.now, context),
        }
    }

    fn take(&mut self, step: Step, next_due: Instant, context: &mut Context) {
        let seat = self.contest.turn().map(|turn| turn.seat);
        match (self.contest.apply(step), step, seat) {
            (Err(error), ..) => return context.refuse(error),
            (Ok(()), Step::Choose(choice), Some(seat)) => {
                context.inform(self.choice_made(seat, choice));
            }
            _ => {}
        }
        self.changed(Machine::Due(next_due), context);
    }

    fn choice_made(&self, seat: Seat, choice: Choice) -> String {
        let name = self.name(seat);
        match choice {
            Choice::Take(stone) => {
                format!("{name} took {}", words::side(self.contest.rules(), stone))
            }
            Choice::AddTwo => format!("{name} chose to add two stones"),
        }
    }

    fn changed(&mut self, machine: Machine, context: &mut Context) {
        context.saving.is_due = true;
        (self.machine, self.changed_at) = (machine, context.now);
        context.ask(Effect::StopThinking);
    }

    /// Takes back to the person's last turn. A demo goes back one move, and pauses.
    fn undo(&mut self, context: &mut Context) {
        let entries = self.contest.entries();
        let is_stop = |seat| self.is_person(seat) || self.is_demo();
        let last_own = entries.iter().rposition(|entry| is_stop(entry.seat));
        let taken = entries.len();
        if !self.contest.withdraw_verdict() {
            let Some(last_own) = last_own else {
                return context.refuse("there is no move to undo");
            };
            for _ in last_own..taken {
                self.contest.undo();
            }
        }
        self.after_stepping(context);
    }

    fn redo(&mut self, context: &mut Context) {
        if self.contest.redo().is_none() {
            return context.refuse("there is no move to redo");
        }
        while !self.is_persons_turn() && !self.is_demo() && self.contest.redo().is_some() {}
        self.after_stepping(context);
    }

    fn after_stepping(&mut self, context: &mut Context) {
        let machine = if self.is_demo() { Machine::Halted } else { Machine::Due(context.now) };
        self.changed(machine, context);
    }

    fn resigner(&self) -> Result<Seat, &'static str> {
        let on_turn = self.contest.turn().ok_or("the game is already over")?.seat;
        let seat = [on_turn, on_turn.other()].into_iter().find(|&seat| self.is_person(seat));
        seat.ok_or("only a player can resign")
    }

    pub(super) fn resign(&mut self, context: &mut Context) {
        match self.resigner() {
            Err(reason) => context.refuse(reason),
            Ok(_) if self.remote.is_some() => context.ask(Effect::Send(Request::Resign)),
            Ok(seat) => {
                self.contest.forfeit(seat, Reason::Resignation);
                self.changed(Machine::Idle, context);
            }
        }
    }

    fn rematch(&mut self, context: &mut Context) {
        let (mut players, mut earlier) = (self.players.clone(), self.tally());
        // Two people at one keyboard are known by their colours, so there is nobody to swap.
        if players[0] != players[1] {
            players.reverse();
            earlier.wins.reverse();
        }
        let next =
            Self::new(self.contest.rematch(), players, self.seed.wrapping_add(1), context.now);
        *self = Self { earlier, ..next };
        context.begin_save(SaveTo::NewFile);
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
