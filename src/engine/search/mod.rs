//! Alpha-beta search with iterative deepening.
//!
//! One rule makes proven scores proofs: a move is skipped only once some other move is known
//! not to lose, and no shortcut returns a proven score that it has not shown.

mod balance;
mod line;
mod node;
mod ordering;
mod potential;
mod problem;
mod proof_line;
mod recall;
mod root;
mod selectivity;
mod table;
mod task;
mod team;
mod threats;

pub use potential::SOLVABLE;
pub use table::Table;
pub use team::{Report, Role};

use super::board::{Board, Cell, mix};
use super::budget::{Budget, Meter};
use super::eval::{Evaluator, Weights};
use super::solver::Memory;
use gomoku_game::Position;
use ordering::{History, Rated};
use potential::Potential;

/// Depth is counted in parts of a ply, so that moves can cost more or less than one.
const PLY: i32 = 16;
/// No line is followed further than this.
const MAX_PLY: usize = 160;

/// Changes the hashes of an exhaustive search, which must not use a selective search's scores.
const SOLVING_KEY: u64 = 0x2545_f491_4f6c_dd1d;

/// How a search departs from its best play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Chooses among equal moves, and shapes the noise.
    pub seed: u64,
    /// Evaluations are off by up to this much.
    pub noise: u16,
    /// Does not follow chains of fours beyond the depth of the search.
    pub short_sighted: bool,
}

/// One thread's search of one position.
pub struct Search<'a> {
    position: &'a Position,
    board: Board,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    meter: Meter<'a>,
    proofs: &'a mut Memory,
    /// How many of the meter's nodes the solver took to attack, and to attack for the other side.
    solver_nodes: [u64; 2],
    style: Style,
    role: Role,
    /// Present when the board is small enough to be solved.
    potential: Option<Potential>,
    history: History,
    /// The unsearched moves of every position on the current line.
    moves: Vec<Rated>,
    /// The evaluation at each ply of the current line.
    evaluations: [i32; MAX_PLY + 1],
    /// The best line from each ply, last move first.
    lines: Vec<Vec<Cell>>,
}

impl<'a> Search<'a> {
    pub fn new(
        position: &'a Position,
        weights: &'a Weights,
        table: &'a Table,
        proofs: &'a mut Memory,
        budget: &'a Budget,
        style: Style,
        role: Role,
    ) -> Self {
        let mut board = Board::new(position);
        let potential = Potential::new(&board);
        if potential.is_some() {
            board.salt_hash(SOLVING_KEY);
        }
        Self {
            potential,
            evaluator: Evaluator::new(&board, weights),
            position,
            board,
            table,
            meter: Meter::new(budget),
            proofs,
            solver_nodes: [0; 2],
            style,
            role,
            history: History::new(),
            moves: Vec::new(),
            evaluations: [0; _],
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    fn is_solving(&self) -> bool {
        self.potential.is_some()
    }

    /// The position's worth without search. While solving, all that is unproven counts as a draw.
    fn evaluate(&mut self) -> i32 {
        if self.is_solving() {
            return 0;
        }
        let value = self.evaluator.value(&self.board);
        match u64::from(self.style.noise) {
            0 => value,
            noise => {
                value + (mix(self.board.hash() ^ self.style.seed) % (2 * noise + 1)) as i32
                    - noise as i32
            }
        }
    }

    /// Makes `cell` and the line below it the best line from `ply`.
    fn extend_line(&mut self, ply: usize, cell: Cell) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(cell);
    }
}

#[cfg(test)]
mod tests;
