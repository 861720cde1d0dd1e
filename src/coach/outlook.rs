//! How a game stands, in the terms that people are told.

use crate::engine::Score;
use crate::game::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Proved. `moves` counts the winner's own stones, where the engine and JSON count plies.
    Win { winner: Stone, moves: u32 },
    /// Proved.
    Draw,
    /// An estimate, from 1 to 99.
    Chance { side: Stone, percent: u8 },
}

impl Outlook {
    /// From the score for `side`. A score cannot tell a proved draw from an even game.
    pub fn of(score: Score, side: Stone) -> Self {
        match score.win_in() {
            Some(plies @ 1..) => Self::win(side, plies.unsigned_abs() as usize),
            Some(plies) => Self::win(side.opponent(), plies.unsigned_abs() as usize),
            None => Self::chance(side, score.win_chance()),
        }
    }

    /// A win whose line has so many plies, whichever side starts it.
    pub fn win(winner: Stone, plies: usize) -> Self {
        Self::Win { winner, moves: plies.div_ceil(2) as u32 }
    }

    pub fn chance(side: Stone, chance: f64) -> Self {
        Self::Chance { side, percent: (chance * 100.0).round() as u8 }
    }

    pub fn winner(self) -> Option<Stone> {
        if let Self::Win { winner, .. } = self { Some(winner) } else { None }
    }

    /// The share of the points that a side can expect.
    pub fn percent(self, stone: Stone) -> u8 {
        let (side, percent) = match self {
            Self::Win { winner, .. } => (winner, 100),
            Self::Draw => (stone, 50),
            Self::Chance { side, percent } => (side, percent),
        };
        if side == stone { percent } else { 100 - percent }
    }
}
