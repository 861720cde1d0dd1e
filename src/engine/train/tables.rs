//! Everything that is learned, in floating point.

use fastrand::Rng;

use super::lanes::{Pair, add, exchanged, rectified};
use super::samples::{Sample, Segments, Spot};
use super::tied::Tied;
use super::{segment_rows, start};
use crate::board::Segment;
use crate::eval::Weights;
use crate::eval::features::{FEATURE_ONE, Features, LANES, PAIR};
use crate::eval::head::{ROWS, THRESHOLD, WEIGHT_ONE};
use crate::eval::policy::RATING_ONE;
use gomoku_game::Stone;

pub struct Tables {
    embeddings: Tied<PAIR>,
    segments: Tied<LANES>,
    pub heads: Tied<PAIR>,
    pub ratings: Tied<1>,
}

impl Tables {
    pub fn new(samples: &[Sample], rng: &mut Rng) -> Self {
        let (embeddings, heads) = (start::embeddings(samples, rng), start::heads(rng));
        Self { embeddings, segments: start::segments(), heads, ratings: start::ratings() }
    }

    #[inline(always)]
    pub fn head(&self, side: usize) -> &[Pair; ROWS] {
        &self.heads.rows.as_chunks().0[side]
    }

    #[inline(always)]
    pub fn head_and_gradient(&mut self, side: usize) -> (&[Pair; ROWS], &mut [Pair; ROWS]) {
        (&self.heads.rows.as_chunks().0[side], &mut self.heads.gradient.as_chunks_mut().0[side])
    }

    /// What a cell's two patterns add up to.
    #[inline(always)]
    pub fn features(&self, spot: Spot) -> Pair {
        let [own, other] = spot.rows.map(usize::from);
        let mut features = exchanged(&self.embeddings.rows[other]);
        add(&mut features, &self.embeddings.rows[own], 1.0);
        features
    }

    /// Adds to the gradient of a cell's patterns.
    #[inline(always)]
    pub fn blame(&mut self, spot: Spot, slopes: &Pair, scale: f32) {
        let [own, other] = spot.rows.map(usize::from);
        add(&mut self.embeddings.gradient[own], slopes, scale);
        add(&mut self.embeddings.gradient[other], &exchanged(slopes), scale);
    }

    #[inline(always)]
    pub fn add_segments(&self, features: &mut Pair, segments: Segments) {
        for rows in segments {
            for (half, row) in features.as_chunks_mut().0.iter_mut().zip(rows) {
                add(half, &self.segments.rows[usize::from(row)], 1.0);
            }
        }
    }

    #[inline(always)]
    pub fn blame_segments(&mut self, segments: Segments, slopes: &Pair) {
        for rows in segments {
            for (half, row) in slopes.as_chunks().0.iter().zip(rows) {
                add(&mut self.segments.gradient[usize::from(row)], half, 1.0);
            }
        }
    }

    pub fn inherit(&mut self, weights: &Weights) {
        let lanes = |features: &Features| features.0.into_iter().flatten();
        let heads = weights.heads.iter().flat_map(|head| &head.0);
        self.embeddings.inherit(weights.embeddings.iter().flatten().flat_map(lanes), FEATURE_ONE);
        let segments =
            segment_rows::learned().flat_map(|segment| weights.segments[segment.index()].0[0]);
        self.segments.inherit([0; LANES].into_iter().chain(segments), FEATURE_ONE);
        self.heads.inherit(heads.flat_map(lanes), WEIGHT_ONE);
        self.ratings.inherit(weights.ratings.iter().copied(), RATING_ONE);
    }

    pub fn weights(&self) -> Box<Weights> {
        let (Self { embeddings, segments, heads, ratings }, mut weights) = (self, Weights::zero());
        let write = |features: &mut Features, row: &Pair, one| {
            features.0.as_flattened_mut().copy_from_slice(&row.map(|lane| quantise(lane, one)));
        };
        for (features, row) in weights.embeddings.iter_mut().flatten().zip(&embeddings.rows) {
            write(features, row, FEATURE_ONE);
        }
        for (features, segment) in weights.segments.iter_mut().zip(Segment::all()) {
            let rows =
                segment_rows::of(segment, Stone::Black).map(|row| segments.rows[usize::from(row)]);
            *features = Features(rows.map(|row| row.map(|lane| quantise(lane, FEATURE_ONE))));
        }
        for (head, rows) in weights.heads.iter_mut().zip(heads.rows.chunks(ROWS)) {
            for (features, row) in head.0.iter_mut().zip(rows) {
                write(features, row, WEIGHT_ONE);
            }
            write(&mut head.0[THRESHOLD], &rectified(&rows[THRESHOLD]), WEIGHT_ONE);
        }
        for (number, &[weight]) in weights.ratings.iter_mut().zip(&ratings.rows) {
            *number = quantise(weight, RATING_ONE);
        }
        weights
    }

    /// `rate` is 1 at most, and falls to 0 over the training.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        // A position sums dozens of embeddings, so their steps must be small.
        self.embeddings.step(0.0012 * rate, 0.3);
        self.segments.step(0.0012 * rate, 0.3);
        self.heads.step(0.01 * rate, 0.02);
        self.ratings.step(0.01 * rate, 0.1);
    }
}

/// The nearest integer weight, where `one` stands for 1.
fn quantise(weight: f32, one: i32) -> i16 {
    (weight * one as f32).round() as i16
}
