//! A search from start to end: its table, its weights and its threads.

use std::panic::resume_unwind;
use std::time::Duration;
use std::{fmt, thread};

use super::board::{Cell, CellSet};
use super::budget::Budget;
use super::eval::Weights;
use super::search::{Report, Role, Search, Style, Table};
use super::solver::{By, Memory};
use super::{Analysis, Defences, Finding, Limits, Shortest, Solution, Stop};
use gomoku_game::{Point, Position};

/// Finds good moves for any board, win length and rule. What it learns in one search helps the next.
///
/// ```
/// # use gomoku_engine::{Engine, Limits, Stop};
/// # use gomoku_game::{Position, Rules};
/// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().nodes(1000));
/// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
/// assert!(position.check(analysis.lines[0].best).is_ok());
/// ```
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
    weights: Option<&'static Weights>,
}

impl Engine {
    /// The most threads that a search can have.
    pub const MAX_THREADS: usize = 256;
    const DEFAULT_MEMORY: usize = 32 << 20;

    /// An engine with one thread and a table of up to 32 MiB, which its first search allocates.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::TIC_TAC_TOE), Limits::new());
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert_eq!(analysis.lines[0].score.win_in(), None);
    /// ```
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
    ///
    /// ```
    /// # use gomoku_engine::Engine;
    /// let cores = std::thread::available_parallelism()?;
    /// let engine = Engine::new().with_threads(cores.get());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Keeps what it learns in a table of at most this many bytes. Short searches take less.
    /// Its proofs may take up to half as much again.
    ///
    /// ```
    /// # use gomoku_engine::Engine;
    /// let small = Engine::new().with_memory(4 << 20);
    /// ```
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        if bytes != self.memory {
            self.forget();
        }
        Self { memory: bytes, ..self }
    }

    /// [`Self::with_memory`], for the table and the proofs together.
    #[doc(hidden)]
    #[must_use]
    pub fn with_total_memory(self, bytes: usize) -> Self {
        self.with_memory(bytes / 3 * 2)
    }

    /// Drops all that earlier searches have learned.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (mut engine, position) = (Engine::new(), Position::new(Rules::GOMOKU));
    /// let (limits, stop) = (Limits::new().nodes(1000), Stop::default());
    /// let first = engine.analyze(&position, &limits, &stop, |_| ());
    /// engine.forget();
    /// assert_eq!(engine.analyze(&position, &limits, &stop, |_| ()), first);
    /// ```
    pub fn forget(&mut self) {
        (self.table, self.proofs) = (None, None);
    }

    pub(super) fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) fn seed(&self) -> u64 {
        self.style.seed
    }

    #[cfg(feature = "lab")]
    #[doc(hidden)]
    #[must_use]
    pub fn with_weights(self, weights: Option<&'static Weights>) -> Self {
        Self { weights, ..self }
    }

    /// Searches for the side to move, and calls `progress` after each depth. However soon it is
    /// stopped, it gives a legal move; `None` means that the game is over.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().depth(3));
    /// let mut depths = Vec::new();
    /// Engine::new().analyze(&position, &limits, &Stop::default(), |now| depths.push(now.depth));
    /// assert_eq!(depths, [1, 2, 3]);
    /// ```
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &Stop,
        progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.analyze_among(position, position.empty_points(), limits, stop, progress)
    }

    /// [`Self::analyze`] with a choice of first moves, so that a loss is proven only for those.
    /// `None` also if none of them is legal.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Point, Position, Rules};
    /// let (position, corner) = (Position::new(Rules::GOMOKU), Point::new(0, 0));
    /// let (limits, stop) = (Limits::new().depth(1), Stop::default());
    /// let analysis = Engine::new().analyze_among(&position, [corner], &limits, &stop, |_| ());
    /// assert_eq!(analysis.unwrap().lines[0].best, corner);
    /// ```
    pub fn analyze_among(
        &mut self,
        position: &Position,
        allowed: impl IntoIterator<Item = Point>,
        limits: &Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search(position, &mut allowed.into_iter(), limits, stop, &mut progress)
    }

    /// Whether the side to move wins by threats. Without limits, a hard position can take hours.
    ///
    /// ```
    /// # use gomoku_engine::{By, Engine, Limits, Solution, Stop};
    /// # use gomoku_game::{Point, Position, Rules, Stone};
    /// let three = [6, 7, 8].map(|col| (Point::new(7, col), Stone::Black));
    /// let position = Position::from_stones(Rules::RENJU, three, Stone::Black)?;
    /// let found = Engine::new().solve(&position, By::Fours, &Limits::new(), &Stop::default());
    /// let Solution::Win(line) = found.answer else { panic!("an open three wins") };
    /// assert_eq!(line.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
    ) -> Finding<Solution> {
        if position.to_move().is_none() {
            return Finding { answer: Solution::None, nodes: 0 };
        }
        self.with_solver(position, by, limits, stop, |search| Finding {
            answer: search.solve(),
            nodes: search.nodes(),
        })
    }

    /// [`Self::solve`], but it goes on until no shorter win by these threats exists, or a limit is
    /// reached. It calls `progress` with each win.
    ///
    /// ```
    /// # use gomoku_engine::{By, Engine, Limits, Solution, Stop};
    /// # use gomoku_game::{Point, Position, Rules, Stone};
    /// let three = [6, 7, 8].map(|col| (Point::new(7, col), Stone::Black));
    /// let position = Position::from_stones(Rules::RENJU, three, Stone::Black)?;
    /// let (limits, stop) = (Limits::new(), Stop::default());
    /// let found = Engine::new().shortest(&position, By::Threes, &limits, &stop, |_| ()).answer;
    /// assert!(found.is_proved && matches!(found.solution, Solution::Win(line) if line.len() == 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Shortest),
    ) -> Finding<Shortest> {
        if position.to_move().is_none() {
            return Finding {
                answer: Shortest { solution: Solution::None, is_proved: false },
                nodes: 0,
            };
        }
        self.with_solver(position, by, limits, stop, |search| Finding {
            answer: search.shortest(&mut progress),
            nodes: search.nodes(),
        })
    }

    /// The moves that stop the other side's win by threats.
    ///
    /// ```
    /// # use gomoku_engine::{By, Engine, Limits, Stop};
    /// # use gomoku_game::{Point, Position, Rules, Stone, join_points};
    /// let three = [6, 7, 8].map(|col| (Point::new(7, col), Stone::Black));
    /// let position = Position::from_stones(Rules::RENJU, three, Stone::White)?;
    /// let found = Engine::new().defences(&position, By::Fours, &Limits::new(), &Stop::default());
    /// assert_eq!(join_points(found.answer.holding), "f8 j8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defences(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
    ) -> Finding<Defences> {
        if position.to_move().is_none() {
            let answer =
                Defences { threat: Solution::None, holding: Vec::new(), undecided: Vec::new() };
            return Finding { answer, nodes: 0 };
        }
        self.with_solver(position, by, limits, stop, |search| Finding {
            answer: search.defences(),
            nodes: search.nodes(),
        })
    }

    /// The solver needs no table, so it gets all of the memory.
    fn with_solver<T>(
        &self,
        position: &Position,
        by: By,
        limits: &Limits,
        stop: &Stop,
        job: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let (weights, table) = (self.weights_for(position), Table::new(0));
        let (mut proofs, budget) = (Memory::new(by, self.memory), Budget::new(*limits, stop));
        job(&mut Search::new(
            position,
            weights,
            &table,
            &mut proofs,
            &budget,
            self.style,
            Role::LEADER,
        ))
    }

    fn weights_for(&self, position: &Position) -> &'static Weights {
        self.weights.unwrap_or_else(|| Weights::shared(position.rules()))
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

    /// Not generic, so that it is compiled here, with this crate's optimisation.
    fn search(
        &mut self,
        position: &Position,
        allowed: &mut dyn Iterator<Item = Point>,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        position.to_move()?;
        let budget = Budget::new(*limits, stop);
        let on_board = allowed.filter(|&point| position.rules().contains(point));
        let allowed: CellSet = on_board.map(Cell::from).collect();
        let weights = self.weights_for(position);
        self.fit_table(limits.time);
        let table = self.table.get_or_insert_with(|| Table::new(self.table_bytes));
        table.grow_older();

        let proofs = self.proofs.get_or_insert_with(|| Memory::new(By::Threes, self.memory / 2));
        proofs.make_room();

        let (table, style) = (&*table, self.style);
        let search = |role, proofs: &mut Memory, progress: &mut dyn FnMut(&Analysis)| {
            Search::new(position, weights, table, proofs, &budget, style, role)
                .run(&allowed, progress)
        };
        // Reports are ranked by how good their moves are, which says nothing of the most even one.
        let threads = if limits.target.is_some() { 1 } else { self.threads };
        thread::scope(|scope| {
            // The other threads search the same position, and help by filling the table.
            let help = |number| search(Role(number), &mut Memory::new(By::Threes, 0), &mut |_| ());
            let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || help(number));
            let helpers: Vec<_> = (1..threads).map(spawn).map_while(Result::ok).collect();
            let own = search(Role::LEADER, proofs, progress);
            budget.finish();
            let mut reports = Vec::new();
            for helper in helpers {
                reports.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            reports.extend(own);
            let best = Report::best(reports)?;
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
    fn points_outside_the_board_are_no_moves() {
        let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().depth(1));
        let outside = [Point::new(0, 33), Point::new(255, 255)];
        let found =
            Engine::new().analyze_among(&position, outside, &limits, &Stop::default(), |_| ());
        assert_eq!(found, None);
    }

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
