//! Weights set by rule of thumb. They serve any win length, and start the learning.

use super::Weights;
use super::head::{DIRECT, TEMPO, WEIGHT_ONE};
use super::policy::{OTHER, OWN, SITUATION};
use crate::board::{Pattern, Shape};

/// What each shape is worth.
const WORTH: [i16; 16] = [0, 0, 1, 2, 3, 5, 7, 8, 9, 10, 17, 20, 20, 60, 0, 100];

impl Weights {
    pub fn general() -> Box<Self> {
        let mut weights = Self::zero();
        for (index, shapes) in Pattern::all().enumerate() {
            let worths = shapes.map(|shape| WORTH[shape as usize]);
            // Two good lines through one cell are worth more than the same two apart.
            let fork =
                if shapes[1] >= Shape::TightTwo { worths[0] * worths[1].min(20) / 8 } else { 0 };
            let worth = worths.iter().sum::<i16>() + fork;
            for embedding in &mut weights.embeddings {
                embedding[index].0[0][0] = worth;
            }
            for situation in weights.ratings.chunks_mut(SITUATION) {
                situation[OWN + index] = worth.min(100) * 8;
                situation[OTHER + index] = worth.min(100) * 6;
            }
        }
        for head in &mut weights.heads {
            head.0[DIRECT].0[0][0] = 4 * WEIGHT_ONE as i16;
            head.0[DIRECT].0[1][0] = -4 * WEIGHT_ONE as i16;
            head.0[TEMPO].0[0][0] = WEIGHT_ONE as i16 / 4;
        }
        weights
    }
}
