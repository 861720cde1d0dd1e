//! The search of one position below the root.

use super::recall::estimate;
use super::selectivity::{self, Kind, SearchNode, Standing};
use super::table::{Bound, Glance, Searched, Stored};
use super::task::{Task, Window};
use super::{MAX_PLY, PLY, Search};
use crate::board::{Cell, Threat};
use crate::score::{INFINITE, is_loss, is_proven, win_at};

/// An entry that is deeper by more than this is worth more than a new bound.
const KEEP_DEEPER: i32 = 2 * PLY;

impl Search<'_> {
    /// The mover's score after a move, which is made only if the table does not know enough.
    /// Once the budget is spent, the result must be ignored.
    #[inline]
    fn search_after(&mut self, cell: Cell, child: Task) -> i32 {
        self.meter.count_node();
        if child.kind == Kind::Pv {
            self.lines[child.ply].clear();
        }
        // What a four is worth is stored for the position after its block.
        let known = if self.board.pattern(cell, self.board.next()).at_least(Threat::Four) {
            Stored::NOTHING
        } else {
            self.table.get(self.board.hash_after(cell), child.ply)
        };
        if let Some(score) = self.recall(known, child) {
            return -score;
        }
        if known.best != Cell::NONE {
            self.table.prefetch(self.board.hash_after_reply(cell, known.best));
        }
        self.board.play(cell);
        let score = self.search(known, child);
        self.board.undo();
        -score
    }

    /// A move that takes the side to move above `score` at this depth.
    pub(super) fn move_above(&mut self, score: i32, depth: i32) -> Option<Cell> {
        let task = Task { window: Window::above(score), depth, ply: 0, kind: Kind::Pv };
        self.lines[0].clear();
        let found = self.search(self.table.get(self.board.hash(), 0), task);
        self.lines[0].last().copied().filter(|_| found > score && !self.meter.is_spent)
    }

    /// The score of the board's position for the side to move, given what the table has for it.
    fn search(&mut self, mut known: Stored, task: Task) -> i32 {
        let (Task { window, ply, .. }, hash) = (task, self.board.hash());
        if let Some(plies) = self.board.sure_win() {
            self.table.put(hash, ply, Stored::win(win_at(ply + plies)));
            return win_at(ply + plies);
        }
        if let Some(score) = self.settled(window, ply) {
            return score;
        }
        if self.board.has(self.board.next().opponent(), Threat::Five) {
            return self.answer_four(task);
        }

        let mut glance = *known.glance.get_or_insert_with(|| self.glance());
        self.evaluations[ply] = glance.evaluation;
        let mut node = self.node(glance, task);
        let Some(score) = self.standing_score(node, estimate(glance, known.searched), window)
        else {
            if !self.is_solving() {
                node.depth = node.depth_after(known.depth);
            }
            return self.search_moves(node, window, ply, known);
        };
        if score < window.beta && glance.has_fours_to_try {
            if let Some(win) = self.connected_fours(ply) {
                self.table.put(hash, ply, Stored::win(win));
                return win;
            }
            glance.has_fours_to_try = self.meter.is_over();
        }
        self.table.put(hash, ply, Stored { glance: Some(glance), ..known });
        score
    }

    fn glance(&mut self) -> Glance {
        let has_fours = self.board.has(self.board.next(), Threat::FourThree);
        Glance {
            evaluation: self.evaluate(),
            defending: self.board.must_defend(),
            has_fours_to_try: has_fours && !self.style.short_sighted,
        }
    }

    /// The score, if the position or the window decides it without a search.
    fn settled(&mut self, window: Window, ply: usize) -> Option<i32> {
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
    fn answer_four(&mut self, task: Task) -> i32 {
        let Task { mut window, depth, ply, kind } = task;
        self.evaluations[ply] = self.evaluations[ply.saturating_sub(2)];
        let mut best = -win_at(ply + 2);
        for cell in self.board.blocks() {
            if best >= window.beta || !self.board.is_legal(cell) {
                continue;
            }
            let child =
                Task { window: window.flipped(), depth, ply: ply + 1, kind: kind.of_first_child() };
            let score = self.search_after(cell, child);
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

    fn search_moves(
        &mut self,
        mut node: SearchNode,
        mut window: Window,
        ply: usize,
        known: Stored,
    ) -> i32 {
        let (mut best, mut best_move, mut bound) = (-INFINITE, known.best, Bound::AtMost);
        let (depth, mut failed) = (node.depth, [Cell::NONE; 12]);
        let mut picker = self.picker(known.best);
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
                if !is_proven(score) && !self.is_solving() {
                    node.depth = node.depth_for_rivals();
                }
            }
            failed[tried] = cell;
        }
        self.put_away(&picker);
        if node.defending {
            best = best.max(-win_at(ply + 4));
        }
        if depth + KEEP_DEEPER >= known.depth || bound == Bound::Exact || is_proven(best) {
            let searched = Some(Searched { score: best, bound });
            let stored = Stored { best: best_move, depth, searched, ..known };
            self.table.put(self.board.hash(), ply, stored);
        }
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
        let child = |window: Window, depth, kind| Task {
            window: window.flipped(),
            depth,
            ply: ply + 1,
            kind,
        };
        let (probe, is_first) = (Window::above(window.alpha), standing.number == 1);
        let (mut depth, mut score) = (node.depth - node.cost(standing), INFINITE);
        if !is_first && depth > 0 && !self.is_solving() {
            let reduction = self.role.reduction(node.reduction(standing));
            if reduction >= PLY / 2 {
                score =
                    self.search_after(cell, child(probe, (depth - reduction).max(1), Kind::Cut));
                if score <= window.alpha {
                    return score;
                }
                depth = selectivity::depth_to_confirm(depth, score, window.alpha);
            }
        }
        if !(node.is_pv() && is_first) {
            let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
            score = self.search_after(cell, child(probe, depth, kind));
        }
        if score > window.alpha && node.is_pv() {
            score = self.search_after(cell, child(window, depth, Kind::Pv));
        }
        score
    }
}
