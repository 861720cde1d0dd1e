//! How likely a move is to be the best: a sum of weights, one for each thing known about it.

use crate::engine::board::{Board, Cell, Pattern, Threat};
use crate::game::Stone;

/// The difference in rating between two moves of which one is e times as likely to be best.
pub const RATING_ONE: i32 = 64;

/// Offsets from an earlier move are told apart up to this many points.
const FAR: usize = 5;
const OFFSETS: usize = (FAR + 1) * (FAR + 1);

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

#[derive(Clone)]
pub struct Policy(pub Vec<i16>);

impl Policy {
    pub fn zero() -> Self {
        Self(vec![0; SITUATIONS * SITUATION])
    }

    #[inline]
    pub fn rate(&self, context: &Context, board: &Board, cell: Cell) -> i32 {
        let weights = &self.0[context.start..][..SITUATION];
        context.terms(board, cell).into_iter().map(|term| i32::from(weights[term])).sum()
    }
}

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
    #[inline]
    pub fn terms(&self, board: &Board, cell: Cell) -> [usize; TERMS] {
        let (own, other) =
            (board.pattern(cell, self.stone), board.pattern(cell, self.stone.opponent()));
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
fn offset(cell: Cell, from: Cell) -> usize {
    let (rows, cols) = cell.offset(from);
    rows.max(cols).min(FAR) * (FAR + 1) + rows.min(cols).min(FAR)
}
