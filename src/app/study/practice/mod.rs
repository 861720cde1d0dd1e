//! Practising a repertoire: the program plays one side from the tree, and asks for the other.
//! It leads to what is new or due, and each answer goes into the player's career.

mod answers;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use answers::{Fit, Known, is_refuted};

use super::activity::Activity;
use super::commands::works_everywhere;
use super::repertoire::{Agenda, Repertoire, images};
use super::{CHOICES, Handover, Study, StudyNotice, choice_by};
use crate::app::{Command, Context, Input, Notice, Topic, Transition, commands, cursor};
use crate::coach::{Event, Try};
use crate::game::{Point, Required, Seat, Step, Stone};
use crate::record::{NodeId, Record};

commands! {
    /// In the menu's order.
    enum PracticeCommand {
        Place, TypePoint, KeepColour, Swap, OfferTen, AddTwo, Reveal, NextLine, OtherSide, PlayOn,
        Numbers, Practise,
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
    /// The tree has it, and the book has found that it loses.
    Refuted(Point),
    RightDecision,
    WrongDecision,
    Revealed,
    /// The line has ended, without a slip or with one.
    Learned,
    ComesAgain,
    /// The line has ended, as the book refutes the only move that the tree has.
    EndsRefuted(Point),
    AllLearned,
    NothingDue,
}

pub(crate) struct Practice {
    seat: Seat,
    pub feedback: Feedback,
    /// The lines that were played without a slip.
    pub learned: usize,
    /// The moves that were found at the first try, and those that were not.
    pub found: usize,
    pub missed: usize,
    pub agenda: Agenda,
    /// The program's decisions since the person's last answer.
    pub decided: Vec<NodeId>,
    /// The fifths that the person has offered so far.
    pub offered: Vec<Point>,
    start: NodeId,
    /// Whether a question that has been put is done for now, whatever its schedule says.
    settled: HashMap<NodeId, bool>,
    /// Whether what is not due is asked too.
    asks_all: bool,
    /// The questions of the line so far. It may have crossed from one branch to another.
    trail: Vec<NodeId>,
    /// An answer that is judged once the other lines and the book have been looked up.
    waiting: Option<Point>,
    has_slipped_here: bool,
    has_slipped_in_line: bool,
}

impl Activity for Practice {
    const COMMANDS: &[Command] = PracticeCommand::ALL;

    fn commands(&self, study: &Study) -> Vec<Command> {
        let decision = self.decision_due(study);
        let wants_point =
            self.is_asking() && matches!(decision, None | Some(Required::Offer { .. }));
        let works = |&command: &Command| match command {
            Command::Place | Command::TypePoint => wants_point,
            Command::Reveal => self.is_asking(),
            Command::NextLine => !self.is_asking(),
            _ if CHOICES.contains(&command) => decision.is_some() && study.offers(command),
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
            _ if let Some(step) =
                self.decision_due(study).and_then(|due| decision_by(input, due)) =>
            {
                self.decide(step, study, context)?;
            }
            Input::Command(command) if let Some(own) = Own::of(command) => match own {
                Own::Place if is_asking => self.attempt(study.cursor, study)?,
                Own::TypePoint if is_asking => context.dialog = Some(Topic::Point.prompt()),
                Own::Reveal if is_asking => self.slip(Feedback::Revealed),
                Own::NextLine if !is_asking => self.next_line(study, context)?,
                Own::Place
                | Own::TypePoint
                | Own::Reveal
                | Own::NextLine
                | Own::KeepColour
                | Own::Swap
                | Own::OfferTen
                | Own::AddTwo => {}
                Own::OtherSide => {
                    *self = Self::begin(study, self.start, self.seat.other(), false, context)?;
                }
                Own::PlayOn | Own::Numbers => return study.carry_out(input, context),
                Own::Practise => return Ok(Some(Transition::Hand(Handover::Board))),
            },
            _ if works_everywhere(input) => return study.carry_out(input, context),
            Input::PlaceAt(_) if !is_asking => self.next_line(study, context)?,
            _ if is_asking && let Some(point) = cursor::target(&mut study.cursor, rules, input) => {
                self.attempt(point, study)?;
            }
            _ => {}
        }
        self.judge(study, context)?;
        Ok(None)
    }

    fn heard(&mut self, study: &mut Study, context: &mut Context) -> Result<(), Notice> {
        self.judge(study, context)
    }
}

/// A choice has a command and a digit. A number of fifths is a digit, or typed.
fn decision_by(input: &Input, due: Required) -> Option<Step> {
    let number = match *input {
        Input::Command(command) => return choice_by(command, due).map(Step::Choose),
        Input::Digit(digit) => digit,
        Input::GoTo(number) => u8::try_from(number).ok()?,
        _ => return None,
    };
    if matches!(due, Required::Declare { .. }) {
        return Some(Step::Declare(number));
    }
    let mut choices = CHOICES.into_iter().filter_map(|command| choice_by(command, due));
    choices.nth(usize::from(number).checked_sub(1)?).map(Step::Choose)
}

impl Practice {
    /// From the node shown, for the side to move. At the end of a line, from the start.
    pub(super) fn open(study: &mut Study, context: &mut Context) -> Result<Transition, Notice> {
        let (record, node) = (&study.record, study.node());
        let to_move = Seat::BOTH[study.game.position().next().index()];
        // A line of a repertoire ends with the move of the side that it is for.
        let (start, mut seat) = match record.next_steps(node).next() {
            Some(next) => (node, record.seat_at(next).unwrap_or(to_move)),
            None => (record.root(), record.seat_at(node).unwrap_or(to_move.other())),
        };
        let due = |seat| Repertoire { record, seat }.agenda(start, context).due;
        if due(seat) == 0 && due(seat.other()) > 0 && start == record.root() {
            seat = seat.other();
        }
        let mut practice = Self::begin(study, start, seat, false, context)?;
        study.searching.stop();
        study.compare(false, context);
        practice.judge(study, context)?;
        Ok(Transition::Hand(Handover::Practice(Box::new(practice))))
    }

    fn begin(
        study: &mut Study,
        start: NodeId,
        seat: Seat,
        asks_all: bool,
        context: &Context,
    ) -> Result<Self, Notice> {
        if study.record.children(start).is_empty() {
            return Err(StudyNotice::NothingToPractise.into());
        }
        let mut practice = Self {
            seat,
            feedback: Feedback::Begun,
            learned: 0,
            found: 0,
            missed: 0,
            agenda: Repertoire { record: &study.record, seat }.agenda(start, context),
            decided: Vec::new(),
            offered: Vec::new(),
            start,
            settled: HashMap::new(),
            asks_all,
            trail: Vec::new(),
            waiting: None,
            has_slipped_here: false,
            has_slipped_in_line: false,
        };
        if asks_all || practice.has_due(&study.record, start, context) {
            practice.advance(study, start, context)?;
        } else {
            practice.feedback = Feedback::NothingDue;
            study.visit(start)?;
        }
        Ok(practice)
    }

    pub fn is_asking(&self) -> bool {
        use Feedback::{AllLearned, ComesAgain, EndsRefuted, Learned, NothingDue};
        !matches!(self.feedback, Learned | ComesAgain | EndsRefuted(_) | AllLearned | NothingDue)
    }

    /// Whether what comes next depends on the other lines and the book.
    pub fn needs_lookup(&self) -> bool {
        self.waiting.is_some() || self.feedback == Feedback::Revealed
    }

    /// The colour that the person holds now.
    pub fn side(&self, study: &Study) -> Stone {
        let contest = study.record.opening_at(study.node());
        contest.map_or(Stone::BOTH[self.seat.index()], |contest| contest.stone_of(self.seat))
    }

    fn repertoire<'a>(&self, record: &'a Record) -> Repertoire<'a> {
        Repertoire { record, seat: self.seat }
    }

    fn has_due(&self, record: &Record, from: NodeId, context: &Context) -> bool {
        self.repertoire(record).has_due(from, &self.settled, self.asks_all, context)
    }

    /// The nodes of the decisions that are right now, with their steps.
    pub fn decisions(&self, study: &Study) -> Vec<(NodeId, Vec<Step>)> {
        let answers = self.repertoire(&study.record).answers(study.node());
        let decisions = answers.into_iter().map(|node| (node, study.record.decisions(node)));
        decisions.filter(|(_, steps)| !steps.is_empty()).collect()
    }

    /// What is asked, unless it is a move.
    pub fn decision_due(&self, study: &Study) -> Option<Required> {
        study.required().filter(|_| self.is_asking() && !self.decisions(study).is_empty())
    }

    /// The points that count as right on the board shown, without mirror images.
    pub fn answers(&self, study: &Study) -> Vec<Point> {
        let Some(known) = self.known_here(study) else { return Vec::new() };
        let mut points = self.offered.clone();
        let offers = self.fifths(study).map(|(_, fifths)| fifths);
        for point in offers.unwrap_or_else(|| known.answers.iter().map(|it| it.point).collect()) {
            if !images(study.game.position(), point).iter().any(|image| points.contains(image)) {
                points.push(point);
            }
        }
        points.split_off(self.offered.len())
    }

    /// The first offer that has all the fifths so far, without those that the book has refuted.
    fn fifths(&self, study: &Study) -> Option<(NodeId, Vec<Point>)> {
        self.decisions(study).into_iter().find_map(|(node, steps)| {
            let offer = |step| if let Step::Offer(point) = step { Some(point) } else { None };
            let mut fifths = steps.into_iter().map(offer).collect::<Option<Vec<_>>>()?;
            fifths.retain(|&point| !is_refuted(study, point));
            let is_among = |&own: &Point| {
                images(study.game.position(), own).iter().any(|it| fifths.contains(it))
            };
            self.offered.iter().all(is_among).then_some((node, fifths))
        })
    }

    /// `None` until the other lines and the book have been looked up, as either may refute a move.
    fn known_here(&self, study: &Study) -> Option<Known> {
        let own = self.repertoire(&study.record).answers(study.node());
        (!study.awaits_elsewhere() && !study.book.is_awaited()).then(|| Known::at(study, &own))
    }

    fn slip(&mut self, feedback: Feedback) {
        self.missed += usize::from(!std::mem::replace(&mut self.has_slipped_here, true));
        (self.feedback, self.has_slipped_in_line) = (feedback, true);
    }

    fn attempt(&mut self, point: Point, study: &Study) -> Result<(), Notice> {
        study.game.position().check(point).map_err(Notice::Move)?;
        self.waiting = Some(point);
        Ok(())
    }

    fn decide(
        &mut self,
        step: Step,
        study: &mut Study,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let Some((node, _)) = self.decisions(study).into_iter().find(|(_, steps)| *steps == [step])
        else {
            self.slip(Feedback::WrongDecision);
            return Ok(());
        };
        self.go_on(node, Feedback::RightDecision, study, context)
    }

    /// Judges the answer that waits, as soon as that can be done.
    fn judge(&mut self, study: &mut Study, context: &mut Context) -> Result<(), Notice> {
        study.book.follow(study.game.position(), context);
        let Some(known) = self.known_here(study).filter(|_| self.is_asking()) else {
            return Ok(());
        };
        let (waiting, position) = (self.waiting.take(), study.game.position());
        match self.decision_due(study) {
            Some(Required::Offer { .. }) => return self.offer(waiting, study, context),
            Some(_) => return Ok(()),
            None if known.answers.is_empty() => {
                self.finish_line(&study.record, context);
                if let Some(&point) = known.refuted.first() {
                    self.feedback = Feedback::EndsRefuted(point);
                }
                return Ok(());
            }
            None => {}
        }
        let Some(point) = waiting else { return Ok(()) };
        let Some(answer) = known.answer_at(point, &study.record, position) else {
            self.slip(match point {
                _ if known.bad.contains(&point) => Feedback::Bad(point),
                _ if known.refuted.contains(&point) => Feedback::Refuted(point),
                _ => Feedback::Wrong(point),
            });
            return Ok(());
        };
        let feedback = match answer.fit {
            Fit::Exact => Feedback::Right(point),
            Fit::Mirrored => Feedback::Mirrored(point, answer.point),
            Fit::TurnedOntoPoint | Fit::Turned => Feedback::Turned(point),
        };
        study.cursor = answer.point;
        self.go_on(answer.node, feedback, study, context)
    }

    /// Takes one more of the fifths, which may come in any order.
    fn offer(
        &mut self,
        point: Option<Point>,
        study: &mut Study,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let is_new = |&point: &Point| {
            !images(study.game.position(), point).iter().any(|it| self.offered.contains(it))
        };
        if let Some(point) = point.filter(is_new) {
            self.offered.push(point);
            self.feedback = Feedback::Right(point);
            if self.fifths(study).is_none() {
                self.offered.pop();
                self.slip(if is_refuted(study, point) {
                    Feedback::Refuted(point)
                } else {
                    Feedback::Wrong(point)
                });
            }
        }
        match self.fifths(study).filter(|(_, fifths)| fifths.len() == self.offered.len()) {
            Some((node, _)) => self.go_on(node, Feedback::RightDecision, study, context),
            None => Ok(()),
        }
    }

    /// Notes a right answer, and plays on from it.
    fn go_on(
        &mut self,
        answer: NodeId,
        feedback: Feedback,
        study: &mut Study,
        context: &mut Context,
    ) -> Result<(), Notice> {
        self.found += usize::from(!self.has_slipped_here);
        let repertoire = self.repertoire(&study.record);
        if let Some(id) = repertoire.id(answer) {
            let result = if self.has_slipped_here { Try::Failed } else { Try::Solved };
            let is_news = context.career.prepared(&id).is_none_or(|it| it.is_due(context.today));
            if is_news || result == Try::Failed {
                context.note(Event::Prepared { id, result });
            }
        }
        self.feedback = feedback;
        self.advance(study, answer, context)
    }

    /// Plays the program's moves from a node, towards a question that is due.
    fn advance(
        &mut self,
        study: &mut Study,
        mut node: NodeId,
        context: &Context,
    ) -> Result<(), Notice> {
        let (record, repertoire) = (&study.record, self.repertoire(&study.record));
        (self.has_slipped_here, self.decided, self.offered) = (false, Vec::new(), Vec::new());
        let is_due = self.has_due(record, node, context);
        while repertoire.answers(node).is_empty() {
            let mut replies: Vec<_> = repertoire.replies(node).collect();
            if is_due {
                fastrand::shuffle(&mut replies);
            }
            // A line that is over is shown to its end.
            let is_wanted = |&next: &NodeId| {
                if is_due {
                    self.has_due(record, next, context)
                } else {
                    repertoire.answers(next).is_empty()
                }
            };
            let Some(next) = replies.into_iter().find(is_wanted) else { break };
            self.decided.extend(record.is_decision(next).then_some(next));
            node = next;
        }
        if is_due {
            self.trail.push(node);
        } else {
            self.finish_line(record, context);
        }
        Ok(study.visit(node)?)
    }

    fn finish_line(&mut self, record: &Record, context: &Context) {
        let is_clean = !std::mem::take(&mut self.has_slipped_in_line);
        self.settled.extend(self.trail.drain(..).map(|question| (question, is_clean)));
        self.learned += usize::from(is_clean);
        self.agenda = self.repertoire(record).agenda(self.start, context);
        self.feedback = match is_clean {
            false => Feedback::ComesAgain,
            true if self.has_due(record, self.start, context) => Feedback::Learned,
            true => Feedback::AllLearned,
        };
    }

    fn next_line(&mut self, study: &mut Study, context: &Context) -> Result<(), Notice> {
        if self.has_due(&study.record, self.start, context) {
            self.feedback = Feedback::Begun;
            self.advance(study, self.start, context)
        } else {
            *self = Self::begin(study, self.start, self.seat, true, context)?;
            Ok(())
        }
    }
}
