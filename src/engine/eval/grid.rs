//! The board cut into blocks of 3×3 points. Each square of four blocks is a region.
//!
//! Blocks are numbered in rows, with an empty one before each row and an empty row above and
//! below, so that the regions at the edge need no special case.

use std::ops::Range;

use crate::board::Cell;

const SIDE: usize = 3;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The blocks in a row, with the empty one.
    pub stride: usize,
    /// How far the first block lies beyond the edge, in rows and in columns.
    shift: [usize; 2],
}

impl Grid {
    /// Centred on the board.
    pub fn new(size: usize) -> Self {
        let margin = (size.next_multiple_of(SIDE) - size) / 2;
        Self { stride: size.div_ceil(SIDE) + 1, shift: [margin; 2] }
    }

    /// Laid at random, so that one position teaches more than one lesson.
    #[cfg(feature = "lab")]
    pub fn random(size: usize, rng: &mut fastrand::Rng) -> Self {
        let shift = [rng.usize(..SIDE), rng.usize(..SIDE)];
        Self { stride: (size + shift[0].max(shift[1])).div_ceil(SIDE) + 1, shift }
    }

    pub fn block(self, cell: Cell) -> usize {
        let [row, col] = [cell.row() + self.shift[0], cell.col() + self.shift[1]];
        (row / SIDE + 1) * self.stride + col / SIDE + 1
    }

    /// How many blocks there are, with the empty ones.
    pub fn blocks(self) -> usize {
        self.regions() + self.stride + 1
    }

    /// From the first block that holds points to the last.
    pub fn on_board(self) -> Range<usize> {
        self.stride + 1..self.regions()
    }

    /// How many regions there are. Each has the number of its first block.
    pub fn regions(self) -> usize {
        self.stride * self.stride
    }

    #[inline(always)]
    pub fn blocks_of(self, region: usize) -> [usize; 4] {
        [region, region + 1, region + self.stride, region + self.stride + 1]
    }

    #[inline(always)]
    pub fn regions_of(self, block: usize) -> [usize; 4] {
        self.blocks_of(block - self.stride - 1)
    }
}
