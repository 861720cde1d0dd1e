//! Studies on disk: the file that one is saved in, the draft of its unsaved edits, and the file's
//! earlier versions.

mod draft;
mod file;
mod place;
mod versions;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub(crate) use draft::{Draft, Drafted, Recovered, is_draft};
pub(crate) use file::{StudyFile, Target};
pub(crate) use place::{Location, Obstacle};
#[cfg(test)]
pub(super) use versions::MOST_VERSIONS;
use versions::Versions;

use super::error::NoHome;
use super::{LoadError, paths};
use crate::record::{self, Record};

const EXTENSION: &str = "sgf";

/// The folder for our data, if the system has one.
#[derive(Clone, Debug)]
pub(crate) struct Home(pub(super) Option<PathBuf>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub path: PathBuf,
    pub saved: SystemTime,
    pub bytes: u64,
}

/// How a record stands to its file when it is opened.
#[derive(Clone, Debug)]
pub(crate) enum Start {
    AsSaved,
    Recovered(Recovered),
    Restored,
}

impl Home {
    pub fn find() -> Self {
        Self(paths::data_dir().ok())
    }

    fn folder(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or_else(|| io::Error::other(NoHome))?.join(name))
    }

    fn studies(&self) -> io::Result<PathBuf> {
        self.folder("studies")
    }

    /// The file of the study with this name, which need not exist yet.
    pub fn named(&self, name: &Path) -> io::Result<PathBuf> {
        let folder = self.studies()?;
        fs::create_dir_all(&folder)?;
        Ok(folder.join(name).with_added_extension(EXTENSION))
    }

    /// The files in the folder of studies, the latest first.
    pub fn list(&self) -> Vec<Listed> {
        let mut listed = files_in(self.studies());
        listed.retain(|study| holds_tree(&study.path));
        listed
    }

    /// The earlier versions of a file, the latest first.
    pub fn versions(&self, of: &Location) -> Vec<Listed> {
        Versions::of(self, of).map(|versions| versions.list()).unwrap_or_default()
    }

    /// A study, or a draft.
    pub fn load(&self, path: &Path) -> Result<(Record, StudyFile, Start), LoadError> {
        if is_draft(path) {
            return draft::recover(self, path);
        }
        let (record, file) = StudyFile::read(self, path)?;
        Ok((record, file, Start::AsSaved))
    }

    /// Deletes a draft, or a study with its earlier versions.
    pub fn delete(&self, path: &Path) -> io::Result<()> {
        let location = Location::new(self, path, None);
        fs::remove_file(path)?;
        // A link's versions are those of a file that is still there.
        if location.is_own { Versions::of(self, &location)?.delete() } else { Ok(()) }
    }
}

/// Whether the name gives a format that can hold variations.
fn holds_tree(path: &Path) -> bool {
    let is_named = |name| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(name));
    is_named(EXTENSION) || is_named("lib")
}

/// The latest first.
fn files_in(folder: io::Result<PathBuf>) -> Vec<Listed> {
    let entries = folder.and_then(fs::read_dir).into_iter().flatten().flatten();
    let listed = entries.map(|entry| entry.path()).filter_map(|path| {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some(Listed { path, saved: file.modified().ok()?, bytes: file.len() })
    });
    let mut listed: Vec<_> = listed.collect();
    listed.sort_by_key(|file| std::cmp::Reverse(file.saved));
    listed
}

/// A file that does not exist is empty.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Ok(file) if file.len() > record::MAX_BYTES => Err(ErrorKind::FileTooLarge.into()),
        _ => fs::read(path),
    }
}

/// A study goes by the name of its file.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}
