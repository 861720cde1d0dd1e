//! Keeps a copy of each open study, and saves, searches and indexes that. It is sent the edits
//! alone, so no key waits for a large tree.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use super::disk::{hand_out, own_games};
use super::{Ticket, Worker};
use crate::app::study::{Filed, Job, Keeping, Loaded, News, Revision, StudyId, Wanted};
use crate::coach;
use crate::record::{Edit, NodeId, Record, Transpositions};
use crate::store::studies::{Draft, Home, Location, StudyFile, Target};
use crate::store::{LoadError, StoreError};

pub(super) struct Replicas {
    home: Home,
    open: HashMap<StudyId, Replica>,
    /// Only the last load that waits is done.
    load: Option<PutOff<Wanted>>,
}

/// A question that is answered after all else, unless another takes its place.
struct PutOff<About> {
    about: About,
    ticket: Ticket,
}

impl Worker for Replicas {
    type Job = Job;

    fn run(&mut self, job: Job, ticket: Ticket) {
        match job {
            Job::Open(id, record, file, draft) => self.open(id, record, *file, draft, ticket),
            Job::Close(id) if let Some(mut study) = self.open.remove(&id) => study.draft.delete(),
            Job::Edit(id, edits) if let Some(study) = self.open.get_mut(&id) => study.edit(edits),
            Job::Keep(id, keeping) if let Some(study) = self.open.get_mut(&id) => {
                study.due = Some(keeping);
            }
            Job::Save(id, revision, target) if let Some(study) = self.open.get_mut(&id) => {
                // A large file takes a while, and the program may be killed meanwhile.
                let is_draft_due = study.due == Some(Keeping::Draft);
                let mut news = if is_draft_due { study.keep(&self.home) } else { Vec::new() };
                news.push(study.save(&self.home, revision, target));
                for filed in news {
                    ticket.report(News::Filed(id, filed));
                }
            }
            Job::Find(id, text, from) => {
                let hit = self.open.get(&id).and_then(|study| study.record.find(&text, from));
                ticket.report(News::Found(hit));
            }
            Job::Elsewhere(id, node) if let Some(study) = self.open.get_mut(&id) => {
                study.elsewhere = Some(PutOff { about: node, ticket });
            }
            Job::Count(id, from) if let Some(study) = self.open.get(&id) => {
                ticket.report(study.count(from));
            }
            Job::Departures(id) if let Some(study) = self.open.get_mut(&id) => {
                let games = own_games(study.record.rules());
                let found = coach::departures(&study.record, &mut study.transpositions, &games);
                ticket.report(News::Departures(found));
            }
            Job::HandOut(id, node, path) if let Some(study) = self.open.get(&id) => {
                let name = study.file.location().map(Location::name).unwrap_or_default();
                hand_out(&ticket, &path, |kind| {
                    ticket.style.of_game(kind, &study.record, node, &name)
                });
            }
            Job::Load(wanted) => self.load = Some(PutOff { about: wanted, ticket }),
            Job::Versions(id) => {
                self.finish();
                let file = self.open.get(&id).and_then(|study| study.file.location());
                let versions = file.map(|file| self.home.versions(file)).unwrap_or_default();
                ticket.report(News::Versions(id, versions));
            }
            Job::List => {
                self.finish();
                ticket.report(News::Listed(self.home.list(), self.home.drafts()));
            }
            Job::Delete(path) => {
                self.finish();
                match self.home.delete(&path) {
                    Ok(()) => ticket.report(News::Deleted(path)),
                    Err(cause) => ticket.fail(StoreError::DeleteStudy(cause)),
                }
            }
            // Its study has been closed.
            Job::Close(_)
            | Job::Edit(..)
            | Job::Keep(..)
            | Job::Save(..)
            | Job::Elsewhere(..)
            | Job::Departures(_)
            | Job::HandOut(..)
            | Job::Count(..) => {}
        }
    }

    /// Puts the edits on the disk.
    fn finish(&mut self) {
        for (&id, study) in &mut self.open {
            for filed in study.keep(&self.home) {
                study.ticket.report(News::Filed(id, filed));
            }
        }
    }

