//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Ends a search from another thread. Clones share one flag, which stays set.
///
/// ```
/// # use gomoku_engine::{Engine, Limits, Stop};
/// # use gomoku_game::{Position, Rules};
/// let stop = Stop::default();
/// let remote = stop.clone();
/// std::thread::spawn(move || remote.stop());
/// let position = Position::new(Rules::GOMOKU);
/// assert!(Engine::new().analyze(&position, &Limits::new(), &stop, |_| ()).is_some());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Makes every search that was given this flag return what it has.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, stop) = (Position::new(Rules::GOMOKU), Stop::default());
    /// let analysis = Engine::new().analyze(&position, &Limits::new(), &stop, |_| stop.stop());
    /// assert!(analysis.is_some());
    /// ```
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// The flag itself, for a signal handler to set.
    #[doc(hidden)]
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }

    /// Whether [`Self::stop`] has been called.
    ///
    /// ```
    /// # use gomoku_engine::Stop;
    /// let stop = Stop::default();
    /// stop.clone().stop();
    /// assert!(stop.is_stopped());
    /// ```
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How much to search. The first limit reached ends the search; without any, it runs until it
/// is stopped or the result is certain.
///
/// ```
/// use std::time::Duration;
/// use gomoku_engine::Limits;
///
/// let best_three = Limits::new().time(Duration::from_secs(1)).lines(3);
/// assert_ne!(best_three, Limits::new());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u32>,
    pub(super) extra_lines: usize,
    /// The time that a move should take as a rule.
    pub(super) aim: Option<Duration>,
    /// Only the move matters, so the search may end once that is clear.
    pub(super) move_only: bool,
    /// The moves whose scores are nearest to this are wanted, and not the best.
    pub(super) target: Option<i16>,
}

impl Limits {
    /// No limit, and one line.
    ///
    /// ```
    /// # use gomoku_engine::Limits;
    /// assert_eq!(Limits::new(), Limits::new().lines(1));
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches for at most this long.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let time = Duration::from_millis(10);
    /// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().time(time));
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert!(position.check(analysis.lines[0].best).is_ok());
    /// ```
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Searches about this many positions. On one thread, a new engine then gives the same
    /// answer on every machine.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().nodes(1000));
    /// let analyze = || Engine::new().analyze(&position, &limits, &Stop::default(), |_| ());
    /// assert_eq!(analyze(), analyze());
    /// ```
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Searches this many plies deep, at least 1. Forcing lines go deeper and poor ones less deep.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().depth(2));
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert_eq!(analysis.depth, 2);
    /// ```
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth.max(1)), ..self }
    }

    /// Finds the best `lines` moves, at least 1, each with its score. Mirror images count as one.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::TIC_TAC_TOE), Limits::new().lines(9));
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert_eq!(analysis.lines.len(), 3); // The centre, a corner and a side.
    /// ```
    pub fn lines(self, lines: usize) -> Self {
        Self { extra_lines: lines.saturating_sub(1), ..self }
    }

    /// Ends early when the move is forced or wins.
    #[doc(hidden)]
    pub fn move_only(self) -> Self {
        Self { move_only: true, ..self }
    }

    /// Finds the moves whose scores are nearest to `target`, which is 0 for an even game.
    #[doc(hidden)]
    pub fn nearest_to(self, target: i16) -> Self {
        Self { target: Some(target.clamp(-10_000, 10_000)), ..self }
    }

    /// The most time that the search may take.
    #[doc(hidden)]
    pub fn most_time(self) -> Option<Duration> {
        self.time
    }

    /// The limits for each of several searches that share this time.
    #[doc(hidden)]
    pub fn divided(self, searches: u32) -> Self {
        Self { time: self.aim.or(self.time).map(|time| time / searches), aim: None, ..self }
    }

    /// Keeps within a share of a game's clock, as well as within any time already set.
    /// `empties` is the number of empty points, which tells how many moves may be left.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku_engine::Limits;
    /// # use gomoku_game::{Position, Rules};
    /// let (left, increment) = (Duration::from_secs(60), Duration::from_secs(1));
    /// let empties = Position::new(Rules::RENJU).empty_points().count();
    /// let limits = Limits::new().clock(left, increment, empties);
    /// ```
    pub fn clock(self, left: Duration, increment: Duration, empties: usize) -> Self {
        // Time for the answer to reach the clock.
        let usable = left.saturating_sub(Duration::from_millis(50));
        let moves_left = (empties as u32 / 2).clamp(4, 20);
        let most = (usable / moves_left * 3 + increment).min(usable / 2);
        let aim = (usable / moves_left + increment * 3 / 4).min(most);
        match self.time {
            Some(time) if time <= aim => self,
            time => Self {
                time: Some(time.map_or(most, |time| time.min(most))),
                aim: Some(aim),
                ..self
            },
        }
    }
}
