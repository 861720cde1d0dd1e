use std::fmt;

use super::{Fault, IllegalMove};
use gomoku_game::RulesError;

/// Why a file, or one game in it, could not be read. Displays as one line, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    kind: ReadErrorKind,
    fault: Box<Fault>,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Nothing in the file looks like a game.
    #[error(
        "no game found: this is not SGF, RenLib, psq, rec, rif, a diagram or a list of \
         moves such as \"h8 i9\""
    )]
    NoGame,
    /// The file holds fewer games than were asked for.
    #[error("there is no game {}: the file holds {len}", index.saturating_add(1))]
    #[non_exhaustive]
    NoSuchGame {
        /// The game that was asked for, from 0.
        index: usize,
        /// How many there are.
        len: usize,
    },
    /// The file is past a limit.
    #[error("over the limit of {most} {unit}")]
    #[non_exhaustive]
    TooLarge {
        /// The limit.
        most: usize,
        /// What it counts.
        unit: &'static str,
    },
    /// The text breaks its format, or can be read in two ways.
    #[error("{0}")]
    Malformed(String),
    /// The file is sound, but holds something else, such as Go or a rectangular board.
    #[error("{0}")]
    Unsupported(String),
    /// The size, win length and rule make no game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A move of the main line cannot be played.
    #[error(transparent)]
    Move(#[from] IllegalMove),
}

impl ReadError {
    pub(super) fn new(fault: Fault, line: Option<usize>) -> Self {
        Self { line, kind: fault.kind(), fault: Box::new(fault) }
    }

    /// The line of the file, from 1, if the fault has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// What is wrong, in full and without words.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::new(fault, None)
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> Self {
        Self { line: None, fault: Box::new(Fault::Given(kind.clone())), kind }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault().fmt(f)
    }
}

impl std::error::Error for ReadError {}
