//! What every screen can reach: the time, the message line, dialogs and the outside world.

use std::sync::Arc;
use std::time::Instant;

use jiff::civil::Date;

use super::saving::Saving;
use super::{Dialog, Effect, JobId, Notice};
use crate::coach::{Career, Entry, Event};
use crate::explorer::Database;
use crate::store::UnreadLines;

/// A notice stays until the person does something else.
pub(crate) struct Posted {
    pub notice: Notice,
    pub is_error: bool,
}

#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(crate) struct Context {
    pub now: Instant,
    pub today: Date,
    pub career: Career,
    /// Whether the career has been read. The first frame does not wait for that.
    pub knows_player: bool,
    /// Whether games against the computer go into the career. A script's do not.
    pub(super) counts_games: bool,
    pub(super) unread_progress: Option<UnreadLines>,
    pub posted: Option<Posted>,
    pub dialog: Option<Dialog>,
    /// Whether each edit of a study goes to the disk unasked: to one's own study, or to a draft.
    pub saves_studies: bool,
    /// Whether there is a place for the book, so that questions to it get an answer.
    pub has_book: bool,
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
            today: Date::ZERO,
            career: Career::default(),
            knows_player: false,
            counts_games: false,
            unread_progress: None,
            posted: None,
            dialog: None,
            saves_studies,
            has_book: false,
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

    /// Adds to the career, here and on disk.
    pub(super) fn note(&mut self, event: Event) {
        let entry = Entry { date: Some(self.today), event };
        if self.career.add(entry.clone()) {
            self.emit(Effect::Note(vec![entry]));
        }
    }

    pub(super) fn tell_unread_progress(&mut self) {
        if let Some(lines) = self.unread_progress.take() {
            self.show_error(Notice::UnreadProgress(lines));
        }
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
