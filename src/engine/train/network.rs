//! The evaluation in floating point, with its gradient.

use fastrand::Rng;

use super::lanes::{ZERO, add, dot, rectified, where_active};
use super::policy::Policy;
use super::regions::Regions;
use super::samples::Sample;
use super::sigmoid;
use super::tables::Tables;
use crate::eval::features::PAIR;
use crate::eval::head::{BIAS, DIRECT, HIDDEN, INPUT_LIMIT, INPUTS, OUTPUT, TEMPO};

pub struct Network {
    pub tables: Tables,
    regions: Regions,
    policy: Policy,
}

impl Network {
    pub fn new(samples: &[Sample], rng: &mut Rng) -> Self {
        Self {
            tables: Tables::new(samples, rng),
            regions: Regions::default(),
            policy: Policy::default(),
        }
    }

    /// The losses of the value and of the best move. Their slopes are added to the gradient.
    #[inline(always)]
    pub fn judge(&mut self, sample: &Sample) -> [f32; 2] {
        let Self { tables, regions, policy } = self;
        let inputs = regions.pool(sample, tables);
        let limit = INPUT_LIMIT as f32;

        let head = tables.head(sample.side);
        let mut units = head[BIAS];
        for (row, input) in head[HIDDEN..].iter().zip(inputs.as_flattened()) {
            add(&mut units, row, input.clamp(-limit, limit));
        }
        let units = rectified(&units);
        let mut output = head[TEMPO][0] + dot(&units, &head[OUTPUT]);
        for (row, input) in head[DIRECT..].iter().zip(&inputs) {
            output += dot(input, row);
        }
        let (chance, target) = (sigmoid(output).clamp(1e-6, 1.0 - 1e-6), sample.win_chance);
        let value_loss = -target * chance.ln() - (1.0 - target) * (1.0 - chance).ln();
        let error = chance - target;

        let mut unit_slopes = ZERO;
        add(&mut unit_slopes, &head[OUTPUT], error);
        let policy_loss = policy.judge(sample, tables, regions, &units, &mut unit_slopes);
        let unit_slopes = where_active(&unit_slopes, &units);

        let (head, gradient) = tables.head_and_gradient(sample.side);
        add(&mut gradient[OUTPUT], &units, error);
        add(&mut gradient[BIAS], &unit_slopes, 1.0);
        gradient[TEMPO][0] += error;
        let mut slopes = [ZERO; INPUTS];
        for (at, (slopes, input)) in slopes.iter_mut().zip(&inputs).enumerate() {
            for (row, (slope, &lane)) in (HIDDEN + at * PAIR..).zip(slopes.iter_mut().zip(input)) {
                add(&mut gradient[row], &unit_slopes, lane.clamp(-limit, limit));
                *slope = if lane.abs() < limit { dot(&unit_slopes, &head[row]) } else { 0.0 };
            }
            add(&mut gradient[DIRECT + at], input, error);
            add(slopes, &head[DIRECT + at], error);
        }
        regions.blame(sample, tables, &slopes);
        [value_loss, policy_loss]
    }
}
