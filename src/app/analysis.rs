//! The one search that follows the board in front: the study board's, or else the live analysis.

use super::coaching::CoachCommand;
use super::{App, Command, Input, JobId, Task};
use crate::coach::{Effort, Search};
use crate::game::Position;

const LIVE_LINES: usize = 3;

#[derive(PartialEq)]
struct Wanted {
    position: Position,
    search: Search,
    effort: Effort,
}

pub(super) struct RunningSearch {
    of: Wanted,
    job: JobId,
}

impl App {
    /// Runs the search that the board in front asks for, and no other.
    pub(super) fn follow_with_search(&mut self) {
        // The board's own analysis takes over from that of the game.
        if self.coaching.is_analysing && self.front().study().is_some() {
            self.coach_command(CoachCommand::Analysis);
            let (front, context) = self.front_mut();
            front.input(&Input::Command(Command::Analyse), context);
        }
        let wanted = self.wanted_search();
        if wanted.as_ref() == self.search.as_ref().map(|running| &running.of) {
            return;
        }
        self.context.cancel(self.search.take().map(|running| running.job));
        if let Some(wanted) = wanted {
            let position = Box::new(wanted.position.clone());
            let job = self.context.start(Task::Search(position, wanted.search, wanted.effort));
            self.search = Some(RunningSearch { of: wanted, job });
        }
    }

    /// The running search, if its findings are for the coach's layer.
    pub(super) fn live_analysis(&self) -> Option<JobId> {
        let running = self.search.as_ref()?;
        (running.of.effort == Effort::Brief).then_some(running.job)
    }

    fn wanted_search(&self) -> Option<Wanted> {
        let position = self.coached().ok()?;
        if self.has_quit || position.outcome().is_some() {
            return None;
        }
        let (search, effort) = match self.front().study() {
            Some(study) => (study.searching.search?, Effort::Endless),
            None if self.coaching.is_analysing => (Search::Best(LIVE_LINES), Effort::Brief),
            None => return None,
        };
        Some(Wanted { position: position.clone(), search, effort })
    }
}
