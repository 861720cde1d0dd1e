//! A search from start to end: its table, its weights and its threads.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, thread};

use super::board::{Cell, CellSet};
use super::eval::Weights;
use super::search::{Budget, Report, Role, Search, Style, Table};
use super::{Analysis, Limits, Stop};
use crate::game::{Point, Position};

/// Finds good moves for any board, win length and rule. What it learns in one search helps the next.
pub struct Engine {
    threads: usize,
    memory: usize,
    table: Option<Table>,
    /// What the table was asked to take.
    table_bytes: usize,
    style: Style,
    /// In place of the built-in ones.
    weights: Option<Arc<Weights>>,
}

impl Engine {
    pub(crate) const MAX_THREADS: usize = 256;
    const DEFAULT_MEMORY: usize = 32 << 20;

    /// An engine with one thread and a table of up to 32 MiB, which its first search allocates.
    pub fn new() -> Self {
        Self {
            threads: 1,
            memory: Self::DEFAULT_MEMORY,
            table: None,
            table_bytes: 0,
            style: Style::default(),
            weights: None,
        }
    }

    /// Searches on this many threads, from 1 to 256.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Keeps what it learns in a table of at most this many bytes. Short searches take less.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { table: self.table.filter(|_| bytes == self.memory), memory: bytes, ..self }
    }

    pub(super) fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    #[cfg(feature = "lab")]
    pub(crate) fn with_weights(self, weights: Option<Arc<Weights>>) -> Self {
        Self { weights, ..self }
    }

    /// Searches for the side to move, and calls `progress` after each depth. However soon it is
    /// stopped, it gives a legal move; `None` means that the game is over.
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &Stop,
        progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.analyze_among(position, position.empty_points(), limits, stop, progress)
    }

    /// Plans for the largest table that a search of this length can fill, and has the time to clear.
    fn fit_table(&mut self, time: Option<Duration>) {
        const BYTES_A_MILLISECOND: u128 = 64 << 10;
        let fillable = time.map_or(u128::MAX, |time| (time.as_millis() + 1) * BYTES_A_MILLISECOND);
        let wanted = fillable.min(self.memory as u128) as usize;
        // A new table forgets everything, so it must be much larger to be worth it.
        if self.table.is_none() || wanted / 4 > self.table_bytes {
            (self.table, self.table_bytes) = (None, wanted);
        }
    }

    /// [`Self::analyze`] with a choice of first moves, so that a loss is proven only for those.
    pub(crate) fn analyze_among(
        &mut self,
        position: &Position,
        allowed: impl IntoIterator<Item = Point>,
        limits: &Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        position.to_move()?;
        let budget = Budget::new(*limits, stop);
        let allowed: CellSet = allowed.into_iter().map(Cell::from).collect();
        let weights = self.weights.clone().unwrap_or_else(|| Weights::shared(position.rules()));
        self.fit_table(limits.time);
        let table = self.table.get_or_insert_with(|| Table::new(self.table_bytes));
        table.grow_older();

        let search = |role| Search::new(position, &weights, table, &budget, self.style, role);
        thread::scope(|scope| {
            // The other threads search the same position, and help by filling the table.
            let help = |number| search(Role(number)).run(&allowed, &mut |_| ());
            let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || help(number));
            let helpers: Vec<_> = (1..self.threads).map(spawn).map_while(Result::ok).collect();
            let own = search(Role::LEADER).run(&allowed, &mut progress);
            budget.finish();
            let theirs = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            let best = Report::best(theirs.flatten().chain(own).collect())?;
            Some(Analysis { nodes: best.nodes.max(budget.nodes()), ..best })
        })
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Engine");
        fields.field("threads", &self.threads).field("memory", &self.memory).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    #[test]
    fn the_table_grows_with_the_time_when_that_is_worth_it() {
        let (mut engine, position) = (Engine::new(), Position::new(Rules::GOMOKU));
        let mebibytes = [15, 31, 79, 15, 60_000].map(|milliseconds| {
            let limits = Limits::new().depth(1).time(Duration::from_millis(milliseconds));
            engine.analyze(&position, &limits, &Stop::default(), |_| ());
            engine.table_bytes >> 20
        });
        assert_eq!(mebibytes, [1, 1, 5, 5, 32]);
    }
}
