//! Reading many files or games on every core.

use std::num::NonZero;
use std::thread;

/// The results, in the order of the items. Up to `least` of them need no further thread.
pub(crate) fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    least: usize,
    work: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(8);
    let work_on = |share: &[T]| share.iter().map(&work).collect::<Vec<_>>();
    let mut shares = items.chunks(items.len().div_ceil(threads).max(least));
    let own = shares.next().unwrap_or_default();
    thread::scope(|scope| {
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| work_on(share))).collect();
        let mut done = work_on(own);
        for worker in workers {
            done.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    })
}
