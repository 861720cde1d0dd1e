//! What the solver is asked, and what it answers.

use super::fours::{Scope, Win};
use crate::board::{Cell, mix};
use gomoku_game::Stone;

/// As a number of plies: more than any game has.
pub const UNLIMITED: u16 = 999;

/// The threats that the attacker may use.
///
/// ```
/// # use gomoku_engine::{By, Engine, Limits, Solution, Stop};
/// # use gomoku_game::{Point, Position, Rules, Stone};
/// let three = [6, 7, 8].map(|col| (Point::new(7, col), Stone::Black));
/// let position = Position::from_stones(Rules::RENJU, three, Stone::Black)?;
/// let found = Engine::new().solve(&position, By::Threes, &Limits::new(), &Stop::default());
/// assert!(matches!(found.answer, Solution::Win(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// Fours alone, which players call VCF.
    Fours,
    /// Fours, threes and every other move that threatens a win by fours.
    /// Players call such a win VCT.
    Threes,
}

/// Which threats the attacker tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// Moves that make a two or more, and threaten fours that lead from one to the next.
    Likely,
    /// The same, with one four that does not.
    Wide,
    All,
}

impl Breadth {
    pub fn scope(self, plies: u16) -> Scope {
        Scope::new(plies, [0, 1, Scope::ANY][self as usize])
    }
}

/// What is to be proved in a position.
#[derive(Clone, Copy)]
pub struct Goal {
    pub attacker: Stone,
    /// The five must come within this many plies.
    pub plies: u16,
    pub breadth: Breadth,
    /// A hash of the moves that the attacker has chosen, whatever the defence was.
    pub path: u64,
}

impl Goal {
    /// `chosen` is the move, if it was the attacker's own choice.
    pub fn after_move(self, chosen: Option<Cell>) -> Self {
        let path = self.path ^ chosen.map_or(0, |cell| mix(cell.index() as u64));
        Self { plies: self.plies - u16::from(self.plies != UNLIMITED), path, ..self }
    }

    pub fn key(self, hash: u64) -> u64 {
        hash ^ mix(u64::from(self.plies) << 16 | (self.breadth as u64) << 8 | self.attacker as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Win),
    /// No such win exists.
    None,
    /// The nodes or the time ran out.
    Unknown,
}

impl Outcome {
    pub fn win(self) -> Option<Win> {
        if let Self::Win(win) = self { Some(win) } else { None }
    }
}
