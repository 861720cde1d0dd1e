//! Going about in the tree.

use std::time::Duration;

use super::{Job, Mode, Study, StudyNotice};
use crate::app::{Context, JobId, Notice};
use crate::game::Point;
use crate::record::{Hit, IllegalMove, NodeId};

pub(super) const AUTOPLAY_PACE: Duration = Duration::from_millis(700);

/// What was last looked for in the comments and names.
#[derive(Default)]
pub(super) struct Sought {
    pub text: String,
    /// While it is being looked for.
    pub job: Option<JobId>,
}

impl Study {
    /// The moves that can follow, where there is a choice.
    pub fn branches(&self) -> Vec<Point> {
        let points: Vec<_> = self.record.next_points(self.node()).collect();
        if points.len() > 1 { points } else { Vec::new() }
    }

    pub(super) fn go_to_next_landmark(&mut self, context: &mut Context) {
        let landmark =
            (self.variation.at + 1..self.variation.nodes.len()).find(|&at| self.is_landmark(at));
        self.go(landmark.unwrap_or(usize::MAX), context);
    }

    pub(super) fn go_to_previous_landmark(&mut self, context: &mut Context) {
        let landmark = (0..self.variation.at).rfind(|&at| self.is_landmark(at));
        self.go(landmark.unwrap_or(0), context);
    }

    pub(super) fn go_to_move(
        &mut self,
        number: usize,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let last = self.variation.last_number();
        let at = self.variation.numbers.iter().position(|&own| own >= number);
        self.go(at.ok_or(Notice::NoSuchMove { number, last })?, context);
        Ok(())
    }

    pub(super) fn find(&mut self, text: &str, context: &mut Context) {
        if !text.is_empty() {
            let job = context.start(Job::Find(self.filing.id, text.into(), self.node()));
            self.sought = Sought { text: text.into(), job: Some(job) };
        }
    }

    pub(super) fn found_text(&mut self, job: JobId, hit: Option<Hit>, context: &mut Context) {
        let is_awaited = self.sought.job.take_if(|own| *own == job).is_some();
        if !is_awaited || !matches!(self.mode, Mode::Browse) || context.dialog.is_some() {
            return;
        }
        let Some(hit) = hit.filter(|hit| self.record.contains(hit.node)) else {
            return context.show_error(StudyNotice::NotFound(self.sought.text.clone()).into());
        };
        match self.visit(hit.node) {
            Ok(()) => context.inform(StudyNotice::Found(hit).into()),
            Err(illegal) => context.show_error(illegal.into()),
        }
    }

    pub(super) fn toggle_autoplay(&mut self, context: &mut Context) {
        if self.autoplay.take().is_none() {
            let is_at_end = self.variation.at == self.variation.end();
            self.go(if is_at_end { 0 } else { self.variation.at + 1 }, context);
            self.autoplay = Some(context.now + AUTOPLAY_PACE);
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if self.autoplay.is_some_and(|due| due <= context.now) {
            let before = self.variation.at;
            self.go(before + 1, context);
            let goes_on = self.variation.at > before && self.variation.at < self.variation.end();
            self.autoplay = goes_on.then_some(context.now + AUTOPLAY_PACE);
        }
    }

    /// Goes to a place in the line, or to its end.
    pub(super) fn go(&mut self, at: usize, context: &mut Context) {
        let at = at.min(self.variation.end());
        match self.record.game_at(self.variation.nodes[at]) {
            Ok(game) => (self.game, self.variation.at) = (game, at),
            Err(illegal) => context.show_error(illegal.into()),
        }
    }

    /// Goes to any node of the tree.
    pub(super) fn visit(&mut self, node: NodeId) -> Result<(), IllegalMove> {
        self.game = self.record.game_at(node)?;
        self.variation = self.variation.through(&self.record, node);
        Ok(())
    }

    /// Whether a place in the line has a choice, a comment or a name.
    fn is_landmark(&self, at: usize) -> bool {
        let (record, node) = (&self.record, self.variation.nodes[at]);
        record.children(node).len() > 1 || record.has_comment(node) || record.name(node).is_some()
    }

    /// Goes to another alternative to the current move, or else into one of the next move's.
    pub(super) fn switch(&mut self, by: isize) -> Result<(), Notice> {
        let (index, siblings) = self.record.siblings(self.node());
        let children = self.record.children(self.node());
        let (nodes, index) = match (siblings.len(), children.len()) {
            (2.., _) => (siblings, index),
            (_, 2..) => (children, 0),
            _ => return Err(Notice::NoVariation),
        };
        let index = (index as isize + by).rem_euclid(nodes.len() as isize);
        Ok(self.visit(nodes[index as usize])?)
    }

    /// Goes round the nodes that have this position.
    pub(super) fn go_elsewhere(&mut self) -> Result<(), Notice> {
        let twins = &self.elsewhere.twins;
        let next = twins.iter().find(|&&twin| twin.index() > self.node().index()).or(twins.first());
        Ok(self.visit(*next.ok_or(StudyNotice::NotElsewhere)?)?)
    }
}
