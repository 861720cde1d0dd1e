//! The review of the line that a replay shows.

use super::Replay;
use crate::app::{Context, Effect, Finding, JobId, Notice, Task};
use crate::coach::{Judgement, Puzzle, Review};
use crate::game::{Move, Stone};
use crate::store::progress::News;
use crate::store::{Player, SavedGame};

pub(crate) enum Reviewing {
    Off,
    Running { job: JobId, done: usize, of: usize },
    Done(Review),
}

/// The colours that were played at this keyboard.
pub(crate) fn own_sides(saved: &SavedGame) -> Vec<Stone> {
    let is_own = |&stone: &Stone| {
        matches!(saved.players[saved.contest.seat_of(stone).index()], Player::Person { .. })
    };
    Stone::BOTH.into_iter().filter(is_own).collect()
}

/// The wins that these sides missed, which come back as puzzles.
pub(crate) fn missed_by(sides: &[Stone], review: &[Judgement]) -> Vec<Puzzle> {
    let own = review.iter().filter(|judged| sides.contains(&judged.played.stone));
    own.filter_map(|judged| judged.missed.clone()).collect()
}

impl Replay {
    /// A game of one's own, at its end and with its review begun.
    pub(in crate::app) fn reviewing(saved: &SavedGame, context: &mut Context) -> Option<Self> {
        let mut replay =
            context.unless_error(Self::new(saved.to_record()).map_err(Notice::IllegalMove))?;
        replay.own_sides = own_sides(saved);
        replay.go(usize::MAX, context);
        replay.start_review(context);
        Some(replay)
    }

    /// The review, and how many of its moves are on the board, unless a variation is.
    pub fn reviewed(&self) -> Option<(&[Judgement], usize)> {
        let Reviewing::Done(review) = &self.reviewing else { return None };
        let moves = self.game.moves();
        let played = review.iter().map(|judged| judged.played).take(moves.len());
        played.eq(moves.iter().copied()).then_some((review, moves.len()))
    }

    /// The next move's judgement if it has a mark: the board then shows the choice that was to be made.
    pub fn mark_ahead(&self) -> Option<&Judgement> {
        let (review, played) = self.reviewed()?;
        review.get(played).filter(|judged| judged.mark.is_some())
    }

    pub(super) fn start_review(&mut self, context: &mut Context) {
        match self.record.game_at(self.line[self.line.len() - 1]) {
            Ok(game) if game.moves().is_empty() => context.show_error(Notice::NoMoveToReview),
            Ok(game) => {
                let of = game.moves().len();
                self.reviewing = Reviewing::Running {
                    job: context.coach(Task::Review(Box::new(game))),
                    done: 0,
                    of,
                };
                self.reviewed_line.clone_from(&self.line);
            }
            Err(error) => context.show_error(Notice::IllegalMove(error)),
        }
    }

    /// Says whether there was one to cancel.
    pub(super) fn cancel_review(&mut self, context: &mut Context) -> bool {
        let Reviewing::Running { job, .. } = self.reviewing else { return false };
        context.cancel(Some(job));
        context.inform(Notice::ReviewCancelled);
        self.reviewing = Reviewing::Off;
        true
    }

    pub(super) fn found(&mut self, from: JobId, finding: &Finding, context: &mut Context) {
        match (&mut self.reviewing, finding) {
            (Reviewing::Running { job, done, .. }, Finding::Reviewing(moves)) if *job == from => {
                *done = *moves;
            }
            (Reviewing::Running { job, .. }, Finding::Reviewed(review)) if *job == from => {
                let missed = missed_by(&self.own_sides, review);
                if !missed.is_empty() {
                    context.emit(Effect::Note(News::Missed(missed)));
                }
                self.reviewing = Reviewing::Done(review.clone());
            }
            _ => {}
        }
    }

    /// Goes to the position before the next or previous marked move, round and round.
    pub(super) fn jump_to_mark(&mut self, is_forward: bool, context: &mut Context) {
        let Reviewing::Done(review) = &self.reviewing else {
            return context.show_error(Notice::MarksNeedReview);
        };
        let here = self.game.moves().len();
        let marks: Vec<_> =
            (0..review.len()).filter(|&index| review[index].mark.is_some()).collect();
        let next = if is_forward {
            marks.iter().find(|&&index| index > here).or(marks.first())
        } else {
            marks.iter().rfind(|&&index| index < here).or(marks.last())
        };
        let Some(&index) = next else { return context.inform(Notice::NothingMarked) };
        let (from_end, Move { point, .. }) = (review.len() - 1 - index, review[index].played);
        self.line.clone_from(&self.reviewed_line);
        self.numbers = self.record.move_numbers(&self.line);
        let mut moves =
            (0..self.line.len()).filter(|&at| self.record.move_at(self.line[at]).is_some());
        let at = moves.nth_back(from_end).unwrap_or(0);
        self.cursor = point;
        self.go(at.saturating_sub(1), context);
    }
}
