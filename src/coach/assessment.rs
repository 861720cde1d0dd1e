//! What is proved about a position. Searches are bounded by nodes, so the answer repeats.

use crate::engine::{Limits, Line, SOLVABLE, Stop};
use crate::game::{Point, Position};

/// How a position stands for the side to move. Each line starts with its best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Assessment {
    /// The whole line to its win, against the longest defence at each step.
    Won(Vec<Point>),
    /// Its longest defence, and the whole line to the other side's win.
    Lost(Vec<Point>),
    /// Best play draws. Only a board with few empty points is searched that far.
    Drawn(Vec<Point>),
    /// Nothing is proved.
    Open(Line),
}

impl Assessment {
    pub fn line(&self) -> &[Point] {
        match self {
            Self::Won(line) | Self::Lost(line) | Self::Drawn(line) => line,
            Self::Open(line) => &line.pv,
        }
    }
}

/// `None` once the game is over.
pub(crate) fn assess(position: &Position, nodes: u64, stop: &Stop) -> Option<Assessment> {
    let analysis = super::engine().analyze(position, &Limits::new().nodes(nodes), stop, |_| ())?;
    let is_solved = position.empty_points().count() <= SOLVABLE.min(analysis.depth as usize);
    let line = analysis.lines.into_iter().next()?;
    Some(match line.score.win_in() {
        Some(1..) => Assessment::Won(line.pv),
        Some(_) => Assessment::Lost(line.pv),
        None if is_solved => Assessment::Drawn(line.pv),
        None => Assessment::Open(line),
    })
}
