//! What is filed for one position, and how the values of its moves are backed up into it.

use std::cmp::Reverse;

use super::Value;
use crate::engine::Score;
use crate::game::{Point, Symmetry};

/// A move that nobody has searched is taken to be this much worse than the bound on it, or than even.
const UNSEEN: i32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best result of a search: its own, or that of the position before.
    pub searched: Value,
    /// `None` until the position itself has been searched.
    pub rest: Option<Rest>,
    /// With all that is known of the positions after it.
    pub backed_up: Value,
}

/// No move but those `listed` is better than `bound`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rest {
    pub bound: Value,
    pub listed: Vec<Point>,
}

impl Entry {
    pub fn new(searched: Value, rest: Option<Rest>) -> Self {
        Self { backed_up: searched.clone(), searched, rest }
    }

    /// Takes what the other knows at least as well. The backing up is left to do.
    pub fn merge(&mut self, other: Self) {
        if !self.searched.outranks(&other.searched) {
            self.searched = other.searched;
        }
        let replaces = |new: &Rest| {
            self.rest.as_ref().is_none_or(|old| {
                let is_wider = new.listed.len() > old.listed.len() && !old.bound.is_decided();
                is_wider || new.bound.outranks(&old.bound)
            })
        };
        if other.rest.as_ref().is_some_and(replaces) {
            self.rest = other.rest;
        }
    }

    pub fn turn(&mut self, symmetry: Symmetry, size: usize) {
        self.searched.turn(symmetry, size);
        self.backed_up.turn(symmetry, size);
        for point in self.rest.iter_mut().flat_map(|rest| &mut rest.listed) {
            *point = symmetry.apply(*point, size);
        }
    }

    /// Weighs the moves that lead to other entries against the position's own search.
    pub fn weigh(&self, moves: &mut Vec<Value>, symmetries: &[Symmetry], size: usize) {
        let own = &self.searched;
        // A shallow look may not find a move better than a deep one has found the best.
        for value in moves.iter_mut().filter(|it| own.outranks(it) && it.score > own.score) {
            if own.loses() {
                *value = Value { line: vec![value.point()], ..own.clone() };
            } else if !value.is_decided() {
                value.score = Score::from_value(own.score.value() - 1);
            }
        }
        for &symmetry in symmetries.iter().filter(|_| !own.line.is_empty()) {
            let mut best = own.clone();
            best.turn(symmetry, size);
            best.join(moves);
        }
    }

    /// The position's value, from moves that have been weighed and sorted.
    pub fn value_among(&self, moves: &[Value]) -> Value {
        let own = &self.searched;
        // A win that names its move stands or falls with that move.
        let own_verdict = (own.loses() || (own.wins() && own.line.is_empty())).then(|| own.clone());
        let wins = moves.iter().filter(|it| it.wins()).cloned();
        let verdicts = wins.rev().chain(own_verdict).chain(self.loss_by(moves));
        if let Some(verdict) = verdicts.max_by_key(Value::authority) {
            return verdict;
        }

        let open = moves.first().filter(|it| !it.loses());
        let is_unexplained = own.line.is_empty() && open.is_none_or(|it| own.outranks(it));
        if is_unexplained && own.depth > 0 {
            return own.clone();
        }
        let bound = self.rest.as_ref().map(|rest| &rest.bound).filter(|it| !it.loses());
        let unseen = |bound: &Value| Value {
            score: Score::from_value(bound.score.value().clamp(-2000, 0) - UNSEEN),
            line: Vec::new(),
            ..bound.clone()
        };
        let best = match (open, bound.map(unseen)) {
            (Some(open), Some(unseen)) if unseen.score > open.score => unseen,
            (Some(open), _) => open.clone(),
            (None, rest) => rest.unwrap_or_else(|| unseen(own)),
        };
        // What has overturned a deep search knows more than that did.
        Value { depth: best.depth.max(own.depth), ..best }
    }

    /// The longest defence, if every move loses. It is a claim if any of those losses is.
    fn loss_by(&self, moves: &[Value]) -> Option<Value> {
        let Rest { bound, listed } = self.rest.as_ref().filter(|rest| rest.bound.loses())?;
        let mut loss = bound.clone();
        for &point in listed {
            let defence = moves.iter().find(|it| it.point() == point && it.loses())?;
            let engine = loss.engine.clone().or_else(|| defence.engine.clone());
            loss = Value {
                engine,
                ..if defence.score >= loss.score { defence.clone() } else { loss }
            };
        }
        Some(loss)
    }
}

/// The best first, and of equal ones the deepest.
pub(super) fn sort(moves: &mut [Value]) {
    moves.sort_by_key(|it| (Reverse((it.score, it.authority())), it.point()));
}
