//! Which points are right in a position, however the tree has it turned.

use crate::app::Study;
use crate::app::study::repertoire::images;
use crate::book::Value;
use crate::game::{Point, Position};
use crate::record::{NextMove, NodeId, Record};

/// How a line of the tree lies to the board and the person's point, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    /// The stones stay as they lie, and the move is a mirror image.
    Mirrored,
    /// The stones move, and one comes to lie on the person's point.
    TurnedOntoPoint,
    Turned,
}

/// The move of the tree that the person has found.
pub(super) struct Answer {
    pub node: NodeId,
    /// Where its line has the person's point.
    pub point: Point,
    pub fit: Fit,
}

/// What the tree and the book have for the person in a position.
pub(super) struct Known {
    pub answers: Vec<NextMove>,
    /// What the tree calls bad or lost, with the mirror images.
    pub bad: Vec<Point>,
    /// The tree's moves that the book has refuted.
    pub refuted: Vec<Point>,
}

impl Known {
    /// `own` are the answers of the line itself.
    pub fn at(study: &Study, own: &[NodeId]) -> Self {
        let (record, position) = (&study.record, study.game.position());
        let next = |&node: &NodeId| Some(NextMove { point: record.ply_at(node)?.point?, node });
        let mut answers: Vec<_> = own.iter().filter_map(next).collect();
        let mut bad = record.bad_points(study.node(), position.next());
        if record.has_forks() {
            answers.extend(&study.elsewhere.next);
            bad.extend(&study.elsewhere.bad);
        }
        let bad: Vec<_> = bad.into_iter().flat_map(|point| images(position, point)).collect();
        answers.retain(|it| !bad.contains(&it.point) && position.check(it.point).is_ok());
        let refuted = answers.extract_if(.., |it| is_refuted(study, it.point));
        let refuted = refuted.flat_map(|it| images(position, it.point)).collect();
        Self { answers, bad, refuted }
    }

    /// Of the answers that are this point or a mirror image of it, the one that fits best.
    pub fn answer_at(&self, point: Point, record: &Record, position: &Position) -> Option<Answer> {
        let images = images(position, point);
        let mut best: Option<Answer> = None;
        for next in self.answers.iter().filter(|next| images.contains(&next.point)) {
            let Ok(game) = record.game_at(next.node) else { continue };
            let after = game.position();
            let keeps_stones =
                position.stones().all(|(at, stone)| after.stone_at(at) == Some(stone));
            let own = images.iter().copied().find(|&image| after.stone_at(image).is_some());
            let fit = match own {
                Some(own) if keeps_stones && own == point => Fit::Exact,
                Some(_) if keeps_stones => Fit::Mirrored,
                Some(own) if own == point => Fit::TurnedOntoPoint,
                _ => Fit::Turned,
            };
            if best.as_ref().is_none_or(|best| fit < best.fit) {
                best = Some(Answer { node: next.node, point: own.unwrap_or(point), fit });
            }
        }
        best
    }
}

pub(super) fn is_refuted(study: &Study, point: Point) -> bool {
    study.book.known().and_then(|known| known.of_move(point)).is_some_and(Value::loses)
}
