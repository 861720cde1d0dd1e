//! A search from start to end: its table, its weights and its threads.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, thread};

use super::board::{Cell, CellSet};
use super::budget::Budget;
use super::eval::Weights;
use super::search::{Report, Role, Search, Style, Table};
use super::solver::{By, Memory};
use super::{Analysis, Defences, Limits, Solution, Stop};
use gomoku_game::{Point, Position};

/// Finds good moves for any board, win length and rule. What it learns in one search helps the next.
pub struct Engine {
    threads: usize,
    memory: usize,
    table: Option<Table>,
    /// What the table was asked to take.
    table_bytes: usize,
    /// What the solver has learned on the first thread.
    proofs: Option<Memory>,
    style: Style,
    /// In place of the built-in ones.
    weights: Option<Arc<Weights>>,
}

impl Engine {
    pub const MAX_THREADS: usize = 256;
    const DEFAULT_MEMORY: usize = 32 << 20;

    /// An engine with one thread and a table of up to 32 MiB, which its first search allocates.
    pub fn new() -> Self {
        Self {
            threads: 1,
            memory: Self::DEFAULT_MEMORY,
            table: None,
            table_bytes: 0,
            proofs: None,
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
    /// Its proofs may take up to half as much again.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        if bytes != self.memory {
            self.forget();
        }
        Self { memory: bytes, ..self }
    }

    /// Drops all that earlier searches have learned.
    pub fn forget(&mut self) {
        (self.table, self.proofs) = (None, None);
    }

    pub(super) fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    #[cfg(feature = "lab")]
    pub fn with_weights(self, weights: Option<Arc<Weights>>) -> Self {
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

    /// Whether the side to move wins by threats, and the nodes that it took to tell.
    #[expect(clippy::redundant_closure_for_method_calls, reason = "a path would fix one lifetime")]
    pub fn solve(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
    ) -> (Solution, u64) {
        if position.to_move().is_none() {
            return (Solution::None, 0);
        }
        self.with_solver(position, by, limits, stop, |search| search.solve())
    }

    /// The moves that stop the other side's win by threats, and the nodes that it took to tell.
    #[expect(clippy::redundant_closure_for_method_calls, reason = "a path would fix one lifetime")]
    pub fn defences(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
    ) -> (Defences, u64) {
        if position.to_move().is_none() {
            return (
                Defences { threat: Solution::None, holding: Vec::new(), undecided: Vec::new() },
                0,
            );
        }
        self.with_solver(position, by, limits, stop, |search| search.defences())
    }

    /// The solver needs no table, so it gets all of the memory.
    fn with_solver<T>(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
        job: impl FnOnce(&mut Search) -> T,
    ) -> (T, u64) {
        let (weights, table) = (self.weights_for(position), Table::new(0));
        let (mut proofs, budget) = (Memory::new(by, self.memory), Budget::new(*limits, stop));
        let mut search =
            Search::new(position, &weights, &table, &mut proofs, &budget, self.style, Role::LEADER);
        (job(&mut search), search.nodes())
    }

    fn weights_for(&self, position: &Position) -> Arc<Weights> {
        self.weights.clone().unwrap_or_else(|| Weights::shared(position.rules()))
    }

    /// Chooses the table's size. A short search can fill only a small one, and has no time to
    /// clear a large one.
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
    pub fn analyze_among(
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
        let weights = self.weights_for(position);
        self.fit_table(limits.time);
        let table = self.table.get_or_insert_with(|| Table::new(self.table_bytes));
        table.grow_older();

        let proofs = self.proofs.get_or_insert_with(|| Memory::new(By::Threes, self.memory / 2));
        proofs.make_room();

        let (table, style) = (&*table, self.style);
        let search = |role, proofs: &mut Memory, progress: &mut dyn FnMut(&Analysis)| {
            Search::new(position, &weights, table, proofs, &budget, style, role)
                .run(&allowed, progress)
        };
        // Reports are ranked by how good their moves are, which says nothing of the most even one.
        let threads = if limits.target.is_some() { 1 } else { self.threads };
        thread::scope(|scope| {
            // The other threads search the same position, and help by filling the table.
            let help = |number| search(Role(number), &mut Memory::new(By::Threes, 0), &mut |_| ());
            let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || help(number));
            let helpers: Vec<_> = (1..threads).map(spawn).map_while(Result::ok).collect();
            let own = search(Role::LEADER, proofs, &mut progress);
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
    use gomoku_game::Rules;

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
