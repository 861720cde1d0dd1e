//! The review of the line that the study board shows.

use super::activity::Activity;
use super::{Change, Mode, Study, Variation};
use crate::app::{
    Command, Context, Drill, Exercises, Finding, Input, JobId, Notice, Response, Task, Transition,
    commands, cursor,
};
use crate::coach::{Background, Judgement, MarkedMove, Subject};
use crate::game::{Ply, Stone};
use crate::record::NodeId;
use crate::store::{Player, SavedGame};

/// What a study keeps of its review.
#[derive(Default)]
pub(crate) struct ReviewState {
    pub progress: Reviewing,
    /// The variation that is reviewed.
    nodes: Vec<NodeId>,
    /// Whether the opponent's mistakes are shown too.
    shows_all_marks: bool,
    /// Where the person was asked for a better stone. Stepping past a mark asks nothing.
    asked_at: Option<NodeId>,
}

#[derive(Default)]
pub(crate) enum Reviewing {
    #[default]
    Off,
    /// `from` is the place in the line that was shown when it began.
    Running {
        job: JobId,
        from: usize,
        done: usize,
        of: usize,
    },
    Done(Vec<Judgement>),
}

commands! {
    enum ReviewCommand { NextMark, PreviousMark, AllMarks, OwnMarks }
}

/// What the help and the menu list of a review, besides what every board has.
const LISTED: &[Command] = &[
    Command::NextMark,
    Command::PreviousMark,
    Command::AllMarks,
    Command::OwnMarks,
    Command::Hint,
    Command::ShowLine,
    Command::Retry,
    Command::PlayOn,
    Command::Threats,
];

/// The board with marks to go through. What was found stays with the study, through any set-up or practice.
pub(crate) struct Review;

impl Activity for Review {
    const COMMANDS: &[Command] = ReviewCommand::ALL;
    const ENDS_BY_BACK: bool = false;

    fn commands(&self, study: &Study) -> Vec<Command> {
        if !study.is_browsing() {
            return study.offered();
        }
        let mut commands = Vec::new();
        let mut of_board = study.offered();
        if matches!(study.review.progress, Reviewing::Done(_)) {
            commands.extend([Command::NextMark, Command::PreviousMark]);
            of_board.retain(|it| ![Command::NextFork, Command::PreviousFork].contains(it));
            if study.background.own_sides.len() == 1 {
                let shows_all = study.review.shows_all_marks;
                commands.push(if shows_all { Command::OwnMarks } else { Command::AllMarks });
            }
        }
        // An open question leaves the arrows to the cursor.
        if !study.is_asking() {
            commands.extend([Command::MoveBack, Command::MoveOn]);
        }
        commands.extend(of_board);
        commands
    }

    fn listed(&self, study: &Study) -> Vec<Command> {
        let is_running = matches!(study.review.progress, Reviewing::Running { .. });
        // A study that has left the reviewed line is a study again.
        let is_in_use = is_running || study.filing.is_replay || study.reviewed().is_some();
        let special = if is_in_use { Some(LISTED) } else { study.special_commands() };
        study.listed_among(self.commands(study), special)
    }

    fn input(&mut self, study: &mut Study, input: &Input, context: &mut Context) -> Response {
        if matches!(study.mode, Mode::Browse)
            && let Some(drill) = study.second_try(input, context)
        {
            return Ok(Some(Transition::open(drill)));
        }
        match *input {
            Input::Command(command) if let Some(own) = ReviewCommand::of(command) => match own {
                ReviewCommand::NextMark => study.jump_to_mark(true, context),
                ReviewCommand::PreviousMark => study.jump_to_mark(false, context),
                ReviewCommand::AllMarks => study.review.shows_all_marks = true,
                ReviewCommand::OwnMarks => study.review.shows_all_marks = false,
            },
            Input::Pick(index) if !matches!(study.mode, Mode::Games(_)) => {
                study.go_before(index, context);
            }
            _ => {
                let (node, cursor) = (study.node(), study.cursor);
                let transition = study.respond(input, context);
                if study.node() != node {
                    study.review.asked_at = None;
                } else if study.cursor != cursor && matches!(input, Input::Command(_)) {
                    study.review.asked_at = Some(node);
                }
                return transition;
            }
        }
        study.close_mode();
        study.autoplay = None;
        Ok(None)
    }
}

