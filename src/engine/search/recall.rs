//! Scores that need no search of the moves. Given the table's entry, they need no board either.

use super::Search;
use super::selectivity::{Kind, SearchNode};
use super::table::{Glance, Searched, Stored};
use super::task::{Task, Window};
use crate::score::is_proven;

impl Search<'_> {
    /// The score, if the table holds all that it takes.
    #[inline]
    pub(super) fn recall(&self, known: Stored, task: Task) -> Option<i32> {
        let window = task.window;
        if task.kind == Kind::Pv && task.depth > 0 {
            return None;
        }
        if let Some(searched) = known.searched
            && (known.depth >= task.depth || searched.proves(window.beta))
            && searched.decides(window.beta)
            && !window.contains(searched.score)
        {
            return Some(searched.score);
        }
        let glance = known.glance?;
        let estimate = estimate(glance, known.searched);
        let score = self.standing_score(self.node(glance, task), estimate, window)?;
        (score >= window.beta || !glance.has_fours_to_try).then_some(score)
    }

    #[inline]
    pub(super) fn node(&self, glance: Glance, task: Task) -> SearchNode {
        let Glance { evaluation, defending, .. } = glance;
        SearchNode {
            depth: task.depth,
            kind: task.kind,
            defending,
            improving: task.ply >= 2 && evaluation > self.evaluations[task.ply - 2],
            deficit: task.window.alpha - evaluation,
        }
    }

    /// The estimate stands at a leaf, and wherever it lies too far outside the window for a search
    /// to matter. Below beta it stands only if no fours win.
    #[inline]
    pub(super) fn standing_score(
        &self,
        node: SearchNode,
        estimate: i32,
        window: Window,
    ) -> Option<i32> {
        if node.depth <= 0 {
            Some(estimate)
        } else if node.is_pv() || self.is_solving() || is_proven(window.beta) {
            None
        } else if estimate - node.standing_margin() >= window.beta {
            // No search has confirmed the lead, so only half of it is claimed.
            Some(estimate.midpoint(window.beta))
        } else {
            (estimate + node.hopeless_margin() <= window.alpha).then_some(estimate)
        }
    }
}

/// The evaluation, unless a search of any depth has shown it to be too high or too low.
#[inline]
pub(super) fn estimate(glance: Glance, searched: Option<Searched>) -> i32 {
    match searched {
        Some(it) if it.decides(glance.evaluation) && !is_proven(it.score) => it.score,
        _ => glance.evaluation,
    }
}
