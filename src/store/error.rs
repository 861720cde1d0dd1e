//! Why something could not be read from the disk, or written to it.

use std::io;
use std::path::{Path, PathBuf};

use super::format::VERSION;
use super::progress::FILE as PROGRESS_FILE;
use crate::game::{Opening, OpeningError, StepError};
use crate::record::{IllegalMove, ReadError};
use crate::text;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("the game is not being saved: {cause} ({})", shown(.folder))]
    Save { folder: PathBuf, cause: io::Error },
    #[error("the game is not being saved: {0}")]
    NoSaveFolder(io::Error),
    /// A save that is newer than the game that was resumed.
    #[error("cannot resume {}: {cause}", shown(.path.file_name().unwrap_or_default().as_ref()))]
    PassedOver { path: PathBuf, cause: LoadError },
    #[error("cannot delete the game: {cause}")]
    Delete { path: PathBuf, cause: io::Error },
    #[error("cannot keep a copy: {0}")]
    KeepStudy(io::Error),
    #[error("cannot keep the setting: {0}")]
    KeepSetting(io::Error),
    #[error("cannot read your progress: {0}")]
    ReadProgress(io::Error),
    #[error("your progress is not being kept: {0}")]
    KeepProgress(io::Error),
}

/// Lines of the progress file that are damaged, or from a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnreadLines {
    #[error("cannot read line {0} of {PROGRESS_FILE}; the rest counts")]
    One(usize),
    #[error("cannot read line {first} and {more} more of {PROGRESS_FILE}; the rest counts")]
    Several { first: usize, more: usize },
}

/// The cause inside the [`io::Error`] of a system that has no folder for us.
#[derive(Debug, thiserror::Error)]
#[error("there is no home folder; set GOMOKU_HOME")]
pub(crate) struct NoHome;

/// Why a file is not a game that can be continued.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("over the limit of 1 MiB for a saved game")]
    TooLarge,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Setup(#[from] IllegalMove),
    #[error("not a game that gomoku saved; \"gomoku open\" may read it")]
    NotASave,
    #[error("saved in format version {0} by a later gomoku; this one reads version {VERSION}")]
    LaterVersion(u32),
    #[error("{0}, a player, is missing")]
    NoPlayer(&'static str),
    #[error("{property}[{value}] makes no sense")]
    BadValue { property: &'static str, value: String },
    #[error("the time [{0}] makes no sense")]
    BadTime(String),
    #[error(transparent)]
    Opening(#[from] OpeningError),
    #[error("the {0} opening has no set-up stones")]
    SetupInOpening(Opening),
    #[error("it has passes or set-up stones within the game")]
    NotPlayed,
    #[error("step {number}: {cause}")]
    Step { number: usize, cause: StepError },
    #[error("the .host file with its codes cannot be read")]
    BadCodes,
}

fn shown(path: &Path) -> String {
    text::one_line(&path.to_string_lossy())
}
