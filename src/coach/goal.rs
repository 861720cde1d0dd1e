//! What a move has to achieve, in a puzzle or in a second try at a mistake.

use super::{Explanation, Outlook};

/// How many points of win chance a good move may lie below the best.
const TOLERANCE: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// A forced win, which takes so many moves at best.
    Win(u32),
    /// Any move that does not lose by force.
    Hold,
    /// A win chance of at least so many percent.
    Chance(u8),
    /// In a lost position, a defence that lasts so many moves.
    Resist(u32),
}

impl Goal {
    /// To do about as well as the best move.
    pub fn to_match(best: &Explanation) -> Self {
        match best.outlook {
            Outlook::Win { winner, moves } if winner == best.side() => Self::Win(moves),
            Outlook::Win { moves, .. } => Self::Resist(moves),
            Outlook::Draw => Self::Hold,
            Outlook::Chance { .. } => {
                Self::Chance(best.outlook.percent(best.side()).saturating_sub(TOLERANCE).max(1))
            }
        }
    }

    /// The nodes that an attempt gets. A win must be proved, however slow; a loss is looked for
    /// only as long as a player will wait.
    pub const fn nodes(self) -> u64 {
        if let Self::Win(_) = self { 2_000_000 } else { 150_000 }
    }

    pub fn is_met_by(self, attempt: &Explanation) -> bool {
        let side = attempt.side();
        match (self, attempt.outlook) {
            (Self::Win(_), outlook) => outlook.winner() == Some(side),
            (Self::Chance(least), outlook) => outlook.percent(side) >= least,
            (Self::Resist(least), Outlook::Win { winner, moves }) => {
                winner == side || moves >= least
            }
            (Self::Hold | Self::Resist(_), outlook) => outlook.winner() != Some(side.opponent()),
        }
    }
}
