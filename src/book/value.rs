//! What is known of a position or a move, and which of two results to believe.

use std::sync::Arc;

use crate::engine::{Line, Score};
use crate::game::{Point, Symmetry};

/// For the side to move. A move's value is that of its position, were the move the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub score: Score,
    pub depth: u32,
    /// The outside engine whose word it is.
    pub engine: Option<Arc<str>>,
    /// The expected play. A move's value begins with that move.
    pub line: Vec<Point>,
}

/// The later, the more it is believed. Of two wins or losses the shorter says more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Authority {
    Estimate { depth: u32 },
    Claim { nearness: i32 },
    Proof { nearness: i32 },
}

impl Value {
    pub fn of(line: &Line, depth: u32, engine: Option<Arc<str>>) -> Self {
        let moves = if line.pv.is_empty() { vec![line.best] } else { line.pv.clone() };
        Self { score: line.score, depth, engine, line: moves }
    }

    /// The move that it is the value of.
    pub fn point(&self) -> Point {
        self.line[0]
    }

    pub fn wins(&self) -> bool {
        self.score.win_in().is_some_and(|plies| plies > 0)
    }

    pub fn loses(&self) -> bool {
        self.score.win_in().is_some_and(|plies| plies < 0)
    }

    /// Won or lost, by a proof or by an outside engine's claim.
    pub fn is_decided(&self) -> bool {
        self.score.win_in().is_some()
    }

    pub fn is_proof(&self) -> bool {
        self.is_decided() && self.engine.is_none()
    }

    pub(super) fn authority(&self) -> Authority {
        let nearness = self.score.value().abs();
        match (self.is_decided(), &self.engine) {
            (false, _) => Authority::Estimate { depth: self.depth },
            (true, Some(_)) => Authority::Claim { nearness },
            (true, None) => Authority::Proof { nearness },
        }
    }

    pub fn outranks(&self, other: &Self) -> bool {
        self.authority() > other.authority()
    }

    /// Puts a move's value among these, unless they have one for it that is believed as much.
    pub fn join(self, moves: &mut Vec<Self>) {
        match moves.iter_mut().find(|known| known.point() == self.point()) {
            Some(known) if self.outranks(known) => *known = self,
            Some(_) => {}
            None => moves.push(self),
        }
    }

    /// The value of the move that led to this position.
    pub(super) fn reached_by(mut self, point: Point) -> Self {
        self.line.insert(0, point);
        Self { score: self.score.earlier(), depth: self.depth + 1, ..self }
    }

    /// The value of the position after this move.
    pub(super) fn after_move(mut self) -> Self {
        self.line.remove(0);
        Self { score: self.score.later(), depth: self.depth.saturating_sub(1), ..self }
    }

    pub(super) fn turn(&mut self, symmetry: Symmetry, size: usize) {
        for point in &mut self.line {
            *point = symmetry.apply(*point, size);
        }
    }
}