    fn linger(&mut self) {
        for study in self.open.values_mut() {
            if let Some(PutOff { about: node, ticket }) = study.elsewhere.take() {
                ticket.report(News::Elsewhere(study.transpositions.elsewhere(&study.record, node)));
            }
        }
        if let Some(PutOff { about: wanted, ticket }) = self.load.take() {
            ticket.report(News::Loaded(self.read(wanted).map_err(Arc::new)));
        }
    }
}

impl Replicas {
    pub fn new() -> Self {
        Self { home: Home::find(), open: HashMap::new(), load: None }
    }

    fn open(
        &mut self,
        id: StudyId,
        record: Arc<Record>,
        file: StudyFile,
        draft: Option<PathBuf>,
        ticket: Ticket,
    ) {
        if let Some(own) = file.location() {
            let mut drafts = self.home.drafts().into_iter();
            let left = drafts.find(|draft| draft.of.as_ref().is_some_and(|of| of.is_same(own)));
            ticket.report(News::Filed(id, Filed::Opened(left)));
        }
        let study = Replica {
            record: Arc::unwrap_or_clone(record),
            transpositions: Transpositions::default(),
            file,
            draft: draft.map(Draft::inherited).unwrap_or_default(),
            due: None,
            elsewhere: None,
            ticket,
        };
        self.open.insert(id, study);
    }

    fn read(&self, wanted: Wanted) -> Result<Loaded, LoadError> {
        let (record, file, start) = match wanted {
            Wanted::File(path) => self.home.load(&path)?,
            Wanted::Version(id, path) => {
                let study = self.open.get(&id).ok_or(io::Error::from(ErrorKind::NotFound))?;
                study.file.restore(&path)?
            }
        };
        Ok(Loaded { record: Arc::new(record), file: Box::new(file), start })
    }
}

struct Replica {
    record: Record,
    transpositions: Transpositions,
    file: StudyFile,
    draft: Draft,
    /// The last word on the edits, until it is carried out.
    due: Option<Keeping>,
    /// The last question about other lines.
    elsewhere: Option<PutOff<NodeId>>,
    /// Of the job that opened it, which reports what is written unasked.
    ticket: Ticket,
}

impl Replica {
    fn edit(&mut self, edits: Vec<Edit>) {
        self.file.note(&self.record, &edits);
        for edit in edits {
            self.record.apply(edit.clone());
            self.transpositions.follow(&self.record, &edit);
        }
    }

    fn count(&self, from: NodeId) -> News {
        let (mut moves, mut comments) = (0, 0);
        for node in self.record.subtree(from) {
            moves += usize::from(self.record.ply_at(node).is_some());
            comments += usize::from(self.record.has_comment(node));
        }
        News::Counted { moves, comments }
    }

    fn keep(&mut self, home: &Home) -> Vec<Filed> {
        match self.due.take() {
            None => Vec::new(),
            Some(Keeping::Nothing) => {
                self.draft.delete();
                Vec::new()
            }
            Some(Keeping::Draft) => vec![self.write_draft(home)],
            Some(Keeping::Save(revision)) => match self.save(home, revision, Target::Unasked) {
                failed @ Filed::NotSaved(..) => vec![self.write_draft(home), failed],
                saved => vec![saved],
            },
        }
    }

    fn write_draft(&mut self, home: &Home) -> Filed {
        let written = self.draft.write(home, &mut self.file, &self.record);
        Filed::Drafted(written.map_err(Arc::new))
    }

    fn save(&mut self, home: &Home, revision: Revision, target: Target) -> Filed {
        match self.file.save(home, &self.record, &target) {
            Ok(saved) => {
                self.draft.delete();
                self.due = None;
                Filed::Saved {
                    revision,
                    target,
                    file: saved.file,
                    not_kept: saved.not_kept.map(Arc::new),
                }
            }
            Err(obstacle) => Filed::NotSaved(target, Arc::new(obstacle)),
        }
    }
}
