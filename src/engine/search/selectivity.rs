//! Which lines get less depth, or none. The numbers were tuned by playing matches.

use super::PLY;
use crate::board::{Pattern, Threat};
use crate::score::is_proven;

// Depths, in sixteenths of a ply.
const FOUR_COST: i32 = 16;
const THREE_COST: i32 = 9;
const DEFENCE_COST: i32 = 6;
const NEW_DEPTH: i32 = 56;
const NEW_REDUCTION: i32 = 25;
const LEAP_ALLOWED: i32 = 28;
const LEAP_SHARE: i32 = 5;
const LEAP_REDUCTION: i32 = 28;
const RIVAL_REDUCTION: i32 = 16;
const CLEAR_LEAD_EXTENSION: i32 = 10;
const NARROW_LEAD_REDUCTION: i32 = 12;

// How far a reduced search puts a move above alpha.
const CLEAR_LEAD: i32 = 60;
const NARROW_LEAD: i32 = 12;

// Margins of score: a base, and so much more for each ply of depth.
const STANDING_BASE: i32 = 3;
const STANDING_SLOPE: i32 = 62;
const STANDING_UNDER_THREAT: i32 = 105;
const HOPELESS_BASE: i32 = 65;
const HOPELESS_SLOPE: i32 = 92;

// Which moves are searched at all: how many, in sixteenths, and how far below the best rating.
const COUNT_BASE: i32 = 46;
const COUNT_SLOPE: i32 = 22;
const COUNT_SLOPE_IMPROVING: i32 = 25;
const GAP_BASE: i32 = 250;
const GAP_SLOPE: i32 = 44;
const ROOT_GAP_BASE: i32 = 190;
const ROOT_GAP_SLOPE: i32 = 30;
const ROOT_GAP_SHARE: i32 = 13;

// The terms of a reduction.
const FOR_LATENESS: i32 = 27;
const FOR_GAP: i32 = 25;
const FOR_DEFICIT: i32 = -3;
const FOR_PV: i32 = -28;
const FOR_CUT: i32 = 14;
const FOR_FOUR: i32 = 7;
const FOR_DEFENCE: i32 = -6;
const FOR_THREE: i32 = -28;
const FOR_QUIET: i32 = 6;

/// What is expected of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It is on the best line, and needs an exact score.
    Pv,
    /// Some move refutes it.
    Cut,
    /// No move is good enough.
    All,
}

impl Kind {
    pub fn of_first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// What a position's search knows about it.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub depth: i32,
    pub kind: Kind,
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

impl SearchNode {
    pub fn is_pv(self) -> bool {
        self.kind == Kind::Pv
    }

    /// The depth that a move uses up.
    pub fn cost(self, standing: Standing) -> i32 {
        match standing.force {
            Force::Four => FOUR_COST,
            _ if self.defending => DEFENCE_COST,
            Force::Three => THREE_COST,
            Force::Quiet => PLY,
        }
    }

    /// An evaluation this far above beta is trusted without a search.
    pub fn standing_margin(self) -> i32 {
        let depth = (self.depth - if self.improving { PLY / 2 } else { 0 }).max(0);
        STANDING_BASE
            + STANDING_SLOPE * depth / PLY
            + if self.defending { STANDING_UNDER_THREAT } else { 0 }
    }

    /// With an evaluation this far below alpha, only a win by fours is looked for.
    pub fn hopeless_margin(self) -> i32 {
        HOPELESS_BASE + HOPELESS_SLOPE * self.depth / PLY
    }

    /// The depth for a position that was last searched to `known`. A leap in depth would be spent
    /// on moves in a poor order.
    pub fn depth_after(self, known: i32) -> i32 {
        if known == 0 {
            return self.depth - if self.depth >= NEW_DEPTH { NEW_REDUCTION } else { 0 };
        }
        let leap = (self.depth - known - LEAP_ALLOWED).max(0);
        self.depth - (leap * LEAP_SHARE / 16).min(LEAP_REDUCTION)
    }

    /// The depth for the other moves, once one has an exact score.
    pub fn depth_for_rivals(self) -> i32 {
        self.depth - if self.depth > 2 * PLY { RIVAL_REDUCTION } else { 0 }
    }

    /// Whether this move and all later ones can be skipped.
    pub fn is_too_late(self, standing: Standing) -> bool {
        let depth = self.depth + if self.is_pv() { 2 * PLY } else { 0 };
        let slope = if self.improving { COUNT_SLOPE_IMPROVING } else { COUNT_SLOPE };
        standing.number > (COUNT_BASE + slope * depth / PLY) / 16
            || standing.gap > GAP_BASE + GAP_SLOPE * depth / PLY
    }

    /// How much less depth a move gets until it proves good.
    pub fn reduction(self, standing: Standing) -> i32 {
        let late = log2(self.depth / PLY + 1) * log2(standing.number) * FOR_LATENESS / 1024;
        let unlikely = standing.gap.min(400) * FOR_GAP / 256;
        let behind = self.deficit.clamp(0, 400) * FOR_DEFICIT / 256;
        let expected = match self.kind {
            Kind::Pv => FOR_PV,
            Kind::Cut => FOR_CUT,
            Kind::All => 0,
        };
        let forcing = match standing.force {
            Force::Four => FOR_FOUR,
            _ if self.defending => FOR_DEFENCE,
            Force::Three => FOR_THREE,
            Force::Quiet => FOR_QUIET,
        };
        (late + unlikely + expected + behind + forcing).max(0)
    }
}

/// The depth for a move that a reduced search has given this score, above alpha.
pub fn depth_to_confirm(depth: i32, score: i32, alpha: i32) -> i32 {
    if is_proven(score) || is_proven(alpha) {
        depth
    } else if score - alpha > CLEAR_LEAD {
        depth + CLEAR_LEAD_EXTENSION
    } else if score - alpha < NARROW_LEAD && depth > 2 * PLY {
        depth - NARROW_LEAD_REDUCTION
    } else {
        depth
    }
}

/// A short search cannot afford a look at every first move.
pub fn is_unlikely_at_root(gap: i32, depth: u32) -> bool {
    gap > ROOT_GAP_BASE + ROOT_GAP_SLOPE * depth as i32
}

/// How much of a first move's gap counts against it.
pub fn gap_at_root(gap: i32) -> i32 {
    gap * ROOT_GAP_SHARE / 16
}

/// The logarithm in sixteenths, straight between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    whole * 16 + (number << 4 >> whole) - 16
}
