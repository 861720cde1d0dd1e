//! The thread that keeps a copy of each open study, and saves, searches and indexes that. It is
//! sent the edits alone, so no key waits for a large tree.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::Outbox;
use crate::app::study::{Filed, Job, Keeping, Loaded, News, Revision, StudyId, Wanted};
use crate::app::{Action, JobId};
use crate::record::{Edit, NodeId, Record, Transpositions};
use crate::store::StoreError;
use crate::store::studies::{Draft, Home, StudyFile, Target};

enum Order {
    Job(Job),
    /// Dropped once all that came before it is done.
    Flush(#[expect(dead_code, reason = "only its drop matters")] Sender<()>),
}

/// Dropping it finishes the last save.
#[derive(Default)]
pub(super) struct Studies(Option<Sender<Order>>);

impl Studies {
    pub fn send(&mut self, job: Job, outbox: &Outbox) {
        let orders = self.0.get_or_insert_with(|| {
            let (orders, queue) = mpsc::channel();
            let outbox = outbox.clone();
            std::thread::spawn(move || Worker::new(Home::find(), outbox).work(&queue));
            orders
        });
        // The thread ends only by a panic, which ends the program.
        let _ = orders.send(Order::Job(job));
    }

    /// Waits until every edit is on disk.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        if self.0.as_ref().is_some_and(|orders| orders.send(Order::Flush(done)).is_ok()) {
            let _ = wait.recv();
        }
    }
}

impl Drop for Studies {
    fn drop(&mut self) {
        self.flush();
    }
}

struct Worker {
    home: Home,
    outbox: Outbox,
    open: HashMap<StudyId, Replica>,
    /// Only the last load that waits is done, and after all else.
    wanted: Option<(JobId, Wanted)>,
}

impl Worker {
    fn new(home: Home, outbox: Outbox) -> Self {
        Self { home, outbox, open: HashMap::new(), wanted: None }
    }

    fn work(mut self, queue: &Receiver<Order>) {
        while let Ok(first) = queue.recv() {
            let mut flushes = Vec::new();
            for order in std::iter::once(first).chain(queue.try_iter()) {
                match order {
                    Order::Job(job) => self.run(job),
                    flush @ Order::Flush(_) => flushes.push(flush),
                }
            }
            self.keep_edits();
            drop(flushes);
            self.answer();
        }
    }

    fn run(&mut self, job: Job) {
        match job {
            Job::Open(id, record, file, draft) => self.open(id, record, *file, draft),
            Job::Close(id) => _ = self.open.remove(&id).map(|mut study| study.draft.delete()),
            Job::Edit(id, edits) => _ = self.open.get_mut(&id).map(|study| study.edit(edits)),
            Job::Keep(id, keeping) => _ = self.open.get_mut(&id).map(|it| it.due = Some(keeping)),
            Job::Save(id, revision, target) => {
                let Some(study) = self.open.get_mut(&id) else { return };
                // A large file takes a while, and the program may be killed meanwhile.
                let drafted = (study.due == Some(Keeping::Draft)).then(|| study.keep(&self.home));
                let saved = study.save(&self.home, revision, target);
                self.tell(id, drafted.into_iter().flatten().chain([saved]));
            }
            Job::Find(id, job, text, from) => {
                let hit = self.open.get(&id).and_then(|study| study.record.find(&text, from));
                self.report(News::Found(job, hit));
            }
            Job::Elsewhere(id, job, node) => {
                _ = self.open.get_mut(&id).map(|study| study.asked = Some((job, node)));
            }
            Job::Count(id, job, from) => {
                let Some(Replica { record, .. }) = self.open.get(&id) else { return };
                let (mut moves, mut comments) = (0, 0);
                for node in record.subtree(from) {
                    moves += usize::from(record.ply_at(node).is_some());
                    comments += usize::from(record.has_comment(node));
                }
                self.report(News::Counted { job, moves, comments });
            }
            Job::Load(job, wanted) => self.wanted = Some((job, wanted)),
            Job::Versions(id) => {
                self.keep_edits();
                let file = self.open.get(&id).and_then(|study| study.file.location());
                let versions = file.map(|file| self.home.versions(file)).unwrap_or_default();
                self.report(News::Versions(id, versions));
            }
            Job::List => {
                self.keep_edits();
                self.report(News::Listed(self.home.list(), self.home.drafts()));
            }
            Job::Delete(path) => {
                self.keep_edits();
                match self.home.delete(&path) {
                    Ok(()) => self.report(News::Deleted(path)),
                    Err(cause) => {
                        self.outbox.report(Action::Failed(StoreError::DeleteStudy(cause)));
                    }
                }
            }
        }
    }

    fn open(&mut self, id: StudyId, record: Arc<Record>, file: StudyFile, draft: Option<PathBuf>) {
        if let Some(own) = file.location() {
            let mut drafts = self.home.drafts().into_iter();
            let left = drafts.find(|draft| draft.of.as_ref().is_some_and(|of| of.is_same(own)));
            self.tell(id, [Filed::Opened(left)]);
        }
        let study = Replica {
            record: Arc::unwrap_or_clone(record),
            transpositions: Transpositions::default(),
            file,
            draft: draft.map(Draft::inherited).unwrap_or_default(),
            due: None,
            asked: None,
        };
        self.open.insert(id, study);
    }

    fn keep_edits(&mut self) {
        for (&id, study) in &mut self.open {
            for filed in study.keep(&self.home) {
                self.outbox.report(Action::Study(News::Filed(id, filed)));
            }
        }
    }

    fn answer(&mut self) {
        for study in self.open.values_mut() {
            if let Some((job, node)) = study.asked.take() {
                let found = study.transpositions.elsewhere(&study.record, node);
                self.outbox.report(Action::Study(News::Elsewhere(job, found)));
            }
        }
        if let Some((job, wanted)) = self.wanted.take() {
            let loaded = match wanted {
                Wanted::File(path) => self.home.load(&path),
                Wanted::Version(id, path) => match self.open.get(&id) {
                    Some(study) => study.file.restore(&path),
                    None => Err(io::Error::from(ErrorKind::NotFound).into()),
                },
            };
            let loaded = loaded.map(|(record, file, start)| Loaded {
                record: Arc::new(record),
                file: Box::new(file),
                start,
            });
            self.report(News::Loaded(job, loaded.map_err(Arc::new)));
        }
    }

    fn tell(&self, study: StudyId, news: impl IntoIterator<Item = Filed>) {
        news.into_iter().for_each(|filed| self.report(News::Filed(study, filed)));
    }

    fn report(&self, news: News) {
        self.outbox.report(Action::Study(news));
    }
}

struct Replica {
    record: Record,
    transpositions: Transpositions,
    file: StudyFile,
    draft: Draft,
    /// The last word on the edits, until it is carried out.
    due: Option<Keeping>,
    /// The last question about other lines, until it is answered.
    asked: Option<(JobId, NodeId)>,
}

impl Replica {
    fn edit(&mut self, edits: Vec<Edit>) {
        self.file.note(&self.record, &edits);
        for edit in edits {
            self.record.apply(edit.clone());
            self.transpositions.follow(&self.record, &edit);
        }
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
