//! The engine that searches for the book and the study board: ours, or another program.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use super::Value;
use super::entry::{Entry, Rest};
use crate::engine::{Analysis, Engine, Limits, Score, Stop};
use crate::game::{Point, Position};
use crate::gomocup::{Adviser, ClientError, Request};

/// What the flags and the settings say about long searches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Equipment {
    /// The command that starts an outside engine.
    pub engine: Option<String>,
    pub threads: Option<NonZero<u8>>,
    /// In mebibytes, for all threads together.
    pub memory: Option<NonZero<u16>>,
}

impl Equipment {
    /// Unless it is set, all cores but the `spared` ones.
    pub fn threads(&self, spared: usize) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or(cores.saturating_sub(spared).max(1), |threads| threads.get().into())
    }

    /// In bytes, when it is not set so much for each thread.
    pub fn memory(&self, threads: usize) -> usize {
        let usual = (64 * threads).clamp(128, 1024);
        self.memory.map_or(usual, |memory| memory.get().into()) << 20
    }
}

/// What one search has for the book.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// The best first.
    pub moves: Vec<Value>,
    /// `None` if they need not be the best of those that were searched.
    rest: Option<Rest>,
    /// Whether no move was left out that might be better.
    has_best: bool,
}

impl Found {
    /// Values that say nothing of the other moves.
    pub fn some(moves: Vec<Value>) -> Self {
        Self { moves, rest: None, has_best: false }
    }

    pub(super) fn new(analysis: &Analysis, engine: Option<&Arc<str>>, skipped: &[Value]) -> Self {
        let mut listed: Vec<_> = skipped.iter().map(Value::point).collect();
        let mut moves = Vec::new();
        for line in &analysis.lines {
            listed.extend([line.best].iter().chain(&line.mirrors));
            moves.push(Value::of(line, analysis.depth, engine.cloned()));
        }
        let bound = moves.last().map(|last| Value { line: Vec::new(), ..last.clone() });
        // The loss is the position's only with that of the skipped moves, which may last longer.
        let has_best =
            skipped.is_empty() || (skipped.iter().all(Value::loses) && !moves[0].loses());
        Self { rest: bound.map(|bound| Rest { bound, listed }), moves, has_best }
    }

    /// For the position that was searched.
    pub(super) fn entry(&self) -> Option<Entry> {
        let best = self.moves.first().filter(|best| self.has_best || best.wins());
        let unknown =
            Value { score: Score::from_value(0), depth: 0, engine: None, line: Vec::new() };
        let searched = best.cloned().or(self.rest.as_ref().map(|_| unknown))?;
        Some(Entry::new(searched, self.rest.clone()))
    }
}

pub(crate) struct Searcher {
    pub own: Engine,
    outside: Option<Adviser>,
}

impl Searcher {
    /// `memory` is in bytes. An outside engine is started by the first search.
    pub fn new(engine: Option<String>, threads: usize, memory: usize) -> Self {
        let own = Engine::new().with_threads(threads).with_total_memory(memory);
        Self { own, outside: engine.map(|command| Adviser::new(command, threads, memory)) }
    }

    /// Finds the best `lines` moves but for the `skipped` ones, until the time is up, the result
    /// is certain or it is stopped. Reports each depth.
    pub fn search(
        &mut self,
        position: &Position,
        skipped: &[Value],
        lines: usize,
        time: Option<Duration>,
        stop: &Stop,
        mut report: impl FnMut(Found),
    ) -> Result<(), ClientError> {
        let blocked: Vec<Point> = skipped.iter().map(Value::point).collect();
        let is_open = |point: &Point| !blocked.contains(point) && position.check(*point).is_ok();
        let open: Vec<Point> = position.empty_points().filter(is_open).collect();
        if let Some(outside) = self.outside.as_mut().filter(|_| !open.is_empty()) {
            let request = Request { position, blocked: &blocked, lines, time };
            let has_told = outside.analyse(&request, stop, |name, analysis| {
                report(Found::new(analysis, Some(name), skipped));
            })?;
            // An engine answers a forced move without a word, and cannot be told every position.
            if has_told || stop.is_stopped() {
                return Ok(());
            }
        }
        let limits = time.map_or(Limits::new(), |time| Limits::new().time(time)).lines(lines);
        let mut tell = |analysis: &Analysis| {
            if analysis.depth > 0 {
                report(Found::new(analysis, None, skipped));
            }
        };
        // On a busy machine the time may end before the first depth, which would lose the position.
        for limits in [limits, Limits::new().depth(1).lines(lines)] {
            let last = self.own.analyze_among(position, open.clone(), &limits, stop, &mut tell);
            if let Some(last) = last.filter(|last| last.depth > 0) {
                tell(&last);
                break;
            }
        }
        Ok(())
    }
}
