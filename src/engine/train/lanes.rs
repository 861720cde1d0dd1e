//! Arithmetic on rows of numbers, in a fixed order, so that vectors do not change the results.

use crate::eval::features::{LANES, PAIR};

/// One side's features, then its opponent's.
pub type Pair = [f32; PAIR];

pub const ZERO: Pair = [0.0; _];

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    *sums = zip(sums, terms, |sum, term| sum + scale * term);
}

#[inline(always)]
pub fn zip<const N: usize>(a: &[f32; N], b: &[f32; N], join: impl Fn(f32, f32) -> f32) -> [f32; N] {
    let mut joined = [0.0; N];
    for at in 0..N {
        joined[at] = join(a[at], b[at]);
    }
    joined
}

#[inline(always)]
pub fn product(a: &Pair, b: &Pair) -> Pair {
    zip(a, b, |a, b| a * b)
}

#[inline(always)]
pub fn rectified(row: &Pair) -> Pair {
    where_active(row, row)
}

/// The slopes of a rectified row: those of its lanes that are above zero.
#[inline(always)]
pub fn where_active(slopes: &Pair, row: &Pair) -> Pair {
    zip(slopes, row, |slope, lane| if lane > 0.0 { slope } else { 0.0 })
}

#[inline(always)]
pub fn exchanged(pair: &Pair) -> Pair {
    let mut other = [0.0; PAIR];
    other[..LANES].copy_from_slice(&pair[LANES..]);
    other[LANES..].copy_from_slice(&pair[..LANES]);
    other
}

#[inline(always)]
fn total(pair: &Pair) -> f32 {
    let mut sums = [0.0; 8];
    for eight in pair.as_chunks().0 {
        add(&mut sums, eight, 1.0);
    }
    // Unless the sums are hidden from it, the compiler works back from the end and makes no vectors.
    let sums = std::hint::black_box(sums);
    let [a, b, c, d] = std::array::from_fn(|at| sums[at] + sums[at + 4]);
    (a + b) + (c + d)
}

#[inline(always)]
pub fn dot(a: &Pair, b: &Pair) -> f32 {
    total(&product(a, b))
}
