//! A tree as questions to one player, and which of them are due.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::app::Context;
use crate::coach::{Schedule, position_id};
use crate::game::{Ply, Point, Position, Seat, Step};
use crate::record::{self, NodeId, Record};

#[derive(Clone, Copy)]
pub(super) struct Repertoire<'a> {
    pub record: &'a Record,
    pub seat: Seat,
}

/// Of the moves that have been practised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Agenda {
    pub due: usize,
    /// When the next of the others is.
    pub next: Option<Date>,
}

/// The moves of both sides that are due.
pub(super) fn due_in(record: &Record, context: &Context) -> usize {
    Seat::BOTH
        .map(|seat| Repertoire { record, seat }.agenda(record.root(), context).due)
        .iter()
        .sum()
}

/// A point, and then those that the position's symmetries make the same.
pub(super) fn images(position: &Position, point: Point) -> Vec<Point> {
    position.hashes().symmetries().map(|it| it.apply(point, position.rules().size())).collect()
}

impl Repertoire<'_> {
    fn is_own(self, node: NodeId) -> bool {
        self.record.seat_at(node) == Some(self.seat)
    }

    /// The person's moves and decisions after a node, but for those that its own line calls bad.
    pub fn answers(self, node: NodeId) -> Vec<NodeId> {
        let Self { record, .. } = self;
        let mut answers: Vec<_> = record.next_steps(node).filter(|&it| self.is_own(it)).collect();
        let Some(Ok(game)) = (!answers.is_empty()).then(|| record.game_at(node)) else {
            return Vec::new();
        };
        let position = game.position();
        let bad = record.bad_points(node, position.next());
        let is_bad = |point| images(position, point).iter().any(|image| bad.contains(image));
        answers.retain(|&answer| match record.ply_at(answer) {
            Some(Ply { point: Some(point), .. }) => !is_bad(point) && position.check(point).is_ok(),
            Some(_) => false,
            None => true,
        });
        answers
    }

    /// What the program may play after a node. It never makes the person's moves, but it passes.
    pub fn replies(self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_pass = move |next| self.record.ply_at(next).is_some_and(|ply| ply.point.is_none());
        let is_reply = move |&next: &NodeId| is_pass(next) || !self.is_own(next);
        self.record
            .next_steps(node)
            .filter(is_reply)
            .filter(move |&it| self.record.game_at(it).is_ok())
    }

    /// What the career files an answer under. It is the same in every study.
    pub fn id(self, answer: NodeId) -> Option<String> {
        let id = position_id(self.record.game_at(answer).ok()?.position());
        Some(match self.record.decisions(answer).last() {
            None => id,
            Some(Step::Offer(_)) => id + " offers",
            Some(&step) => format!("{id} {}", record::step_text(self.record.rules(), step)),
        })
    }

    /// The answers that have been practised, each with when it comes back.
    fn practised(self, answers: &[NodeId], context: &Context) -> Vec<(NodeId, Schedule)> {
        let schedule = |&answer| Some((answer, context.career.prepared(&self.id(answer)?)?));
        answers.iter().filter_map(schedule).collect()
    }

    /// Goes through the questions from a node on, as far as their answers have been practised,
    /// until `is_wanted`. One answer is enough for a question, so the others lead nowhere.
    fn find(
        self,
        from: NodeId,
        context: &Context,
        mut is_wanted: impl FnMut(NodeId, &[(NodeId, Schedule)]) -> bool,
    ) -> bool {
        let mut waiting = vec![from];
        while let Some(node) = waiting.pop() {
            let answers = self.answers(node);
            if answers.is_empty() {
                waiting.extend(self.replies(node));
                continue;
            }
            let practised = self.practised(&answers, context);
            if is_wanted(node, &practised) {
                return true;
            }
            waiting.extend(practised.iter().map(|&(answer, _)| answer));
        }
        false
    }

    /// Whether a question from a node on is new or due. `settled` overrules the schedule: it says
    /// of a question whether it is done for now.
    pub fn has_due(
        self,
        from: NodeId,
        settled: &HashMap<NodeId, bool>,
        asks_all: bool,
        context: &Context,
    ) -> bool {
        self.find(from, context, |question, practised| {
            let is_due = practised.iter().any(|(_, schedule)| schedule.is_due(context.today));
            settled.get(&question).map_or(asks_all || is_due || practised.is_empty(), |&done| !done)
        })
    }

    pub fn agenda(self, from: NodeId, context: &Context) -> Agenda {
        let mut agenda = Agenda::default();
        self.find(from, context, |_, practised| {
            for date in practised.iter().filter_map(|(_, schedule)| schedule.due()) {
                if date <= context.today {
                    agenda.due += 1;
                } else {
                    agenda.next = Some(agenda.next.map_or(date, |next| next.min(date)));
                }
            }
            false
        });
        agenda
    }
}
