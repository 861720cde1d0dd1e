//! A table whose rows are sums of shared parts, so that a rare pattern learns from its relatives.

use super::adam::Parameters;
use crate::engine::board::Shape;

const SHAPES: usize = Shape::ALL.len();
/// How many parts [`shape_parts`] draws on.
pub const SHAPE_PARTS: usize = SHAPES + SHAPES * SHAPES;

/// One part for each of a pattern's shapes, and one for each pair of them.
pub fn shape_parts(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    let shapes = shapes.map(|shape| shape as usize);
    let pairs =
        (0..4).flat_map(move |a| (0..a).map(move |b| SHAPES + shapes[a] * SHAPES + shapes[b]));
    shapes.into_iter().chain(pairs)
}

pub struct Tied<const WIDTH: usize> {
    pub rows: Vec<[f32; WIDTH]>,
    pub gradient: Vec<[f32; WIDTH]>,
    /// The parts of each row.
    recipes: Vec<Vec<u32>>,
    parts: Parameters,
}

impl<const WIDTH: usize> Tied<WIDTH> {
    /// `initial` gives the numbers of a part, one by one.
    pub fn new(recipes: Vec<Vec<u32>>, mut initial: impl FnMut(usize) -> f32) -> Self {
        let parts = recipes.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let zeros = vec![[0.0; WIDTH]; recipes.len()];
        let parts = Parameters::new((0..parts * WIDTH).map(|at| initial(at / WIDTH)).collect());
        let mut tied = Self { rows: zeros.clone(), gradient: zeros, recipes, parts };
        tied.add_up();
        tied
    }

    pub fn step(&mut self, rate: f32, decay: f32) {
        let parts = self.parts.gradient.as_chunks_mut::<WIDTH>().0;
        for (slope, recipe) in self
            .gradient
            .iter_mut()
            .zip(&self.recipes)
            .filter(|(slope, _)| slope.iter().any(|&lane| lane != 0.0))
        {
            for &part in recipe {
                add(&mut parts[part as usize], slope);
            }
            *slope = [0.0; WIDTH];
        }
        self.parts.step(rate, decay);
        self.add_up();
    }

    fn add_up(&mut self) {
        let parts = self.parts.values.as_chunks::<WIDTH>().0;
        for (row, recipe) in self.rows.iter_mut().zip(&self.recipes) {
            let mut sum = [0.0; WIDTH];
            for &part in recipe {
                add(&mut sum, &parts[part as usize]);
            }
            *row = sum;
        }
    }
}

#[inline]
pub fn add<const WIDTH: usize>(sum: &mut [f32; WIDTH], term: &[f32; WIDTH]) {
    *sum = std::array::from_fn(|at| sum[at] + term[at]);
}
