//! Learning the weights from self-play games.

mod adam;
mod lanes;
mod network;
mod policy;
mod regions;
mod sample_game;
mod samples;
mod segment_rows;
mod start;
mod tables;
#[cfg(test)]
mod tests;
mod tied;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::board::Vectors;
pub use crate::board::mix;
pub use crate::eval::Weights;
use network::Network;
pub use sample_game::{Opinion, SampleGame, SampleMove};
use samples::{Sample, Sampler};

const BATCH: usize = 4096;
/// An epoch goes through the games this often, and takes other positions each time. Those of
/// one game are alike, so a batch should have few of them.
const PASSES: usize = 6;
/// One game in this many is kept out of the training, to measure it.
const HELD_OUT: usize = 50;

/// The mean cross-entropy of a model.
pub struct Losses {
    pub training: f64,
    pub held_out: f64,
}

pub struct Trained {
    pub weights: Box<Weights>,
    pub positions: usize,
    pub value: Losses,
    pub policy: Losses,
}

/// A cross-entropy, summed over positions.
#[derive(Default)]
struct Loss {
    sum: f64,
    positions: usize,
}

impl Loss {
    fn mean(&self) -> f64 {
        self.sum / self.positions.max(1) as f64
    }
}

#[derive(Default)]
struct Tally {
    value: Loss,
    policy: Loss,
}

impl Tally {
    fn add(&mut self, network: &mut Network, samples: &[Sample]) {
        Vectors::best().run(
            #[inline(always)]
            || {
                for sample in samples {
                    let [value, policy] = network.judge(sample).map(f64::from);
                    self.value.sum += value;
                    self.value.positions += 1;
                    self.policy.sum += policy;
                    self.policy.positions += usize::from(!sample.moves.is_empty());
                }
            },
        );
    }
}

/// Goes on from the weights `from`, or starts from random ones. Reports the share that is done.
pub fn train(
    all_games: Vec<SampleGame>,
    from: Option<&Weights>,
    epochs: u32,
    seed: u64,
    progress: &dyn Fn(f32),
) -> Result<Trained> {
    let (mut games, mut held_out) = (Vec::new(), Vec::new());
    for (number, game) in all_games.into_iter().enumerate() {
        // In runs, so that every size and rule of the self-play is among them.
        if number / 20 % HELD_OUT == 1 { &mut held_out } else { &mut games }.push(game);
    }
    let (mut rng, mut sampler) = (Rng::with_seed(seed), Sampler::default());
    let first: Vec<_> =
        games.iter().take(200).flat_map(|game| sampler.samples(game, |_| true, &mut rng)).collect();
    ensure!(!first.is_empty(), "the files hold no position to learn from");
    let mut network = Network::new(&first, &mut rng);
    if let Some(weights) = from {
        network.tables.inherit(weights);
    }
    // Smaller steps undo less of what was learned before.
    let rate = if from.is_some() { 0.4 } else { 1.0 };

    let rounds = (epochs as usize * PASSES * games.len()) as u64;
    let (mut round, mut training) = (0, Tally::default());
    let mut in_batch = 0;
    for _ in 0..epochs {
        training = Tally::default();
        for pass in 0..PASSES {
            rng.shuffle(&mut games);
            for game in &games {
                // Both colours, and not the same plies in every game.
                let wanted = |ply| (ply + ply / PASSES + game.moves.len()) % PASSES == pass;
                let samples = sampler.samples(game, wanted, &mut rng);
                training.add(&mut network, &samples);
                (round, in_batch) = (round + 1, in_batch + samples.len());
                if in_batch >= BATCH {
                    let done = round as f32 / rounds as f32;
                    Vectors::best().run(
                        #[inline(always)]
                        || network.tables.step(rate * (1.0 - done)),
                    );
                    progress(done);
                    in_batch = 0;
                }
            }
        }
    }

    let (mut unseen, mut rng) = (Tally::default(), Rng::with_seed(0));
    for game in &held_out {
        unseen.add(&mut network, &sampler.samples(game, |_| true, &mut rng));
    }
    Ok(Trained {
        weights: network.tables.weights(),
        positions: training.value.positions,
        value: Losses { training: training.value.mean(), held_out: unseen.value.mean() },
        policy: Losses { training: training.policy.mean(), held_out: unseen.policy.mean() },
    })
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}
