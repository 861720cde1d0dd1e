//! What earlier searches found, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::board::Cell;
use crate::score::is_proven;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What a search found out about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Stored {
    /// Whether the true score lies on the same side of `beta` as the stored one.
    pub fn decides(&self, beta: i32) -> bool {
        self.bound != if self.score >= beta { Bound::AtMost } else { Bound::AtLeast }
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

    pub fn get(&self, hash: u64, ply: usize) -> Option<Stored> {
        self.bucket(hash).iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == hash).then(|| Stored {
                best: Cell::from_index(usize::from(data as u16)),
                score: further(i32::from((data >> 16) as i16), ply as i32),
                depth: depth_of(data),
                bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact]
                    [usize::from((data >> 48) as u8) % 3],
            })
        })
    }

    pub fn put(&self, hash: u64, ply: usize, stored: Stored) {
        let worth = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == hash {
                return i32::MIN;
            }
            depth_of(data) - 4 * super::PLY * i32::from(self.age.wrapping_sub((data >> 56) as u8))
        };
        let Some(slot) = self.bucket(hash).iter().min_by_key(worth) else { return };
        let data = stored.best.index() as u64
            | u64::from(further(stored.score, -(ply as i32)) as u16) << 16
            | u64::from(stored.depth as u16) << 32
            | (stored.bound as u64) << 48
            | u64::from(self.age) << 56;
        slot.check.store(hash ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    /// Starts to load a position's slots, while its move is being made.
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

fn depth_of(data: u64) -> i32 {
    i32::from((data >> 32) as i16)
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
        let stored = Stored {
            best: Cell::from_index(40),
            score: -win_at(9),
            depth: 50,
            bound: Bound::AtMost,
        };
        table.put(7, 3, stored);
        assert_eq!(table.get(7, 5), Some(Stored { score: -win_at(11), ..stored }));
        assert_eq!(table.get(8, 5), None);
    }
}
