//! What a move has to achieve, in a puzzle or in a second try at a mistake.

use super::{Explanation, Outlook, explain, hint};
use crate::engine::{By, Limits, Solution, Stop};
use crate::game::{Point, Position, Stone};

/// How many points of win chance a good move may lie below the best.
const TOLERANCE: u8 = 10;
/// The nodes for showing that a move has left no win by threats.
const REFUTATION_NODES: u64 = 500_000;
/// From this win chance on, a move without threats may still win by quiet moves.
const MAY_WIN_QUIETLY: u8 = 98;
/// A win in so many moves can be seen without counting ahead.
const PLAIN_WIN: u32 = 2;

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
    /// In an opening, a stone that leaves its side a win chance in this range.
    Within { least: u8, most: u8 },
    /// In an opening, the better colour. This one has been chosen.
    Take(Stone),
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

    /// The length of a win that is plain to see.
    pub fn plain_win(self) -> Option<u32> {
        if let Self::Win(moves @ ..=PLAIN_WIN) = self { Some(moves) } else { None }
    }

    /// Whether the best move meets it, so that a hint is of use.
    pub fn wants_best_move(self) -> bool {
        !matches!(self, Self::Within { most: ..100, .. } | Self::Take(_))
    }

    /// The nodes that an attempt gets. A win that is known to be there must be proved, however
    /// slow; any other is looked for only as long as a player will wait.
    pub const fn nodes(self) -> u64 {
        match self {
            Self::Win(moves) if moves > PLAIN_WIN => 2_000_000,
            Self::Resist(_) => 2_000_000,
            _ => 150_000,
        }
    }

    /// What comes of an attempt, with a search of so many nodes. `None` if it is not legal.
    pub fn judge(
        self,
        position: &Position,
        point: Point,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Explanation> {
        if let Self::Take(_) = self {
            return hint(position, stop);
        }
        let mut attempt = explain(position, point, nodes, stop)?;
        attempt.is_undecided = match (self, attempt.outlook) {
            // Whatever else it may do, it has let a plain win go.
            (Self::Win(..=PLAIN_WIN), _) => false,
            (Self::Win(_), chance @ Outlook::Chance { .. }) => {
                let mut after = position.clone();
                after.play(point).ok()?;
                chance.percent(attempt.side()) >= MAY_WIN_QUIETLY || !has_defence(&after, stop)
            }
            // Every move loses, but how fast this one does is not known.
            (Self::Resist(_), Outlook::Chance { .. }) => true,
            _ => false,
        };
        Some(attempt)
    }

    pub fn is_met_by(self, attempt: &Explanation) -> bool {
        let side = attempt.side();
        match (self, attempt.outlook) {
            _ if attempt.is_undecided => false,
            (Self::Win(_), outlook) => outlook.winner() == Some(side),
            (Self::Chance(least), outlook) => outlook.percent(side) >= least,
            (Self::Within { least, most }, outlook) => {
                (least..=most).contains(&outlook.percent(side))
            }
            (Self::Take(stone), outlook) => outlook.percent(stone) >= 50,
            (Self::Resist(least), Outlook::Win { winner, moves }) => {
                winner == side || moves >= least
            }
            (Self::Hold | Self::Resist(_), outlook) => outlook.winner() != Some(side.opponent()),
        }
    }
}

/// Whether the side to move is proved to escape every win by threes and fours.
fn has_defence(position: &Position, stop: &Stop) -> bool {
    let limits = Limits::new().nodes(REFUTATION_NODES);
    let map = super::engine().defences(position, By::Threes, &limits, stop).answer;
    map.threat == Solution::None || !map.holding.is_empty()
}
