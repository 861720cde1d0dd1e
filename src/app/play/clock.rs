//! The clocks of the game being played.

use std::time::{Duration, Instant};

use super::{Machine, Play};
use crate::app::Context;

impl Play {
    fn clock_runs(&self) -> bool {
        let is_live = match &self.remote {
            Some(remote) => remote.clocks_running,
            // A machine thinks on behind a window, and so its clock runs on.
            None if self.machine == Machine::Idle => !self.is_covered,
            None => self.machine == Machine::Thinking,
        };
        is_live && self.contest.terms().clock.is_some() && self.contest.turn().is_some()
    }

    /// Charges the time that has passed to the player on turn.
    pub(in crate::app) fn run_clock(&mut self, context: &mut Context) {
        let elapsed = context.now.saturating_duration_since(self.charged);
        self.charged = context.now;
        let Some(left) = self.time_on_turn() else { return };
        if self.remote.is_some() {
            // Only the host ends a game on time.
            return self.contest.spend(elapsed.min(left.saturating_sub(Duration::from_nanos(1))));
        }
        self.contest.spend(elapsed);
        if self.contest.outcome().is_some() {
            self.changed(Machine::Idle, context);
        }
    }

    /// The program was stopped, as by Ctrl-Z. Nobody is charged, unless a host keeps the clocks.
    pub fn was_suspended(&mut self, time: Duration) {
        if self.remote.is_none() {
            self.charged += time;
        }
    }

    fn time_on_turn(&self) -> Option<Duration> {
        let seat = self.contest.turn().filter(|_| self.clock_runs())?.seat;
        Some(self.contest.clocks()?[seat.index()])
    }

    /// When a clock next shows another second, or a machine's next move is due.
    pub(super) fn next_tick(&self) -> Option<Instant> {
        if let Machine::Due(at) | Machine::Holding(_, at) = self.machine {
            return Some(at);
        }
        let left =
            self.time_on_turn().filter(|left| self.remote.is_none() || left.as_nanos() > 1)?;
        let to_next_second = (left.subsec_nanos() + 999_999_999) % 1_000_000_000 + 1;
        Some(self.charged + Duration::from_nanos(to_next_second.into()))
    }
}
