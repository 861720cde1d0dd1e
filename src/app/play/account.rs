//! What a game against the computer counts for, and noting its result.

use super::{Play, level_of};
use crate::app::{Context, Notice, Opponent};
use crate::coach::{self, Event, GameResult, Played, Rating, Stakes, Subject};
use crate::game::Seat;
use crate::store::Player;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Account {
    pub stakes: Stakes,
    /// [`Opponent::Computer`], or one of its two other kinds.
    pub(super) opponent: Opponent,
    /// Whether the computer's choices can be repeated, and so learnt by heart.
    pub(super) is_seeded: bool,
    /// Whether the person was a newcomer when it began.
    pub(super) was_newcomer: bool,
    /// The stakes as the career has them.
    noted: Option<Stakes>,
    is_settled: bool,
    /// What the result has done to the rating.
    pub rating_change: Option<i32>,
}

impl Play {
    /// The seat of the person, in a game against the computer.
    fn challenger(&self) -> Option<Seat> {
        let faces_computer = |seat: Seat| level_of(&self.players[seat.other().index()]).is_some();
        Seat::BOTH.into_iter().find(|&seat| self.is_person(seat) && faces_computer(seat))
    }

    /// For a game that begins.
    pub(in crate::app) fn open_account(
        &mut self,
        opponent: Opponent,
        is_seeded: bool,
        context: &Context,
    ) {
        let (contest, rules) = (&self.contest, self.contest.rules());
        if self.challenger().is_none() || contest.outcome().is_some() {
            return;
        }
        let stakes = if opponent == Opponent::Guided {
            Stakes::Guided
        } else if contest.position().stone_count() > 0 {
            Stakes::Helped
        } else if Rating::applies_to(rules) && !is_seeded && context.counts_games {
            Stakes::Rated
        } else {
            Stakes::Unrated
        };
        if opponent == Opponent::Adaptive {
            let draw = fastrand::Rng::with_seed(self.seed).f64();
            let level = context.career.rating().unwrap_or_default().even_opponent(draw).get();
            for player in self.players.iter_mut().filter(|player| level_of(player).is_some()) {
                *player = Player::Computer { level };
            }
        }
        self.account = Some(Account {
            stakes,
            opponent,
            is_seeded,
            was_newcomer: coach::guided_level(&context.career, Subject::of(rules)).is_some(),
            noted: None,
            is_settled: false,
            rating_change: None,
        });
        self.look_out();
    }

    /// For a saved game. It has the stakes that were noted for it, and else counts as helped.
    pub(in crate::app) fn reopen_account(&mut self, context: &Context) {
        let noted = context.career.stakes(self.seed);
        let is_guided = noted == Some(Stakes::Guided);
        let opponent = if is_guided { Opponent::Guided } else { Opponent::Computer };
        self.open_account(opponent, false, context);
        if let Some(account) = &mut self.account {
            (account.stakes, account.noted) = (noted.unwrap_or(Stakes::Helped), noted);
        }
    }

    pub fn stakes(&self) -> Option<Stakes> {
        self.account.map(|account| account.stakes)
    }

    pub(in crate::app) fn was_helped(&mut self, context: &mut Context) {
        let Some(account) = self.account.as_mut().filter(|it| !it.is_settled) else { return };
        if account.stakes == Stakes::Rated && context.posted.is_none() {
            context.inform(Notice::NoLongerRated);
        }
        if account.stakes != Stakes::Guided {
            account.stakes = Stakes::Helped;
        }
    }

    /// Notes the stakes once the game has begun, and the result once it has ended.
    pub(in crate::app) fn keep_account(&mut self, context: &mut Context) {
        let level = self.players.iter().find_map(level_of);
        let (Some(seat), Some(account)) = (self.challenger(), &mut self.account) else { return };
        let person = self.contest.stone_of(seat);
        let has_moved = self.contest.entries().iter().any(|entry| entry.seat == seat);
        if account.is_settled || !context.counts_games || !(has_moved || account.noted.is_some()) {
            return;
        }
        let stakes = account.stakes;
        if account.noted.replace(stakes) != Some(stakes) {
            context.note(Event::Stakes { seed: self.seed, stakes });
        }
        let Some((outcome, level)) = self.contest.outcome().zip(level) else { return };
        let result = GameResult::of(outcome, person);
        let before = context.career.rating().unwrap_or_default();
        let rating = (stakes == Stakes::Rated).then(|| before.after(level, result));
        account.rating_change =
            rating.map(|it| it.value().cast_signed() - before.value().cast_signed());
        account.is_settled = true;
        let game = self.subject();
        context.note(Event::Game(Played { game, level: level.get(), result, stakes, rating }));
        for mistake in coach::oversights(self.contest.game(), person) {
            context.note(mistake);
        }
    }

    /// Play goes on after the result, which stands. No later run may count the game again.
    pub(super) fn reopened_by_undo(&mut self, context: &mut Context) {
        if let Some(account) = self.account.as_mut().filter(|it| it.is_settled)
            && matches!(account.stakes, Stakes::Rated | Stakes::Unrated)
        {
            (account.stakes, account.rating_change) = (Stakes::Helped, None);
            context.note(Event::Stakes { seed: self.seed, stakes: Stakes::Helped });
        }
    }
}
