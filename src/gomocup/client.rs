//! Another program as a player of a contest.

use std::time::Duration;

use super::process::Killer;
use super::remote::{Allowance, ClientError, Remote};
use crate::engine::{Computer, Level, Stop};
use crate::game::{Contest, Duty, Rules, Step};

/// An engine's time for a move in a game without a clock.
const TURN: Duration = Duration::from_secs(2);
/// How long after its time an engine counts as hung.
const GRACE: Duration = Duration::from_secs(5);

pub struct Client {
    remote: Remote,
    /// Takes the steps of an opening, whose rules the protocol cannot tell an engine.
    deputy: Computer,
}

impl Client {
    /// Starts a command, split into words as a shell would, but run without one.
    pub fn spawn(command_line: &str) -> Result<Self, ClientError> {
        let deputy = Computer::new(Level::new(9).unwrap_or(Level::MAX), fastrand::u64(..));
        Ok(Self { remote: Remote::spawn(command_line)?, deputy })
    }

    /// The program's file name.
    pub fn name(&self) -> &str {
        self.remote.name()
    }

    pub fn killer(&self) -> Killer {
        self.remote.killer()
    }

    /// Whether the protocol can describe the game.
    pub fn check_rules(&self, rules: Rules) -> Result<(), ClientError> {
        self.remote.check_rules(rules)
    }

    /// The step of the player on turn; `None` if stopped, or once the contest is over.
    /// After an error, the next call starts the program again.
    pub fn decide(&mut self, contest: &Contest, stop: &Stop) -> Result<Option<Step>, ClientError> {
        self.check_rules(contest.rules())?;
        let Some(turn) = contest.turn() else { return Ok(None) };
        let is_restricted = contest.terms().opening.pro_distance().is_some()
            && matches!(contest.game().moves().len(), 0 | 2);
        if is_restricted || !matches!(turn.duty, Duty::Place(_)) {
            return Ok(self.deputy.decide(contest, stop).filter(|_| !stop.is_stopped()));
        }
        let mut allowance = Allowance { turn: TURN, clock: None, nodes: None, grace: GRACE };
        if let (Some(clock), Some(clocks)) = (contest.terms().clock, contest.clocks()) {
            let left = clocks[turn.seat.index()];
            allowance.turn = (left / 10 + clock.increment).min(left / 2);
            allowance.clock = Some((clock.base.max(left), left));
        }
        Ok(self.remote.ask(contest.game(), allowance, stop)?.map(Step::Place))
    }
}
