//! Which lines get less depth, or none. Every number here answers to matches.

use super::PLY;
use crate::engine::board::{Pattern, Threat};

/// What a position's search knows about it.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    pub is_pv: bool,
    /// Whether the first move is expected to refute the one before.
    pub expects_cutoff: bool,
    /// Whether the other side threatens an unstoppable four.
    pub defending: bool,
    /// Whether the evaluation is better than at this side's last turn.
    pub improving: bool,
    /// How far the evaluation is below alpha.
    pub deficit: i32,
}

/// Where a move stands among its position's moves.
#[derive(Clone, Copy)]
pub struct Standing {
    /// From 1, in the order of the search.
    pub number: i32,
    /// How far its rating is below the best.
    pub gap: i32,
    pub force: Force,
}

/// What a move forces the other side to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Force {
    Quiet,
    Three,
    Four,
}

impl From<Pattern> for Force {
    fn from(pattern: Pattern) -> Self {
        if pattern.at_least(Threat::Four) {
            Self::Four
        } else if pattern.at_least(Threat::Three) {
            Self::Three
        } else {
            Self::Quiet
        }
    }
}

impl Node {
    /// The depth that a move uses up.
    pub fn cost(self, standing: Standing) -> i32 {
        match standing.force {
            Force::Four => p!(25, 16),
            _ if self.defending => p!(0, 10),
            Force::Three => p!(26, 16),
            Force::Quiet => PLY,
        }
    }

    /// An evaluation this far above beta is trusted without a search.
    pub fn standing_margin(self) -> i32 {
        p!(1, 70) * (self.depth - if self.improving { PLY / 2 } else { 0 }).max(0) / PLY + p!(2, 20)
    }

    /// With an evaluation this far below alpha, only a win by fours is looked for.
    pub fn hopeless_margin(self) -> i32 {
        p!(3, 90) * self.depth / PLY + p!(4, 60)
    }

    /// The depth of the search after a pass, if one is worth making.
    pub fn depth_after_pass(self) -> Option<i32> {
        (self.depth >= p!(5, 64) && !self.defending).then(|| self.depth * 2 / 3 - p!(6, 40))
    }

    /// Whether this move and all later ones can be skipped.
    pub fn is_too_late(self, standing: Standing) -> bool {
        let depth = self.depth + if self.is_pv { 2 * PLY } else { 0 };
        let count =
            (p!(7, 40) + depth * if self.improving { p!(8, 32) } else { p!(9, 24) } / PLY) / 16;
        standing.number > count || standing.gap > p!(10, 130) + p!(11, 32) * depth / PLY
    }

    /// How much less depth a move gets until it proves good.
    pub fn reduction(self, standing: Standing) -> i32 {
        let late = log2(self.depth / PLY + 1) * log2(standing.number) * p!(12, 16) / 1024;
        let unlikely = standing.gap.min(400) * p!(13, 16) / 256;
        let expected = if self.is_pv {
            -p!(14, 12)
        } else if self.expects_cutoff {
            p!(15, 12)
        } else {
            0
        };
        let behind = self.deficit.clamp(0, 400) * p!(27, 8) / 256;
        let forcing = match standing.force {
            Force::Four => p!(28, 0),
            _ if self.defending => p!(29, 0),
            Force::Three => p!(30, 0),
            Force::Quiet => p!(31, 0),
        };
        (late + unlikely + expected + behind + forcing).max(0)
    }
}

/// The logarithm in sixteenths, straight between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    whole * 16 + (number << 4 >> whole) - 16
}
