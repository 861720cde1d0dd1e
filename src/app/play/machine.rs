//! The turns of the computer and of an outside engine.

use std::time::{Duration, Instant};

use super::Play;
use crate::app::setup::level_of;
use crate::app::{Brain, Context, JobId, Notice, Task};
use crate::game::{Seat, Step};
use crate::gomocup::ClientError;
use crate::store::Player;

/// Where a machine's turn stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Machine {
    /// The board has changed; whoever is on turn may start at this time.
    Due(Instant),
    Thinking,
    /// Its step is chosen, and is shown at this time. No clock runs until then.
    Holding(Step, Instant),
    /// The guide looks at the person's move, or asks about it. No clock runs meanwhile.
    Guided,
    Idle,
    /// Paused by the person, or after an outside engine failed.
    Halted,
}

/// How long a machine's moves are apart, so that the eye can follow.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    /// From a person's move to the answer, at the least.
    reply: Duration,
    /// Between the moves of a demo.
    demo: Duration,
}

impl Pace {
    pub const WATCHABLE: Self =
        Self { reply: Duration::from_millis(333), demo: Duration::from_millis(400) };
}

impl Play {
    pub(in crate::app) fn stop_thinking(&mut self, context: &mut Context) {
        context.cancel(self.search.take());
    }

    /// Stops the machine and the clocks while another screen is in front.
    pub(in crate::app) fn set_aside(&mut self, context: &mut Context) {
        if matches!(self.machine, Machine::Idle | Machine::Thinking) {
            self.machine = Machine::Due(context.now);
            self.stop_thinking(context);
        }
    }

    /// Plays the machine's step or starts its search, once that is due.
    pub(in crate::app) fn start_machine(&mut self, context: &mut Context) {
        if let Machine::Holding(step, due) = self.machine
            && due <= context.now
        {
            self.take(step, context.now, context);
        }
        if !matches!(self.machine, Machine::Due(at) if at <= context.now) {
            return;
        }
        self.machine = Machine::Idle;
        let Some(turn) = self.contest.turn() else { return };
        let contest = || Box::new(self.contest.clone());
        if let Some(brain) = self.brain(turn.seat) {
            self.search = Some(context.start(Task::Decide(brain, contest())));
            self.machine = Machine::Thinking;
        } else if let Some(brain @ Brain::Computer { .. }) = self.brain(turn.seat.other()) {
            self.search = Some(context.start(Task::Ponder(brain, contest())));
        }
    }

    fn brain(&self, seat: Seat) -> Option<Brain> {
        match &self.players[seat.index()] {
            Player::Engine { .. } => Some(Brain::Outside),
            player => level_of(player).map(|level| Brain::Computer { level, seed: self.seed }),
        }
    }

    /// Takes a machine's answer, unless the board has changed since it was asked.
    pub(in crate::app) fn decided(
        &mut self,
        job: JobId,
        answer: Result<Step, ClientError>,
        pace: Pace,
        context: &mut Context,
    ) {
        if self.search != Some(job) {
            return;
        }
        match answer {
            Ok(step) if self.is_demo() => self.take(step, context.now + pace.demo, context),
            Ok(step) => self.machine = Machine::Holding(step, self.changed_at + pace.reply),
            Err(reason) => {
                self.machine = Machine::Halted;
                context.show_error(Notice::Engine(reason));
            }
        }
    }
}
