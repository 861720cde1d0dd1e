//! The value of a position: a small network over each side's summed pattern features.

use crate::engine::board::{Board, LANES};

/// The side to move's features, then the other side's.
pub const INPUTS: usize = 2 * LANES;
pub const HIDDEN: usize = 16;
/// The feature value that stands for 1. The hidden layer sees no more than that.
pub const FEATURE_ONE: i16 = 512;
/// The weight that stands for 1.
pub const WEIGHT_ONE: i32 = 1024;
/// The score at which the odds of winning are e to 1.
pub const SCORE_ONE: i32 = 200;
/// No evaluation is further from 0 than this.
pub const MAX_VALUE: i32 = 4000;

#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct Head {
    pub hidden: [[i16; INPUTS]; HIDDEN],
    /// From the features straight to the output.
    pub direct: [i16; INPUTS],
    pub bias: [i16; HIDDEN],
    pub output: [i16; HIDDEN],
    pub tempo: i16,
}

impl Head {
    /// For the side to move.
    pub fn value(&self, board: &Board) -> i32 {
        let mut inputs = [0; INPUTS];
        inputs[..LANES].copy_from_slice(&board.features(board.next()).0);
        inputs[LANES..].copy_from_slice(&board.features(board.next().opponent()).0);
        let clipped = inputs.map(|input| input.clamp(-FEATURE_ONE, FEATURE_ONE));

        let one = i32::from(FEATURE_ONE);
        let mut sum =
            i64::from(dot(&self.direct, &inputs)) + i64::from(i32::from(self.tempo) * one);
        for ((weights, bias), output) in self.hidden.iter().zip(self.bias).zip(self.output) {
            let activation = (dot(weights, &clipped) + i32::from(bias) * one).max(0) / WEIGHT_ONE;
            sum += i64::from(activation) * i64::from(output);
        }
        let value = sum * i64::from(SCORE_ONE) / i64::from(one * WEIGHT_ONE);
        (value as i32).clamp(-MAX_VALUE, MAX_VALUE)
    }

    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut i16> {
        (self.hidden.iter_mut().flatten())
            .chain(&mut self.direct)
            .chain(&mut self.bias)
            .chain(&mut self.output)
            .chain([&mut self.tempo])
    }
}

#[inline]
fn dot(a: &[i16; INPUTS], b: &[i16; INPUTS]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}
