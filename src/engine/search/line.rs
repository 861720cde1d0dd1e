//! The expected play. A proven line is played out to its five, though the search stops short of it.

use super::Search;
use crate::engine::board::{Cell, Threat};
use crate::engine::{Line, Score};

impl Search<'_> {
    /// Adds to the moves of a proven line those that end the game.
    pub(super) fn play_out(&mut self, moves: &mut Vec<Cell>, score: i32) {
        let Some(plies) = Score(score).win_in() else { return };
        let mut played = 0;
        while played < plies.unsigned_abs() as usize {
            if played == moves.len() {
                moves.extend(self.sequel((plies > 0) == played.is_multiple_of(2)));
            }
            let Some(&cell) = moves.get(played) else { break };
            let ends = self.board.pattern(cell, self.board.next()).is(Threat::Five);
            self.board.play(cell);
            played += 1;
            if ends {
                break;
            }
        }
        (0..played).for_each(|_| self.board.undo());
    }

    /// The line of these moves, of which there is at least one.
    pub(super) fn line(&self, moves: &[Cell], score: i32) -> Line {
        // The search plays on where the game has ended because no line is left.
        let mut position = self.position.clone();
        let pv =
            moves.iter().map(|&cell| cell.into()).take_while(|&point| position.play(point).is_ok());
        Line { best: moves[0].into(), score: Score(score), pv: pv.collect() }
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
            None => {
                self.win_by_fours(2000).or_else(|| self.win_by_threes(2000)).map(|(cell, _)| cell)
            }
        }
    }
}
