//! What every screen can reach: the time, the message line, dialogs and the outside world.

use std::fmt::Display;
use std::time::Instant;

use super::saving::Saving;
use super::{Dialog, Effect, JobId, Task, words};

/// A message that stays until the person does something else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    /// The text as it is shown. An error's is a clause, which suits the command line too.
    pub fn sentence(&self) -> String {
        if self.is_error { words::sentence(&self.text) } else { self.text.clone() }
    }
}

pub(crate) struct Context {
    pub now: Instant,
    pub notice: Option<Notice>,
    pub dialog: Option<Dialog>,
    pub(super) effects: Vec<Effect>,
    pub(super) saving: Saving,
    jobs: u64,
}

impl Context {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            now,
            notice: None,
            dialog: None,
            effects: Vec::new(),
            saving: Saving::default(),
            jobs: 0,
        }
    }

    pub(super) fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_error: false });
    }

    pub(super) fn refuse(&mut self, reason: impl Display) {
        self.notice = Some(Notice { text: reason.to_string(), is_error: true });
    }

    pub(super) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn coach(&mut self, task: Task) -> JobId {
        let job = self.next_job();
        self.ask(Effect::Coach(job, task));
        job
    }

    pub(super) fn cancel(&mut self, job: Option<JobId>) {
        self.effects.extend(job.map(Effect::Cancel));
    }

    pub(super) fn next_job(&mut self) -> JobId {
        self.jobs += 1;
        JobId(self.jobs)
    }
}
