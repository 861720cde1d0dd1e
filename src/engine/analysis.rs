//! What a search found.

use super::Score;
use crate::game::Point;

/// The result of a search, or its state so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The depth that was searched to its end, in plies.
    pub depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
    /// The best moves, best first. There is at least one.
    pub lines: Vec<Line>,
}

/// A move and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The move.
    pub best: Point,
    /// Its worth to the side that plays it.
    pub score: Score,
    /// The expected play, starting with the move.
    pub pv: Vec<Point>,
}
