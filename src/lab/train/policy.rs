//! The policy in floating point: a softmax over each position's candidates.

use super::samples::Choice;
use super::tied::{SHAPE_PARTS, Tied, shape_parts};
use super::{Model, quantise};
use crate::engine::board::Pattern;
use crate::engine::eval::Weights;
use crate::engine::eval::policy::{OTHER, OWN, RATING_ONE, SITUATION, SITUATIONS};

pub struct Ratings {
    weights: Tied<1>,
    /// Room for one position's probabilities.
    odds: Vec<f32>,
}

impl Ratings {
    /// Each weight is its own part, plus one that the situations share, plus those of its shapes.
    pub fn new() -> Self {
        const SHARED: usize = SITUATIONS * SITUATION;
        let mut recipes: Vec<_> =
            (0..SHARED).map(|at| vec![at as u32, (SHARED + at % SITUATION) as u32]).collect();
        let tables = (0..SITUATIONS)
            .flat_map(|situation| [OWN, OTHER].map(|table| situation * SITUATION + table));
        for (number, start) in tables.enumerate() {
            let first = SHARED + SITUATION + number * SHAPE_PARTS;
            for (recipe, shapes) in recipes[start..].iter_mut().zip(Pattern::all()) {
                recipe.extend(shape_parts(shapes).map(|part| (first + part) as u32));
            }
        }
        Self { weights: Tied::new(recipes, |_| 0.0), odds: Vec::new() }
    }

    pub fn export(&self, weights: &mut Weights) {
        for (number, &[weight]) in weights.policy.0.iter_mut().zip(&self.weights.rows) {
            *number = quantise(weight, RATING_ONE);
        }
    }
}

impl Model for Ratings {
    type Sample = Choice;

    fn judge(&mut self, sample: &Choice, learn: bool) -> f32 {
        let weights = &self.weights.rows[sample.start..];
        let rating =
            |terms: &[u16]| terms.iter().map(|&term| weights[usize::from(term)][0]).sum::<f32>();
        let best = rating(&sample.moves[0]);
        self.odds.clear();
        self.odds.extend(
            sample.moves.iter().map(|terms| (rating(terms) - best).clamp(-30.0, 30.0).exp()),
        );
        let total: f32 = self.odds.iter().sum();
        if learn {
            let gradient = &mut self.weights.gradient[sample.start..];
            self.odds[0] -= total;
            for (terms, odds) in sample.moves.iter().zip(&self.odds) {
                for &term in terms {
                    gradient[usize::from(term)][0] += odds / total;
                }
            }
        }
        total.ln()
    }

    fn step(&mut self, rate: f32) {
        self.weights.step(0.02 * rate, 0.1);
    }
}
