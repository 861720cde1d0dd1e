//! Why something could not be read from the disk, or written to it.

use std::io;
use std::path::PathBuf;

use crate::game::{Opening, OpeningError, StepError};
use crate::record::{IllegalMove, ReadError};

#[derive(Debug)]
pub(crate) enum StoreError {
    Save {
        folder: PathBuf,
        cause: io::Error,
    },
    NoSaveFolder(io::Error),
    /// A save that is newer than the game that was resumed.
    PassedOver {
        path: PathBuf,
        cause: LoadError,
    },
    Delete {
        path: PathBuf,
        cause: io::Error,
    },
    DeleteStudy(io::Error),
    KeepSetting(io::Error),
    ReadProgress(io::Error),
    KeepProgress(io::Error),
}

/// Lines of the progress file that are damaged, or from a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnreadLines {
    One(usize),
    Several { first: usize, more: usize },
}

/// The cause inside the [`io::Error`] of a system that has no folder for us.
#[derive(Debug, thiserror::Error)]
#[error("there is no home folder; set GOMOKU_HOME")]
pub(crate) struct NoHome;

/// Why a file is not a game or a study that can be continued.
#[derive(Debug)]
pub(crate) enum LoadError {
    Io(io::Error),
    TooLarge,
    Read(ReadError),
    Setup(IllegalMove),
    NotASave,
    LaterVersion(u32),
    NoPlayer(&'static str),
    BadValue { property: &'static str, value: String },
    BadTime(String),
    Opening(OpeningError),
    SetupInOpening(Opening),
    NotPlayed,
    Step { number: usize, cause: StepError },
    BadCodes,
    DamagedDraft,
    LaterDraft(u32),
    DraftInUse,
}

causes!(LoadError { Io(io::Error), Read(ReadError), Setup(IllegalMove), Opening(OpeningError) });
