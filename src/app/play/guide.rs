//! The guided game: a warning before the person's move, and a second chance after a blunder.

use super::{Machine, Play};
use crate::app::{Context, JobId, Task};
use crate::coach::{Duty, Judgement, Mark, MarkedMove, Outlook, Stakes};
use crate::game::{Game, Point, Position};

/// A loss that takes more moves than this is no blunder for a beginner.
const PLAIN_LOSS: u32 = 3;

impl Play {
    pub fn is_guided(&self) -> bool {
        self.stakes() == Some(Stakes::Guided)
    }

    /// Finds the threat that the person has to answer now.
    pub(super) fn look_out(&mut self) {
        let is_due = self.is_guided() && self.is_persons_turn();
        let duty = is_due.then(|| Duty::of(self.contest.position())).flatten();
        (self.warning, self.blunder) = (duty.filter(|duty| !duty.is_own), None);
    }

    /// Holds the computer back until the person's stone has been reviewed.
    pub(super) fn check_move(&mut self, before: Position, point: Point, context: &mut Context) {
        let mut game = Game::from_position(before);
        if self.contest.turn().is_some() && game.play(point).is_ok() {
            self.search = Some(context.start(Task::Review(Box::new(game), 0)));
            self.machine = Machine::Guided;
        }
    }

    pub(in crate::app) fn awaits_check(&self, job: JobId) -> bool {
        self.search == Some(job) && self.machine == Machine::Guided
    }

    pub(in crate::app) fn checked(&mut self, review: &[Judgement], context: &Context) {
        self.blunder = review.iter().find_map(|judged| judged.fault.clone()).filter(is_blunder);
        if self.blunder.is_none() {
            self.machine = Machine::Due(context.now);
        }
    }

    /// The answer to the offer to take a blunder back. Either way the mistake is remembered.
    pub(super) fn answer_guide(&mut self, takes_back: bool, context: &mut Context) {
        let Some(blunder) = self.blunder.take() else { return };
        if let Some(mistake) = blunder.as_event().filter(|_| context.counts_games) {
            context.note(mistake);
        }
        if takes_back {
            self.undo(context);
        } else {
            self.machine = Machine::Due(context.now);
        }
    }
}

fn is_blunder(fault: &MarkedMove) -> bool {
    let loses_soon = matches!(fault.played.outlook, Outlook::Win { moves: ..=PLAIN_LOSS, .. });
    fault.overlooked.is_some() || (fault.mark == Mark::LosingMove && loses_soon)
}
