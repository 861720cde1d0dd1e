//! Wins by threes and fours. The attacker plays only threats, and the defender every answer.

use std::cmp::Reverse;

use super::table::{Bound, Entry};
use super::{MAX_PLY, Search};
use crate::engine::board::{Cell, CellSet, Threat};
use crate::engine::score::{is_win, win_at};

/// Keeps this search's failures apart from the other entries of the table.
const THREES_KEY: u64 = 0xd6e8_feb8_6659_fd93;
/// The longest attack, in threats that the attacker chooses.
const MOST_THREATS: i32 = 12;
/// Only so many of a position's best-rated threats are tried.
const BREADTH: i32 = 5;

impl Search<'_> {
    /// The first move and the score of a win by threats, if about `nodes` nodes find one.
    pub(super) fn win_by_threes(&mut self, nodes: u64) -> Option<(Cell, i32)> {
        let until = self.meter.nodes + nodes;
        (1..=MOST_THREATS).find_map(|threats| self.threaten(0, threats, until))
    }

    /// With the attacker to move, and no win that the patterns show.
    fn threaten(&mut self, ply: usize, threats: i32, until: u64) -> Option<(Cell, i32)> {
        let is_over = |search: &Self| search.meter.is_spent || search.meter.nodes >= until;
        if ply >= MAX_PLY || is_over(self) {
            return None;
        }
        if self.board.has(self.board.next().opponent(), Threat::Five) {
            return self.board.blocks().find_map(|cell| self.try_threat(cell, ply, threats, until));
        }
        if threats <= 0 {
            return self.connected_fours(ply);
        }
        let hash = self.board.hash();
        if self.table.get(hash ^ THREES_KEY, 0).is_some_and(|failure| failure.depth >= threats) {
            return None;
        }
        // A less likely threat uses up more of the allowance.
        let mut tries = self.likeliest_threats().into_iter().zip(0..BREADTH);
        let win = tries
            .find_map(|(cell, rank)| self.try_threat(cell, ply, threats - 1 - rank / 2, until));
        match win {
            Some((best, score)) => {
                self.table.put(hash, ply, Entry { best, score, depth: 0, bound: Bound::AtLeast });
            }
            None if is_over(self) => {}
            None => self.table.put(hash ^ THREES_KEY, 0, Entry::failure(threats)),
        }
        win
    }

    fn likeliest_threats(&self) -> Vec<Cell> {
        let (board, rate) = (&self.board, self.weights.policy.rater(&self.board));
        let is_threat = |&cell: &Cell| board.pattern(cell, board.next()).at_least(Threat::Three);
        let mut cells: Vec<_> = board.candidates().iter().filter(is_threat).collect();
        cells.sort_by_cached_key(|&cell| Reverse(rate(cell)));
        cells
    }

    /// The move and its score, if it leaves a threat to which every answer loses.
    fn try_threat(
        &mut self,
        cell: Cell,
        ply: usize,
        threats: i32,
        until: u64,
    ) -> Option<(Cell, i32)> {
        if !self.board.is_legal(cell) {
            return None;
        }
        self.meter.count_node();
        self.board.play(cell);
        let score = self.answers(ply + 1).and_then(|(answers, ignored)| {
            answers.iter().try_fold(ignored, |slowest, answer| {
                if !self.board.is_legal(answer) {
                    return Some(slowest);
                }
                self.meter.count_node();
                self.board.play(answer);
                let score = self
                    .known_win(ply + 2)
                    .or_else(|| Some(self.threaten(ply + 2, threats, until)?.1));
                self.board.undo();
                Some(slowest.min(score?))
            })
        });
        self.board.undo();
        Some((cell, score?))
    }

    /// The defender's moves that may help, and the attacker's score after any other. `None` if
    /// the defender is free.
    fn answers(&mut self, ply: usize) -> Option<(CellSet, i32)> {
        if self.board.sure_win().is_some() || !self.board.has_legal_move() {
            None
        } else if self.board.has(self.board.next().opponent(), Threat::Five) {
            Some((self.board.blocks().collect(), win_at(ply + 2)))
        } else {
            self.board.must_defend().then(|| (self.board.candidates(), win_at(ply + 4)))
        }
    }

    fn known_win(&self, ply: usize) -> Option<i32> {
        self.board.sure_win().map(|plies| win_at(ply + plies)).or_else(|| {
            let entry = self.table.get(self.board.hash(), ply)?;
            (is_win(entry.score) && entry.bound != Bound::AtMost).then_some(entry.score)
        })
    }
}
