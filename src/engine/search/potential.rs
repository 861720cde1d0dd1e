//! Proving that a side can no longer win, on a board with few empty cells.
//!
//! Erdős and Selfridge: give each line that lacks `n` stones the weight 2⁻ⁿ. If the weights add
//! up to less than 1 with the defender to move, the defender can block them all.

use crate::board::{Board, Cell};
use gomoku_game::{Rule, Stone};

/// With this many empty cells or fewer, the search prunes nothing and so solves the game.
pub const SOLVABLE: usize = 25;

pub struct Potential {
    /// The cells that were empty at the root.
    cells: Vec<Cell>,
    /// For each colour, the lines still open at the root, as the bits of `cells` that they lack.
    lines: [Vec<u32>; 2],
}

impl Potential {
    pub fn new(board: &Board) -> Option<Self> {
        if board.empties() > SOLVABLE {
            return None;
        }
        let cells: Vec<_> = board.empty().iter().collect();
        let lacking = |stone: Stone, start: Cell, direction: usize| {
            (0..board.rules().win() as i32).try_fold(0, |bits, steps| {
                let cell = start.step(direction, steps);
                let bit = || cells.iter().position(|&empty| empty == cell).map(|at| bits | 1 << at);
                if board.stones(stone).contains(cell) { Some(bits) } else { bit() }
            })
        };
        let lines = Stone::BOTH.map(|stone| {
            let starts = board.rules().points().flat_map(|point| [0, 1, 2, 3].map(|d| (point, d)));
            // A full line that has not ended the game is one that the rule does not count.
            starts
                .filter_map(|(point, d)| lacking(stone, point.into(), d))
                .filter(|&bits| bits != 0)
                .collect()
        });
        Some(Self { cells, lines })
    }

    /// False only if the colour cannot win against the best defence.
    pub fn may_win(&self, board: &Board, stone: Stone) -> bool {
        let held = |stone| {
            let cells = self.cells.iter().enumerate();
            cells.fold(0_u32, |bits, (at, &cell)| {
                bits | u32::from(board.stones(stone).contains(cell)) << at
            })
        };
        let (own, enemy) = (held(stone), held(stone.opponent()));
        let open = self.lines[stone.index()].iter().filter(|&line| line & enemy == 0);
        let weight: u64 = open.map(|line| 1 << (32 - (line & !own).count_ones())).sum();
        if stone == Stone::White && board.rules().rule() == Rule::Renju {
            // The theorem assumes that black can always block, but a block may be forbidden.
            return weight > 0;
        }
        weight >= if board.next() == stone { 1 << 31 } else { 1 << 32 }
    }
}
