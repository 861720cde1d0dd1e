//! The file that one running game is saved to, and which no other may write.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::paths::{Access, Staged};
use super::saves::{self, hosting_path};
use super::{Hosting, SavedGame};

/// The folder, beside the saves, for the locks and unfinished writes of running games.
const WORK_FOLDER: &str = ".running";

pub(super) struct SaveFile {
    path: PathBuf,
    lock: Option<Lock>,
    /// What the file held when we last saw it; `None` if there is no file yet.
    content: Option<Vec<u8>>,
    /// What was last written to its `.host` file.
    hosting: Option<Hosting>,
}

impl SaveFile {
    /// A file that does not exist yet.
    pub fn new(folder: &Path) -> Self {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        let name = format!("{time}-{:08x}.sgf", fastrand::u32(..));
        Self { path: folder.join(name), lock: None, content: None, hosting: None }
    }

    /// The file of a game that was loaded at `loaded`, unless it has changed since.
    pub fn resume(path: PathBuf, loaded: SystemTime) -> Option<Self> {
        // Should this fail, the first save tries again.
        let lock = Lock::take(&path).ok().flatten();
        let (content, modified) = saves::read_file(&path).ok()?;
        // A time in the future is another machine's clock, not a change.
        let has_changed = modified > loaded && modified <= SystemTime::now();
        (!has_changed).then_some(Self { path, lock, content: Some(content), hosting: None })
    }

    /// Saves the game here, or in a new file in `folder` if this one is no longer ours.
    /// Returns the file that holds it.
    pub fn save(&mut self, game: &SavedGame, folder: &Path) -> io::Result<PathBuf> {
        let text = game.to_sgf().into_bytes();
        // A game that is only looked at in a second copy needs no file of its own.
        if self.content.as_ref() == Some(&text) && self.hosting == game.hosting && self.is_intact()
        {
            return Ok(self.path.clone());
        }
        if !(self.try_lock()? && self.is_intact()) {
            *self = Self::new(folder);
            if !(self.try_lock()? && self.is_intact()) {
                return Err(io::ErrorKind::AlreadyExists.into());
            }
        }
        if let Some(hosting) = game.hosting.as_ref().filter(|_| self.hosting != game.hosting) {
            self.write(&hosting_path(&self.path), &serde_json::to_vec(hosting)?, Access::Private)?;
        } else if game.hosting.is_none() {
            saves::remove_hosting(&self.path)?;
        }
        self.hosting.clone_from(&game.hosting);
        self.write(&self.path, &text, Access::Usual)?;
        self.content = Some(text);
        Ok(self.path.clone())
    }

    fn try_lock(&mut self) -> io::Result<bool> {
        if self.lock.is_none() {
            self.lock = Lock::take(&self.path)?;
        }
        Ok(self.lock.is_some())
    }

    /// Whether nobody has edited or deleted the file, which a lock does not prevent.
    fn is_intact(&self) -> bool {
        saves::read_file(&self.path).ok().map(|(bytes, _)| bytes) == self.content
    }

    fn write(&self, path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
        Staged::at(&work_path(&self.path, "part")?, bytes, access)?.replace(path)
    }
}

/// A file for this save in the work folder, which is made if need be.
fn work_path(save: &Path, extension: &str) -> io::Result<PathBuf> {
    let folder = save.with_file_name(WORK_FOLDER);
    fs::create_dir_all(&folder)?;
    Ok(folder.join(save.file_name().unwrap_or_default()).with_extension(extension))
}

/// The right to write a save. Every move replaces the save's own file, so the system's lock is
/// on a file in the work folder. The system releases it however the process ends.
struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// `None` if another running game has it.
    fn take(save: &Path) -> io::Result<Option<Self>> {
        let path = work_path(save, "lock")?;
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        // Where the file system has no locks, comparing the content before each save must do.
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let is_removed = file.metadata()?.len() > 0;
        Ok((!is_held && !is_removed).then(|| Self { file, path }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Another process may have opened this file and be about to lock it. A length above zero
        // tells it that the file has been removed.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}
