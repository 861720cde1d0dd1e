//! Weights set by rule of thumb. They serve any win length, and start the learning.

use std::sync::Arc;

use super::policy::{OTHER, OWN, SITUATION};
use super::value::WEIGHT_ONE;
use super::{LANES, Weights};
use crate::engine::board::{Pattern, Shape};

/// What each shape is worth.
const WORTH: [i16; 16] = [0, 0, 1, 2, 3, 5, 7, 8, 9, 10, 17, 20, 20, 60, 0, 100];

impl Weights {
    pub fn general() -> Self {
        let mut weights = Self::zero();
        let embedding = Arc::make_mut(&mut weights.embedding);
        for (index, shapes) in Pattern::all().enumerate() {
            let worths = shapes.map(|shape| WORTH[shape as usize]);
            // Two good lines through one cell are worth more than the same two apart.
            let fork =
                if shapes[1] >= Shape::TightTwo { worths[0] * worths[1].min(20) / 8 } else { 0 };
            let worth = worths.iter().sum::<i16>() + fork;
            embedding[index].0[0] = worth;
            for situation in weights.policy.0.chunks_mut(SITUATION) {
                situation[OWN + index] = worth.min(100) * 8;
                situation[OTHER + index] = worth.min(100) * 6;
            }
        }
        weights.head.direct[0] = 2 * WEIGHT_ONE as i16;
        weights.head.direct[LANES] = -2 * WEIGHT_ONE as i16;
        weights.head.tempo = WEIGHT_ONE as i16 / 4;
        weights
    }
}
