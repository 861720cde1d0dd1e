//! The bound on wrong codes online, where a guesser has as many identities as it likes.

use std::collections::HashSet;

use crate::wire::Role;
use crate::{MOST_GUESSES, Origin};

#[derive(Default)]
pub(super) struct Guesses {
    wrong: u32,
    /// Who has proven which code. They may come back however many others have guessed.
    proven: HashSet<(Origin, Role)>,
}

impl Guesses {
    pub fn may_try(&self, origin: Origin, role: Role) -> bool {
        self.wrong < MOST_GUESSES || self.proven.contains(&(origin, role))
    }

    pub fn right(&mut self, origin: Origin, role: Role) {
        /// Whoever has the code to watch could otherwise fill the memory.
        const MOST_REMEMBERED: usize = 10_000;
        let has_room = self.proven.len() < MOST_REMEMBERED || role == Role::Play;
        if matches!(origin, Origin::Online(_)) && has_room {
            self.proven.insert((origin, role));
        }
    }

    /// How many more are taken; `None` from an address, which is slowed instead.
    pub fn wrong(&mut self, origin: Origin) -> Option<u32> {
        let Origin::Online(_) = origin else { return None };
        self.wrong += 1;
        Some(MOST_GUESSES.saturating_sub(self.wrong))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_code_that_was_proven_may_be_tried_past_the_bound() {
        let (mut guesses, [watcher, stranger]) =
            (Guesses::default(), [1, 2].map(|n| Origin::Online([n; 32])));
        guesses.right(watcher, Role::Watch);
        for left in (0..MOST_GUESSES).rev() {
            assert!(guesses.may_try(stranger, Role::Play));
            assert_eq!(guesses.wrong(stranger), Some(left));
        }
        assert!(guesses.may_try(watcher, Role::Watch));
        assert!(!guesses.may_try(watcher, Role::Play) && !guesses.may_try(stranger, Role::Watch));
    }
}
