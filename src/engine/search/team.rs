//! How the threads of one search differ, and whose result is played.

use super::PLY;
use crate::{Analysis, Score};

/// A thread's place in a search. Threads that all searched alike would repeat each other's work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Role(pub usize);

impl Role {
    /// Searches as a single thread does, and ends the search for all.
    pub const LEADER: Self = Self(0);

    /// The depth of an iteration. Helpers go part of a ply deeper: a half, a quarter, three quarters...
    pub(super) fn depth(self, iteration: u32) -> i32 {
        iteration as i32 * PLY + i32::from((self.0 as u8).reverse_bits()) * PLY / 256
    }

    /// Helpers reduce less, and so find what the leader passes over.
    pub(super) fn reduction(self, full: i32) -> i32 {
        if self == Self::LEADER { full } else { full * 5 / 8 }
    }
}

/// What one thread found.
#[derive(Debug, PartialEq, Eq)]
pub struct Report {
    pub analysis: Analysis,
    /// How deeply its best move was searched, in parts of a ply.
    pub(super) reach: i32,
}

impl Report {
    /// Picks the analysis to play: a proof first, then the deepest. On a tie it takes the last.
    pub fn best(reports: Vec<Self>) -> Option<Analysis> {
        let depth = reports.iter().map(|report| report.analysis.depth).max()?;
        let best = reports.into_iter().max_by_key(Self::authority)?;
        Some(Analysis { depth, ..best.analysis })
    }

    fn authority(&self) -> (bool, Option<Score>, i32) {
        let score = self.analysis.lines[0].score;
        let win = score.win_in().filter(|&plies| plies > 0).map(|_| score);
        (score.win_in().is_some(), win, self.reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Line;
    use crate::score::win_at;
    use gomoku_game::Point;

    /// The score and depth that are played, of reports with these scores and depths.
    fn played(reports: [(i32, u32); 2]) -> (i32, u32) {
        let report = |(score, depth)| {
            let line = Line {
                best: Point::new(0, 0),
                score: Score(score),
                pv: Vec::new(),
                mirrors: Vec::new(),
            };
            let analysis = Analysis { depth, nodes: 0, lines: vec![line] };
            Report { analysis, reach: Role::LEADER.depth(depth) }
        };
        let best = Report::best(reports.map(report).into()).unwrap();
        (best.lines[0].score.0, best.depth)
    }

    #[test]
    fn a_proof_counts_most_and_then_the_depth() {
        assert_eq!(played([(10, 9), (50, 8)]), (10, 9));
        assert_eq!(played([(win_at(9), 3), (50, 8)]), (win_at(9), 8));
        assert_eq!(played([(-win_at(8), 3), (50, 8)]), (-win_at(8), 8));
        assert_eq!(played([(win_at(7), 3), (win_at(9), 8)]), (win_at(7), 8));
    }

    #[test]
    fn sixteen_threads_search_sixteen_depths_within_one_ply() {
        let mut depths: Vec<_> = (0..16).map(|number| Role(number).depth(1)).collect();
        depths.sort_unstable();
        assert_eq!(depths, (PLY..2 * PLY).collect::<Vec<_>>());
    }
}
