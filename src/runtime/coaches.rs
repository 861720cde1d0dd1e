//! The coach's jobs, each on a thread of its own.

use std::thread::JoinHandle;

use super::Outbox;
use crate::app::{Action, Finding, JobId, Task};
use crate::coach;
use crate::engine::Stop;

#[derive(Default)]
pub(super) struct Coaches(Vec<(JobId, Stop, JoinHandle<()>)>);

impl Coaches {
    pub fn start(&mut self, job: JobId, task: Task, outbox: Outbox) {
        self.0.retain(|(.., thread)| !thread.is_finished());
        let stop = Stop::default();
        let work = {
            let stop = stop.clone();
            move || run(&task, &stop, |finding| outbox.report(Action::Found(job, finding)))
        };
        self.0.push((job, stop, std::thread::spawn(work)));
    }

    pub fn cancel(&self, job: JobId) {
        self.0.iter().filter(|(running, ..)| *running == job).for_each(|(_, stop, _)| stop.stop());
    }
}

fn run(task: &Task, stop: &Stop, report: impl Fn(Finding)) {
    let last = match task {
        Task::Hint(position) => coach::hint(position, stop).map(Finding::Hint),
        Task::Analyse(position) => {
            return coach::analyse(position, stop, |insight| report(Finding::Insight(insight)));
        }
        Task::Search(position, search) => {
            return coach::search(position, *search, stop, |it| {
                report(Finding::Searched(it.into()));
            });
        }
        Task::Judge(position, point, goal) => goal
            .judge(position, *point, goal.nodes(), stop)
            .map(|attempt| Finding::Judged(position.clone(), attempt)),
        Task::Review(game, opening_stones) => {
            let progress = |done| report(Finding::Reviewing(done));
            coach::review(game, *opening_stones, stop, progress).map(Finding::Reviewed)
        }
    };
    last.into_iter().for_each(report);
}