/// Of a game that was played at this keyboard.
pub(crate) fn background(saved: &SavedGame) -> Background {
    let is_own = |&stone: &Stone| {
        matches!(saved.players[saved.contest.seat_of(stone).index()], Player::Person { .. })
    };
    Background::of(&saved.contest, Stone::BOTH.into_iter().filter(is_own).collect())
}

impl Study {
    /// A game of one's own, at its end and with its review begun.
    pub(in crate::app) fn reviewing(saved: &SavedGame, context: &mut Context) -> Option<Self> {
        let mut replay =
            context.unless_error(Self::replay(saved.to_record()).map_err(Notice::IllegalMove))?;
        replay.background = background(saved);
        replay.go(usize::MAX, context);
        replay.start_review(context);
        Some(replay)
    }

    pub(super) fn has_review(&self) -> bool {
        !matches!(self.review.progress, Reviewing::Off)
    }

    /// The review, and how many of its moves are on the board, unless a variation is.
    pub fn reviewed(&self) -> Option<(&[Judgement], usize)> {
        let Reviewing::Done(review) = &self.review.progress else { return None };
        let moves = self.game.moves();
        let played = review.iter().map(|judged| judged.played).take(moves.len());
        played.eq(moves.iter().copied()).then_some((review, moves.len()))
    }

