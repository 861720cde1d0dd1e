//! The numbers that describe a pattern, a region or a board.

use bytemuck::{Pod, Zeroable};
use gomoku_game::Stone;

/// How many features each side has.
pub const LANES: usize = 16;
/// The features of two sides.
pub const PAIR: usize = 2 * LANES;
/// The feature value that stands for 1.
pub const FEATURE_ONE: i32 = 1024;

/// Black's features and white's, or in the weights one side's and its opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Features(pub [[i16; LANES]; 2]);

impl Features {
    pub const ZERO: Self = Self([[0; _]; _]);

    /// With this colour's features first. It also turns them back.
    #[inline(always)]
    pub(crate) fn seen_by(&self, stone: Stone) -> Self {
        Self([self.0[stone.index()], self.0[stone.opponent().index()]])
    }

    #[inline(always)]
    #[must_use]
    pub fn exchanged(&self) -> Self {
        self.seen_by(Stone::White)
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[i16] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub(crate) fn splat(number: i16) -> Self {
        Self([[number; _]; _])
    }

    #[inline(always)]
    #[must_use]
    pub fn map(mut self, change: impl Fn(i16) -> i16) -> Self {
        for lane in self.0.as_flattened_mut() {
            *lane = change(*lane);
        }
        self
    }
}
