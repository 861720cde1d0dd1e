//! All work that no key may wait for. A job is started with an id, reports findings under that
//! id, and is cancelled by it.
//!
//! Jobs whose order matters wait in a [`Queue`]; any other gets a thread of its own. No thread
//! starts before its first job, and none wakes while it has nothing to do.

mod analysis;
mod disk;
mod queue;
mod studies;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::thread;

use analysis::Analyst;
use queue::{Queue, Worker};
use studies::Replicas;

use super::Outbox;
use crate::app::{Action, Autosave, DiskJob, Finding, Job, JobId, Task, study};
use crate::engine::Stop;
use crate::gomocup::{Client, Killer};
use crate::store::{SaveTo, Saver, StoreError};

/// What a job holds for as long as it may report.
struct Ticket {
    id: JobId,
    stop: Arc<Stop>,
    outbox: Outbox,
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
            autosave,
            saver: None,
        }
    }

    pub fn start(&mut self, id: JobId, job: Job) {
        let ticket = Ticket { id, stop: Arc::default(), outbox: self.outbox.clone() };
        self.running.retain(|_, stop| stop.strong_count() > 0);
        self.running.insert(id, Arc::downgrade(&ticket.stop));
        match job {
            Job::Analysis(task @ (Task::Decide(..) | Task::Ponder(..))) => {
                let begin = || Queue::start(Analyst::new(self.outside.take()));
                self.opponent.get_or_insert_with(begin).push(task, ticket);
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
