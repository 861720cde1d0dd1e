//! The weights before any learning, and which of them share their parts.

use fastrand::Rng;

use super::samples::Sample;
use super::segment_rows;
use super::tied::{SHAPE_PARTS, Tied, shape_parts};
use crate::board::Pattern;
use crate::eval::features::{LANES, PAIR};
use crate::eval::head::{QUERY, ROWS, THRESHOLD};
use crate::eval::policy::{OTHER, OWN, SITUATION, SITUATIONS};
use crate::eval::weights::SIDES;
use gomoku_game::Stone;

/// The parts of one embedding: those of the shapes, then one for each pattern.
const PARTS: usize = SHAPE_PARTS + Pattern::SLOTS;
/// How much renju's own parts count. They learn from fewer games.
const RENJU_SHARE: f32 = 0.5;

/// Renju's rows are the common ones plus parts of their own.
pub fn embeddings(samples: &[Sample], rng: &mut Rng) -> Tied<PAIR> {
    let mut recipes = vec![Vec::new(); SIDES * Pattern::SLOTS];
    for (side, recipes) in recipes.chunks_mut(Pattern::SLOTS).enumerate() {
        // Cells far from any row count for nothing, so that the size of the board does not matter.
        for (index, shapes) in Pattern::all().enumerate().skip(Pattern::IDLE) {
            let common: Vec<_> = shape_parts(shapes).chain([SHAPE_PARTS + index]).collect();
            let own = common.iter().filter(|_| side > 0).map(|part| side * PARTS + part);
            recipes[index] = common.iter().copied().chain(own).collect();
        }
    }
    let shares = shares(&recipes, samples);
    let ingredient = |&part: &usize| {
        (part as u32, shares[part % PARTS] * if part < PARTS { 1.0 } else { RENJU_SHARE })
    };
    let recipes = recipes.iter().map(|parts| parts.iter().map(ingredient).collect()).collect();
    Tied::new(recipes, |part| if part < SHAPE_PARTS { random(rng) * 0.03 } else { 0.0 })
}

/// A part that many cells of a position have counts less in each, or its steps would be leaps.
fn shares(recipes: &[Vec<usize>], samples: &[Sample]) -> Vec<f32> {
    let (mut squares, mut positions) = (vec![1.0_f32; PARTS], vec![1.0; PARTS]);
    for sample in samples.iter().take(5000) {
        let parts = sample.spots.iter().flat_map(|(spot, _)| &recipes[usize::from(spot.rows[0])]);
        let mut parts: Vec<_> = parts.filter(|&&part| part < PARTS).collect();
        parts.sort_unstable();
        for run in parts.chunk_by(|a, b| a == b) {
            squares[*run[0]] += run.len().pow(2) as f32;
            positions[*run[0]] += 1.0;
        }
    }
    squares.iter().zip(positions).map(|(sum, positions)| (sum / positions).powf(-0.4)).collect()
}

/// Each segment is its own part, plus one that it shares with the same stones in the other direction.
pub fn segments() -> Tied<LANES> {
    let count = segment_rows::learned().count() as u32;
    let recipes = segment_rows::learned().zip(0..).map(|(segment, own)| {
        let shared = count + u32::from(segment_rows::of(segment.upright(), Stone::Black)[0]);
        vec![(own, 0.35), (shared, 0.5)]
    });
    Tied::new([Vec::new()].into_iter().chain(recipes).collect(), |_| 0.0)
}

/// Renju's heads are the common one plus parts of their own.
pub fn heads(rng: &mut Rng) -> Tied<PAIR> {
    let recipe = |row: usize| {
        let own = (row >= ROWS).then_some((row as u32, RENJU_SHARE));
        [((row % ROWS) as u32, 1.0)].into_iter().chain(own).collect()
    };
    Tied::new((0..SIDES * ROWS).map(recipe).collect(), |row| match row {
        ROWS.. => 0.0,
        THRESHOLD => 0.05,
        QUERY.. => random(rng) * 0.1,
        _ => random(rng) * 0.2,
    })
}

/// Each rating is its own part, plus one that the situations share, plus those of its shapes.
pub fn ratings() -> Tied<1> {
    const SHARED: usize = SITUATIONS * SITUATION;
    let whole = |part: usize| (part as u32, 1.0);
    let mut recipes: Vec<_> =
        (0..SHARED).map(|at| vec![whole(at), whole(SHARED + at % SITUATION)]).collect();
    let tables = (0..SITUATIONS)
        .flat_map(|situation| [OWN, OTHER].map(|table| situation * SITUATION + table));
    for (number, start) in tables.enumerate() {
        let first = SHARED + SITUATION + number * SHAPE_PARTS;
        for (recipe, shapes) in recipes[start..].iter_mut().zip(Pattern::all()) {
            recipe.extend(shape_parts(shapes).map(|part| whole(first + part)));
        }
    }
    Tied::new(recipes, |_| 0.0)
}

fn random(rng: &mut Rng) -> f32 {
    rng.f32() * 2.0 - 1.0
}
