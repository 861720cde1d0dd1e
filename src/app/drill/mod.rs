//! Puzzles, the lesson and second tries: positions in which a move is to be found.

mod course;
pub(crate) mod picker;
#[cfg(test)]
mod tests;

pub(crate) use course::{Course, Exercise, Problem};

use super::screen::Entrance;
use super::{
    Action, Command, Context, DiskJob, Effect, Finding, Input, JobId, Notice, Screen, Task, Topic,
    Transition, commands, cursor,
};
use crate::coach::{self, Explanation, Filter, Goal, Subject, Training};
use crate::game::{Game, Point, Position};
use crate::store::UnreadLines;
use crate::store::progress::{News, Progress};

commands! {
    /// In the menu's order.
    enum DrillCommand {
        Place, Continue, Undo, Restart, RetryExercise, PickPuzzles, NextExercise, PreviousExercise,
        GoToExercise, Hint, ShowLine, Threats, Analysis, PlayOn,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Open,
    /// The coach looks at a move, or for the goal of a file's position.
    Judging(JobId),
    Wrong,
    /// The proof could not decide the move, which counts neither way.
    Undecided,
    Solved,
}

pub(crate) struct Judged {
    before: Position,
    pub attempt: Explanation,
}

pub(crate) struct Drill {
    pub course: Course,
    pub index: usize,
    pub game: Game,
    pub cursor: Point,
    pub attempt: Attempt,
    pub goal: Option<Goal>,
    /// The last move that was tried.
    pub judged: Option<Judged>,
    /// What this puzzle has done to the rating.
    pub rating_change: i32,
    /// The choice so far, while the picker is open.
    pub picking: Option<Filter>,
    /// To be shown when the screen opens.
    warning: Option<UnreadLines>,
}

impl Drill {
    pub fn new(course: Course, index: usize) -> Self {
        let exercise = course.get(index);
        let (position, goal) = (exercise.position(), exercise.goal());
        Self {
            game: Game::from_position(position.clone()),
            cursor: first_cursor(position),
            course,
            index,
            attempt: Attempt::Open,
            goal,
            judged: None,
            rating_change: 0,
            picking: None,
            warning: None,
        }
    }

    pub fn lessons(subject: Subject) -> Self {
        Self::new(Course::Lessons(coach::lessons(subject)), 0)
    }

    /// `None` if the filter admits no puzzle.
    pub fn puzzles(subject: Subject, progress: Progress, filter: Filter) -> Option<Self> {
        let warning = progress.warning();
        let training = Training::new(subject, progress.missed, &progress.tries);
        let first = training.next(filter, None)?;
        Some(Self { warning, ..Self::new(Course::Puzzles(training, filter), first) })
    }

    pub fn exercise(&self) -> Exercise<'_> {
        self.course.get(self.index)
    }

    /// Whether the last lesson or mistake is solved, so that going on leads to another screen.
    pub fn is_finished(&self) -> bool {
        self.attempt == Attempt::Solved && self.course.after(self.index).is_none()
    }

    pub fn go_to(&mut self, number: usize) -> Result<(), Notice> {
        let last = self.course.count();
        let index = number.checked_sub(1).filter(|&index| index < last);
        self.set_up(index.ok_or(Notice::NoSuchExercise { number, last })?);
        Ok(())
    }

    fn set_up(&mut self, index: usize) {
        let exercise = self.course.get(index);
        if index != self.index {
            (self.goal, self.rating_change) = (exercise.goal(), 0);
        }
        self.game = Game::from_position(exercise.position().clone());
        self.cursor = first_cursor(exercise.position());
        (self.index, self.attempt, self.judged) = (index, Attempt::Open, None);
    }

    /// Asks what is to be found in a file's position.
    fn pose(&mut self, context: &mut Context) {
        if let (Exercise::Problem(problem), None, Attempt::Open) =
            (self.exercise(), self.goal, &self.attempt)
        {
            let task = Task::Hint(Box::new(problem.position.clone()));
            self.attempt = Attempt::Judging(context.start(task));
        }
    }

    fn pick(&mut self, choice: Filter, input: &Input) {
        let Course::Puzzles(training, filter) = &mut self.course else { return };
        if let Some(changed) = picker::changed(training, choice, input) {
            self.picking = Some(changed);
        } else if let Input::Command(Command::Accept) | Input::Pick(_) = input {
            (*filter, self.picking) = (choice, None);
            let next = training.next(choice, None);
            self.set_up(next.unwrap_or(self.index));
        }
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let rules = self.game.rules();
        match *input {
            _ if let Some(choice) = self.picking => self.pick(choice, input),
            _ if let Some(point) = cursor::moved(self.cursor, rules, input) => self.cursor = point,
            Input::Command(command) => return self.command(DrillCommand::of(command)?, context),
            Input::GoTo(number) => _ = context.unless_error(self.go_to(number)),
            _ if self.takes_moves() => {
                let point = cursor::target(&mut self.cursor, rules, input)?;
                self.attempt_at(point, context);
            }
            _ => {}
        }
        None
    }

    fn takes_moves(&self) -> bool {
        matches!(self.attempt, Attempt::Open | Attempt::Wrong | Attempt::Undecided)
    }

    fn command(&mut self, command: DrillCommand, context: &mut Context) -> Option<Transition> {
        use DrillCommand as Own;
        match command {
            Own::Place => {
                let has_missed = matches!(self.attempt, Attempt::Wrong | Attempt::Undecided);
                if has_missed && self.game.position().stone_at(self.cursor).is_some() {
                    self.take_back();
                } else if self.takes_moves() {
                    self.attempt_at(self.cursor, context);
                }
            }
            Own::Continue => match self.course.after(self.index) {
                Some(next) => self.set_up(next),
                None if matches!(self.course, Course::Mistakes(_)) => {
                    return Some(Transition::Close);
                }
                None => _ = context.start(DiskJob::LoadProgress),
            },
            Own::PickPuzzles => match self.course {
                // Each theme is set in one game, so the picker needs no rule.
                Course::Puzzles(_, filter) => self.picking = Some(Filter { rule: None, ..filter }),
                _ => _ = context.start(DiskJob::LoadProgress),
            },
            Own::PlayOn => {
                let game = Box::new(self.game.clone());
                return Some(Transition::PlayOn { game, is_retry: true });
            }
            Own::Undo => self.take_back(),
            Own::Restart | Own::RetryExercise => self.set_up(self.index),
            Own::NextExercise => self.set_up(self.course.beside(self.index, true)),
            Own::PreviousExercise => self.set_up(self.course.beside(self.index, false)),
            Own::GoToExercise => context.dialog = Some(Topic::PointOrNumber.prompt()),
            // The coach takes these.
            Own::Hint | Own::ShowLine | Own::Threats | Own::Analysis => {}
        }
        None
    }

    /// Goes back to the solver's last turn.
    fn take_back(&mut self) {
        while self.game.undo().is_some() && self.game.moves().len() % 2 == 1 {}
        (self.attempt, self.judged) = (Attempt::Open, None);
    }

    pub(super) fn attempt_at(&mut self, point: Point, context: &mut Context) {
        if self.attempt != Attempt::Open {
            self.take_back();
        }
        let before = Box::new(self.game.position().clone());
        if let Err(error) = self.game.play(point) {
            return context.show_error(Notice::Move(error));
        }
        self.cursor = point;
        match (self.exercise(), self.goal) {
            // The review knows the rest of the game, and so may have seen more than a new search.
            (Exercise::Mistake(fault), _) if let Some(known) = fault.known(&before, point) => {
                self.judge(&before, &known.clone(), context);
            }
            (_, Some(goal)) => {
                self.attempt = Attempt::Judging(context.start(Task::Judge(before, point, goal)));
            }
            (Exercise::Lesson(lesson), _) if lesson.answers.contains(&point) => {
                self.attempt = Attempt::Solved;
            }
            _ => {
                self.take_back();
                context.show_error(Notice::WrongPoint(point));
            }
        }
    }

    fn judge(&mut self, before: &Position, attempt: &Explanation, context: &mut Context) {
        let is_right = self.goal.is_some_and(|goal| goal.is_met_by(attempt));
        // A win is played out to its end.
        let defence = attempt.reply().filter(|_| matches!(self.goal, Some(Goal::Win(_))));
        self.attempt = match defence {
            _ if attempt.is_undecided => Attempt::Undecided,
            _ if !is_right => Attempt::Wrong,
            Some(defence) if self.game.play(defence.played.point).is_ok() => Attempt::Open,
            _ => Attempt::Solved,
        };
        if matches!(self.attempt, Attempt::Wrong | Attempt::Solved) {
            self.rate(is_right, context);
        }
        self.judged = Some(Judged { before: before.clone(), attempt: attempt.clone() });
    }

    fn rate(&mut self, is_solved: bool, context: &mut Context) {
        let Course::Puzzles(training, _) = &mut self.course else { return };
        let before = training.rating();
        if let Some(tried) = training.note(self.index, is_solved) {
            context.emit(Effect::Note(News::Tried(tried)));
            self.rating_change += training.rating().cast_signed() - before.cast_signed();
        }
    }
}

