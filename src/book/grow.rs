//! Searching one position after another for the book, on every core.

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Book, BookError, Equipment, Known, Searcher, Value};
use crate::engine::Stop;
use crate::game::Position;
use crate::gomocup::ClientError;

/// How many moves a search lists, as a rule.
pub(super) const LINES: usize = 3;

#[derive(Debug)]
pub(crate) enum GrowthError {
    Book(BookError),
    Engine(ClientError),
}

causes!(GrowthError { Book(BookError), Engine(ClientError) });

/// A position to search.
pub(crate) struct Task {
    pub(super) position: Position,
    pub(super) skipped: Vec<Value>,
    pub(super) lines: usize,
}

impl Task {
    /// A search of all moves but those that are proved lost, unless one as deep has been made.
    pub(super) fn if_unsearched(position: &Position, known: &Known, depth: u32) -> Option<Self> {
        let is_searched = known.rest.as_ref().is_some_and(|it| it.depth >= depth || it.loses());
        let skipped =
            known.moves.iter().filter(|it| it.is_proof() && it.loses()).cloned().collect();
        (!is_searched).then(|| Self { position: position.clone(), skipped, lines: LINES })
    }
}

/// What decides which position comes next.
pub(crate) trait Work: Send {
    /// `None` if nothing is left but what the tasks in hand may bring. A search to less than
    /// `depth` is worth making again.
    fn next(&mut self, book: &mut Book, depth: u32) -> Result<Option<Task>, BookError>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub positions: usize,
    pub elapsed: Duration,
}

pub(crate) struct Growth<'a> {
    pub equipment: &'a Equipment,
    pub workers: usize,
    /// For all of the work, and for one position.
    pub time: Option<Duration>,
    pub each: Duration,
    pub stop: &'a Stop,
}

/// What the workers take turns at.
struct Desk<'a> {
    book: &'a mut Book,
    work: &'a mut dyn Work,
    report: &'a mut (dyn FnMut(&mut Book, Progress) + Send),
    in_hand: usize,
    positions: usize,
    failure: Option<GrowthError>,
}

impl Growth<'_> {
    /// The time for one position where none is given: hundreds of positions, and none for long.
    pub fn usual_each(time: Option<Duration>) -> Duration {
        let (least, most) = (Duration::from_millis(50), Duration::from_secs(5));
        time.map_or(Duration::from_secs(2), |time| (time / 600).clamp(least, most))
    }

    /// Until the time is up, the work is done or it is stopped. Reports after each position.
    pub fn run(
        &self,
        book: &mut Book,
        work: &mut dyn Work,
        report: &mut (dyn FnMut(&mut Book, Progress) + Send),
    ) -> Result<Progress, GrowthError> {
        let start = Instant::now();
        let desk = Mutex::new(Desk { book, work, report, in_hand: 0, positions: 0, failure: None });
        thread::scope(|scope| {
            for _ in 0..self.workers {
                scope.spawn(|| {
                    if let Err(error) = self.labour(&desk, start) {
                        desk.lock().unwrap_or_else(PoisonError::into_inner).failure = Some(error);
                    }
                });
            }
        });
        let Desk { positions, failure, .. } =
            desk.into_inner().unwrap_or_else(PoisonError::into_inner);
        failure.map_or(Ok(Progress { positions, elapsed: start.elapsed() }), Err)
    }

    fn labour(&self, desk: &Mutex<Desk>, start: Instant) -> Result<(), GrowthError> {
        let lock = || desk.lock().unwrap_or_else(PoisonError::into_inner);
        let memory = self.equipment.memory(self.workers) / self.workers;
        let mut searcher = Searcher::new(self.equipment.engine.clone(), 1, memory);
        // Somewhat less than a search of that time reaches.
        let depth = self.each.as_millis().max(1).ilog2() + 1;
        loop {
            let left = self.time.map_or(Duration::MAX, |time| time.saturating_sub(start.elapsed()));
            let mut desk = lock();
            if left.is_zero() || self.stop.is_stopped() || desk.failure.is_some() {
                return Ok(());
            }
            let Desk { book, work, in_hand, .. } = &mut *desk;
            let Some(Task { position, skipped, lines }) = work.next(book, depth)? else {
                if *in_hand == 0 {
                    return Ok(());
                }
                drop(desk);
                thread::sleep(self.each.min(Duration::from_millis(500)) / 10);
                continue;
            };
            *in_hand += 1;
            drop(desk);

            let (time, mut found) = ((self.each * lines.div_ceil(LINES) as u32).min(left), None);
            searcher.search(&position, &skipped, lines, Some(time), self.stop, |now| {
                found = Some(now);
            })?;

            let Desk { book, report, in_hand, positions, .. } = &mut *lock();
            *in_hand -= 1;
            if let Some(found) = found {
                book.keep(&position, &found)?;
                *positions += 1;
                report(book, Progress { positions: *positions, elapsed: start.elapsed() });
            }
        }
    }
}
