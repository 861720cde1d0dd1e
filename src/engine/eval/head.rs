//! The small network that turns the features of the board and of its regions into a score.

use bytemuck::{Pod, Zeroable};

use super::arithmetic::Arithmetic;
use super::features::{FEATURE_ONE, Features, PAIR};
use super::policy::RATING_ONE;

/// The weight that stands for 1.
pub const WEIGHT_ONE: i32 = 4096;
/// The score at which the odds of winning are e to 1.
pub const SCORE_ONE: i32 = 200;
/// No evaluation is further from 0 than this.
pub(crate) const MAX_VALUE: i32 = 4000;
/// The hidden layer sees no feature beyond this, and the policy no unit beyond the second.
pub const INPUT_LIMIT: i32 = 2;
pub const UNIT_LIMIT: i32 = 8;

/// A move's features times its query count this many times as much as its other terms.
pub const MATCH_GAIN: i32 = 8;
/// What that product must be to add 1 to the move's rating.
pub(crate) const MATCH_PER_RATING: i32 = FEATURE_ONE * QUERY_ONE / MATCH_GAIN / RATING_ONE;
const QUERY_ONE: i32 = FEATURE_ONE / 4;

pub const INPUTS: usize = 2;
/// The sum of the whole board, and that of what the regions have beyond the threshold. The
/// mover's features come first.
pub type Inputs = [Features; INPUTS];

// Where each part starts among the rows. There are as many hidden units as lanes in a row.
/// What each lane of the inputs adds to the units.
pub const HIDDEN: usize = 0;
pub const BIAS: usize = HIDDEN + INPUTS * PAIR;
pub const OUTPUT: usize = BIAS + 1;
/// From the inputs straight to the score.
pub const DIRECT: usize = OUTPUT + 1;
/// The worth of having the move, in the first lane.
pub const TEMPO: usize = DIRECT + INPUTS;
/// How much of each feature a region needs before it counts.
pub const THRESHOLD: usize = TEMPO + 1;
/// What each unit adds to the query, which says what features a good move has here.
pub const QUERY: usize = THRESHOLD + 1;
pub const QUERY_BIAS: usize = QUERY + PAIR;
/// What the regions around a move add to its query: lane by lane, and with the sides exchanged.
pub const GATES: usize = QUERY_BIAS + 1;
pub const ROWS: usize = GATES + 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Head(pub [Features; ROWS]);

impl Head {
    /// To the scale of [`FEATURE_ONE`].
    #[inline(always)]
    pub(crate) fn threshold(&self) -> Features {
        self.0[THRESHOLD].map(to_feature)
    }

    #[inline(always)]
    pub(crate) fn gates(&self) -> [Features; 2] {
        [self.0[GATES], self.0[GATES + 1]]
    }

    /// The hidden layer, to the scale of [`FEATURE_ONE`].
    #[inline(always)]
    pub(crate) fn units(&self, math: impl Arithmetic, inputs: &Inputs) -> Features {
        // Each product is rounded down, by half a unit on average.
        let mut units = self.0[BIAS].map(|bias| to_feature(bias) + (INPUTS * PAIR / 2) as i16);
        for (input, rows) in inputs.iter().zip(self.0[HIDDEN..].chunks(PAIR)) {
            for (&factor, row) in widened::<INPUT_LIMIT>(*input).lanes().iter().zip(rows) {
                units = math.add(units, math.mul_high(*row, Features::splat(factor)));
            }
        }
        math.max(units, Features::ZERO)
    }

    #[inline(always)]
    pub fn value(&self, math: impl Arithmetic, inputs: &Inputs, units: &Features) -> i32 {
        let weights = [self.0[DIRECT], self.0[DIRECT + 1], self.0[OUTPUT]];
        let sum = math.dot(weights, [inputs[0], inputs[1], *units]) / FEATURE_ONE
            + i32::from(self.0[TEMPO].0[0][0]);
        (sum * SCORE_ONE / WEIGHT_ONE).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// The part of the query that all moves share, to the scale of [`QUERY_ONE`].
    #[inline(always)]
    pub(crate) fn query(&self, math: impl Arithmetic, units: &Features) -> Features {
        let mut query = self.0[QUERY_BIAS].map(|bias| to_feature(bias) / 4 + PAIR as i16 / 2);
        for (&factor, row) in widened::<UNIT_LIMIT>(*units).lanes().iter().zip(&self.0[QUERY..]) {
            query = math.add(query, math.mul_high(*row, Features::splat(factor)));
        }
        query
    }
}

#[inline(always)]
fn to_feature(weight: i16) -> i16 {
    weight / (WEIGHT_ONE / FEATURE_ONE) as i16
}

/// Kept within ±`LIMIT`, and then stretched over all 16 bits.
#[inline(always)]
fn widened<const LIMIT: i32>(features: Features) -> Features {
    let most = (LIMIT * FEATURE_ONE - 1) as i16;
    features.map(|feature| feature.clamp(-most, most) * ((1 << 15) / LIMIT / FEATURE_ONE) as i16)
}
