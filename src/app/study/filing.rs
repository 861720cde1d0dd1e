//! Whether the study is on disk, where, and under which name.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::Revision;
use super::jobs::{Filed, Keeping, StudyId};
use super::{Job, StudyNotice};
use crate::app::{Command, Context, JobId, Notice};
use crate::record::Record;
use crate::store::studies::{Drafted, Listed, Location, Obstacle, Start, StudyFile, Target};

/// How the record stands to its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Unedited,
    Saving,
    Saved,
    /// It has edits that will reach no file unless the person saves them.
    Unsaved,
}

#[derive(Debug)]
pub(crate) enum FilingNotice {
    /// With the study's file, if it has one.
    NotSaved(Option<PathBuf>, Arc<Obstacle>),
    NoDraft(Arc<io::Error>),
    /// The file is saved, but what it held before is not kept.
    NoVersion(Arc<io::Error>),
    DraftDiscarded,
    Recovered,
    /// With whether it has yet to be saved.
    Restored(bool),
    Versions(Vec<Listed>),
    NoSuchVersion,
}

impl From<FilingNotice> for Notice {
    fn from(notice: FilingNotice) -> Self {
        StudyNotice::Filing(notice).into()
    }
}

/// What the person is asked about a study's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FilingQuestion {
    /// Whether to bring back the edits of an earlier run.
    Recover(Drafted),
    /// Whether to save over a file that has changed on disk.
    Overwrite,
    /// Whether to save as a new study, since the file cannot take it.
    Elsewhere,
}

/// The answer that a study waits for.
#[derive(Clone, Copy)]
pub(super) enum Fetching {
    /// The list of versions: to be told, or to restore the one with this number.
    Versions(Option<usize>),
    /// Another, to be opened in its place.
    Study(JobId),
    /// How much the deletion that led to this revision took.
    Count(JobId, Revision),
}

pub(crate) struct FailedSave {
    pub target: Target,
    pub obstacle: Arc<Obstacle>,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(crate) struct Filing {
    /// Whether it was opened to be looked at. Without a file, it then does not save itself.
    pub is_replay: bool,
    pub id: StudyId,
    pub file: Option<Location>,
    /// Where the unsaved edits are.
    pub draft: Option<PathBuf>,
    /// The last save, if it failed.
    pub failure: Option<FailedSave>,
    /// Whether a draft or an earlier version of its file has been opened in its place.
    pub is_replaced: bool,
    /// What the thread that saves is given when the study opens.
    unsent: Option<StudyFile>,
    shown: Revision,
    /// What the file holds, unless no undo or redo leads there.
    saved: Option<Revision>,
    has_saved: bool,
    /// Whether a save that nobody asked for is under way.
    is_saving: bool,
    /// How many that the person has asked for are.
    pub(super) asked_saves: usize,
    /// Whether the drafts of its file are still being looked for.
    is_opening: bool,
    /// It is put once the study is in front, and nothing else is asked.
    pub(super) question: Option<FilingQuestion>,
    /// The command that leads away once the study is saved.
    pub(super) leaves_by: Option<Command>,
    pub(super) fetching: Option<Fetching>,
    pub(super) is_closed: bool,
}

impl Filing {
    pub(super) fn new(file: StudyFile, is_replay: bool) -> Self {
        Self {
            is_replay,
            file: file.location().cloned(),
            unsent: Some(file),
            saved: Some(Revision::default()),
            ..Self::default()
        }
    }

    /// The record is not what its file holds.
    pub(super) fn begin_unsaved(&mut self, start: &Start, shown: Revision) {
        (self.shown, self.saved) = (shown, None);
        if let Start::Recovered(recovered) = start {
            self.draft = Some(recovered.draft.clone());
        }
    }

