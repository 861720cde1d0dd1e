//! Where the search turns to the solver, which finds wins that reductions would hide.

use std::cmp::Reverse;

use super::Search;
use super::root::RootMove;
use crate::Score;
use crate::score::{is_loss, is_win, win_at};
use crate::solver::{Fours, Scope, Solver, UNLIMITED, Win};

/// The most nodes that the solver gets for each side before the first depth.
const FIRST_NODES: u64 = 10_000;
/// The fours that are tried at a leaf.
const LEAF_SCOPE: Scope = Scope { plies: 25, jumps: 0, may_end_in_threes: true };

impl<'a> Search<'a> {
    pub(super) fn solver(&mut self) -> Solver<'_, 'a> {
        let Self { board, meter, proofs, evaluator, .. } = self;
        Solver { board, meter, memory: proofs, evaluator }
    }

    /// The score of a win by fours that lead from one to the next.
    #[inline]
    pub(super) fn connected_fours(&mut self, ply: usize) -> Option<i32> {
        let (board, meter, failures) = (&mut self.board, &mut self.meter, self.proofs.failures());
        let win = Fours { board, meter, failures, zone: None }.find(LEAF_SCOPE)?;
        Some(win_at(ply + usize::from(win.plies)))
    }

    /// Gives the solver its share of the nodes so far, for each side.
    pub(super) fn consult_solver(&mut self, moves: &mut [RootMove]) {
        for (side, sign) in [1, -1].into_iter().enumerate() {
            if self.style.short_sighted
                || is_loss(moves[0].score)
                || (sign < 0 && is_win(moves[0].score))
            {
                return;
            }
            let (before, allowance) = (self.meter.nodes, self.allowance(moves[0].score * sign));
            let outer = self.meter.allow(allowance.saturating_sub(self.solver_nodes[side]));
            if sign > 0 {
                self.find_win(moves);
            } else {
                self.refute(moves);
            }
            self.meter.restore(outer);
            self.solver_nodes[side] += self.meter.nodes - before;
        }
    }

    /// The nodes that the solver may have had by now for a side with this score. The better the
    /// score, the likelier a win.
    fn allowance(&self, score: i32) -> u64 {
        let limits = self.meter.budget.limits;
        let by_time = limits.time.map_or(u64::MAX, |time| time.as_millis() as u64 * 40);
        let first = limits.nodes.map_or(u64::MAX, |nodes| nodes / 16).min(by_time).min(FIRST_NODES);
        let (in_a_game, in_analysis) = match score {
            400.. => (48, 48),
            200..400 => (8, 16),
            ..200 => (1, 8),
        };
        let sixty_fourths = if limits.move_only { in_a_game } else { in_analysis };
        let searched = self.meter.nodes - self.solver_nodes.iter().sum::<u64>();
        first + searched * sixty_fourths / 64
    }

    /// In a game, unlikely threats are not worth their time.
    fn win_by_threats(&mut self, plies: u16) -> Option<Win> {
        if self.meter.budget.limits.move_only {
            self.solver().find(plies, u64::MAX)
        } else {
            self.solver().solve(plies, u64::MAX).win()
        }
    }

    /// Puts a move first that wins, or that wins sooner than the first one does.
    fn find_win(&mut self, moves: &mut [RootMove]) {
        let known = Score(moves[0].score).win_in();
        let plies = known.map_or(UNLIMITED, |plies| (plies as u16).saturating_sub(2));
        if let Some(win) = self.win_by_threats(plies)
            && let Some(at) = moves.iter().position(|root| root.is_or_mirrors(win.first))
        {
            moves[at].take_win(win);
            moves[..=at].rotate_right(1);
        }
    }

    /// Marks the moves that lose, from the best down, until one does not.
    fn refute(&mut self, moves: &mut [RootMove]) {
        for root in moves.iter_mut().filter(|root| !is_loss(root.ceiling)) {
            self.board.play(root.pv[0]);
            let win = self.win_by_threats(UNLIMITED);
            self.board.undo();
            let Some(win) = win else { return };
            root.ceiling = -win_at(usize::from(win.plies) + 1);
        }
        for root in &mut *moves {
            root.pv.truncate(1);
            root.score = root.ceiling;
        }
        moves.sort_by_key(|root| Reverse(root.score));
    }
}
