//! What earlier searches found, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::board::Cell;
use crate::score::{is_loss, is_proven, is_win};

/// How a stored score relates to the true one. In a slot, 0 means that there is no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast,
    Exact,
}

/// What a position shows without a search of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    pub evaluation: i32,
    /// Whether the other side threatens an unstoppable four.
    pub defending: bool,
    /// Whether connected fours may win, and have not been tried.
    pub has_fours_to_try: bool,
}

/// The score that a search gave a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Searched {
    pub score: i32,
    pub bound: Bound,
}

impl Searched {
    /// Whether the true score lies on the same side of `beta` as this one.
    pub fn decides(self, beta: i32) -> bool {
        self.bound != if self.score >= beta { Bound::AtMost } else { Bound::AtLeast }
    }

    /// Whether no deeper search can move the score to the other side of `beta`.
    pub fn proves(self, beta: i32) -> bool {
        self.decides(beta)
            && if self.score >= beta { is_win(self.score) } else { is_loss(self.score) }
    }
}

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub best: Cell,
    /// How deep its moves were searched. A win by fours is found without that, and has 0.
    pub depth: i32,
    pub searched: Option<Searched>,
    pub glance: Option<Glance>,
}

impl Stored {
    pub const NOTHING: Self = Self { best: Cell::NONE, depth: 0, searched: None, glance: None };

    pub fn win(score: i32) -> Self {
        Self { searched: Some(Searched { score, bound: Bound::AtLeast }), ..Self::NOTHING }
    }

    #[inline]
    fn packed(self, ply: usize) -> u64 {
        let glance = self.glance.map_or(0, |glance| {
            SEEN.put(1)
                | EVALUATION.put(
                    glance.evaluation.clamp(-MOST_EVALUATION, MOST_EVALUATION) + MOST_EVALUATION,
                )
                | DEFENDING.put(glance.defending.into())
                | FOURS_TO_TRY.put(glance.has_fours_to_try.into())
        });
        let searched = self.searched.map_or(0, |Searched { score, bound }| {
            SCORE.put(further(score, -(ply as i32))) | BOUND.put(bound as i32)
        });
        glance
            | searched
            | BEST.put(self.best.index() as i32)
            | DEPTH.put(self.depth.min(DEPTH.most()))
    }

    #[inline]
    fn unpacked(data: u64, ply: usize) -> Self {
        let glance = Glance {
            evaluation: EVALUATION.get(data) - MOST_EVALUATION,
            defending: DEFENDING.get(data) != 0,
            has_fours_to_try: FOURS_TO_TRY.get(data) != 0,
        };
        let score = further((SCORE.get(data) as i16).into(), ply as i32);
        let bounds = [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)];
        Self {
            best: Cell::from_index(BEST.get(data) as usize),
            depth: DEPTH.get(data),
            searched: bounds[BOUND.get(data) as usize].map(|bound| Searched { score, bound }),
            glance: (SEEN.get(data) != 0).then_some(glance),
        }
    }
}

/// Some bits of a slot's data.
#[derive(Clone, Copy)]
struct Field {
    start: u32,
    bits: u32,
}

const SCORE: Field = Field { start: 0, bits: 16 };
const BEST: Field = SCORE.then(10);
const DEPTH: Field = BEST.then(11);
const BOUND: Field = DEPTH.then(2);
const SEEN: Field = BOUND.then(1);
const EVALUATION: Field = SEEN.then(14);
const DEFENDING: Field = EVALUATION.then(1);
const FOURS_TO_TRY: Field = DEFENDING.then(1);
const AGE: Field = FOURS_TO_TRY.then(8);
const MOST_EVALUATION: i32 = EVALUATION.most() / 2;

impl Field {
    const fn then(self, bits: u32) -> Self {
        Self { start: self.start + self.bits, bits }
    }

    const fn most(self) -> i32 {
        (1 << self.bits) - 1
    }

    fn get(self, data: u64) -> i32 {
        (data >> self.start) as i32 & self.most()
    }

    fn put(self, value: i32) -> u64 {
        ((value & self.most()) as u64) << self.start
    }
}

/// The key is stored xor the data, so that a slot torn by two writers matches nothing.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// A table of at most `bytes`, and smaller if the machine cannot spare them.
    pub fn new(bytes: usize) -> Self {
        let (mut buckets, mut count) = (Vec::new(), (bytes / size_of::<Bucket>()).max(1));
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        #[cfg(target_os = "linux")]
        prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    pub fn get(&self, hash: u64, ply: usize) -> Stored {
        for slot in self.bucket(hash) {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == hash {
                return Stored::unpacked(data, ply);
            }
        }
        Stored::NOTHING
    }

    #[inline]
    pub fn put(&self, hash: u64, ply: usize, stored: Stored) {
        let worth = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == hash {
                return i32::MIN;
            }
            let searches_ago = self.age.wrapping_sub(AGE.get(data) as u8);
            DEPTH.get(data) - 4 * super::PLY * i32::from(searches_ago)
        };
        let Some(slot) = self.bucket(hash).iter().min_by_key(worth) else { return };
        let data = stored.packed(ply) | AGE.put(self.age.into());
        slot.check.store(hash ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    /// Starts to load a position's slots, which will be needed soon.
    pub fn prefetch(&self, hash: u64) {
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "a tenth more nodes a second in `gomoku bench`")]
        // SAFETY: a prefetch changes no memory and cannot fault, and every x86-64 has SSE.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket(hash).as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(self.bucket(hash)[0].data.load(Relaxed));
    }

    fn bucket(&self, hash: u64) -> &[Slot; 4] {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize].0
    }
}

/// With small pages, nearly every look at the table also misses the processor's page cache.
#[cfg(target_os = "linux")]
fn prefer_huge_pages<T>(memory: &mut [T]) {
    use rustix::mm::{Advice, madvise};
    const HUGE_PAGE: usize = 2 << 20;

    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        #[expect(unsafe_code, reason = "a tenth more nodes a second in `gomoku bench`")]
        // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
        let _ =
            unsafe { madvise(start.wrapping_add(skipped).cast(), length, Advice::LinuxHugepage) };
    }
}

/// The table counts a proven end from its own position; the search counts from the root.
fn further(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score - plies * score.signum() } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::win_at;

    #[test]
    fn a_proven_end_keeps_its_distance_from_the_position() {
        let table = Table::new(0);
        let lost_at = |ply| Some(Searched { score: -win_at(ply), bound: Bound::AtMost });
        let stored = Stored {
            best: Cell::from_index(40),
            depth: 50,
            searched: lost_at(9),
            glance: Some(Glance { evaluation: -4500, defending: true, has_fours_to_try: false }),
        };
        table.put(7, 3, stored);
        assert_eq!(table.get(7, 5), Stored { searched: lost_at(11), ..stored });
        assert_eq!(table.get(8, 5), Stored::NOTHING);
        table.put(9, 3, Stored::NOTHING);
        assert_eq!(table.get(9, 5), Stored::NOTHING);
    }
}
