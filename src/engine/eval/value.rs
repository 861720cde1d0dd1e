//! The value of a position: a small network over each side's summed pattern features.

use super::{Accumulator, Features, LANES};
use crate::engine::board::{Board, Vectors};

/// The side to move's features, then the other side's.
pub const INPUTS: usize = 2 * LANES;
pub const HIDDEN: usize = 32;
/// The feature value that stands for 1. The hidden layer sees no more than that.
pub const FEATURE_ONE: i16 = 512;
/// The weight that stands for 1.
pub const WEIGHT_ONE: i32 = 4096;
/// The activation that stands for 1.
pub const ACTIVATION_ONE: i32 = 1024;
/// The score at which the odds of winning are e to 1.
pub const SCORE_ONE: i32 = 200;
/// No evaluation is further from 0 than this.
pub const MAX_VALUE: i32 = 4000;

/// Makes the high half of an input times a weight an activation.
const INPUT_SCALE: i16 = ((ACTIVATION_ONE << 16) / WEIGHT_ONE / FEATURE_ONE as i32) as i16;

#[derive(Clone)]
#[repr(C, align(32))]
pub struct Head {
    /// What each input adds to each unit.
    pub hidden: [[i16; HIDDEN]; INPUTS],
    /// From the features straight to the output.
    pub direct: [i16; INPUTS],
    pub bias: [i16; HIDDEN],
    pub output: [i16; HIDDEN],
    pub tempo: i16,
}

impl Head {
    pub const ZERO: Self =
        Self { hidden: [[0; _]; _], direct: [0; _], bias: [0; _], output: [0; _], tempo: 0 };

    /// For the side to move.
    pub fn value(&self, board: &Board, accumulator: &mut Accumulator) -> i32 {
        let (stones, sums) = ([board.next(), board.next().opponent()], accumulator.features(board));
        self.value_of(stones.map(|stone| &sums[stone.index()]), board.vectors)
    }

    fn value_of(&self, features: [&Features; 2], vectors: Vectors) -> i32 {
        vectors.run(
            #[inline(always)]
            || self.kernel(features),
        )
    }

    #[inline(always)]
    fn kernel(&self, features: [&Features; 2]) -> i32 {
        let mut inputs = [0; INPUTS];
        inputs[..LANES].copy_from_slice(&features[0].0);
        inputs[LANES..].copy_from_slice(&features[1].0);
        let mut scaled = inputs;
        for input in &mut scaled {
            *input = (*input).clamp(-FEATURE_ONE, FEATURE_ONE) * INPUT_SCALE;
        }
        // Each product is rounded down, by half a unit on average.
        let mut units = self.bias;
        for unit in &mut units {
            *unit = *unit / (WEIGHT_ONE / ACTIVATION_ONE) as i16 + INPUTS as i16 / 2;
        }
        for (&input, weights) in scaled.iter().zip(&self.hidden) {
            // Left to itself, the compiler would make vectors across the rows, not along them.
            for (unit, &weight) in units.iter_mut().zip(std::hint::black_box(weights)) {
                *unit = unit.wrapping_add(((i32::from(input) * i32::from(weight)) >> 16) as i16);
            }
        }
        for unit in &mut units {
            *unit = (*unit).max(0);
        }
        let sum = dot(&self.direct, &inputs) / i32::from(FEATURE_ONE)
            + dot(&self.output, &units) / ACTIVATION_ONE
            + i32::from(self.tempo);
        (sum * SCORE_ONE / WEIGHT_ONE).clamp(-MAX_VALUE, MAX_VALUE)
    }

    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut i16> {
        (self.hidden.iter_mut().flatten())
            .chain(&mut self.direct)
            .chain(&mut self.bias)
            .chain(&mut self.output)
            .chain([&mut self.tempo])
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for at in 0..N {
        sum = sum.wrapping_add(i32::from(a[at]) * i32::from(b[at]));
    }
    sum
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// The same sums, one number at a time and in 64 bits.
    fn scalar_twin(head: &Head, features: [&Features; 2]) -> i32 {
        let inputs = features.map(|features| features.0.map(i64::from));
        let (inputs, one) = (inputs.as_flattened(), i64::from(FEATURE_ONE));
        let activation = |unit: usize| {
            let products = inputs.iter().zip(&head.hidden).map(|(input, weights)| {
                (input.clamp(&-one, &one) * i64::from(weights[unit])).div_euclid(2048)
            });
            (products.sum::<i64>() + i64::from(head.bias[unit]) / 4 + INPUTS as i64 / 2).max(0)
        };
        let direct: i64 =
            inputs.iter().zip(head.direct).map(|(x, weight)| x * i64::from(weight)).sum();
        let hidden: i64 =
            (0..HIDDEN).map(|unit| activation(unit) * i64::from(head.output[unit])).sum();
        let sum = direct / one + hidden / i64::from(ACTIVATION_ONE) + i64::from(head.tempo);
        (sum as i32 * SCORE_ONE / WEIGHT_ONE).clamp(-MAX_VALUE, MAX_VALUE)
    }

    #[test]
    fn the_kernel_agrees_with_its_scalar_twin() {
        let mut rng = Rng::with_seed(6);
        for _ in 0..500 {
            let mut head = Head::ZERO;
            head.numbers_mut().for_each(|number| *number = rng.i16(-4000..4000));
            let [own, other] = [(); 2].map(|()| Features([(); _].map(|()| rng.i16(-700..700))));
            for vectors in [Vectors::best(), Vectors::BASELINE] {
                assert_eq!(
                    head.value_of([&own, &other], vectors),
                    scalar_twin(&head, [&own, &other])
                );
            }
        }
    }
}
