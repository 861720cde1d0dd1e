//! The value of a position: a small network over each side's summed pattern features.

use wide::{i16x8, i32x4};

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

        // In steps over whole arrays, which compile to vector code without a branch.
        let one = i32::from(FEATURE_ONE);
        let mut sums = [0; HIDDEN];
        for (sum, weights) in sums.iter_mut().zip(&self.hidden) {
            *sum = dot(weights, &clipped);
        }
        let activations: [i16; HIDDEN] = std::array::from_fn(|unit| {
            let activation = (sums[unit] + i32::from(self.bias[unit]) * one) >> WEIGHT_ONE.ilog2();
            (activation.clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(0)
        });
        let sum = i64::from(dot(&self.direct, &inputs))
            + i64::from(dot(&self.output, &activations))
            + i64::from(i32::from(self.tempo) * one);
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

/// Written with vectors, because the compiler's own choice here is three times slower.
#[inline]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let products = a
        .as_chunks()
        .0
        .iter()
        .zip(b.as_chunks().0)
        .map(|(&a, &b)| i16x8::from_array(a).dot(i16x8::from_array(b)));
    products.fold(i32x4::ZERO, |sum, product| sum + product).reduce_add()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_product_is_the_plain_one_even_where_it_overflows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let [a, b] = [0, 1].map(|_| [0; INPUTS].map(|_| rng.i16(..)));
            let products = a.iter().zip(b).map(|(&a, b)| i32::from(a) * i32::from(b));
            assert_eq!(dot(&a, &b), products.fold(0, i32::wrapping_add));
        }
    }
}
