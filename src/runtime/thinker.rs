//! The thread on which machines choose their moves.

use std::sync::mpsc::{self, Sender};

use super::Outbox;
use crate::app::{Action, Brain, JobId};
use crate::engine::{Computer, Stop};
use crate::game::Contest;
use crate::gomocup::{Client, ClientError, Killer};

struct Job {
    /// `None` for thinking on the person's time, which has no answer.
    id: Option<JobId>,
    brain: Brain,
    contest: Box<Contest>,
    stop: Stop,
}

pub(super) struct Thinker {
    /// What the thread needs, until the first job starts it.
    unstarted: Option<(Worker, mpsc::Receiver<Job>)>,
    jobs: Sender<Job>,
    stop: Stop,
    killer: Option<Killer>,
}

impl Thinker {
    pub fn new(outside: Option<Client>, outbox: Outbox) -> Self {
        let (jobs, queue) = mpsc::channel();
        let killer = outside.as_ref().map(Client::killer);
        let worker = Worker { computer: None, outside, outbox };
        Self { unstarted: Some((worker, queue)), jobs, stop: Stop::default(), killer }
    }

    /// Gives up the running job for this one.
    pub fn start(&mut self, id: Option<JobId>, brain: Brain, contest: Box<Contest>) {
        if let Some((mut worker, queue)) = self.unstarted.take() {
            std::thread::spawn(move || queue.iter().for_each(|job| worker.run(&job)));
        }
        std::mem::take(&mut self.stop).stop();
        // The thread ends only by a panic, which ends the program.
        let _ = self.jobs.send(Job { id, brain, contest, stop: self.stop.clone() });
    }

    pub fn stop(&self) {
        self.stop.stop();
    }
}

/// Does not wait for the thread, so that quitting is immediate.
impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop();
        if let Some(killer) = &self.killer {
            killer.kill();
        }
    }
}

struct Worker {
    computer: Option<(Brain, Computer)>,
    outside: Option<Client>,
    outbox: Outbox,
}

impl Worker {
    fn run(&mut self, Job { id, brain, contest, stop }: &Job) {
        if stop.is_stopped() {
            return;
        }
        let answer = match (*brain, &mut self.outside) {
            (Brain::Computer { level, seed }, _) => {
                self.computer.take_if(|(known, _)| known != brain);
                let (_, computer) =
                    self.computer.get_or_insert_with(|| (*brain, Computer::new(level, seed)));
                if id.is_none() {
                    return computer.ponder(contest, stop);
                }
                Ok(computer.decide(contest, stop))
            }
            (Brain::Outside, Some(client)) => client.decide(contest, stop),
            (Brain::Outside, None) => Err(ClientError::NoEngine),
        };
        if let (Some(id), Some(answer)) = (id, answer.transpose()) {
            self.outbox.report(Action::Decided(*id, answer));
        }
    }
}
