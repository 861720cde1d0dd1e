//! The search of one position below the root.

use super::selectivity::{Kind, SearchNode, Standing};
use super::table::{Bound, Stored};
use super::{MAX_PLY, PLY, Search};
use crate::board::{Cell, Threat};
use crate::score::{INFINITE, is_loss, is_proven, is_win, win_at};

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// The same window as the other side sees it.
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

impl Search<'_> {
    /// The score for the side to move. Once the budget is spent, the result must be ignored.
    pub(super) fn search(&mut self, window: Window, depth: i32, ply: usize, kind: Kind) -> i32 {
        self.meter.count_node();
        if kind == Kind::Pv {
            self.lines[ply].clear();
        }
        if let Some(score) = self.settled(window, ply) {
            return score;
        }
        if self.board.has(self.board.next().opponent(), Threat::Five) {
            return self.answer_four(window, depth, ply, kind);
        }
        if depth <= 0 {
            let evaluation = self.evaluate();
            return self.leaf(evaluation, window, ply);
        }

        let known = self.table.get(self.board.hash(), ply);
        if let Some(stored) = known.filter(|stored| kind != Kind::Pv && stored.decides(window.beta))
        {
            let is_proof = if stored.score >= window.beta {
                is_win(stored.score)
            } else {
                is_loss(stored.score)
            };
            if stored.depth >= depth || is_proof {
                return stored.score;
            }
        }

        let evaluation = self.evaluate();
        self.evaluations[ply] = evaluation;
        let mut node = SearchNode {
            depth,
            kind,
            defending: self.board.must_defend(),
            improving: ply >= 2 && evaluation > self.evaluations[ply - 2],
            deficit: window.alpha - evaluation,
        };
        if !self.is_solving() {
            if !node.is_pv() && !is_proven(window.beta) {
                let searched =
                    known.filter(|stored| stored.decides(evaluation) && !is_proven(stored.score));
                let estimate = searched.map_or(evaluation, |stored| stored.score);
                if let Some(score) = self.shortcut(node, estimate, window, ply) {
                    return score;
                }
            }
            if known.is_none() {
                node.depth = node.depth_when_new();
            }
        }
        self.search_moves(node, window, ply, known.map_or(Cell::NONE, |stored| stored.best))
    }

    /// The score, if the position or the window decides it without a search.
    fn settled(&mut self, window: Window, ply: usize) -> Option<i32> {
        if let Some(plies) = self.board.sure_win() {
            return Some(win_at(ply + plies));
        }
        if !self.board.has_legal_move() {
            return Some(if self.board.loses_without_a_move() { -win_at(ply + 2) } else { 0 });
        }
        if ply >= MAX_PLY || self.meter.is_spent {
            return Some(self.evaluate());
        }
        let (mut least, mut most) = (-win_at(ply + 2), win_at(ply + 3));
        if let Some(potential) = &self.potential {
            let stone = self.board.next();
            most = if potential.may_win(&self.board, stone) { most } else { 0 };
            least = if potential.may_win(&self.board, stone.opponent()) { least } else { 0 };
        }
        if most <= window.alpha || most == least {
            return Some(most);
        }
        (least >= window.beta).then_some(least)
    }

    /// A forced block costs no depth.
    fn answer_four(&mut self, mut window: Window, depth: i32, ply: usize, kind: Kind) -> i32 {
        self.evaluations[ply] = self.evaluations[ply.saturating_sub(2)];
        let mut best = -win_at(ply + 2);
        for cell in self.board.blocks() {
            if best >= window.beta || !self.board.is_legal(cell) {
                continue;
            }
            self.board.play(cell);
            let score = -self.search(window.flipped(), depth, ply + 1, kind.of_first_child());
            self.board.undo();
            if score > best {
                best = score;
                window.alpha = window.alpha.max(score);
                if kind == Kind::Pv {
                    self.extend_line(ply, cell);
                }
            }
        }
        best
    }

    fn leaf(&mut self, evaluation: i32, window: Window, ply: usize) -> i32 {
        if evaluation >= window.beta || self.style.short_sighted {
            return evaluation;
        }
        self.connected_fours(ply).unwrap_or(evaluation)
    }

    /// Razoring, futility pruning and the null move: a score without a search of the moves.
    fn shortcut(
        &mut self,
        node: SearchNode,
        estimate: i32,
        window: Window,
        ply: usize,
    ) -> Option<i32> {
        if estimate + node.hopeless_margin() <= window.alpha {
            return Some(self.leaf(estimate, window, ply));
        }
        if estimate - node.standing_margin() >= window.beta {
            return Some(estimate);
        }
        let may_pass = estimate >= window.beta && self.board.recent(0) != Cell::NONE;
        let depth = node.depth_after_pass().filter(|_| may_pass)?;
        self.board.pass();
        let score = -self.search(window.flipped(), depth, ply + 1, Kind::All);
        self.board.undo();
        // A pass is no legal move, so a win after it proves nothing.
        (score >= window.beta).then_some(if is_win(score) { window.beta } else { score })
    }

    fn search_moves(
        &mut self,
        node: SearchNode,
        mut window: Window,
        ply: usize,
        remembered: Cell,
    ) -> i32 {
        let (mut best, mut best_move, mut bound) = (-INFINITE, remembered, Bound::AtMost);
        let mut failed = [Cell::NONE; 12];
        let mut picker = self.picker(remembered);
        loop {
            let may_skip = !is_loss(best) && !self.is_solving();
            let Some((cell, standing)) = self.pick(&mut picker, ply, !may_skip) else { break };
            if may_skip && node.is_too_late(standing) {
                break;
            }
            let score = self.search_move(node, cell, standing, window, ply);
            if self.meter.is_spent {
                self.put_away(&picker);
                return 0;
            }
            best = best.max(score);
            let tried = (standing.number as usize - 1).min(failed.len() - 1);
            if score > window.alpha {
                (window.alpha, best_move, bound) = (score, cell, Bound::Exact);
                if node.is_pv() {
                    self.extend_line(ply, cell);
                }
                if score >= window.beta {
                    bound = Bound::AtLeast;
                    self.history.reward(self.board.next(), ply, node.depth, cell, &failed[..tried]);
                    break;
                }
            }
            failed[tried] = cell;
        }
        self.put_away(&picker);
        if node.defending {
            best = best.max(-win_at(ply + 4));
        }
        let stored = Stored { best: best_move, score: best, depth: node.depth, bound };
        self.table.put(self.board.hash(), ply, stored);
        best
    }

    /// Searches a move as cheaply as will show that it is no better than `window.alpha`.
    pub(super) fn search_move(
        &mut self,
        node: SearchNode,
        cell: Cell,
        standing: Standing,
        window: Window,
        ply: usize,
    ) -> i32 {
        let depth = node.depth - node.cost(standing);
        let child = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
        let probe = Window::above(window.alpha).flipped();
        let is_first = standing.number == 1;
        if depth > 0 {
            self.table.prefetch(self.board.hash_after(cell));
        }
        self.board.play(cell);

        let mut score = INFINITE;
        if !is_first && depth > 0 && !self.is_solving() {
            let reduction = self.role.reduction(node.reduction(standing));
            if reduction >= PLY / 2 {
                score = -self.search(probe, (depth - reduction).max(1), ply + 1, Kind::Cut);
            }
        }
        if score > window.alpha && !(node.is_pv() && is_first) {
            score = -self.search(probe, depth, ply + 1, child);
        }
        if score > window.alpha && node.is_pv() {
            score = -self.search(window.flipped(), depth, ply + 1, Kind::Pv);
        }
        self.board.undo();
        score
    }
}
