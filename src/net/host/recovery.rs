//! Taking back from the guest what a killed host had shown but not yet saved.

use crate::wire::{begin_alike, steps};
use gomoku_game::{Contest, Seat, Step};

/// Plays on from `saved` as far as the guest's copy can be believed, and returns the steps.
///
/// The guest's own steps are all taken, but only one of the host's. A result off the board is
/// taken only if the guest lost.
pub(crate) fn catch_up(saved: &mut Contest, copy: &Contest, host: Seat) -> Vec<Step> {
    if !begin_alike(saved, copy) || !steps(copy).starts_with(&steps(saved)) {
        return Vec::new();
    }
    let mut restored = Vec::new();
    let mut host_steps = 0;
    for entry in &copy.entries()[saved.entries().len()..] {
        host_steps += usize::from(entry.seat == host);
        // The guest's clock is capped at what it would show had the step taken no time.
        let mut instant = saved.clone();
        if host_steps > 1 || instant.apply(entry.step).is_err() {
            return restored;
        }
        let mut clocks = instant.clocks().unwrap_or_default();
        let guest = host.other().index();
        clocks[guest] = clocks[guest].min(entry.clocks[guest]);
        if saved.apply_timed(entry.step, clocks).is_ok() {
            restored.push(entry.step);
        }
    }
    if let Some(outcome) = copy.outcome().filter(|end| end.winner == Some(saved.stone_of(host))) {
        saved.conclude(outcome);
    }
    restored
}
