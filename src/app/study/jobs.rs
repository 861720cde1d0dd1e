//! What the study board asks of the thread that keeps its copy, and what it hears from there.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::document::Revision;
use crate::coach::Departure;
use crate::record::{Edit, Elsewhere, Hit, NodeId, Record};
use crate::store::LoadError;
use crate::store::studies::{Drafted, Listed, Location, Obstacle, Start, StudyFile, Target};

/// Names an open study.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct StudyId(pub(super) u64);

pub(crate) enum Job {
    /// With the draft that it was recovered from.
    Open(StudyId, Arc<Record>, Box<StudyFile>, Option<PathBuf>),
    /// One step's edits.
    Edit(StudyId, Vec<Edit>),
    Keep(StudyId, Keeping),
    Save(StudyId, Revision, Target),
    /// Deletes its draft too.
    Close(StudyId),
    /// Text, and the node after which to look.
    Find(StudyId, String, NodeId),
    Elsewhere(StudyId, NodeId),
    /// How much there is from a node on.
    Count(StudyId, NodeId),
    Versions(StudyId),
    /// Where the latest saved games have left it.
    Departures(StudyId),
    /// A page of the study, or a picture of the node.
    HandOut(StudyId, NodeId, PathBuf),
    List,
    Load(Wanted),
    Delete(PathBuf),
}

/// What can be opened as a study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// A study, or a draft.
    File(PathBuf),
    /// An earlier version of an open study's file.
    Version(StudyId, PathBuf),
}

/// What becomes of the edits so far, without the person's asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeping {
    /// There is nothing that the file lacks.
    Nothing,
    Draft,
    /// A save, or a draft if that fails.
    Save(Revision),
}

#[derive(Debug)]
pub(crate) enum News {
    Filed(StudyId, Filed),
    Found(Option<Hit>),
    Elsewhere(Elsewhere),
    Counted {
        moves: usize,
        comments: usize,
    },
    /// The earlier versions of a study's file, the latest first.
    Versions(StudyId, Vec<Listed>),
    Listed(Vec<Listed>, Vec<Drafted>),
    Loaded(Result<Loaded, Arc<LoadError>>),
    Deleted(PathBuf),
    Departures(Vec<Departure>),
}

/// What has happened on the disk for one study.
#[derive(Debug)]
pub(crate) enum Filed {
    /// With the latest draft that an earlier run has left of its file.
    Opened(Option<Drafted>),
    Drafted(Result<PathBuf, Arc<io::Error>>),
    Saved {
        revision: Revision,
        target: Target,
        file: Location,
        not_kept: Option<Arc<io::Error>>,
    },
    NotSaved(Target, Arc<Obstacle>),
}

#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub record: Arc<Record>,
    pub file: Box<StudyFile>,
    pub start: Start,
}
