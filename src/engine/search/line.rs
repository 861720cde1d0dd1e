//! The expected play after each of the best moves.

use std::cmp::Reverse;

use super::Search;
use super::proof_line::Playout;
use super::root::RootMove;
use crate::board::{Cell, Threat};
use crate::score::{is_loss, is_proven, win_at};
use crate::{Line, Score};

/// The nodes for making proved lines shorter: as many as the search has used, within these bounds.
const LEAST_SHORTENING: u64 = 20_000;
const MOST_SHORTENING: u64 = 300_000;
/// How far past its limits an analysis may go, in nodes, to play its proved lines out.
const OVERTIME: u64 = 600_000;

impl Search<'_> {
    /// Gives each proved move among the first `lines` its whole line, and the score of that line.
    pub(super) fn play_out(&mut self, moves: &mut [RootMove], lines: usize) {
        let is_due = |root: &RootMove| is_proven(root.score) && !root.is_played_out;
        if self.style.short_sighted || !moves[..lines].iter().any(is_due) {
            return;
        }
        let mut playout = self.start_playout();
        while let Some(at) = moves[..lines].iter().position(is_due) {
            let root = &mut moves[at];
            root.is_played_out = true;
            let Some(line) = self.line_after(root.pv[0], root.score, &mut playout) else {
                continue;
            };
            (root.score, root.pv) = (win_at(line.len()) * root.score.signum(), line);
            if is_loss(root.score) {
                // The loss may have come sooner than was known, and another move may last longer.
                root.ceiling = root.score;
                for other in moves[at..].iter_mut().filter(|other| is_loss(other.ceiling)) {
                    other.score = other.ceiling;
                }
                moves[at..].sort_by_key(|other| Reverse((is_loss(other.score), other.score)));
            }
        }
        self.meter.end_overtime();
    }

    /// The caller ends the overtime that this may begin.
    pub(super) fn start_playout(&mut self) -> Playout {
        if self.meter.budget.limits.move_only {
            return Playout::new(self.meter.nodes / 4);
        }
        self.meter.begin_overtime(OVERTIME);
        Playout::new(self.meter.nodes.clamp(LEAST_SHORTENING, MOST_SHORTENING))
    }

    fn line_after(&mut self, cell: Cell, score: i32, playout: &mut Playout) -> Option<Vec<Cell>> {
        let plies = Score(score).win_in()?;
        let left = plies.unsigned_abs() as u16 - 1;
        self.board.play(cell);
        let rest = match plies {
            1 => Some(Vec::new()),
            2.. => self.losing_line(left, playout),
            _ => self.winning_line(left, playout),
        };
        self.board.undo();
        Some([cell].into_iter().chain(rest?).collect())
    }

    /// A move's line as it is reported, at least `depth` plies long unless the game ends sooner.
    pub(super) fn line(&mut self, root: &RootMove, depth: u32) -> Line {
        let (mut position, mut pv) = (self.position.clone(), Vec::new());
        let is_open = !is_proven(root.score);
        // The search plays on where the game has ended because no line is left.
        while let Some(cell) = root.pv.get(pv.len()).copied().or_else(|| {
            (is_open && pv.len() < depth as usize).then(|| self.likeliest_move()).flatten()
        }) && position.play(cell.into()).is_ok()
        {
            self.board.play(cell);
            pv.push(cell.into());
        }
        (0..pv.len()).for_each(|_| self.board.undo());
        let mirrors = root.mirrors.iter().map(|&cell| cell.into()).collect();
        Line { best: root.pv[0].into(), score: Score(root.score), pv, mirrors }
    }

    /// Continues a line that the search cut short: with the table's move, or else the best rated.
    fn likeliest_move(&mut self) -> Option<Cell> {
        let stone = self.board.next();
        if let Some(five) = self.board.find(stone, Threat::Five) {
            return Some(five);
        }
        if self.board.has(stone.opponent(), Threat::Five) {
            return self.board.blocks().find(|&cell| self.board.is_legal(cell));
        }
        let mut picker = self.picker(self.table.get(self.board.hash(), 0).best);
        let picked = self.pick(&mut picker, 0, true);
        self.put_away(&picker);
        picked.map(|(cell, _)| cell)
    }
}
