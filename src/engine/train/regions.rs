//! From a position's cells to the inputs of the head, and back.

use super::lanes::{Pair, ZERO, add, rectified, where_active, zip};
use super::samples::Sample;
use super::tables::Tables;
use crate::eval::grid::Grid;
use crate::eval::head::{INPUTS, THRESHOLD};

/// Each block lies in four regions.
const SHARE: f32 = 0.25;

#[derive(Default)]
pub struct Regions {
    blocks: Vec<Pair>,
    /// What each region has beyond the threshold.
    beyond: Vec<Pair>,
    slopes: Vec<Pair>,
}

impl Regions {
    #[inline(always)]
    pub fn pool(&mut self, sample: &Sample, tables: &Tables) -> [Pair; INPUTS] {
        let grid = sample.grid;
        for rows in [&mut self.blocks, &mut self.beyond, &mut self.slopes] {
            rows.clear();
            rows.resize(grid.blocks(), ZERO);
        }
        let [mut whole, mut pooled] = [ZERO; _];
        for &(spot, segments) in &sample.spots {
            let mut features = tables.features(spot);
            tables.add_segments(&mut features, segments);
            add(&mut self.blocks[usize::from(spot.block)], &features, 1.0);
        }
        for block in grid.on_board() {
            add(&mut whole, &self.blocks[block], 1.0);
        }
        let threshold = rectified(&tables.head(sample.side)[THRESHOLD]);
        for (region, beyond) in self.beyond[..grid.regions()].iter_mut().enumerate() {
            let mut sum = sum_of(&self.blocks, grid.blocks_of(region), 1.0);
            add(&mut sum, &threshold, -1.0);
            *beyond = rectified(&sum);
            add(&mut pooled, beyond, SHARE);
        }
        [whole, pooled]
    }

    /// The mean of the regions that a block lies in.
    #[inline(always)]
    pub fn around(&self, grid: Grid, block: usize) -> Pair {
        sum_of(&self.beyond, grid.regions_of(block), SHARE)
    }

    /// Takes the slopes of [`Self::around`].
    #[inline(always)]
    pub fn blame_around(&mut self, grid: Grid, block: usize, slopes: &Pair) {
        for region in grid.regions_of(block) {
            add(&mut self.slopes[region], slopes, SHARE);
        }
    }

    /// Takes the slopes of the inputs, and adds all that it has taken to the gradient.
    #[inline(always)]
    pub fn blame(
        &mut self,
        sample: &Sample,
        tables: &mut Tables,
        [of_whole, of_pooled]: &[Pair; INPUTS],
    ) {
        let (grid, mut of_threshold) = (sample.grid, ZERO);
        for (slopes, beyond) in self.slopes[..grid.regions()].iter_mut().zip(&self.beyond) {
            add(slopes, of_pooled, SHARE);
            *slopes = where_active(slopes, beyond);
            add(&mut of_threshold, slopes, -1.0);
        }
        // The threshold stays at zero or above, so that an empty region counts for nothing.
        let (head, gradient) = tables.head_and_gradient(sample.side);
        let allowed = zip(&of_threshold, &head[THRESHOLD], |slope, threshold| {
            if threshold > 0.0 || slope < 0.0 { slope } else { 0.0 }
        });
        add(&mut gradient[THRESHOLD], &allowed, 1.0);

        for block in grid.on_board() {
            self.blocks[block] = sum_of(&self.slopes, grid.regions_of(block), 1.0);
            add(&mut self.blocks[block], of_whole, 1.0);
        }
        for &(spot, segments) in &sample.spots {
            let slopes = self.blocks[usize::from(spot.block)];
            tables.blame(spot, &slopes, 1.0);
            tables.blame_segments(segments, &slopes);
        }
    }
}

#[inline(always)]
fn sum_of(rows: &[Pair], places: [usize; 4], scale: f32) -> Pair {
    let mut sum = ZERO;
    for at in places {
        add(&mut sum, &rows[at], scale);
    }
    sum
}
