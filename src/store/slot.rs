//! The file that one running game is saved to, and which no other may write.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::saves::{self, hosting_path};
use super::{Hosting, SavedGame};

/// The folder, beside the saves, for the locks and unfinished writes of running games.
const WORK_FOLDER: &str = ".running";

pub(super) struct Slot {
    path: PathBuf,
    lock: Option<Lock>,
    /// What the file held when we last saw it; `None` if there is no file yet.
    content: Option<Vec<u8>>,
    /// What is known to be in the file beside it.
    hosting: Option<Hosting>,
}

impl Slot {
    /// A file that does not exist yet.
    pub fn new(folder: &Path) -> Self {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        let name = format!("{time}-{:08x}.sgf", getrandom::u32().unwrap_or(std::process::id()));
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
    pub fn save(&mut self, game: &SavedGame, folder: &Path) -> io::Result<()> {
        let text = game.to_sgf().into_bytes();
        // A game that is only looked at in a second copy needs no file of its own.
        if self.content.as_ref() == Some(&text) && self.hosting == game.hosting && self.is_intact()
        {
            return Ok(());
        }
        if !(self.hold()? && self.is_intact()) {
            *self = Self::new(folder);
            if !(self.hold()? && self.is_intact()) {
                return Err(io::ErrorKind::AlreadyExists.into());
            }
        }
        if let Some(hosting) = game.hosting.as_ref().filter(|_| self.hosting != game.hosting) {
            self.write(&hosting_path(&self.path), &serde_json::to_vec(hosting)?, true)?;
        } else if game.hosting.is_none() {
            saves::remove_hosting(&self.path)?;
        }
        self.hosting.clone_from(&game.hosting);
        self.write(&self.path, &text, false)?;
        self.content = Some(text);
        Ok(())
    }

    fn hold(&mut self) -> io::Result<bool> {
        if self.lock.is_none() {
            self.lock = Lock::take(&self.path)?;
        }
        Ok(self.lock.is_some())
    }

    /// Whether nobody has edited or deleted the file, which a lock does not prevent.
    fn is_intact(&self) -> bool {
        saves::read_file(&self.path).ok().map(|(bytes, _)| bytes) == self.content
    }

    /// Does not wait for the disk itself, which when busy could hold the next move back for seconds.
    fn write(&self, path: &Path, bytes: &[u8], is_secret: bool) -> io::Result<()> {
        let unfinished = work_path(&self.path, if is_secret { "secret" } else { "part" })?;
        let mut options = File::options();
        options.write(true).create(true).truncate(true);
        #[cfg(unix)]
        if is_secret {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let written = options.open(&unfinished).and_then(|mut file| file.write_all(bytes));
        written.and_then(|()| fs::rename(&unfinished, path)).inspect_err(|_| {
            let _ = fs::remove_file(&unfinished);
        })
    }
}

/// A file for this save in the work folder, which is made if need be.
fn work_path(save: &Path, extension: &str) -> io::Result<PathBuf> {
    let folder = save.with_file_name(WORK_FOLDER);
    fs::create_dir_all(&folder)?;
    Ok(folder.join(save.file_name().unwrap_or_default()).with_extension(extension))
}

/// The system's lock on a file that stands for a save, whose own file is replaced with every
/// move. It ends with the process, however that ends.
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
        let is_retired = file.metadata()?.len() > 0;
        Ok((!is_held && !is_retired).then(|| Self { file, path }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Someone may have opened the file and be about to lock it. The length tells them that
        // it no longer has the name.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}
