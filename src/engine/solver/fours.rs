//! Wins by fours alone. Every reply is forced, so a plain depth-first search finds long ones.

use super::map::HashMap;
use crate::board::{Board, Cell, CellSet, Shape, Threat, mix};
use crate::budget::Meter;
use gomoku_game::{Rule, Stone};

/// A win for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub first: Cell,
    /// No defence puts the five off longer than this.
    pub plies: u16,
}

/// Which sequences of fours are tried.
#[derive(Clone, Copy)]
pub struct Scope {
    /// The five must come within this many plies.
    pub plies: u16,
    /// How many fours may be played that do not lead straight to the next one.
    pub jumps: u8,
    /// Whether a double three that cannot be stopped counts as the end. It has no zone.
    pub may_end_in_threes: bool,
}

impl Scope {
    /// As `jumps`: every four is tried.
    pub const ANY: u8 = u8::MAX;

    pub fn new(plies: u16, jumps: u8) -> Self {
        Self { plies, jumps, may_end_in_threes: false }
    }
}

/// For each position in which the search failed, the most plies that it had.
pub type Failures = HashMap<u16>;

/// One search, for the side to move.
pub struct Fours<'a, 'b> {
    pub board: &'a mut Board,
    pub meter: &'a mut Meter<'b>,
    pub failures: &'a mut Failures,
    /// If present, it collects the cells on which an earlier defending stone might spoil the win.
    /// Proofs rest on this: it may hold too many cells, never too few.
    pub zone: Option<&'a mut CellSet>,
}

impl Fours<'_, '_> {
    pub fn find(&mut self, scope: Scope) -> Option<Win> {
        self.attack(scope, Cell::NONE)
    }

    /// With the attacker to move, whose last four was on `last`.
    fn attack(&mut self, scope: Scope, last: Cell) -> Option<Win> {
        let stone = self.board.next();
        if self.board.has(stone, Threat::Five) {
            let first = self.board.find(stone, Threat::Five)?;
            self.mark(|_| [first].into_iter().collect());
            return (scope.plies >= 1).then_some(Win { first, plies: 1 });
        }
        if scope.plies < 3 || self.meter.is_over() {
            return None;
        }
        if self.board.has(stone.opponent(), Threat::Five) {
            // The defender has made a four. The attack goes on only if its block makes one too.
            return self.board.blocks().find_map(|cell| self.try_four(scope, cell));
        }
        if self.board.has(stone, Threat::Unstoppable) {
            self.mark(|board| board.spoilers(stone));
            return Some(Win { first: self.board.find(stone, Threat::Unstoppable)?, plies: 3 });
        }
        let may_foul = stone == Stone::White && self.board.rules().rule() == Rule::Renju;
        if scope.jumps == 0 && !may_foul && !self.board.has(stone, Threat::FourThree) {
            return None;
        }
        // With few jumps left, the fours that are tried depend on the last one.
        let context = if scope.jumps == Scope::ANY { 0 } else { last.index() };
        let key = self.board.hash() ^ mix((context << 8) as u64 | u64::from(scope.jumps));
        if scope.jumps > 0 && self.failures.get(&key).is_some_and(|&had| had >= scope.plies) {
            return None;
        }
        let mut jumps = CellSet::default();
        for cell in self.board.fours(stone).iter() {
            let follows = last == Cell::NONE || self.in_line(cell, last);
            let leads_on = self.board.pattern(cell, stone).at_least(Threat::FourThree);
            if !(follows && (leads_on || may_foul)) {
                jumps.insert(cell);
            } else if let Some(win) = self.try_four(scope, cell) {
                return Some(win);
            }
        }
        let left = scope.jumps.checked_sub(u8::from(scope.jumps != Scope::ANY))?;
        let win = jumps.iter().find_map(|cell| self.try_four(Scope { jumps: left, ..scope }, cell));
        if win.is_none() && !self.meter.is_over() {
            self.failures.insert(key, scope.plies);
        }
        win
    }

    /// The win, if the move makes a four and every block loses to more fours.
    fn try_four(&mut self, scope: Scope, cell: Cell) -> Option<Win> {
        let stone = self.board.next();
        if !self.board.pattern(cell, stone).at_least(Threat::Four) || !self.board.is_legal(cell) {
            return None;
        }
        self.meter.count_node();
        self.board.play(cell);
        let mut after_block = None;
        if !self.board.has(stone.opponent(), Threat::Five) {
            let scope = Scope { plies: scope.plies - 2, ..scope };
            after_block = (self.board.blocks()).try_fold(1, |slowest, block| {
                Some(self.try_block(scope, cell, block)?.max(slowest))
            });
        }
        self.board.undo();
        let plies = after_block? + 2;
        self.mark(|board| board.spoilers_of_four(cell));
        Some(Win { first: cell, plies })
    }

    /// The plies that the attacker needs after this block of its four.
    fn try_block(&mut self, scope: Scope, four: Cell, block: Cell) -> Option<u16> {
        if !self.board.is_legal(block) {
            self.mark(|board| board.cells_deciding_legality(block));
            return Some(1);
        }
        let defender = self.board.next();
        self.meter.count_node();
        self.board.play(block);
        let sure = scope.may_end_in_threes.then(|| self.board.sure_win()).flatten();
        let plies =
            sure.map(|plies| plies as u16).or_else(|| Some(self.attack(scope, four)?.plies));
        if plies.is_some() {
            // With a stone on one of these, the block would have made a four.
            self.mark(|board| {
                let makes_four = |&(cell, line): &(Cell, usize)| {
                    board.shapes(cell, defender).along(line) >= Shape::Four
                };
                let cells = board.empty_in_line(block).filter(makes_four);
                cells.map(|(cell, _)| cell).chain([block]).collect()
            });
        }
        self.board.undo();
        plies
    }

    #[inline]
    fn mark(&mut self, cells: impl FnOnce(&mut Board) -> CellSet) {
        if let Some(zone) = &mut self.zone {
            **zone = zone.or(&cells(self.board));
        }
    }

    fn in_line(&self, a: Cell, b: Cell) -> bool {
        let (rows, cols) = a.offset(b);
        (rows == 0 || cols == 0 || rows == cols) && rows.max(cols) < self.board.rules().win()
    }
}
