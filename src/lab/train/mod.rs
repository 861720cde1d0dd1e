//! Learning the weights from self-play games.

mod adam;
mod policy;
mod samples;
mod tied;
mod value;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::sample_game;
use crate::engine::eval::Weights;
use samples::Samples;

const BATCH: usize = 1024;
/// One game in this many is kept out of the training, to measure it.
const HELD_OUT: usize = 20;

/// Something that gradient descent improves.
trait Model {
    type Sample;

    /// The loss on a sample. If `learn`, its gradient is kept for the next step.
    fn judge(&mut self, sample: &Self::Sample, learn: bool) -> f32;

    fn step(&mut self, rate: f32);
}

/// The mean cross-entropy of a model.
pub struct Losses {
    pub training: f64,
    pub held_out: f64,
}

pub struct Trained {
    pub weights: Weights,
    pub positions: usize,
    pub value: Losses,
    pub policy: Losses,
}

pub fn train(files: &[PathBuf], epochs: u32, seed: u64) -> Result<Trained> {
    let (mut training, mut held_out) = (Samples::default(), Samples::default());
    for (number, game) in sample_game::read(files)?.iter().enumerate() {
        // In runs, so that every size and rule of the self-play is among them.
        if number / 20 % HELD_OUT == 1 { &mut held_out } else { &mut training }.add(game);
    }
    ensure!(!training.values.is_empty(), "the files hold no position to learn from");

    let (mut rng, mut weights) = (Rng::with_seed(seed), Weights::zero());
    let mut network = value::Network::new(&mut rng);
    let value = fit(&mut network, &mut training.values, &held_out.values, epochs, &mut rng);
    network.export(&mut weights);
    let mut ratings = policy::Ratings::new();
    // Being linear, the policy needs fewer passes.
    let policy =
        fit(&mut ratings, &mut training.choices, &held_out.choices, epochs.div_ceil(4), &mut rng);
    ratings.export(&mut weights);
    Ok(Trained { weights, positions: training.values.len(), value, policy })
}

fn fit<M: Model>(
    model: &mut M,
    training: &mut [M::Sample],
    held_out: &[M::Sample],
    epochs: u32,
    rng: &mut Rng,
) -> Losses {
    let steps = u64::from(epochs) * training.len().div_ceil(BATCH) as u64;
    let (bar, mut step, mut loss) = (super::progress_bar(steps), 0, 0.0);
    for _ in 0..epochs {
        rng.shuffle(training);
        loss = 0.0;
        for batch in training.chunks(BATCH) {
            loss += batch.iter().map(|sample| f64::from(model.judge(sample, true))).sum::<f64>();
            model.step(1.0 - step as f32 / steps as f32);
            step += 1;
            bar.set_position(step);
        }
    }
    bar.finish_and_clear();
    let unseen: f64 = held_out.iter().map(|sample| f64::from(model.judge(sample, false))).sum();
    Losses {
        training: loss / training.len().max(1) as f64,
        held_out: unseen / held_out.len().max(1) as f64,
    }
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// The nearest integer weight, where `one` stands for 1.
fn quantise(weight: f32, one: i32) -> i16 {
    (weight * one as f32).round() as i16
}
