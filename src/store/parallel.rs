//! Working through many files or games on every core.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The results, in the order of the items. A thread takes `share` of them at a time.
pub(crate) fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    share: usize,
    work: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    let (shares, next): (Vec<_>, _) =
        (items.chunks(share).enumerate().collect(), AtomicUsize::new(0));
    let take_shares = || {
        let mut done = Vec::new();
        while let Some(&(place, share)) = shares.get(next.fetch_add(1, Ordering::Relaxed)) {
            done.push((place, share.iter().map(&work).collect::<Vec<_>>()));
        }
        done
    };
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(shares.len());
    let mut done = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(take_shares)).collect();
        let mut done = take_shares();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        done
    });
    done.sort_unstable_by_key(|&(place, _)| place);
    done.into_iter().flat_map(|(_, results)| results).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_comes_in_the_order_of_its_item() {
        for count in [0, 1, 7, 1000] {
            let items: Vec<u32> = (0..count).collect();
            let doubled: Vec<_> = items.iter().map(|item| item * 2).collect();
            assert_eq!(in_parallel(&items, 3, |item| item * 2), doubled);
        }
    }
}
