//! Playing a proven line out to its five, where the search stopped at a sure win.

use super::Search;
use crate::engine::board::{Cell, Threat};
use crate::engine::{Line, Score};

impl Search<'_> {
    /// The line that starts with these moves, of which there is at least one.
    pub(super) fn line(&mut self, moves: &[Cell], score: Score) -> Line {
        let plies = score.win_in().map_or(moves.len(), |plies| plies.unsigned_abs() as usize);
        let mut pv = Vec::new();
        while pv.len() < plies {
            let winner_moves = (score.value() > 0) == pv.len().is_multiple_of(2);
            let known = moves.get(pv.len()).copied();
            let Some(cell) = known.or_else(|| self.sequel(winner_moves)) else { break };
            let ends = self.board.pattern(cell, self.board.next()).is(Threat::Five);
            self.board.play(cell);
            pv.push(cell.into());
            if ends {
                break;
            }
        }
        pv.iter().for_each(|_| self.board.undo());
        // The search plays on where the game has ended because no line is left.
        let mut position = self.position.clone();
        pv.retain(|&point| position.play(point).is_ok());
        Line { best: moves[0].into(), score, pv }
    }

    fn sequel(&mut self, is_winner: bool) -> Option<Cell> {
        let stone = self.board.next();
        if self.board.has(stone, Threat::Five) {
            return self.board.find(stone, Threat::Five);
        }
        if self.board.has(stone.opponent(), Threat::Five) {
            let mut moves = self.board.blocks().chain(self.board.empty().iter());
            return moves.find(|&cell| self.board.is_legal(cell));
        }
        if !is_winner {
            let mut moves =
                self.board.candidates().iter().chain(self.board.fours(stone.opponent()).iter());
            return moves.find(|&cell| self.board.is_legal(cell));
        }
        let makes = |cell: &Cell, threat| self.board.pattern(*cell, stone).is(threat);
        match self.board.sure_win() {
            Some(3) => self.board.find(stone, Threat::Unstoppable),
            Some(_) => self.board.empty().iter().find(|cell| makes(cell, Threat::DoubleThree)),
            None => self.win_by_fours(200).map(|(cell, _)| cell),
        }
    }
}