    pub fn name(&self) -> Option<String> {
        self.file.as_ref().map(Location::name)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    pub fn standing(&self) -> Standing {
        if self.is_saving && self.failure.is_none() {
            Standing::Saving
        } else if self.saved != Some(self.shown) {
            Standing::Unsaved
        } else if self.has_saved {
            Standing::Saved
        } else {
            Standing::Unedited
        }
    }

    /// Whether it has edits that only the person can save.
    pub fn is_unkept(&self) -> bool {
        self.standing() == Standing::Unsaved && !self.is_closed
    }

    pub fn saves_itself(&self, context: &Context) -> bool {
        context.saves_studies && self.file.as_ref().map_or(!self.is_replay, |file| file.is_own)
    }

    pub(super) fn owes_answer(&self) -> bool {
        self.is_opening || self.asked_saves > 0 || self.fetching.is_some()
    }

    /// Whether it came from a draft or an earlier version, and is not saved since.
    pub(super) fn is_new_to_disk(&self) -> bool {
        self.saved.is_none()
    }

    pub(super) fn open(&mut self, record: Arc<Record>, context: &mut Context) {
        let Some(file) = self.unsent.take() else { return };
        self.id = StudyId(context.next_job().0);
        let job = Job::Open(self.id, record, Box::new(file), self.draft.clone());
        context.start(job);
        self.is_opening = self.file.is_some();
        if self.is_new_to_disk() {
            let notice = match self.draft {
                Some(_) => FilingNotice::Recovered,
                None => FilingNotice::Restored(!self.saves_itself(context)),
            };
            context.inform(notice.into());
            self.keep(context);
        }
    }

    pub(super) fn edited(&mut self, shown: Revision, context: &mut Context) {
        self.shown = shown;
        self.keep(context);
    }

    fn keep(&mut self, context: &mut Context) {
        let keeping = if self.saved == Some(self.shown) && !self.is_saving {
            (self.draft, self.failure) = (None, None);
            Keeping::Nothing
        } else if self.saves_itself(context) {
            self.is_saving = true;
            Keeping::Save(self.shown)
        } else if context.saves_studies {
            Keeping::Draft
        } else {
            self.draft = None;
            return;
        };
        context.start(Job::Keep(self.id, keeping));
    }

    pub(super) fn save(&mut self, shown: Revision, target: Target, context: &mut Context) {
        // Moves that were only tried count from here on.
        if self.shown != shown {
            self.edited(shown, context);
        }
        self.asked_saves += 1;
        context.start(Job::Save(self.id, shown, target));
    }

    /// Its unsaved edits are given up.
    pub(in crate::app) fn close(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_closed, true) {
            context.start(Job::Close(self.id));
        }
    }

    pub(super) fn hear(&mut self, news: &Filed, context: &mut Context) {
        match news {
            Filed::Opened(draft) => {
                self.is_opening = false;
                let draft = draft.clone().filter(|_| !self.is_new_to_disk());
                self.question = draft.map(FilingQuestion::Recover);
            }
            Filed::Drafted(Ok(path)) => self.draft = Some(path.clone()),
            Filed::Drafted(Err(cause)) => {
                self.draft = None;
                context.show_error(FilingNotice::NoDraft(cause.clone()).into());
            }
            Filed::Saved { revision, target, file, not_kept } => {
                self.is_replay &= self.file.as_ref().is_some_and(|old| old.is_same(file));
                (self.file, self.saved) = (Some(file.clone()), Some(*revision));
                (self.draft, self.failure, self.has_saved) = (None, None, true);
                self.is_saving &= *revision != self.shown && *target == Target::Unasked;
                // Edits that were made meanwhile are still to be kept.
                if !self.is_saving && *revision != self.shown {
                    self.keep(context);
                }
                if *target != Target::Unasked {
                    self.asked_saves -= 1;
                    context.inform(Notice::Kept(file.path.clone()));
                }
                if let Some(cause) = not_kept {
                    context.show_error(FilingNotice::NoVersion(cause.clone()).into());
                }
            }
            Filed::NotSaved(target, obstacle) => self.not_saved(target, obstacle, context),
        }
    }

    fn not_saved(&mut self, target: &Target, obstacle: &Arc<Obstacle>, context: &mut Context) {
        let path = match target {
            Target::File(path) => Some(path.clone()),
            Target::NewStudy | Target::Named(_) => None,
            Target::Unasked | Target::InPlace | Target::Over => self.path().map(Into::into),
        };
        self.question = match (target, &**obstacle) {
            (Target::InPlace | Target::Over, Obstacle::Changed) => Some(FilingQuestion::Overwrite),
            (Target::InPlace | Target::Over, _) if path.is_some() => {
                Some(FilingQuestion::Elsewhere)
            }
            _ => self.question.take(),
        };
        match target {
            Target::Unasked => self.is_saving = false,
            _ => self.asked_saves -= 1,
        }
        self.failure = Some(FailedSave { target: target.clone(), obstacle: obstacle.clone() });
        self.leaves_by = None;
        context.show_error(FilingNotice::NotSaved(path, obstacle.clone()).into());
    }
}
