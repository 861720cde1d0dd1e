//! The value network in floating point, with its gradient.

use std::array;
use std::sync::Arc;

use fastrand::Rng;

use super::adam::Parameters;
use super::samples::Value;
use super::tied::{SHAPE_PARTS, Tied, add, shape_parts};
use super::{Model, quantise, sigmoid};
use crate::engine::board::Pattern;
use crate::engine::eval::LANES;
use crate::engine::eval::Weights;
use crate::engine::eval::value::{FEATURE_ONE, HIDDEN, INPUTS, WEIGHT_ONE};

// Where each of the head's parts starts, in the order of `Head::numbers_mut`.
const DIRECT: usize = HIDDEN * INPUTS;
const BIAS: usize = DIRECT + INPUTS;
const OUTPUT: usize = BIAS + HIDDEN;
const TEMPO: usize = OUTPUT + HIDDEN;

pub struct Network {
    embedding: Tied<LANES>,
    head: Parameters,
}

impl Network {
    pub fn new(rng: &mut Rng) -> Self {
        // Cells far from any row count for nothing, so that the size of the board does not matter.
        let recipe = |(index, shapes)| {
            let parts = shape_parts(shapes).chain([SHAPE_PARTS + index]);
            parts.filter(|_| index >= Pattern::IDLE).map(|part| part as u32).collect()
        };
        let mut random = |size: f32| (rng.f32() * 2.0 - 1.0) * size;
        let recipes = Pattern::all().enumerate().map(recipe).collect();
        let embedding =
            Tied::new(recipes, |part| if part < SHAPE_PARTS { random(0.003) } else { 0.0 });
        Self {
            embedding,
            head: Parameters::new(
                (0..=TEMPO).map(|_| random(1.7 / (INPUTS as f32).sqrt())).collect(),
            ),
        }
    }

    pub fn export(&self, weights: &mut Weights) {
        for (features, row) in
            Arc::make_mut(&mut weights.embedding).iter_mut().zip(&self.embedding.rows)
        {
            features.0 = row.map(|feature| quantise(feature, FEATURE_ONE.into()));
        }
        for (number, &weight) in weights.head.numbers_mut().zip(&self.head.values) {
            *number = quantise(weight, WEIGHT_ONE);
        }
    }

    /// Adds the head's gradient for an output error, and gives that of the inputs.
    fn learn_head(
        &mut self,
        error: f32,
        inputs: &[f32; INPUTS],
        hidden: &[f32; HIDDEN],
    ) -> [f32; INPUTS] {
        let (head, gradient) = (&self.head.values, &mut self.head.gradient);
        let clipped = inputs.map(clip);
        let slopes: [f32; HIDDEN] =
            array::from_fn(
                |unit| if hidden[unit] > 0.0 { error * head[OUTPUT + unit] } else { 0.0 },
            );
        add_scaled(&mut gradient[OUTPUT..], hidden, error);
        add_scaled(&mut gradient[BIAS..], &slopes, 1.0);
        for (at, &input) in clipped.iter().enumerate() {
            add_scaled(&mut gradient[at * HIDDEN..], &slopes, input);
        }
        add_scaled(&mut gradient[DIRECT..], inputs, error);
        gradient[TEMPO] += error;
        array::from_fn(|at| {
            error * head[DIRECT + at]
                + if inputs[at].abs() < 1.0 { dot(&slopes, &head[at * HIDDEN..]) } else { 0.0 }
        })
    }
}

impl Model for Network {
    type Sample = Value;

    fn judge(&mut self, sample: &Value, learn: bool) -> f32 {
        let mut inputs = [0.0; INPUTS];
        for (lanes, patterns) in inputs.as_chunks_mut().0.iter_mut().zip(&sample.patterns) {
            for &pattern in patterns {
                add(lanes, &self.embedding.rows[usize::from(pattern)]);
            }
        }
        let head = &self.head.values;
        let mut sums: [f32; HIDDEN] = array::from_fn(|unit| head[BIAS + unit]);
        for (&input, weights) in inputs.iter().zip(head.as_chunks::<HIDDEN>().0) {
            add_scaled(&mut sums, weights, clip(input));
        }
        let hidden = sums.map(|sum| sum.max(0.0));
        let output = dot(&inputs, &head[DIRECT..]) + dot(&hidden, &head[OUTPUT..]) + head[TEMPO];
        let (chance, target) = (sigmoid(output).clamp(1e-6, 1.0 - 1e-6), sample.win_chance);

        if learn {
            let slopes = self.learn_head(chance - target, &inputs, &hidden);
            for (slope, patterns) in slopes.as_chunks().0.iter().zip(&sample.patterns) {
                for &pattern in patterns {
                    add(&mut self.embedding.gradient[usize::from(pattern)], slope);
                }
            }
        }
        -target * chance.ln() - (1.0 - target) * (1.0 - chance).ln()
    }

    fn step(&mut self, rate: f32) {
        self.embedding.step(0.001 * rate, 2.0);
        self.head.step(0.005 * rate, 0.02);
    }
}

fn clip(input: f32) -> f32 {
    input.clamp(-1.0, 1.0)
}

/// In eight running sums, which the compiler can keep in vector registers.
fn dot<const N: usize>(a: &[f32; N], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b[..N].as_chunks::<8>().0) {
        add(&mut sums, &array::from_fn(|at| a[at] * b[at]));
    }
    sums.iter().sum()
}

fn add_scaled<const N: usize>(sums: &mut [f32], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums[..N].iter_mut().zip(terms) {
        *sum += scale * term;
    }
}
