//! All work that no key may wait for. A job is started with an id, reports findings under that
//! id, and is cancelled by it.
//!
//! Jobs whose order matters wait in a [`Queue`]; any other gets a thread of its own. No thread
//! starts before its first job, and none wakes while it has nothing to do.

mod analysis;
mod book;
mod disk;
mod queue;
mod studies;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::thread;

use analysis::Analyst;
pub(crate) use book::Means;
use queue::{Queue, Worker};
use studies::Replicas;

use super::Outbox;
use crate::app::{Action, Autosave, BookJob, DiskJob, Finding, Job, JobId, Task, study};
use crate::book::Book;
use crate::coach::{Effort, Search};
use crate::engine::Stop;
use crate::game::Position;
use crate::gomocup::{Client, Killer};
use crate::store::{SaveTo, Saver, StoreError};
use crate::view::handout::Style;

/// What a job holds for as long as it may report.
struct Ticket {
    id: JobId,
    stop: Arc<Stop>,
    outbox: Outbox,
    /// Of the app, when the job was started.
    style: Style,
}

impl Ticket {
    fn report(&self, finding: impl Into<Finding>) {
        self.outbox.report(Action::Found(self.id, finding.into()));
    }

    fn fail(&self, error: StoreError) {
        self.outbox.report(Action::Failed(error));
    }
}

/// Dropping it waits for the saves and for nothing else, so that quitting is immediate.
pub(super) struct Jobs {
    outbox: Outbox,
    /// The stop flag of each job that still holds its ticket.
    running: HashMap<JobId, Weak<Stop>>,
    /// The program given with `--vs-engine`, until the opponent's queue takes it.
    outside: Option<Client>,
    killer: Option<Killer>,
    /// In order, as the computer keeps its table from move to move.
    opponent: Option<Queue<Task>>,
    /// In order, as a save holds the edits before it.
    studies: Option<Queue<study::Job>>,
    pub means: Means,
    /// In order, as the study board's searches share one engine.
    research: Option<Queue<(Box<Position>, Search)>>,
    lookups: Option<Queue<Box<Position>>>,
    pub style: Style,
    autosave: Autosave,
    saver: Option<Saver>,
}

impl Jobs {
    pub fn new(outside: Option<Client>, autosave: Autosave, outbox: Outbox) -> Self {
        Self {
            outbox,
            running: HashMap::new(),
            killer: outside.as_ref().map(Client::killer),
            outside,
            opponent: None,
            studies: None,
            means: Means::default(),
            research: None,
            lookups: None,
            style: Style::default(),
            autosave,
            saver: None,
        }
    }

    pub fn start(&mut self, id: JobId, job: Job) {
        let ticket =
            Ticket { id, stop: Arc::default(), outbox: self.outbox.clone(), style: self.style };
        self.running.retain(|_, stop| stop.strong_count() > 0);
        self.running.insert(id, Arc::downgrade(&ticket.stop));
        match job {
            Job::Analysis(task @ (Task::Decide(..) | Task::Ponder(..))) => {
                let begin = || Queue::start(Analyst::new(self.outside.take()));
                self.opponent.get_or_insert_with(begin).push(task, ticket);
            }
            Job::Analysis(Task::Search(position, search, Effort::Endless)) => {
                let begin = || Queue::start(self.means.researcher());
                self.research.get_or_insert_with(begin).push((position, search), ticket);
            }
            Job::Book(BookJob::Look(position)) => {
                let begin = || Queue::start(self.means.book.clone().map(Book::at));
                self.lookups.get_or_insert_with(begin).push(position, ticket);
            }
            Job::Book(BookJob::Grow(root, fifths)) => {
                let means = self.means.clone();
                thread::spawn(move || means.grow(*root, fifths, &ticket));
            }
            Job::Analysis(task) => _ = thread::spawn(|| Analyst::new(None).run(task, ticket)),
            Job::Study(job) => {
                let begin = || Queue::start(Replicas::new());
                self.studies.get_or_insert_with(begin).push(job, ticket);
            }
            Job::Disk(job) => {
                // The list is to hold the game on the board.
                let saver = self.saver.as_ref().filter(|_| matches!(job, DiskJob::ListGames));
                let await_saves = saver.map(Saver::flush);
                thread::spawn(move || {
                    if let Some(await_saves) = await_saves {
                        await_saves();
                    }
                    disk::run(job, &ticket);
                });
            }
            Job::BeginSave(_) if self.autosave == Autosave::Off => {}
            // A saver begins with a new file, so this needs none yet.
            Job::BeginSave(SaveTo::NewFile) if self.saver.is_none() => {}
            Job::BeginSave(to) => self.saver().begin(to),
            Job::Save(game) => self.saver().save(id.0, game),
        }
    }

    /// A search or a reading ends early. What changes the disk is done all the same.
    pub fn cancel(&self, id: JobId) {
        if let Some(stop) = self.running.get(&id).and_then(Weak::upgrade) {
            stop.stop();
        }
    }

    /// Waits until every save so far has been tried and reported.
    pub fn await_saves(&self) {
        if let Some(studies) = &self.studies {
            studies.flush();
        }
        if let Some(saver) = &self.saver {
            saver.flush()();
        }
    }

    fn saver(&mut self) -> &Saver {
        let outbox = self.outbox.clone();
        let report =
            move |id, written| outbox.report(Action::Found(JobId(id), Finding::Saved(written)));
        self.saver.get_or_insert_with(|| Saver::start(report))
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        for &id in self.running.keys() {
            self.cancel(id);
        }
        if let Some(killer) = &self.killer {
            killer.kill();
        }
        // The saver waits in its own drop.
        if let Some(studies) = &self.studies {
            studies.flush();
        }
    }
}
