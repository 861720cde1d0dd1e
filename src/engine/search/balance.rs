//! The moves that leave the game most even, as swap openings need them.

use super::root::{MAX_DEPTH, RootMove};
use super::selectivity::{Kind, SearchNode, Standing};
use super::task::Window;
use super::{PLY, Report, Search};
use crate::Analysis;
use crate::board::Threat;
use crate::score::{INFINITE, is_proven, win_at};

impl Search<'_> {
    /// Searches ever deeper for the `lines` moves whose scores are nearest to `target`.
    pub(super) fn run_balanced(
        &mut self,
        moves: &mut [RootMove],
        lines: usize,
        target: i32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Report {
        let (mut finished, distance) = (0, |root: &RootMove| (root.score - target).abs());
        for depth in 1..=self.meter.budget.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
            let mut searched = moves.to_vec();
            for at in 0..searched.len() {
                // A move needs an exact score only if it is more even than the last one listed.
                let margin = if at < lines { 2 * INFINITE } else { distance(&searched[lines - 1]) };
                let (alpha, beta) =
                    ((target - margin).max(-INFINITE), (target + margin).min(INFINITE));
                if margin > 0 && self.score_within(&mut searched[at], Window { alpha, beta }, depth)
                {
                    searched[..=at].sort_by_key(distance);
                }
            }
            if self.meter.is_spent {
                break;
            }
            moves.clone_from_slice(&searched);
            finished = depth;
            self.play_out(&mut moves[..lines], lines);
            progress(&self.analysis(&moves[..lines], depth));
            let is_solved = self.is_solving() && depth as usize >= self.board.empties();
            if is_solved || moves.iter().all(|root| is_proven(root.score)) {
                break;
            }
        }
        Report { analysis: self.analysis(&moves[..lines], finished), reach: finished as i32 * PLY }
    }

    /// Scores a move, and says whether the score lies inside the window.
    fn score_within(&mut self, root: &mut RootMove, window: Window, depth: u32) -> bool {
        let (cell, depth) = (root.pv[0], depth as i32 * PLY);
        let pattern = self.board.pattern(cell, self.board.next());
        let node =
            SearchNode { depth, kind: Kind::Pv, defending: false, improving: true, deficit: 0 };
        let standing = Standing { number: 1, gap: 0, force: pattern.into() };
        self.lines[1].clear();
        root.score = if pattern.is(Threat::Five) {
            win_at(1)
        } else {
            self.search_move(node, cell, standing, window, 0)
        };
        (root.pv, root.is_played_out) = (self.searched_line(cell), false);
        window.contains(root.score)
    }
}
