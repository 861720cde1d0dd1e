//! What is asked of a position.

use super::selectivity::Kind;

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// The same window as the other side sees it.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub fn contains(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }
}

#[derive(Clone, Copy)]
pub struct Task {
    pub window: Window,
    pub depth: i32,
    pub ply: usize,
    pub kind: Kind,
}
