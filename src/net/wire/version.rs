//! The versions of the protocol, and where they differ.
//!
//! Version 3 lets watchers talk, and has today's rules for the end of a game of renju.

use gomoku_game::{Outcome, Position, Reason, Rule, Stone};

/// The version that this program prefers.
pub const NEWEST: u8 = 3;
/// The oldest version that this program plays with.
pub(crate) const OLDEST: u8 = 2;
/// An older host drops a watcher who speaks.
pub(crate) const WITH_ASIDES: u8 = 3;
/// A host of version 2 names this one for any game but renju, and turns away a guest who does not
/// offer it. The messages are the same.
pub(crate) const WITHOUT_RENJU: u8 = 1;

/// Lines of chat, as an older program shows no other words of ours while it is connected.
pub(crate) const PLEASE_UPDATE: &str = "Your gomoku is too old for this game. Please update it.";
pub(crate) const NO_DRAW: &str =
    "An older gomoku calls this a draw, and today's rules do not. Please update it.";

/// Whether a peer of this version takes the position for a draw, and this program does not.
pub(crate) fn is_disputed(version: u8, position: &Position) -> bool {
    if version >= NEWEST || position.rules().rule() != Rule::Renju {
        return false;
    }
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::win(Stone::White, Reason::NoLegalMove);
    }
    // It gives each side half of the empty points, even if black may have to pass.
    let (empties, next) = (position.empty_points().count(), position.next());
    !position.can_complete(next, empties.div_ceil(2))
        && !position.can_complete(next.opponent(), empties / 2)
}