/// On the stone nearest to the centre, where it cannot give the answer away.
fn first_cursor(position: &Position) -> Point {
    let centre = position.rules().centre();
    let stones = position.stones().map(|(point, _)| point);
    stones.min_by_key(|point| point.distance(centre)).unwrap_or(Point::new(0, 0))
}

impl Screen for Drill {
    fn commands(&self) -> Vec<Command> {
        if self.picking.is_some() {
            return vec![Command::Accept];
        }
        let works = |&command: &Command| match command {
            Command::Place => self.attempt != Attempt::Solved,
            Command::Continue => self.attempt == Attempt::Solved,
            Command::PickPuzzles => matches!(self.course, Course::Puzzles(..)),
            Command::ShowLine => self.line().is_some(),
            Command::RetryExercise => false,
            Command::Undo | Command::Restart => !self.game.moves().is_empty(),
            Command::NextExercise | Command::PreviousExercise => self.course.count() > 1,
            Command::Hint => self.attempt == Attempt::Open,
            Command::PlayOn => self.game.to_move().is_some(),
            _ => true,
        };
        DrillCommand::ALL.iter().copied().filter(works).collect()
    }

    /// The analysis would give the answer away, and a lesson is no game to play on.
    fn listed(&self) -> Vec<Command> {
        let belongs = |&command: &Command| match command {
            Command::Analysis => self.attempt == Attempt::Solved,
            Command::PlayOn => !matches!(self.course, Course::Lessons(_)),
            _ => true,
        };
        self.commands().into_iter().filter(belongs).collect()
    }

