//! Wins by fours alone. Every reply is forced, so long ones are cheap to find.

use super::table::Entry;
use super::{MAX_PLY, Search};
use crate::engine::board::{Cell, Threat};
use crate::engine::score::win_at;

/// Keeps the results of the thorough search apart from the others in the table.
const FOURS_KEY: u64 = 0x5bd1_e995_9e37_79b9;

/// Which fours are tried.
#[derive(Clone, Copy)]
enum Scope {
    /// Those that lead to another, each in line with the one before.
    Connected,
    /// All, until this thread has searched so many nodes.
    All { until: u64 },
}

impl Search<'_> {
    /// The first move and the score of a win by connected fours. The other side must have no
    /// five to play.
    #[inline]
    pub(super) fn connected_fours(&mut self, ply: usize) -> Option<(Cell, i32)> {
        if !self.board.has(self.board.next(), Threat::FourThree) {
            return None;
        }
        self.attack(Scope::Connected, Cell::NONE, ply, 10)
    }

    /// The first move and the score of a short win by fours, if about `nodes` nodes find one.
    pub(super) fn win_by_fours(&mut self, nodes: u64) -> Option<(Cell, i32)> {
        let until = self.meter.nodes + nodes;
        let quick = self.attack(Scope::Connected, Cell::NONE, 0, 16);
        let longest = quick.map_or(16, |(_, score)| (win_at(3) - score) / 2 - 1);
        (1..=longest)
            .find_map(|fours| self.attack(Scope::All { until }, Cell::NONE, 0, fours))
            .or(quick)
    }

    /// Tries up to `fours` more fours, the last having been on `last`.
    fn attack(&mut self, scope: Scope, last: Cell, ply: usize, fours: i32) -> Option<(Cell, i32)> {
        let stone = self.board.next();
        let key = self.board.hash() ^ FOURS_KEY;
        let is_over = |search: &Self| {
            search.meter.is_spent
                || matches!(scope, Scope::All { until } if search.meter.nodes >= until)
        };
        let is_thorough = matches!(scope, Scope::All { .. });
        if fours == 0 || ply >= MAX_PLY || is_over(self) {
            return None;
        }
        if self.board.has(stone.opponent(), Threat::Five) {
            // The block made a four. The attack goes on only if blocking that makes one too.
            return self.board.blocks().find_map(|cell| self.try_four(scope, cell, ply, fours));
        }
        if is_thorough && self.table.get(key, 0).is_some_and(|failure| failure.depth >= fours) {
            return None;
        }
        for cell in self.board.fours(stone).iter() {
            let is_promising = || {
                self.board.pattern(cell, stone).at_least(Threat::FourThree)
                    && (last == Cell::NONE || self.in_line(cell, last))
            };
            if (is_thorough || is_promising())
                && let Some(win) = self.try_four(scope, cell, ply, fours)
            {
                return Some(win);
            }
        }
        if is_thorough && !is_over(self) {
            self.table.put(key, 0, Entry::failure(fours));
        }
        None
    }

    /// The move and its score, if it makes a four and every block loses to more fours.
    fn try_four(
        &mut self,
        scope: Scope,
        cell: Cell,
        ply: usize,
        fours: i32,
    ) -> Option<(Cell, i32)> {
        let stone = self.board.next();
        if !self.board.pattern(cell, stone).at_least(Threat::Four) || !self.board.is_legal(cell) {
            return None;
        }
        self.meter.count_node();
        self.board.play(cell);
        let mut score = None;
        if !self.board.has(stone.opponent(), Threat::Five) && self.board.has_legal_move() {
            score = self.board.blocks().try_fold(win_at(ply + 3), |slowest, block| {
                if !self.board.is_legal(block) {
                    return Some(slowest);
                }
                self.meter.count_node();
                self.board.play(block);
                let score = match self.board.sure_win() {
                    Some(plies) => Some(win_at(ply + 2 + plies)),
                    None => self.attack(scope, cell, ply + 2, fours - 1).map(|(_, score)| score),
                };
                self.board.undo();
                Some(slowest.min(score?))
            });
        }
        self.board.undo();
        Some((cell, score?))
    }

    fn in_line(&self, a: Cell, b: Cell) -> bool {
        let (rows, cols) = a.offset(b);
        (rows == 0 || cols == 0 || rows == cols) && rows.max(cols) < self.board.rules().win()
    }
}
