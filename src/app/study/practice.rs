//! Practising a repertoire: the program plays one side from the tree, and asks for the other.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::activity::Activity;
use super::commands::works_everywhere;
use super::{Handover, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice, Topic, Transition, commands, cursor};
use crate::game::{Ply, Point, Position, Stone};
use crate::record::{Elsewhere, NextMove, NodeId, Record};

commands! {
    /// In the menu's order.
    enum PracticeCommand {
        Place, TypePoint, Reveal, NextLine, OtherSide, PlayOn, Numbers, Practise,
    }
}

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

impl Activity for Practice {
    const COMMANDS: &[Command] = PracticeCommand::ALL;

    fn commands(&self, study: &Study) -> Vec<Command> {
        let works = |&command: &Command| match command {
            Command::Place | Command::TypePoint | Command::Reveal => self.is_asking(),
            Command::NextLine => !self.is_asking(),
            _ => study.offers(command),
        };
        Self::COMMANDS.iter().copied().filter(works).collect()
    }

    fn input(
        &mut self,
        study: &mut Study,
        input: &Input,
        context: &mut Context,
    ) -> Result<Option<Transition>, Notice> {
        use PracticeCommand as Own;
        let (rules, is_asking) = (study.record.rules(), self.is_asking());
        match *input {
            _ if let Some(point) = cursor::moved(study.cursor, rules, input) => {
                study.cursor = point;
            }
            Input::Command(command) if let Some(own) = Own::of(command) => match own {
                Own::Place if is_asking => self.attempt(study.cursor, study)?,
                Own::TypePoint if is_asking => context.dialog = Some(Topic::Point.prompt()),
                Own::Reveal if is_asking => self.slip(Feedback::Revealed),
                Own::NextLine if !is_asking => self.next_line(study)?,
                Own::Place | Own::TypePoint | Own::Reveal | Own::NextLine => {}
                Own::OtherSide => *self = Self::begin(study, self.start, self.side.opponent())?,
                Own::PlayOn | Own::Numbers => return study.carry_out(input, context),
                Own::Practise => return Ok(Some(Transition::Hand(Handover::Board))),
            },
            _ if works_everywhere(input) => return study.carry_out(input, context),
            Input::PlaceAt(_) if !is_asking => self.next_line(study)?,
            _ if is_asking && let Some(point) = cursor::target(&mut study.cursor, rules, input) => {
                self.attempt(point, study)?;
            }
            _ => {}
        }
        self.judge(study)?;
        Ok(None)
    }

    fn heard(&mut self, study: &mut Study) -> Result<(), Notice> {
        self.judge(study)
    }
}

impl Practice {
    /// From the node shown, for the side to move. At the end of a line, from the start.
    pub(super) fn open(study: &mut Study) -> Result<Transition, Notice> {
        let next = study.game.position().next();
        let mut practice = if study.variation.at == study.variation.end() {
            // A line of a repertoire ends with the move of the side that it is for.
            Self::begin(study, study.record.root(), next.opponent())?
        } else {
            Self::begin(study, study.node(), next)?
        };
        study.searching.stop();
        practice.judge(study)?;
        Ok(Transition::Hand(Handover::Practice(Box::new(practice))))
    }

    fn begin(study: &mut Study, start: NodeId, side: Stone) -> Result<Self, Notice> {
        if study.record.children(start).is_empty() {
            return Err(StudyNotice::NothingToPractise.into());
        }
        let mut practice = Self {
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
        study.visit(practice.advance(&study.record, start))?;
        Ok(practice)
    }

    fn next_line(&mut self, study: &mut Study) -> Result<(), Notice> {
        if self.feedback == Feedback::AllLearned {
            *self = Self::begin(study, self.start, self.side)?;
        } else {
            self.feedback = Feedback::Begun;
            study.visit(self.advance(&study.record, self.start))?;
        }
        Ok(())
    }

    fn attempt(&mut self, point: Point, study: &Study) -> Result<(), Notice> {
        study.game.position().check(point).map_err(Notice::Move)?;
        self.waiting = Some(point);
        Ok(())
    }

    /// The moves that count as right on the board shown, without mirror images.
    pub fn answers(&self, study: &Study) -> Vec<Point> {
        let Some(known) = self.known_here(study) else { return Vec::new() };
        let mut points = Vec::new();
        for NextMove { point, .. } in known.answers {
            if !images(study.game.position(), point).iter().any(|image| points.contains(image)) {
                points.push(point);
            }
        }
        points
    }

    /// `None` until the other lines have been looked up, as one of them may refute a move.
    fn known_here(&self, study: &Study) -> Option<Known> {
        if study.awaits_elsewhere() {
            return None;
        }
        let elsewhere = study.record.has_forks().then_some(&study.elsewhere);
        Some(Known::at(&study.record, study.node(), study.game.position(), self.side, elsewhere))
    }

    /// Judges the answer that waits, as soon as that can be done.
    fn judge(&mut self, study: &mut Study) -> Result<(), Notice> {
        let Some(known) = self.known_here(study) else { return Ok(()) };
        let waiting = self.waiting.take();
        if known.answers.is_empty() && self.is_asking() {
            self.finish_line(&study.record);
        }
        let Some(point) = waiting.filter(|_| self.is_asking()) else { return Ok(()) };
        let Some(answer) = known.answer_at(point, &study.record, study.game.position()) else {
            let is_bad = known.bad.contains(&point);
            self.slip(if is_bad { Feedback::Bad(point) } else { Feedback::Wrong(point) });
            return Ok(());
        };
        self.found += usize::from(!self.has_slipped_here);
        self.feedback = match answer.fit {
            Fit::Exact => Feedback::Right(point),
            Fit::Mirrored => Feedback::Mirrored(point, answer.point),
            Fit::TurnedOntoPoint | Fit::Turned => Feedback::Turned(point),
        };
        study.cursor = answer.point;
        Ok(study.visit(self.advance(&study.record, answer.node))?)
    }
}

/// How a line of the tree lies to the board and the person's point, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// The stones stay as they lie, and the move is a mirror image.
    Mirrored,
    /// The stones move, and one comes to lie on the person's point.
    TurnedOntoPoint,
    Turned,
}

/// The move of the tree that the person has found.
struct Answer {
    node: NodeId,
    /// Where its line has the person's point.
    point: Point,
    fit: Fit,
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

    /// Of the answers that are this point or a mirror image of it, the one that fits best.
    fn answer_at(&self, point: Point, record: &Record, position: &Position) -> Option<Answer> {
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

/// A point, and then those that the position's symmetries make the same.
fn images(position: &Position, point: Point) -> Vec<Point> {
    position.hashes().symmetries().map(|it| it.apply(point, position.rules().size())).collect()
}
