//! The searches for the opponent and the coach.

use super::{Ticket, Worker};
use crate::app::{Brain, Finding, Task};
use crate::coach;
use crate::engine::{Computer, Level, Stop};
use crate::game::{Contest, Step};
use crate::gomocup::{Client, ClientError};

pub(super) struct Analyst {
    seated: Option<Seated>,
    outside: Option<Client>,
}

/// The computer of the game in play, with what it has learned in that game.
struct Seated {
    level: Level,
    seed: u64,
    computer: Computer,
}

impl Analyst {
    pub fn new(outside: Option<Client>) -> Self {
        Self { seated: None, outside }
    }

    fn computer(&mut self, level: Level, seed: u64) -> &mut Computer {
        self.seated.take_if(|seated| seated.level != level || seated.seed != seed);
        let seat = || Seated { level, seed, computer: Computer::new(level, seed) };
        &mut self.seated.get_or_insert_with(seat).computer
    }

    fn decide(
        &mut self,
        brain: Brain,
        contest: &Contest,
        stop: &Stop,
    ) -> Result<Option<Step>, ClientError> {
        match brain {
            Brain::Computer { level, seed } => Ok(self.computer(level, seed).decide(contest, stop)),
            Brain::Outside => {
                self.outside.as_mut().ok_or(ClientError::NoEngine)?.decide(contest, stop)
            }
        }
    }
}

impl Worker for Analyst {
    type Job = Task;

    fn run(&mut self, task: Task, ticket: Ticket) {
        let stop: &Stop = &ticket.stop;
        if stop.is_stopped() {
            return;
        }
        let last = match task {
            Task::Decide(brain, contest) => {
                self.decide(brain, &contest, stop).transpose().map(Finding::Decided)
            }
            Task::Ponder(Brain::Computer { level, seed }, contest) => {
                return self.computer(level, seed).ponder(&contest, stop);
            }
            // Its protocol has no thinking on the other's time.
            Task::Ponder(Brain::Outside, _) => None,
            Task::Hint(position) => coach::hint(&position, stop).map(Finding::Hint),
            Task::Search(position, search, _) => {
                let report = |found| ticket.report(Finding::Searched(Box::new(found)));
                return coach::search(&position, search, None, stop, report);
            }
            Task::Judge(position, point, goal) => {
                let attempt = goal.judge(&position, point, goal.nodes(), stop);
                attempt.map(|attempt| Finding::Judged(position, attempt))
            }
            Task::Review(game, opening_stones) => {
                let progress = |done| ticket.report(Finding::Reviewing(done));
                coach::review(&game, opening_stones, stop, progress).map(Finding::Reviewed)
            }
        };
        if let Some(finding) = last {
            ticket.report(finding);
        }
    }
}
