//! One game after another between the same players: the score, and what comes next.

use std::time::Duration;

use super::{Play, level_of};
use crate::app::{Command, Context, Opponent, Setup, Side, Start, Transition};
use crate::coach;
use crate::engine::Level;
use crate::game::{Point, Reason, Seat};
use crate::store::{Player, SaveTo};

/// How long a person takes to see that a game has ended.
const REACTION: Duration = Duration::from_millis(500);

/// Wins by seat, and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    pub(super) fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }
}

impl Play {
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

    /// The seats of player 1 and player 2, who trade them after each game at this keyboard.
    pub fn seats_by_number(&self) -> [Seat; 2] {
        let has_traded = self.remote.is_none() && self.earlier.games() % 2 == 1;
        if has_traded { [Seat::Second, Seat::First] } else { Seat::BOTH }
    }

    /// What [`Command::NextRound`] stands for: the next level after a win, else a rematch.
    pub fn next_round(&self) -> Option<Command> {
        let outcome = self.contest.outcome().filter(|_| self.remote.is_none())?;
        let has_won = outcome.winner.is_some_and(|stone| self.is_you(self.contest.seat_of(stone)));
        let moves_up = has_won && self.other_level(Command::Stronger).is_some();
        Some(if moves_up { Command::Stronger } else { Command::Rematch })
    }

    /// Whether a click was meant for the game that has just ended: the second half of a double
    /// click, or a move as the flag fell.
    pub(super) fn is_late_click(&self, point: Point, context: &Context) -> bool {
        let has_flagged = self.contest.outcome().is_some_and(|end| end.reason == Reason::Time);
        let is_double = self.contest.game().points().last() == Some(point);
        (has_flagged || is_double) && context.now < self.changed_at + REACTION
    }

    /// The players trade seats, and each keeps their score.
    pub(super) fn rematch(&mut self, context: &mut Context) {
        let (mut players, mut earlier) = (self.players.clone(), self.tally());
        players.reverse();
        earlier.wins.reverse();
        let next =
            Self::new(self.contest.rematch(), players, self.seed.wrapping_add(1), context.now);
        let account = self.account;
        *self = Self { earlier, shows_numbers: self.shows_numbers, ..next };
        let (opponent, is_seeded) =
            account.map_or((Opponent::Computer, false), |it| (it.opponent, it.is_seeded));
        self.open_account(opponent, is_seeded, context);
        context.begin_save(SaveTo::NewFile);
    }

    /// The level that [`Command::Stronger`] or [`Command::Weaker`] leads to, after a game against one.
    pub fn other_level(&self, command: Command) -> Option<Level> {
        let level = self.players.iter().find_map(level_of)?.get();
        let level = level.checked_add_signed(if command == Command::Stronger { 1 } else { -1 })?;
        let is_adaptive = self.account.is_some_and(|it| it.opponent == Opponent::Adaptive);
        Level::new(level)
            .filter(|_| self.contest.outcome().is_some() && !self.is_demo() && !is_adaptive)
    }

    /// The same game on the same side, against another level. A newcomer's guide leaves once it is
    /// outgrown.
    pub(super) fn against(&self, level: Level, context: &Context) -> Transition {
        let seat = Seat::BOTH.into_iter().find(|&seat| self.is_person(seat)).unwrap_or(Seat::First);
        let name = match &self.players[seat.index()] {
            Player::Person { name } => name.clone(),
            _ => None,
        };
        let side = if seat == Seat::First { Side::Black } else { Side::White };
        let is_newcomer = coach::guided_level(&context.career, self.subject()).is_some();
        let has_outgrown = self.account.is_some_and(|it| it.was_newcomer) && !is_newcomer;
        let opponent =
            if self.is_guided() && !has_outgrown { Opponent::Guided } else { Opponent::Computer };
        let setup = Setup { opponent, level, side, name, ..Setup::default() };
        Transition::Start(Box::new(Start { contest: self.contest.rematch(), setup }))
    }
}
