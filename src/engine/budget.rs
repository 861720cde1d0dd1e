//! Counting nodes, and noticing when the search must end.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::{Limits, Stop};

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

    /// The nodes of all threads. Each thread adds its own in batches, so a few are missing.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Ends the search for every thread.
    pub fn finish(&self) {
        self.finished.stop();
    }

    fn is_spent(&self) -> bool {
        self.stop.is_stopped()
            || self.finished.is_stopped()
            || self.limits.nodes.is_some_and(|most| self.nodes() >= most)
            || self.limits.time.is_some_and(|most| self.elapsed() >= most)
    }
}

/// One thread's view of the budget.
pub struct Meter<'a> {
    pub budget: &'a Budget,
    /// This thread's nodes.
    pub nodes: u64,
    pub is_spent: bool,
    /// The count of nodes at which the solver's present turn ends.
    turn_ends: u64,
    /// Below this count of nodes the limits are ignored.
    overtime_ends: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, nodes: 0, is_spent: false, turn_ends: u64::MAX, overtime_ends: 0 }
    }

    /// Whether the solver must give up.
    pub fn is_over(&self) -> bool {
        self.is_spent || self.nodes >= self.turn_ends
    }

    /// Starts a turn of at most `nodes` within the present one, which it gives for [`Self::restore`].
    pub fn allow(&mut self, nodes: u64) -> u64 {
        let inner = self.turn_ends.min(self.nodes.saturating_add(nodes));
        std::mem::replace(&mut self.turn_ends, inner)
    }

    pub fn restore(&mut self, outer: u64) {
        self.turn_ends = outer;
    }

    /// Grants so many more nodes, even if the budget is spent.
    pub fn begin_overtime(&mut self, nodes: u64) {
        (self.overtime_ends, self.is_spent) = (self.nodes + nodes, false);
    }

    pub fn end_overtime(&mut self) {
        self.overtime_ends = 0;
        self.is_spent = self.budget.is_spent();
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
        self.budget.nodes.fetch_add(BATCH, Relaxed);
        self.is_spent = self.nodes >= self.overtime_ends && self.budget.is_spent();
    }
}
