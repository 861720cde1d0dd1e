//! The terms of a move's rating that are looked up: one weight for each thing known about it.

use crate::board::{Board, CELLS, Cell, CellPattern, Pattern, Threat};
use gomoku_game::Stone;

/// The difference in rating between two moves of which one is e times as likely to be best.
pub const RATING_ONE: i32 = 64;

/// Offsets from an earlier move are told apart up to this many points.
const FAR: usize = 5;
const OFFSETS: usize = 32;

// Where each table starts among the weights of one situation.
pub const OWN: usize = 0;
pub const OTHER: usize = OWN + Pattern::SLOTS;
const BOTH: usize = OTHER + Pattern::SLOTS;
const FROM_LAST: usize = BOTH + 16 * 16;
const FROM_OWN_LAST: usize = FROM_LAST + 16 * OFFSETS;
pub const SITUATION: usize = FROM_OWN_LAST + 16 * OFFSETS;
/// Free to act, facing a four-three or a double three, and having to defend.
pub const SITUATIONS: usize = 3;

/// How many weights make up a rating.
pub const TERMS: usize = 5;

/// What the moves of one position have in common.
pub struct Context {
    /// Where the situation's weights start.
    pub start: usize,
    stone: Stone,
    last: Cell,
    own_last: Cell,
}

impl Context {
    pub fn new(board: &Board) -> Self {
        let (stone, other) = (board.next(), board.next().opponent());
        let pressed = board.has(other, Threat::FourThree) || board.has(other, Threat::DoubleThree);
        let situation = if board.must_defend() { 2 } else { usize::from(pressed) };
        Self {
            start: situation * SITUATION,
            stone,
            last: board.recent(0),
            own_last: board.recent(1),
        }
    }

    /// The weights that apply to a move, counted from [`Self::start`].
    #[inline(always)]
    pub fn terms(&self, pattern: CellPattern, cell: Cell) -> [usize; TERMS] {
        let [own, other] = pattern.patterns(self.stone);
        [
            OWN + own.index(),
            OTHER + other.index(),
            BOTH + own.rank() * 16 + other.rank(),
            FROM_LAST + other.rank() * OFFSETS + offset(cell, self.last),
            FROM_OWN_LAST + own.rank() * OFFSETS + offset(cell, self.own_last),
        ]
    }
}

/// The same for all eight reflections of the board.
#[inline]
fn offset(cell: Cell, from: Cell) -> usize {
    /// By the difference of two cells' numbers. A row is wider than a board by more than [`FAR`],
    /// so that no far cell passes for a near one.
    static BY_DIFFERENCE: [u8; 2 * CELLS] = {
        let (mut table, mut at) = ([0; _], 0);
        while at < table.len() {
            let (rows, cols) = (((at + 16) / 32).abs_diff(32), ((at + 16) % 32).abs_diff(16));
            let (long, short) = if rows > cols { (rows, cols) } else { (cols, rows) };
            table[at] = if long > FAR { 0 } else { (long * (long + 1) / 2 + short) as u8 };
            at += 1;
        }
        table
    };
    usize::from(BY_DIFFERENCE[CELLS + cell.index() - from.index()]) % OFFSETS
}
