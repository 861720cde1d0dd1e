//! Whether the game on the board is on disk. Every question and message about that asks here.

use std::path::{Path, PathBuf};

use super::{App, Context, DiskJob, Job, JobId, Notice};
use crate::store::{SaveTo, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Autosave {
    On,
    Off,
}

#[derive(Debug, Default, PartialEq, Eq)]
enum OnDisk {
    /// Nothing has happened in this game that needs a file.
    #[default]
    Unneeded,
    /// The saver has it, and tries until it is written.
    Pending(JobId),
    In(PathBuf),
    /// The person deleted its file.
    Deleted(PathBuf),
    /// It has changed, and autosave is off.
    Never,
}

#[derive(Debug, Default)]
pub(super) struct Saving {
    game: OnDisk,
    /// Set during an update, to have the game saved at its end.
    pub is_due: bool,
    /// Whether the last write failed, of this game or an earlier one.
    disk_fails: bool,
}

impl Context {
    /// Another game is on the board from now on.
    pub(super) fn begin_save(&mut self, to: SaveTo) {
        self.saving.game = match &to {
            SaveTo::File(path) => OnDisk::In(path.clone()),
            SaveTo::NewFile | SaveTo::EarlierSave => OnDisk::Unneeded,
        };
        self.saving.is_due = true;
        self.start(Job::BeginSave(to));
    }

    pub(super) fn delete_save(&mut self, path: PathBuf) {
        // Not when the deletion is done, as the next key may come first.
        if self.saving.game == OnDisk::In(path.clone()) {
            self.saving.game = OnDisk::Deleted(path.clone());
        }
        self.start(DiskJob::DeleteGame(path));
    }

    pub(super) fn saved(&mut self, job: JobId, written: Result<PathBuf, StoreError>) {
        let was_failing = std::mem::replace(&mut self.saving.disk_fails, written.is_err());
        match written {
            Ok(path) => {
                if self.saving.game == OnDisk::Pending(job) {
                    self.saving.game = OnDisk::In(path);
                }
                if was_failing {
                    self.inform(Notice::SavingWorks);
                }
            }
            Err(_) if was_failing => {}
            Err(error) => self.show_error(Notice::Store(error)),
        }
    }

    pub(super) fn disk_job_failed(&mut self, error: StoreError) {
        if let StoreError::Delete { path, .. } = &error
            && self.saving.game == OnDisk::Deleted(path.clone())
        {
            self.saving.game = OnDisk::In(path.clone());
        }
        self.show_error(Notice::Store(error));
    }
}

impl App {
    /// The file that holds the game as it stands.
    pub fn saved_in(&self) -> Option<&Path> {
        if let OnDisk::In(path) = &self.context.saving.game { Some(path) } else { None }
    }

    /// Whether leaving the game now would lose its moves.
    pub fn would_lose_game(&self) -> bool {
        let saving = &self.context.saving;
        self.play.is_under_way()
            && !self.play.is_watching()
            && match saving.game {
                OnDisk::Unneeded | OnDisk::In(_) => false,
                OnDisk::Pending(_) => saving.disk_fails,
                OnDisk::Deleted(_) | OnDisk::Never => true,
            }
    }

    pub(super) fn save_if_due(&mut self) {
        let context = &mut self.context;
        if !std::mem::take(&mut context.saving.is_due) {
            return;
        }
        let game = self.play.as_saved();
        // A hosted game is saved before its first move, because a guest may hold its codes.
        if context.saving.game == OnDisk::Unneeded && !game.has_begun() && game.hosting.is_none() {
            return;
        }
        context.saving.game = match self.autosave {
            Autosave::Off => OnDisk::Never,
            Autosave::On => OnDisk::Pending(context.start(Job::Save(Box::new(game)))),
        };
    }

    /// Saves the time used since the last move, when the game is left.
    pub(super) fn save_clocks(&mut self) {
        let saving = &mut self.context.saving;
        saving.is_due |= self.play.is_under_way()
            && self.play.contest.terms().clock.is_some()
            && !matches!(saving.game, OnDisk::Deleted(_));
        self.save_if_due();
    }
}
