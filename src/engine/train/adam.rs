//! Parameters that learn by Adam, with weight decay.

pub struct Parameters {
    pub values: Vec<f32>,
    /// Summed over a batch.
    pub gradient: Vec<f32>,
    mean: Vec<f32>,
    mean_square: Vec<f32>,
}

impl Parameters {
    pub fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, gradient: zeros.clone(), mean: zeros.clone(), mean_square: zeros }
    }

    /// Follows the gradient and clears it.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        // Keeps a parameter that few samples touch from leaping at each of them.
        const DAMPING: f32 = 0.1;
        // Keeps the averages of an unused parameter clear of subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let averages = self.mean.iter_mut().zip(&mut self.mean_square);
        for ((value, gradient), (mean, square)) in
            self.values.iter_mut().zip(&mut self.gradient).zip(averages)
        {
            let slope = std::mem::take(gradient);
            *mean += 0.1 * (slope + FLOOR - *mean);
            *square += 0.01 * (slope * slope + FLOOR - *square);
            *value -= rate * (*mean / (square.sqrt() + DAMPING) + decay * *value);
        }
    }
}
