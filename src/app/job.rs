//! Work that no key waits for. [`Context::start`] begins a job, [`Context::cancel`] gives it up,
//! and what it finds comes back as [`Action::Found`](super::Action::Found).

use std::path::PathBuf;
use std::sync::Arc;

use super::{Context, Effect, Unfinished, study};
use crate::book::{BookError, GrowthError, Known, Progress};
use crate::coach::{Effort, Explanation, Goal, Review, Search, Searched};
use crate::engine::Level;
use crate::explorer::{Database, GameId, Sources};
use crate::game::{Contest, Game, Point, Position, Step};
use crate::gomocup::ClientError;
use crate::record::Collection;
use crate::store::saves::Listing;
use crate::store::{LoadError, SaveTo, SavedGame, StoreError};

/// Names a job or a connection, so that news of one that was given up can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct JobId(pub u64);

pub(crate) enum Job {
    Analysis(Task),
    Book(BookJob),
    Disk(DiskJob),
    Study(study::Job),
    /// Later saves are of another game.
    BeginSave(SaveTo),
    Save(Box<SavedGame>),
}

pub(crate) enum Task {
    /// The step of the player on turn.
    Decide(Brain, Box<Contest>),
    /// Thinking on the person's time, which has no answer.
    Ponder(Brain, Box<Contest>),
    Hint(Box<Position>),
    Search(Box<Position>, Search, Effort),
    /// An attempt at a goal, from this position.
    Judge(Box<Position>, Point, Goal),
    /// With the number of first stones that get no mark.
    Review(Box<Game>, usize),
}

/// What chooses a machine's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brain {
    Computer {
        level: Level,
        seed: u64,
    },
    /// The program given with `--vs-engine`.
    Outside,
}

pub(crate) enum BookJob {
    Look(Box<Position>),
    /// With the number of fifths to keep to.
    Grow(Box<Position>, Option<usize>),
}

pub(crate) enum DiskJob {
    FindUnfinished,
    ListGames,
    LoadGame(PathBuf),
    /// Lists the others afterwards.
    DeleteGame(PathBuf),
    ReadDatabase(Sources),
    FetchGame(Arc<Database>, GameId),
    /// A page of all the games, or a picture of the selected one.
    HandOut {
        games: Arc<Collection>,
        selected: usize,
        name: String,
        path: PathBuf,
    },
}

/// What a job reports.
#[derive(Debug)]
pub(crate) enum Finding {
    Decided(Result<Step, ClientError>),
    Hint(Explanation),
    Searched(Box<Searched>),
    /// An attempt, with the position before it.
    Judged(Box<Position>, Explanation),
    /// The number of moves reviewed so far.
    Reviewing(usize),
    Reviewed(Review),
    Saved(Result<PathBuf, StoreError>),
    Unfinished(Unfinished),
    Listed(Arc<Listing>),
    Loaded(PathBuf, Result<Box<SavedGame>, Arc<LoadError>>),
    /// The file, or why there is none, in words.
    HandedOut(Result<PathBuf, String>),
    Known(Result<Known, BookError>),
    Grown(Progress),
    /// Unless it was cancelled.
    GrowthEnded(Result<Progress, Arc<GrowthError>>),
    Study(study::News),
    Explorer(study::explorer::News),
}

impl Context {
    pub(super) fn start(&mut self, job: impl Into<Job>) -> JobId {
        let id = self.next_job();
        self.emit(Effect::Start(id, job.into()));
        id
    }

    pub(super) fn cancel(&mut self, job: Option<JobId>) {
        self.effects.extend(job.map(Effect::Cancel));
    }
}

causes!(Job { Analysis(Task), Book(BookJob), Disk(DiskJob), Study(study::Job) });
causes!(Finding { Study(study::News), Explorer(study::explorer::News) });
