//! What a search found.

use super::Score;
use gomoku_game::Point;

/// The result of a search, or its state so far.
#[derive(Clone, Debug, PartialEq, Eq)]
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
pub struct Line {
    /// The move.
    pub best: Point,
    /// Its worth to the side that plays it.
    pub score: Score,
    /// The expected play, starting with the move. With a proven score it runs to the win, by the
    /// longest defence at each step.
    pub pv: Vec<Point>,
    /// The other moves that a rotation or reflection of the position makes the same as this one.
    /// They get no line of their own.
    pub mirrors: Vec<Point>,
}

/// Whether a side has a win by threats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The whole line, by the longest defence at each step.
    Win(Vec<Point>),
    /// No such win exists.
    None,
    /// The search was cut short.
    Unknown,
}

/// What the side to move can do about the other side's win by threats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defences {
    /// The other side's win, were it to move. Without one, the two lists are empty.
    pub threat: Solution,
    /// The moves after which it is proved to have no such win.
    pub holding: Vec<Point>,
    /// The moves that the search did not decide. Every move in neither list loses.
    pub undecided: Vec<Point>,
}
