//! Practising a repertoire: the program plays one side from the tree, and asks for the other.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::{Mode, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice, Topic, cursor};
use crate::game::{Game, Ply, Point, Position, Stone};
use crate::record::{Elsewhere, NextMove, NodeId, Record};

/// What the last input has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feedback {
    Begun,
    Right(Point),
    /// The person's point, and the mirror image of it that the tree has.
    Mirrored(Point, Point),
    /// The tree goes on from it in a line that lies otherwise on the board.
    Turned(Point),
    Wrong(Point),
    /// The tree calls it bad or lost.
    Bad(Point),
    Revealed,
    /// The line has ended, without a slip or with one.
    Learned,
    ComesAgain,
    AllLearned,
}

pub(crate) struct Practice {
    /// The person's side.
    pub side: Stone,
    pub feedback: Feedback,
    /// The lines that were played without a slip.
    pub learned: usize,
    /// The moves that were found at the first try, and those that were not.
    pub found: usize,
    pub missed: usize,
    start: NodeId,
    /// The nodes after which nothing is left to learn.
    known: HashSet<NodeId>,
    /// The nodes of the line so far. It may have crossed from one branch to another.
    trail: Vec<NodeId>,
    /// An answer that is judged once the other lines have been looked up.
    waiting: Option<Point>,
    has_slipped_here: bool,
    has_slipped_in_line: bool,
    rng: fastrand::Rng,
}

impl Practice {
    pub fn is_asking(&self) -> bool {
        !matches!(self.feedback, Feedback::Learned | Feedback::ComesAgain | Feedback::AllLearned)
    }

    /// Whether what comes next depends on the other lines.
    pub fn needs_lookup(&self) -> bool {
        self.waiting.is_some() || self.feedback == Feedback::Revealed
    }

    /// Whether the person has a move to find in this line itself.
    fn asks_at(&self, record: &Record, node: NodeId) -> bool {
        let is_own = |next| {
            record.ply_at(next).and_then(Ply::as_move).is_some_and(|it| it.stone == self.side)
        };
        record.next_nodes(node).any(is_own)
            && record.game_at(node).is_ok_and(|game| {
                let known = Known::at(record, node, game.position(), self.side, None);
                !known.answers.is_empty()
            })
    }

    /// The children that the program has yet to lead into. It never makes the person's moves.
    fn open_children(&self, record: &Record, node: NodeId) -> Vec<NodeId> {
        let is_open = |child: &NodeId| {
            !self.known.contains(child)
                && record
                    .ply_at(*child)
                    .and_then(Ply::as_move)
                    .is_none_or(|it| it.stone != self.side)
        };
        record.children(node).iter().copied().filter(is_open).collect()
    }

    fn slip(&mut self, feedback: Feedback) {
        self.missed += usize::from(!std::mem::replace(&mut self.has_slipped_here, true));
        (self.feedback, self.has_slipped_in_line) = (feedback, true);
    }

    /// Plays the program's moves from a node, and returns the node at which it stops.
    fn advance(&mut self, record: &Record, mut node: NodeId) -> NodeId {
        self.has_slipped_here = false;
        self.trail.push(node);
        while !self.asks_at(record, node) {
            let open = self.open_children(record, node);
            match self.rng.choice(open) {
                Some(next) if record.game_at(next).is_ok() => {
                    node = next;
                    self.trail.push(next);
                }
                Some(illegal) => _ = self.known.insert(illegal),
                None => {
                    self.finish_line(record);
                    break;
                }
            }
        }
        node
    }

    /// One answer is enough for a node of the person's. The program's needs all its moves known.
    fn finish_line(&mut self, record: &Record) {
        let trail = std::mem::take(&mut self.trail);
        if std::mem::take(&mut self.has_slipped_in_line) {
            self.feedback = Feedback::ComesAgain;
            return;
        }
        self.learned += 1;
        for node in trail.into_iter().rev() {
            if !self.open_children(record, node).is_empty() && !self.asks_at(record, node) {
                break;
            }
            self.known.insert(node);
        }
        let is_all = self.known.contains(&self.start);
        self.feedback = if is_all { Feedback::AllLearned } else { Feedback::Learned };
    }
}

impl Study {
    /// From the node shown or, at the end of a line, from the start. The person has the side to move
    /// unless another is given.
    pub(super) fn start_practice(&mut self, again: Option<(NodeId, Stone)>) -> Result<(), Notice> {
        let is_at_end = self.at + 1 == self.line.len();
        let (start, side) = match again {
            Some(chosen) => chosen,
            // A line of a repertoire ends with the move of the side that it is for.
            None if is_at_end => (self.record.root(), self.game.position().next().opponent()),
            None => (self.node(), self.game.position().next()),
        };
        if self.record.children(start).is_empty() {
            return Err(StudyNotice::NothingToPractise.into());
        }
        let mut practice = Practice {
            side,
            feedback: Feedback::Begun,
            learned: 0,
            found: 0,
            missed: 0,
            start,
            known: HashSet::new(),
            trail: Vec::new(),
            waiting: None,
            has_slipped_here: false,
            has_slipped_in_line: false,
            rng: fastrand::Rng::new(),
        };
        let node = practice.advance(&self.record, start);
        self.searching.stop();
        self.mode = Mode::Practice(practice);
        self.visit(node)?;
        self.judge_practice()
    }

