//! Counting nodes, and noticing when the search must end.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::engine::{Limits, Stop};

/// Nodes between looks at the clock: well under a millisecond, even for long win lengths.
const BATCH: u64 = 64;

/// What the threads of one search may spend together.
pub struct Budget {
    pub limits: Limits,
    start: Instant,
    stop: Stop,
    finished: Stop,
    nodes: AtomicU64,
}

impl Budget {
    pub fn new(limits: Limits, stop: &Stop) -> Self {
        Self {
            limits,
            start: Instant::now(),
            stop: stop.clone(),
            finished: Stop::default(),
            nodes: 0.into(),
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Those of all threads, but for each one's last few.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Ends the search for every thread.
    pub fn finish(&self) {
        self.finished.stop();
    }
}

/// One thread's view of the budget.
pub struct Meter<'a> {
    pub budget: &'a Budget,
    /// This thread's nodes.
    pub nodes: u64,
    pub is_spent: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, nodes: 0, is_spent: false }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) {
            self.check();
        }
    }

    /// The nodes of all threads.
    pub fn total(&self) -> u64 {
        self.budget.nodes() + self.nodes % BATCH
    }

    #[cold]
    fn check(&mut self) {
        let Budget { limits, stop, finished, nodes, .. } = self.budget;
        let nodes = nodes.fetch_add(BATCH, Relaxed) + BATCH;
        self.is_spent = stop.is_stopped()
            || finished.is_stopped()
            || limits.nodes.is_some_and(|most| nodes >= most)
            || limits.time.is_some_and(|most| self.budget.elapsed() >= most);
    }
}
