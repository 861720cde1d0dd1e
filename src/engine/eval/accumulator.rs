//! Each side's pattern features, summed over the board.
//!
//! The board only notes which cells a move changed. The sums catch up when a position is
//! evaluated, so a search of threats never pays for them.

use pulp::{Scalar, Simd, WithSimd};

use crate::engine::board::{Board, CellPattern, Changes, Pattern};
use crate::game::Stone;

/// How many numbers describe a pattern to the evaluation.
pub const LANES: usize = 16;

/// A pattern's numbers, or their sum over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Features(pub [i16; LANES]);

/// The features of each [`Pattern`]. Those of the first, which is dead, are zero.
pub type Embedding = [Features; Pattern::SLOTS];

/// Black's and white's sums in one position.
#[derive(Clone, Copy, Default)]
struct Sums {
    features: [Features; 2],
    /// The [`Changes::hash`] of the move that led to the position.
    hash: u64,
}

/// Follows one board, from the position in which no move had been made on it.
pub struct Accumulator<'a> {
    embedding: &'a Embedding,
    /// By the number of stones played. An entry is stale if its hash is not the board's.
    stack: Vec<Sums>,
}

impl<'a> Accumulator<'a> {
    pub fn new(board: &Board, embedding: &'a Embedding) -> Self {
        debug_assert!(board.changes().is_empty());
        let mut stack = vec![Sums::default(); board.empties() + 1];
        for cell in board.empty().iter() {
            let (sums, none) = (&mut stack[0].features, CellPattern::default());
            update_features(Scalar, sums, embedding, none, board.cell_pattern(cell));
        }
        Self { embedding, stack }
    }

    /// Black's and white's sums for the board as it is now.
    #[inline]
    pub fn features(&mut self, board: &Board) -> &[Features; 2] {
        board.vectors.run_with(CatchUp(self, board.changes()));
        &self.stack[board.changes().len()].features
    }
}

struct CatchUp<'a, 'b>(&'a mut Accumulator<'b>, &'a [Changes]);

impl WithSimd for CatchUp<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(Accumulator { embedding, stack }, moves) = self;
        let is_current = |&played: &usize| stack[played].hash == moves[played - 1].hash;
        let known = (1..=moves.len()).rev().find(is_current).unwrap_or(0);
        let mut features = stack[known].features;
        for (changes, sums) in moves[known..].iter().zip(&mut stack[known + 1..]) {
            update_features(
                simd,
                &mut features,
                embedding,
                changes.covered,
                CellPattern::default(),
            );
            for &[old, new] in changes.patterns() {
                update_features(simd, &mut features, embedding, old, new);
            }
            *sums = Sums { features, hash: changes.hash };
        }
    }
}

#[inline(always)]
fn update_features<S: Simd>(
    simd: S,
    sums: &mut [Features; 2],
    embedding: &Embedding,
    old: CellPattern,
    new: CellPattern,
) {
    const { assert!(LANES.is_multiple_of(S::I16_LANES)) };
    for stone in Stone::BOTH {
        let lost = S::as_simd_i16s(&embedding[old.pattern(stone).index()].0).0;
        let gained = S::as_simd_i16s(&embedding[new.pattern(stone).index()].0).0;
        for (at, sum) in S::as_mut_simd_i16s(&mut sums[stone.index()].0).0.iter_mut().enumerate() {
            *sum = simd.add_i16s(*sum, simd.sub_i16s(gained[at], lost[at]));
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::engine::eval::Weights;
    use crate::engine::testing::games;
    use crate::game::Position;

    #[test]
    fn the_sums_catch_up_after_any_moves_passes_and_undos() {
        let mut rng = Rng::with_seed(1);
        for rules in games(&[(4, 3), (9, 5), (12, 9)]) {
            let (weights, mut board) = (Weights::shared(rules), Board::new(&Position::new(rules)));
            let mut accumulator = Accumulator::new(&board, &weights.embedding);
            for _ in 0..600 {
                let empty: Vec<_> = board.empty().iter().collect();
                match (rng.u8(..8), rng.choice(empty)) {
                    (0, _) => board.pass(),
                    (1..=4, Some(cell)) => board.play(cell),
                    _ => board.undo(),
                }
                if rng.u8(..3) > 0 {
                    continue;
                }
                let sum = |stone, lane: usize| {
                    let patterns = board.empty().iter().map(|cell| board.pattern(cell, stone));
                    let terms = patterns.map(|pattern| weights.embedding[pattern.index()].0[lane]);
                    terms.fold(0, i16::wrapping_add)
                };
                let expected =
                    Stone::BOTH.map(|stone| Features(std::array::from_fn(|lane| sum(stone, lane))));
                assert_eq!(accumulator.features(&board), &expected);
            }
        }
    }
}