    fn all_commands() -> Vec<Command> {
        DrillCommand::ALL.into()
    }

    fn entrances() -> &'static [Entrance] {
        &[
            Entrance {
                command: Command::Lesson,
                enter: |rules, _| Some(Transition::open(Self::lessons(Subject::of(rules)))),
            },
            Entrance {
                command: Command::Puzzles,
                enter: |_, context| {
                    context.start(DiskJob::LoadProgress);
                    None
                },
            },
        ]
    }

    fn opened(&mut self, context: &mut Context) {
        if let Some(unread) = self.warning.take() {
            context.show_error(Notice::UnreadProgress(unread));
        }
        self.pose(context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let before = self.attempt.clone();
        let transition = self.step(input, context);
        if let Attempt::Judging(job) = before {
            context.cancel((self.attempt != before).then_some(job));
        }
        self.pose(context);
        transition
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::Found(job, _) if self.attempt != Attempt::Judging(*job) => {}
            Action::Found(_, Finding::Judged(before, attempt)) => {
                self.judge(before, attempt, context);
            }
            Action::Found(_, Finding::Hint(best)) => {
                (self.goal, self.attempt) = (Some(Goal::to_match(best)), Attempt::Open);
            }
            _ => {}
        }
        None
    }

    fn may_leave(&mut self, command: Command, _: &mut Context) -> bool {
        self.picking.take().is_none() || command != Command::Back
    }

    fn position(&self) -> Option<&Position> {
        Some(self.game.position())
    }

    fn why_no_hint(&self) -> Option<Notice> {
        (self.attempt != Attempt::Open || self.picking.is_some()).then_some(Notice::NoMoveToFind)
    }

    fn known_hint(&self) -> Option<&Explanation> {
        let Exercise::Mistake(fault) = self.exercise() else { return None };
        self.game.moves().is_empty().then_some(&fault.better)
    }

    fn was_told(&mut self, context: &mut Context) {
        self.rate(false, context);
    }

    fn line(&self) -> Option<(&Position, &Explanation)> {
        let Judged { before, attempt } =
            self.judged.as_ref().filter(|_| self.attempt == Attempt::Wrong)?;
        attempt.reply().map(|_| (before, attempt))
    }

    fn is_busy(&self) -> bool {
        matches!(self.attempt, Attempt::Judging(_))
    }
}
