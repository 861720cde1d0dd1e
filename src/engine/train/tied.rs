//! A table whose rows are sums of shared parts, so that a rare pattern learns from its relatives.

use super::adam::Parameters;
use super::lanes::add;
use crate::board::Shape;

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

/// A part of a row, and how much of it the row has.
pub type Ingredient = (u32, f32);

pub struct Tied<const WIDTH: usize> {
    pub rows: Vec<[f32; WIDTH]>,
    pub gradient: Vec<[f32; WIDTH]>,
    /// The parts of each row.
    recipes: Vec<Vec<Ingredient>>,
    parts: Parameters,
    /// What an earlier training left in each row. The parts add to it, and only they decay.
    inherited: Vec<[f32; WIDTH]>,
}

impl<const WIDTH: usize> Tied<WIDTH> {
    /// `initial` gives the numbers of a part, one by one.
    pub fn new(recipes: Vec<Vec<Ingredient>>, mut initial: impl FnMut(usize) -> f32) -> Self {
        let parts = recipes.iter().flatten().map(|&(part, _)| part as usize + 1).max().unwrap_or(0);
        let zeros = vec![[0.0; WIDTH]; recipes.len()];
        let parts = Parameters::new((0..parts * WIDTH).map(|at| initial(at / WIDTH)).collect());
        let (rows, gradient, inherited) = (zeros.clone(), zeros.clone(), zeros);
        let mut tied = Self { rows, gradient, recipes, parts, inherited };
        tied.add_up();
        tied
    }

    /// Makes the rows these integers, where `one` stands for 1.
    pub fn inherit(&mut self, numbers: impl Iterator<Item = i16>, one: i32) {
        for (lane, number) in self.inherited.as_flattened_mut().iter_mut().zip(numbers) {
            *lane = f32::from(number) / one as f32;
        }
        self.parts.values.fill(0.0);
        self.add_up();
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        let parts = self.parts.gradient.as_chunks_mut::<WIDTH>().0;
        for (slope, recipe) in self
            .gradient
            .iter_mut()
            .zip(&self.recipes)
            .filter(|(slope, _)| slope.iter().any(|&lane| lane != 0.0))
        {
            for &(part, share) in recipe {
                add(&mut parts[part as usize], slope, share);
            }
            *slope = [0.0; WIDTH];
        }
        self.parts.step(rate, decay);
        self.add_up();
    }

    #[inline(always)]
    fn add_up(&mut self) {
        let parts = self.parts.values.as_chunks::<WIDTH>().0;
        let sources = self.recipes.iter().zip(&self.inherited);
        for (row, (recipe, inherited)) in self.rows.iter_mut().zip(sources) {
            let mut sum = *inherited;
            for &(part, share) in recipe {
                add(&mut sum, &parts[part as usize], share);
            }
            *row = sum;
        }
    }
}
