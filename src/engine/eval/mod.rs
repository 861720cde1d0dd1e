//! Judging positions and moves without search, in integers, so that every machine agrees.

mod accumulator;
mod arithmetic;
pub mod features;
mod general;
pub mod grid;
pub mod head;
pub mod policy;
#[cfg(test)]
mod tests;
pub mod weights;

pub use weights::Weights;

use super::board::{Board, CELLS, Cell, CellSet};
use accumulator::Accumulator;
use arithmetic::{Arithmetic, Kernel};
use features::Features;
use gomoku_game::Stone;
use head::{Head, Inputs, MATCH_PER_RATING};

/// The weights at work on one board, which must be the same in every call.
pub struct Evaluator<'a> {
    ratings: &'a [i16],
    /// By the colour to move.
    heads: [&'a Head; 2],
    accumulator: Accumulator<'a>,
    /// The hash of the position last judged, which the next three fields describe.
    judged: Option<u64>,
    /// What each region has beyond the threshold.
    regions: Vec<Features>,
    units: Features,
    value: i32,
    /// Room for the query of each block. Any byte can index it without a bounds check.
    queries: Box<[Features; 256]>,
}

impl<'a> Evaluator<'a> {
    /// No move may have been made on the board yet.
    pub fn new(board: &Board, weights: &'a Weights) -> Self {
        let accumulator = Accumulator::new(board, weights);
        Self {
            ratings: &weights.ratings,
            heads: Stone::BOTH.map(|stone| &weights.heads[weights::side(board.rules(), stone)]),
            judged: None,
            regions: vec![Features::ZERO; accumulator.grid.regions()],
            units: Features::ZERO,
            value: 0,
            queries: Box::new([Features::ZERO; _]),
            accumulator,
        }
    }

    /// The score for the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        if self.judged != Some(board.hash()) {
            Judge(self, board).run_with(board.vectors);
        }
        self.value
    }

    /// Passes on each of the empty `cells` with its rating as a move.
    #[inline]
    pub(crate) fn rate(&mut self, board: &Board, cells: &CellSet, take: impl FnMut(Cell, i32)) {
        self.value(board);
        Rate(self, board, cells, take).run_with(board.vectors);
    }

    /// The rating of each empty cell, for code that is not in a hurry.
    pub fn ratings(&mut self, board: &Board) -> impl Fn(Cell) -> i32 + use<> {
        let mut ratings = vec![0; CELLS];
        self.rate(board, board.empty(), |cell, rating| ratings[cell.index()] = rating);
        move |cell| ratings[cell.index()]
    }
}

struct Judge<'a, 'b>(&'a mut Evaluator<'b>, &'a Board);

impl Kernel for Judge<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, math: impl Arithmetic) {
        let Self(evaluator, board) = self;
        let (stone, stride) = (board.next(), evaluator.accumulator.grid.stride);
        let head = evaluator.heads[stone.index()];
        let (threshold, blocks) =
            (head.threshold().seen_by(stone), evaluator.accumulator.blocks(math, board));

        let [mut left, mut whole, mut pooled] = [Features::ZERO; _];
        let columns = blocks[1..].iter().zip(&blocks[stride + 1..]);
        for ((&upper, &lower), region) in columns.zip(&mut evaluator.regions) {
            let right = math.add(upper, lower);
            *region = math.max(math.sub(math.add(left, right), threshold), Features::ZERO);
            (left, whole, pooled) = (right, math.add(whole, lower), math.add(pooled, *region));
        }
        // Each block lies in four regions.
        let pooled = pooled.map(|sum| (sum.cast_unsigned() / 4).cast_signed());
        let inputs: Inputs = [whole.seen_by(stone), pooled.seen_by(stone)];

        evaluator.units = head.units(math, &inputs);
        evaluator.value = head.value(math, &inputs, &evaluator.units);
        evaluator.judged = Some(board.hash());
    }
}

/// Rates moves of the position last judged.
struct Rate<'a, 'b, F>(&'a mut Evaluator<'b>, &'a Board, &'a CellSet, F);

impl<F: FnMut(Cell, i32)> Kernel for Rate<'_, '_, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, math: impl Arithmetic) {
        let Self(evaluator, board, cells, mut take) = self;
        let Evaluator { ratings, heads, accumulator, regions, units, queries, .. } = evaluator;
        let (stone, grid) = (board.next(), accumulator.grid);
        let head = heads[stone.index()];

        let shared = head.query(math, units).seen_by(stone);
        let [straight, crossed] = head.gates();
        let (straight, crossed) = (straight.seen_by(stone), crossed.seen_by(stone));
        for block in grid.on_board() {
            let [a, b, c, d] = grid.regions_of(block);
            let nearby = math.sum([regions[a], regions[b], regions[c], regions[d]]);
            let local = math
                .add(math.mul_high(straight, nearby), math.mul_high(crossed, nearby.exchanged()));
            queries[block] = math.add(shared, local);
        }

        let context = policy::Context::new(board);
        let weights = &ratings[context.start..][..policy::SITUATION];
        let queries = &**queries;
        let (embeddings, block_of, patterns) =
            (accumulator.embeddings, &*accumulator.block_of, board.cell_patterns());
        for cell in cells.iter() {
            let features = embeddings.of(math, patterns[cell.index()]);
            let matched = math.dot([queries[usize::from(block_of[cell.index()])]], [features]);
            let terms =
                context.terms(patterns[cell.index()], cell).map(|term| i32::from(weights[term]));
            take(cell, terms.iter().sum::<i32>() + (matched >> MATCH_PER_RATING.ilog2()));
        }
    }
}
