//! What every screen can reach: the time, the message line, dialogs and the outside world.

use std::sync::Arc;
use std::time::Instant;

use super::saving::Saving;
use super::{Dialog, Effect, JobId, Notice};
use crate::explorer::Database;

/// A notice stays until the person does something else.
pub(crate) struct Posted {
    pub notice: Notice,
    pub is_error: bool,
}

pub(crate) struct Context {
    pub now: Instant,
    pub posted: Option<Posted>,
    pub dialog: Option<Dialog>,
    /// Whether each edit of a study goes to the disk unasked: to one's own study, or to a draft.
    pub saves_studies: bool,
    /// The games that the explorer was last given.
    pub(super) database: Option<Arc<Database>>,
    pub(super) effects: Vec<Effect>,
    pub(super) saving: Saving,
    jobs: u64,
}

impl Context {
    pub(super) fn new(now: Instant, saves_studies: bool) -> Self {
        Self {
            now,
            posted: None,
            dialog: None,
            saves_studies,
            database: None,
            effects: Vec::new(),
            saving: Saving::default(),
            jobs: 0,
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        self.emit(Effect::Copy(text.clone()));
        self.dialog = Some(Dialog::Copy(text));
    }

    pub(super) fn inform(&mut self, notice: Notice) {
        self.posted = Some(Posted { notice, is_error: false });
    }

    pub fn show_error(&mut self, notice: Notice) {
        self.posted = Some(Posted { notice, is_error: true });
    }

    /// The value, or else its error shown.
    pub(super) fn unless_error<T>(&mut self, result: Result<T, Notice>) -> Option<T> {
        result.map_err(|reason| self.show_error(reason)).ok()
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn next_job(&mut self) -> JobId {
        self.jobs += 1;
        JobId(self.jobs)
    }
}
