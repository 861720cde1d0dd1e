//! Learning which move is best.

use super::lanes::{Pair, ZERO, add, dot, exchanged, product};
use super::regions::Regions;
use super::samples::Sample;
use super::tables::Tables;
use crate::eval::head::{GATES, MATCH_GAIN, QUERY, QUERY_BIAS, UNIT_LIMIT};

/// How much the best move counts beside the value, in the weights that the two share.
pub const SHARE: f32 = 0.1;
/// A move whose chance is off by less than this is not worth a correction.
const NEGLIGIBLE: f32 = 5e-4;

#[derive(Default)]
pub struct Policy {
    /// Of each block, and their slopes.
    queries: Vec<Pair>,
    slopes: Vec<Pair>,
    /// Of each move against the best.
    odds: Vec<f32>,
}

impl Policy {
    /// The loss of the best moves. Its slopes go to the tables, the regions and `unit_slopes`.
    #[inline(always)]
    pub fn judge(
        &mut self,
        sample: &Sample,
        tables: &mut Tables,
        regions: &mut Regions,
        units: &Pair,
        unit_slopes: &mut Pair,
    ) -> f32 {
        if sample.moves.is_empty() {
            return 0.0;
        }
        let units = units.map(|unit| unit.min(UNIT_LIMIT as f32));
        let total = self.rate(sample, tables, regions, &units);
        let wanted = sample.shares.iter().zip(&self.odds);
        let loss = wanted.map(|(share, odds)| share * (total / odds).ln()).sum();
        self.blame_moves(sample, tables, total);

        let grid = sample.grid;
        let (head, gradient) = tables.head_and_gradient(sample.side);
        for block in grid.on_board() {
            let (slopes, around) = (&self.slopes[block], regions.around(grid, block));
            add(&mut gradient[GATES], &product(slopes, &around), 1.0);
            add(&mut gradient[GATES + 1], &product(slopes, &exchanged(&around)), 1.0);
            let mut of_around = product(slopes, &head[GATES]);
            add(&mut of_around, &exchanged(&product(slopes, &head[GATES + 1])), 1.0);
            regions.blame_around(grid, block, &of_around);
        }
        let mut of_shared = ZERO;
        for slopes in &self.slopes[grid.on_board()] {
            add(&mut of_shared, slopes, 1.0);
        }
        add(&mut gradient[QUERY_BIAS], &of_shared, 1.0);
        for (at, &unit) in units.iter().enumerate().filter(|&(_, &unit)| unit > 0.0) {
            add(&mut gradient[QUERY + at], &of_shared, unit);
            unit_slopes[at] += dot(&of_shared, &head[QUERY + at]);
        }
        loss
    }

    /// The sum of the odds.
    #[inline(always)]
    fn rate(&mut self, sample: &Sample, tables: &Tables, regions: &Regions, units: &Pair) -> f32 {
        let (grid, head) = (sample.grid, tables.head(sample.side));
        let mut shared = head[QUERY_BIAS];
        for (row, &unit) in head[QUERY..].iter().zip(units) {
            add(&mut shared, row, unit);
        }
        self.queries.resize(grid.blocks(), ZERO);
        for block in grid.on_board() {
            let (around, mut query) = (regions.around(grid, block), shared);
            add(&mut query, &product(&around, &head[GATES]), 1.0);
            add(&mut query, &product(&exchanged(&around), &head[GATES + 1]), 1.0);
            self.queries[block] = query;
        }

        let weights = &tables.ratings.rows[sample.situation..];
        self.odds.clear();
        for &(spot, terms) in &sample.moves {
            let matched = dot(&tables.features(spot), &self.queries[usize::from(spot.block)]);
            let looked_up: f32 = terms.iter().map(|&term| weights[usize::from(term)][0]).sum();
            self.odds.push(MATCH_GAIN as f32 * matched + looked_up);
        }
        let best = self.odds[0];
        for odds in &mut self.odds {
            *odds = (*odds - best).clamp(-30.0, 30.0).exp();
        }
        self.odds.iter().sum()
    }

    #[inline(always)]
    fn blame_moves(&mut self, sample: &Sample, tables: &mut Tables, total: f32) {
        self.slopes.clear();
        self.slopes.resize(sample.grid.blocks(), ZERO);
        for (odds, share) in self.odds.iter_mut().zip(&sample.shares) {
            *odds -= share * total;
        }
        for (&(spot, terms), odds) in sample.moves.iter().zip(&self.odds) {
            let (error, block) = (odds / total, usize::from(spot.block));
            if error.abs() >= NEGLIGIBLE {
                for term in terms {
                    tables.ratings.gradient[sample.situation + usize::from(term)][0] += error;
                }
                let scale = error * SHARE * MATCH_GAIN as f32;
                add(&mut self.slopes[block], &tables.features(spot), scale);
                tables.blame(spot, &self.queries[block], scale);
            }
        }
    }
}
