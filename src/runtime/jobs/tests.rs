use std::sync::mpsc::{self, Receiver};

use super::*;
use crate::app::Brain;
use crate::coach::{Effort, Search};
use crate::engine::Level;
use crate::game::{Contest, Position, Rules};
use crate::runtime::Event;

fn jobs() -> (Jobs, Receiver<Event>) {
    let (sender, inbox) = mpsc::channel();
    (Jobs::new(None, Autosave::On, Outbox(sender)), inbox)
}

fn next_job_heard(inbox: &Receiver<Event>) -> JobId {
    let Ok(Event::Action(Action::Found(job, _))) = inbox.recv() else { panic!("no finding") };
    job
}

fn endless_search() -> Job {
    Task::Search(Box::new(Position::new(Rules::RENJU)), Search::Best(3), Effort::Endless).into()
}

#[test]
fn a_new_game_starts_no_thread() {
    let (mut jobs, _inbox) = jobs();
    jobs.start(JobId(1), Job::BeginSave(SaveTo::NewFile));
    jobs.await_saves();
    assert!(jobs.saver.is_none() && jobs.opponent.is_none() && jobs.studies.is_none());
}

#[test]
fn the_opponent_answers_in_order() {
    let (mut jobs, inbox) = jobs();
    let brain = Brain::Computer { level: Level::new(1).unwrap(), seed: 1 };
    let ids = [1, 2, 3].map(JobId);
    for id in ids {
        jobs.start(id, Task::Decide(brain, Box::new(Contest::casual(Rules::GOMOKU))).into());
    }
    assert_eq!(ids.map(|_| next_job_heard(&inbox)), ids);
}

#[test]
fn a_cancel_stops_its_job_alone_and_a_drop_stops_the_rest() {
    let (mut jobs, inbox) = jobs();
    let stops = [1, 2].map(JobId).map(|id| {
        jobs.start(id, endless_search());
        jobs.running[&id].upgrade().unwrap()
    });
    jobs.cancel(JobId(1));
    assert!(stops[0].is_stopped() && !stops[1].is_stopped());
    drop(jobs);
    // The channel closes when the last job has ended.
    while inbox.recv().is_ok() {}
    assert!(stops[1].is_stopped());
}
