//! Stones that stand on the board before the first move.

use super::{ReadErrorKind, Record};
use gomoku_game::{Move, MoveError, Position, Rules, Stone};

/// Whose move it is if the stones were played in turn.
pub(super) fn likely_turn(stones: &[Move]) -> Stone {
    let black = stones.iter().filter(|it| it.stone == Stone::Black).count();
    if black * 2 > stones.len() { Stone::White } else { Stone::Black }
}

pub(super) fn position(rules: Rules, stones: &[Move], next: Stone) -> Result<Position, MoveError> {
    Position::from_stones(rules, stones.iter().map(|it| (it.point, it.stone)), next)
}

impl Record {
    /// Sets up stones at the root, and the side to move.
    pub(super) fn start_with(&mut self, stones: &[Move], next: Stone) -> Result<(), ReadErrorKind> {
        self.set_start(&position(self.rules, stones, next).map_err(ReadErrorKind::SetUp)?);
        Ok(())
    }

    pub(super) fn set_start(&mut self, start: &Position) {
        let empty = Position::new(self.rules);
        if *start != empty {
            *self.properties_mut(self.root()) = self.with_set_up(self.root(), &empty, start);
        }
    }
}
