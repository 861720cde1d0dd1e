//! A thread that runs its jobs in the order in which they came.

use std::sync::mpsc::{self, Receiver, Sender};

use super::Ticket;

pub(super) trait Worker: Send + 'static {
    type Job: Send + 'static;

    fn run(&mut self, job: Self::Job, ticket: Ticket);

    /// No job waits: it finishes what it has put off, so as to do it once for many jobs.
    fn finish(&mut self) {}

    /// After that comes what a [flush](Queue::flush) need not wait for.
    fn linger(&mut self) {}
}

enum Order<Job> {
    Run(Job, Ticket),
    /// Answered once all that came before it is finished.
    Flush(Sender<()>),
}

pub(super) struct Queue<Job>(Sender<Order<Job>>);

impl<Job: Send + 'static> Queue<Job> {
    pub fn start(worker: impl Worker<Job = Job>) -> Self {
        let (sender, orders) = mpsc::channel();
        std::thread::spawn(move || work(worker, &orders));
        Self(sender)
    }

    pub fn push(&self, job: Job, ticket: Ticket) {
        // The thread ends only by a panic, which ends the program.
        let _ = self.0.send(Order::Run(job, ticket));
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        let _ = self.0.send(Order::Flush(done));
        let _ = wait.recv();
    }
}

fn work<W: Worker>(mut worker: W, orders: &Receiver<Order<W::Job>>) {
    while let Ok(first) = orders.recv() {
        let mut flushes = Vec::new();
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Run(job, ticket) => worker.run(job, ticket),
                Order::Flush(done) => flushes.push(done),
            }
        }
        worker.finish();
        for done in flushes {
            let _ = done.send(());
        }
        worker.linger();
    }
}
