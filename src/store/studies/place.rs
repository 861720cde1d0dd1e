//! A file that a study is saved in. It is replaced whole, or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{EXTENSION, Home, read};
use crate::record::{Loss, Unwritable};
use crate::store::paths::{self, Access, Staged};

/// Which game of which file a study is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    /// As the person named it, from the root.
    pub path: PathBuf,
    /// Behind all links.
    pub(super) real: PathBuf,
    /// From 0, if the file holds several.
    pub game: Option<usize>,
    /// Whether it is in our folder of studies.
    pub is_own: bool,
}

impl Location {
    pub(super) fn new(home: &Home, path: &Path, game: Option<usize>) -> Self {
        let (real, studies) = (paths::real(path), home.studies().and_then(fs::canonicalize));
        let is_own = studies.is_ok_and(|folder| real.parent() == Some(&folder));
        Self { path: std::path::absolute(path).unwrap_or(path.into()), real, game, is_own }
    }

    /// A player's file goes by its whole name, as `x.lib` may lie beside `x.sgf`.
    pub fn name(&self) -> String {
        let name = match self.path.file_name() {
            Some(name) if !self.is_own => name.display().to_string(),
            _ => super::name_of(&self.path),
        };
        match self.game {
            Some(index) => format!("{name} #{}", index + 1),
            None => name,
        }
    }

    pub(super) fn is_saved_game(&self, home: &Home) -> bool {
        let games = home.folder("games").and_then(fs::canonicalize);
        games.is_ok_and(|folder| self.real.parent() == Some(&folder))
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.real == other.real && self.game == other.game
    }
}

/// Why a study is not saved. The file is then as it was.
#[derive(Debug)]
pub(crate) enum Obstacle {
    Changed,
    Loses(Vec<Loss>),
    Unfit(Unwritable),
    /// It is among our saved games, and edits could make it one that cannot be continued.
    SavedGame,
    /// The name for a new file is taken.
    Taken(PathBuf),
    Io(io::Error),
}

causes!(Obstacle { Unfit(Unwritable), Io(io::Error) });

/// Stands for a file's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    length: usize,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Place {
    pub location: Location,
    /// What it held when it was last written. `None` while that is what the study was read from.
    pub content: Option<Fingerprint>,
    /// Whether the study began it. Any other file is changed only where it was edited.
    pub is_begun: bool,
}

impl Place {
    /// A file that does not exist yet.
    pub fn begun(home: &Home, path: &Path) -> Self {
        let location = Location::new(home, path, None);
        Self { location, content: Some(Fingerprint::of(&[])), is_begun: true }
    }

    pub fn create(
        home: &Home,
        path: &Path,
        bytes: &[u8],
        access: Access,
    ) -> Result<Self, Obstacle> {
        match Staged::beside(path, bytes, access)?.create(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Obstacle::Taken(path.into()))
            }
            Err(error) => Err(error.into()),
            Ok(()) => Ok(Self { content: Some(Fingerprint::of(bytes)), ..Self::begun(home, path) }),
        }
    }

    /// Puts `bytes` in the place of `old`, unless somebody has written to the file meanwhile.
    /// `keep` is called once the new bytes are on the disk, and before the old ones go.
    pub fn replace(&self, old: &[u8], bytes: &[u8], keep: impl FnOnce()) -> Result<(), Obstacle> {
        let path = &self.location.path;
        check_writable(path)?;
        let may = || {
            keep();
            Ok(read(path)? == old)
        };
        paths::replace_if(path, bytes, may)?.then_some(()).ok_or(Obstacle::Changed)
    }

    /// Gives the file another name in its folder, unless that is taken.
    pub fn rename(&mut self, home: &Home, name: &str) -> Result<(), Obstacle> {
        let old = &self.location.real;
        let extension = old.extension().unwrap_or(EXTENSION.as_ref()).display();
        let path = home.studies()?.join(format!("{name}.{extension}"));
        // Windows takes two names for one if only their case differs.
        if path.symlink_metadata().is_ok() && (path.is_symlink() || paths::real(&path) != *old) {
            return Err(Obstacle::Taken(path));
        }
        if old.exists() {
            fs::rename(old, &path)?;
        }
        self.location = Location::new(home, &path, self.location.game);
        Ok(())
    }
}

/// Replacing a file asks only for the right to its folder, so the file's own is checked here.
fn check_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(error),
        _ => Ok(()),
    }
}