    pub(super) fn practice_input(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let rules = self.record.rules();
        let Mode::Practice(practice) = &mut self.mode else { return Ok(()) };
        let (start, side) = (practice.start, practice.side);
        match *input {
            _ if let Some(point) = cursor::moved(self.cursor, rules, input) => self.cursor = point,
            Input::Command(Command::Practise) => _ = self.close_mode(),
            Input::Command(Command::Numbers) => self.shows_numbers = !self.shows_numbers,
            Input::Command(Command::OtherSide) => {
                self.start_practice(Some((start, side.opponent())))?;
            }
            Input::Command(Command::NextLine) | Input::PlaceAt(_) if !practice.is_asking() => {
                if practice.feedback == Feedback::AllLearned {
                    return self.start_practice(Some((start, side)));
                }
                practice.feedback = Feedback::Begun;
                let next = practice.advance(&self.record, start);
                self.visit(next)?;
            }
            _ if !practice.is_asking() => {}
            Input::Command(Command::Reveal) => practice.slip(Feedback::Revealed),
            Input::Command(Command::TypePoint) => context.dialog = Some(Topic::Point.prompt()),
            _ if let Some(point) = cursor::target(&mut self.cursor, rules, input) => {
                self.game.position().check(point).map_err(Notice::Move)?;
                practice.waiting = Some(point);
            }
            _ => {}
        }
        self.judge_practice()
    }

    /// The moves that count as right on the board shown, without mirror images.
    pub fn practice_answers(&self) -> Vec<Point> {
        let (position, mut points) = (self.game.position(), Vec::new());
        for NextMove { point, .. } in self.known_here().map(|it| it.answers).unwrap_or_default() {
            if !images(position, point).iter().any(|image| points.contains(image)) {
                points.push(point);
            }
        }
        points
    }

    /// `None` until the other lines have been looked up, as one of them may refute a move.
    fn known_here(&self) -> Option<Known> {
        let Mode::Practice(Practice { side, .. }) = self.mode else { return None };
        let (node, position) = (self.node(), self.game.position());
        let elsewhere = self.record.has_forks().then_some(&self.elsewhere);
        (!self.awaits_elsewhere()).then(|| Known::at(&self.record, node, position, side, elsewhere))
    }

    /// Judges the answer that waits, as soon as that can be done.
    pub(super) fn judge_practice(&mut self) -> Result<(), Notice> {
        let Some(Known { answers, bad }) = self.known_here() else { return Ok(()) };
        let Mode::Practice(practice) = &mut self.mode else { return Ok(()) };
        let waiting = practice.waiting.take();
        if answers.is_empty() && practice.is_asking() {
            practice.finish_line(&self.record);
        }
        let Some(point) = waiting.filter(|_| practice.is_asking()) else { return Ok(()) };
        let position = self.game.position();
        let images = images(position, point);
        let playable = answers.iter().filter(|it| images.contains(&it.point));
        let playable =
            playable.filter_map(|it| Some((it.node, self.record.game_at(it.node).ok()?)));
        // Where there is a choice, the stones stay as they lie.
        let shift = |game: &Game| {
            let keeps = |(at, stone)| game.position().stone_at(at) == Some(stone);
            (!position.stones().all(keeps), game.position().stone_at(point).is_none())
        };
        let Some((next, game)) = playable.min_by_key(|(_, game)| shift(game)) else {
            let is_bad = bad.contains(&point);
            practice.slip(if is_bad { Feedback::Bad(point) } else { Feedback::Wrong(point) });
            return Ok(());
        };
        let own = images.into_iter().find(|&it| game.position().stone_at(it).is_some());
        practice.found += usize::from(!practice.has_slipped_here);
        practice.feedback = match (shift(&game), own) {
            ((false, false), _) => Feedback::Right(point),
            ((false, true), Some(own)) => Feedback::Mirrored(point, own),
            _ => Feedback::Turned(point),
        };
        self.cursor = own.unwrap_or(point);
        let next = practice.advance(&self.record, next);
        Ok(self.visit(next)?)
    }
}

/// What the tree has for one side in a position.
struct Known {
    answers: Vec<NextMove>,
    /// With their mirror images.
    bad: Vec<Point>,
}

impl Known {
    fn at(
        record: &Record,
        node: NodeId,
        position: &Position,
        side: Stone,
        elsewhere: Option<&Elsewhere>,
    ) -> Self {
        let own = |node| {
            let played =
                record.ply_at(node).and_then(Ply::as_move).filter(|played| played.stone == side)?;
            Some(NextMove { point: played.point, node })
        };
        let mut answers: Vec<_> = record.next_nodes(node).filter_map(own).collect();
        let mut bad = record.bad_points(node, side);
        if let Some(elsewhere) = elsewhere.filter(|_| position.next() == side) {
            answers.extend(&elsewhere.next);
            bad.extend(&elsewhere.bad);
        }
        bad.sort_unstable();
        bad.dedup();
        let bad: Vec<_> = bad.into_iter().flat_map(|point| images(position, point)).collect();
        answers.retain(|it| !bad.contains(&it.point) && position.check(it.point).is_ok());
        Self { answers, bad }
    }
}

/// A point, and then those that the position's symmetries make the same.
fn images(position: &Position, point: Point) -> Vec<Point> {
    position.hashes().symmetries().map(|it| it.apply(point, position.rules().size())).collect()
}
