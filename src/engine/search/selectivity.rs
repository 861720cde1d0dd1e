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
            Force::Four => 12,
            _ if self.defending => 7,
            Force::Three => 10,
            Force::Quiet => PLY,
        }
    }

    /// An evaluation this far above beta is trusted without a search.
    pub fn standing_margin(self) -> i32 {
        80 * (self.depth - if self.improving { PLY / 2 } else { 0 }).max(0) / PLY + 3
    }

    /// With an evaluation this far below alpha, only a win by fours is looked for.
    pub fn hopeless_margin(self) -> i32 {
        95 * self.depth / PLY + 43
    }

    /// The depth of the search after a pass, if one is worth making.
    pub fn depth_after_pass(self) -> Option<i32> {
        (self.depth >= 96 && !self.defending).then(|| self.depth * 2 / 3 - 49)
    }

    /// Whether this move and all later ones can be skipped.
    pub fn is_too_late(self, standing: Standing) -> bool {
        let depth = self.depth + if self.is_pv { 2 * PLY } else { 0 };
        let count =
            (52 + depth * if self.improving { 25 } else { 29 } / PLY) / 16;
        standing.number > count || standing.gap > 161 + 27 * depth / PLY
    }

    /// How much less depth a move gets until it proves good.
    pub fn reduction(self, standing: Standing) -> i32 {
        let late = log2(self.depth / PLY + 1) * log2(standing.number) * 21 / 1024;
        let unlikely = standing.gap.min(400) * 22 / 256;
        let expected = if self.is_pv {
            -22
        } else if self.expects_cutoff {
            12
        } else {
            0
        };
        let behind = self.deficit.clamp(0, 400) * -6 / 256;
        let forcing = match standing.force {
            Force::Four => 10,
            _ if self.defending => -2,
            Force::Three => -30,
            Force::Quiet => 8,
        };
        (late + unlikely + expected + behind + forcing).max(0)
    }
}

/// The logarithm in sixteenths, straight between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    whole * 16 + (number << 4 >> whole) - 16
}
