//! The features of the empty cells, summed over each block.
//!
//! The board only notes what a move changed. The sums catch up when a position is evaluated, so
//! a search of fours never pays for them.

use super::arithmetic::{Arithmetic, Plain};
use super::features::Features;
use super::grid::Grid;
use super::weights::{Embedding, SegmentTable, Weights, side};
use crate::board::{Board, CELLS, Cell, CellPattern, Star};
use gomoku_game::Stone;

/// Black's and white's.
#[derive(Clone, Copy)]
pub struct Embeddings<'a>([&'a Embedding; 2]);

impl Embeddings<'_> {
    /// What a cell's two patterns add up to.
    #[inline(always)]
    pub fn of(self, math: impl Arithmetic, cell: CellPattern) -> Features {
        let black = self.0[0][cell.pattern(Stone::Black).index()];
        let white = self.0[1][cell.pattern(Stone::White).index()];
        math.add(black, white.exchanged())
    }
}

/// What a cell's four segments add up to.
#[inline(always)]
pub fn of_segments(math: impl Arithmetic, table: &SegmentTable, star: &Star) -> Features {
    let [a, b, c, d] = star.segments();
    math.sum([table[a.index()], table[b.index()], table[c.index()], table[d.index()]])
}

/// Follows one board, from the position in which no move had been made on it.
pub struct Accumulator<'a> {
    pub embeddings: Embeddings<'a>,
    segments: &'a SegmentTable,
    pub grid: Grid,
    /// [`Grid::block`] of each cell.
    pub block_of: Box<[u8; CELLS]>,
    /// A frame for each number of stones played, with the sum of each block.
    frames: Vec<Features>,
    /// The board's hash after the move that led to each frame. A frame is stale if they differ.
    hashes: Vec<u64>,
}

impl<'a> Accumulator<'a> {
    pub fn new(board: &Board, weights: &'a Weights) -> Self {
        assert!(!cfg!(test) || board.changes().is_empty());
        let (rules, grid) = (board.rules(), Grid::new(board.rules().size()));
        let embeddings =
            Embeddings(Stone::BOTH.map(|stone| &weights.embeddings[side(rules, stone)]));
        let (mut block_of, mut frames) = (Box::new([0; _]), vec![Features::ZERO; grid.blocks()]);
        let segments = &weights.segments;
        for cell in board.empty().iter() {
            let block = grid.block(cell);
            let features = Plain.add(
                embeddings.of(Plain, board.cell_pattern(cell)),
                of_segments(Plain, segments, &board.star(cell)),
            );
            block_of[cell.index()] = block as u8;
            frames[block] = Plain.add(frames[block], features);
        }
        Self { embeddings, segments, grid, block_of, frames, hashes: vec![0] }
    }

    /// The sum of each block, for the board as it is now.
    #[inline(always)]
    pub fn blocks(&mut self, math: impl Arithmetic, board: &Board) -> &[Features] {
        let (moves, length) = (board.changes(), self.grid.blocks());
        if moves.len() >= self.hashes.len() {
            self.grow(moves.len() + 1);
        }
        let is_current = |&played: &usize| self.hashes[played] == moves[played - 1].hash;
        let known = (1..=moves.len()).rev().find(is_current).unwrap_or(0);
        let (embeddings, segments, on_board) =
            (self.embeddings, self.segments, self.grid.on_board());
        let block_of = &*self.block_of;
        let block = |cell: Cell| usize::from(block_of[cell.index()]);
        for (changes, played) in moves[known..].iter().zip(known + 1..) {
            let (before, frame) =
                self.frames[(played - 1) * length..][..2 * length].split_at_mut(length);
            frame[on_board.clone()].copy_from_slice(&before[on_board.clone()]);
            let sum = &mut frame[block(changes.cell)];
            *sum = math.sub(*sum, embeddings.of(math, changes.covered));
            *sum = math.sub(*sum, of_segments(math, segments, &changes.star));
            changes.star.neighbours(
                changes.cell,
                #[inline(always)]
                |cell, old, new| {
                    let sum = &mut frame[block(cell)];
                    *sum = math.add(*sum, math.sub(segments[new.index()], segments[old.index()]));
                },
            );
            for (&[old, new], &cell) in changes.patterns().iter().zip(changes.cells()) {
                let change = math.sub(embeddings.of(math, new), embeddings.of(math, old));
                let sum = &mut frame[block(cell)];
                *sum = math.add(*sum, change);
            }
            self.hashes[played] = changes.hash;
        }
        &self.frames[moves.len() * length..][..length]
    }

    #[cold]
    fn grow(&mut self, frames: usize) {
        self.hashes.resize(frames, 0);
        self.frames.resize(frames * self.grid.blocks(), Features::ZERO);
    }
}
