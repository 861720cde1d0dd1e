//! What every part of the solver works on.

use super::fours::{Fours, Scope};
use super::memory::Memory;
use crate::board::{Board, CellSet, Threat};
use crate::budget::Meter;
use crate::eval::Evaluator;

/// A win by fours that the other side threatens.
pub struct Danger {
    pub plies: u16,
    /// The moves that may stop it.
    pub zone: CellSet,
}

/// The solver at work on a board.
pub struct Solver<'a, 'b> {
    pub board: &'a mut Board,
    pub meter: &'a mut Meter<'b>,
    pub memory: &'a mut Memory,
    pub evaluator: &'a mut Evaluator<'b>,
}

impl<'b> Solver<'_, 'b> {
    /// What the other side threatens if the side to move passes.
    pub fn threat(&mut self, scope: Scope) -> Option<Danger> {
        if self.board.has(self.board.next().opponent(), Threat::Five) {
            return Some(Danger { plies: 1, zone: self.board.blocks().collect() });
        }
        let mut zone = *self.board.fours(self.board.next());
        self.board.pass();
        let win = self.fours(Some(&mut zone)).find(scope);
        self.board.undo();
        win.map(|win| Danger { plies: win.plies, zone: zone.and(self.board.empty()) })
    }

    pub(super) fn fours<'c>(&'c mut self, zone: Option<&'c mut CellSet>) -> Fours<'c, 'b> {
        Fours { board: self.board, meter: self.meter, failures: &mut self.memory.failures, zone }
    }
}
