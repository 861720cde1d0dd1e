//! Which version of the protocol a game needs. Version 2 adds renju's openings and passes.

use std::ops::RangeInclusive;

use gomoku_game::{Contest, Step, Terms};

const FIRST: u8 = 1;
const RENJU: u8 = 2;

pub(crate) type Versions = RangeInclusive<u8>;

/// What this program speaks, and offers as a guest.
pub(crate) const KNOWN: Versions = FIRST..=NEWEST;
pub const NEWEST: u8 = RENJU;

/// What a host speaks: from the oldest version that can start the game to the newest of any use.
pub(crate) fn for_terms(terms: Terms) -> Versions {
    let version = |is_needed| if is_needed { RENJU } else { FIRST };
    version(terms.opening.is_renju())..=version(terms.rules.rule().has_passes())
}

/// Whether a peer of this version understands the step.
pub(crate) fn has_step(version: u8, step: Step) -> bool {
    // The other new steps come only with a new opening, which the handshake has settled.
    version >= RENJU || step != Step::Pass
}

pub(crate) fn can_follow(version: u8, contest: &Contest) -> bool {
    contest.entries().iter().all(|entry| has_step(version, entry.step))
}
