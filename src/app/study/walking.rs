//! Going about in the tree.

use std::time::Duration;

use super::{Ask, Job, Mode, Request, Study, StudyNotice};
use crate::app::{Command, Context, Input, JobId, Notice, Topic};
use crate::game::Point;
use crate::record::{Hit, IllegalMove, NodeId};

pub(super) const AUTOPLAY_PACE: Duration = Duration::from_millis(700);

impl Study {
    /// The number of the current move, and of the variation's last.
    pub fn progress(&self) -> (usize, usize) {
        (self.numbers[self.at], self.numbers[self.line.len() - 1])
    }

    /// The moves that can follow, where there is a choice.
    pub fn branches(&self) -> Vec<Point> {
        let points: Vec<_> = self.record.next_points(self.node()).collect();
        if points.len() > 1 { points } else { Vec::new() }
    }

    pub(super) fn walk(&mut self, input: &Input, context: &mut Context) -> Result<(), Notice> {
        match *input {
            Input::Command(Command::STEP_BACK | Command::MOVE_BACK) | Input::Scroll(..0) => {
                self.go(self.at.saturating_sub(1), context);
            }
            Input::Command(Command::STEP_FORWARD | Command::MOVE_ON) | Input::Scroll(_) => {
                self.go(self.at + 1, context);
            }
            Input::Command(Command::FIRST_MOVE) => self.go(0, context),
            Input::Command(Command::LAST_MOVE) => self.go(usize::MAX, context),
            Input::Command(Command::NEXT_FORK) => {
                let fork = (self.at + 1..self.line.len()).find(|&at| self.is_landmark(at));
                self.go(fork.unwrap_or(usize::MAX), context);
            }
            Input::Command(Command::PREVIOUS_FORK) => {
                self.go((0..self.at).rfind(|&at| self.is_landmark(at)).unwrap_or(0), context);
            }
            Input::Command(Command::PREVIOUS_VARIATION) => self.switch(-1)?,
            Input::Command(Command::NEXT_VARIATION) => self.switch(1)?,
            Input::Command(Command::ELSEWHERE) => self.go_elsewhere()?,
            Input::Command(Command::GO_TO_MOVE) => {
                context.dialog = Some(Topic::PointOrNumber.prompt());
            }
            Input::GoTo(number) => {
                let at = self.numbers.iter().position(|&own| own >= number);
                self.go(at.ok_or(Notice::NoSuchMove { number, last: self.progress().1 })?, context);
            }
            Input::Study(Request::Visit(node)) if self.record.contains(node) => self.visit(node)?,
            Input::Command(Command::FIND) => context.ask(Ask::Find, &self.sought.0),
            Input::Study(Request::Typed(Ask::Find, ref text)) if !text.is_empty() => {
                let job =
                    context.order(|id| Job::Find(self.filing.id, id, text.clone(), self.node()));
                self.sought = (text.clone(), Some(job));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn found_text(&mut self, job: JobId, hit: Option<Hit>, context: &mut Context) {
        let is_awaited = self.sought.1.take_if(|own| *own == job).is_some();
        if !is_awaited || !matches!(self.mode, Mode::Browse) || context.dialog.is_some() {
            return;
        }
        match hit
            .filter(|hit| self.record.contains(hit.node))
            .map(|hit| (hit, self.visit(hit.node)))
        {
            Some((hit, Ok(()))) => context.inform(StudyNotice::Found(hit).into()),
            Some((_, Err(illegal))) => context.show_error(illegal.into()),
            None => context.show_error(StudyNotice::NotFound(self.sought.0.clone()).into()),
        }
    }

    pub(super) fn start_autoplay(&mut self, context: &mut Context) {
        let is_at_end = self.at + 1 == self.line.len();
        self.go(if is_at_end { 0 } else { self.at + 1 }, context);
        self.autoplay = Some(context.now + AUTOPLAY_PACE);
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if self.autoplay.is_some_and(|due| due <= context.now) {
            let before = self.at;
            self.go(before + 1, context);
            let goes_on = self.at > before && self.at + 1 < self.line.len();
            self.autoplay = goes_on.then_some(context.now + AUTOPLAY_PACE);
        }
    }

    /// Goes to a place in the line, or to its end.
    pub(super) fn go(&mut self, at: usize, context: &mut Context) {
        let at = at.min(self.line.len() - 1);
        match self.record.game_at(self.line[at]) {
            Ok(game) => (self.game, self.at) = (game, at),
            Err(illegal) => context.show_error(illegal.into()),
        }
    }

    /// Goes to any node of the tree. If it is on the line, the line stays as far as it still exists.
    pub(super) fn visit(&mut self, node: NodeId) -> Result<(), IllegalMove> {
        self.game = self.record.game_at(node)?;
        let mut path: Vec<_> = self.record.ancestors(node).collect();
        self.at = path.len() - 1;
        if self.line.get(self.at) == Some(&node) {
            let is_linked = |pair: &&[NodeId]| self.record.children(pair[0]).contains(&pair[1]);
            let links = self.line.windows(2).take_while(is_linked).count();
            self.line.truncate(links + 1);
        } else {
            path.reverse();
            self.line = path;
        }
        self.complete_line();
        Ok(())
    }

    /// Follows the first children from the line's last node on.
    pub(super) fn complete_line(&mut self) {
        while let Some(&next) = self.record.children(self.line[self.line.len() - 1]).first() {
            self.line.push(next);
        }
        self.numbers = self.record.move_numbers(&self.line);
    }

    /// Whether a place in the line has a choice, a comment or a name.
    fn is_landmark(&self, at: usize) -> bool {
        let (record, node) = (&self.record, self.line[at]);
        record.children(node).len() > 1 || record.has_comment(node) || record.name(node).is_some()
    }

    /// Goes to another alternative to the current move, or else into one of the next move's.
    fn switch(&mut self, by: isize) -> Result<(), Notice> {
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
    fn go_elsewhere(&mut self) -> Result<(), Notice> {
        let twins = &self.elsewhere.twins;
        let next = twins.iter().find(|&&twin| twin.index() > self.node().index()).or(twins.first());
        Ok(self.visit(*next.ok_or(StudyNotice::NotElsewhere)?)?)
    }
}