    /// A move's fault, unless it is the opponent's and was not asked for.
    pub fn shown_fault<'a>(&self, judged: &'a Judgement) -> Option<&'a MarkedMove> {
        let own = &self.background.own_sides;
        let is_shown =
            self.review.shows_all_marks || own.is_empty() || own.contains(&judged.played.stone);
        judged.fault.as_ref().filter(|_| is_shown)
    }

    /// The next move's fault: the board then shows the choice that was to be made.
    pub fn fault_ahead(&self) -> Option<&MarkedMove> {
        let (review, played) = self.reviewed()?;
        self.shown_fault(review.get(played)?).filter(|it| it.position == *self.game.position())
    }

    /// Whether the person is being asked for a better stone.
    pub fn is_asking(&self) -> bool {
        self.review.asked_at == Some(self.node()) && self.fault_ahead().is_some()
    }

    /// The drill that an input begins at a mark: by the command, or by a move other than the game's.
    fn second_try(&self, input: &Input, context: &mut Context) -> Option<Drill> {
        let (fault, (review, played)) = (self.fault_ahead()?, self.reviewed()?);
        let point = cursor::target(&mut { self.cursor }, self.game.rules(), input)
            .filter(|&point| point != fault.played.point() && fault.position.check(point).is_ok());
        if point.is_none() && *input != Input::Command(Command::Retry) {
            return None;
        }
        let faults = |review: &[Judgement]| -> Vec<_> {
            review.iter().filter_map(|judged| self.shown_fault(judged).cloned()).collect()
        };
        let mut drill =
            Drill::new(Exercises::Mistakes(faults(review)), faults(&review[..played]).len());
        if let Some(point) = point {
            drill.attempt_at(point, context);
        }
        Some(drill)
    }

    /// Ends a review whose moves a change has moved or deleted.
    pub(super) fn drop_outdated_review(&mut self, change: Change, context: &mut Context) {
        let is_gone = self.review.nodes.last().is_some_and(|&end| !self.record.contains(end));
        if is_gone || matches!(change, Change::Transform | Change::Rule) {
            self.cancel_review(context);
            (self.review.progress, self.review.nodes) = (Reviewing::Off, Vec::new());
        }
    }

    pub(super) fn start_review(&mut self, context: &mut Context) {
        match self.record.game_at(self.variation.nodes[self.variation.end()]) {
            Ok(game) if game.moves().is_empty() => context.show_error(Notice::NoMoveToReview),
            Ok(game) => {
                let (from, of) = (self.variation.at, game.moves().len());
                let job =
                    context.start(Task::Review(Box::new(game), self.background.opening_stones));
                self.review.progress = Reviewing::Running { job, from, done: 0, of };
                self.review.nodes.clone_from(&self.variation.nodes);
            }
            Err(error) => context.show_error(Notice::IllegalMove(error)),
        }
    }

    /// Says whether there was one to cancel.
    pub(super) fn cancel_review(&mut self, context: &mut Context) -> bool {
        let Reviewing::Running { job, .. } = self.review.progress else { return false };
        context.cancel(Some(job));
        context.inform(Notice::ReviewCancelled);
        self.review.progress = Reviewing::Off;
        true
    }

    pub(super) fn found(&mut self, source: JobId, finding: &Finding, context: &mut Context) {
        match (&mut self.review.progress, finding) {
            (Reviewing::Running { job, done, .. }, Finding::Reviewing(moves)) if *job == source => {
                *done = *moves;
            }
            (&mut Reviewing::Running { job, from, .. }, Finding::Reviewed(review))
                if job == source =>
            {
                // A variation that was tried afterwards is not the game.
                if self.record.main_line().eq(self.review.nodes.iter().copied()) {
                    for event in self.background.lessons_from(review) {
                        context.note(event);
                    }
                }
                self.review.progress = Reviewing::Done(review.clone());
                let has_stayed =
                    from == self.variation.at && self.variation.nodes == self.review.nodes;
                if let Some(first) = self.first_mark(review, context).filter(|_| has_stayed) {
                    self.go_before(first, context);
                }
            }
            _ => {}
        }
    }

    /// In one's own game, the first mistake that one could have seen, or else the plainest.
    fn first_mark(&self, review: &[Judgement], context: &Context) -> Option<usize> {
        let is_own_game = !self.background.own_sides.is_empty();
        let subject = Subject::of(self.game.rules());
        let sight = if is_own_game { context.career.sight(subject) } else { u32::MAX };
        let difficulty = |index: usize| review[index].fault.as_ref().map(MarkedMove::difficulty);
        self.marks().into_iter().min_by_key(|&index| difficulty(index).max(Some(sight)))
    }

    /// The places in the review of the faults that are shown.
    fn marks(&self) -> Vec<usize> {
        let Reviewing::Done(review) = &self.review.progress else { return Vec::new() };
        (0..review.len()).filter(|&index| self.shown_fault(&review[index]).is_some()).collect()
    }

    /// Goes to the position before the next or previous marked move, round and round.
    fn jump_to_mark(&mut self, is_forward: bool, context: &mut Context) {
        let (here, marks) = (self.game.moves().len(), self.marks());
        let next = if is_forward {
            marks.iter().find(|&&index| index > here).or(marks.first())
        } else {
            marks.iter().rfind(|&&index| index < here).or(marks.last())
        };
        match (next, &self.review.progress) {
            (Some(&index), _) => self.go_before(index, context),
            (None, Reviewing::Done(_)) => context.inform(Notice::NothingMarked),
            (None, _) => context.show_error(Notice::MarksNeedReview),
        }
    }

    /// Goes to the position before one of the review's moves.
    fn go_before(&mut self, index: usize, context: &mut Context) {
        let Reviewing::Done(review) = &self.review.progress else { return };
        let Some(judged) = review.get(index) else { return };
        self.cursor = judged.played.point;
        self.variation = Variation::new(&self.record, self.review.nodes.clone());
        // The review has the line's last moves: a set-up puts those before it out of the game.
        let moves_after = review.len() - 1 - index;
        let has_move = |&at: &usize| {
            self.record.ply_at(self.variation.nodes[at]).and_then(Ply::as_move).is_some()
        };
        let at = (0..self.review.nodes.len()).filter(has_move).nth_back(moves_after).unwrap_or(0);
        self.go(at.saturating_sub(1), context);
        self.review.asked_at = Some(self.node());
    }
}
