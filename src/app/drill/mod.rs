//! Puzzles, the course's lessons and second tries: positions in which a move is to be found.

mod attempts;
mod exercises;
mod opening;
pub(crate) mod picker;
#[cfg(test)]
mod tests;

pub(crate) use exercises::{Exercise, Exercises, Problem};
use jiff::civil::Date;

use super::{
    Action, Command, Context, Finding, Input, JobId, Notice, Screen, Task, Topic, Transition,
    commands, cursor,
};
use crate::coach::{Explanation, Filter, Goal, Try};
use crate::game::{Game, Point, Position};

commands! {
    /// In the menu's order.
    enum DrillCommand {
        Place, Continue, Undo, Restart, RetryExercise, PickPuzzles, NextExercise, PreviousExercise,
        GoToExercise, Hint, ShowLine, Threats, Analysis, PlayOn,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// An idea is shown, and nothing is asked.
    Watching,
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
    /// What it had to achieve.
    pub goal: Goal,
}

#[derive(Clone, Copy)]
pub(crate) struct Daily {
    pub date: Date,
    pub index: usize,
}

pub(crate) struct Drill {
    pub exercises: Exercises,
    pub index: usize,
    pub game: Game,
    pub cursor: Point,
    pub attempt: Attempt,
    /// Of the first move.
    pub goal: Option<Goal>,
    /// How many moves the win still takes after each one that was accepted.
    moves_left: Vec<u32>,
    /// The last move that was tried.
    pub judged: Option<Judged>,
    /// What this puzzle has done to the rating.
    pub rating_change: i32,
    /// The choice so far, while the picker is open.
    pub picking: Option<Filter>,
    /// Of a chapter's lessons or a file's puzzles, which need no more solving.
    pub done: Vec<bool>,
    pub daily: Option<Daily>,
}

impl Drill {
    pub fn new(exercises: Exercises, index: usize) -> Self {
        let exercise = exercises.get(index);
        Self {
            game: Game::from_position(exercise.position().clone()),
            cursor: first_cursor(exercise.position()),
            attempt: first_attempt(exercise),
            goal: exercise.goal(),
            exercises,
            index,
            moves_left: Vec::new(),
            judged: None,
            rating_change: 0,
            picking: None,
            done: Vec::new(),
            daily: None,
        }
    }

    pub fn exercise(&self) -> Exercise<'_> {
        self.exercises.get(self.index)
    }

    /// Whether the last lesson or mistake is solved, so that going on leads to another screen.
    pub fn is_finished(&self) -> bool {
        self.attempt == Attempt::Solved && self.exercises.after(self.index).is_none()
    }

    pub fn go_to(&mut self, number: usize) -> Result<(), Notice> {
        let last = self.exercises.count();
        let index = number.checked_sub(1).filter(|&index| index < last);
        self.set_up(index.ok_or(Notice::NoSuchExercise { number, last })?);
        Ok(())
    }

    fn set_up(&mut self, index: usize) {
        let exercise = self.exercises.get(index);
        if index != self.index {
            (self.goal, self.rating_change) = (exercise.goal(), 0);
        }
        self.game = Game::from_position(exercise.position().clone());
        self.cursor = first_cursor(exercise.position());
        (self.index, self.attempt, self.judged) = (index, first_attempt(exercise), None);
    }

    /// Asks what is to be found in a file's position.
    fn pose(&mut self, context: &mut Context) {
        let is_unposed = self.goal.is_none() && self.attempt == Attempt::Open;
        if is_unposed && let Exercise::Problem(problem) = self.exercise() {
            let task = Task::Hint(Box::new(problem.position.clone()));
            self.attempt = Attempt::Judging(context.start(task));
        }
    }

    fn pick(&mut self, choice: Filter, input: &Input) {
        let Exercises::Puzzles(training, filter) = &mut self.exercises else { return };
        if let Some(changed) = picker::changed(training, choice, input) {
            self.picking = Some(changed);
        } else if cursor::accepts(input) {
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
            Own::Continue if let Some(point) = self.next_shown() => _ = self.game.play(point),
            Own::Continue => match self.exercises.after(self.index) {
                Some(next) => self.set_up(next),
                None => return Some(Transition::Close),
            },
            Own::PickPuzzles => match self.exercises {
                Exercises::Puzzles(_, filter) => self.picking = Some(filter),
                _ => return Self::for_game(self.game.rules(), context).map(Transition::open),
            },
            Own::PlayOn => {
                let game = Box::new(self.game.clone());
                return Some(Transition::PlayOn { game, is_retry: true });
            }
            Own::Undo => self.take_back(),
            Own::Restart | Own::RetryExercise => self.set_up(self.index),
            Own::NextExercise => self.set_up(self.exercises.beside(self.index, true)),
            Own::PreviousExercise => self.set_up(self.exercises.beside(self.index, false)),
            Own::GoToExercise => context.dialog = Some(Topic::PointOrNumber.prompt()),
            // The coach takes these.
            Own::Hint | Own::ShowLine | Own::Threats | Own::Analysis => {}
        }
        None
    }

    /// The next stone of the idea that is shown.
    pub fn next_shown(&self) -> Option<Point> {
        self.exercise().shown_line().get(self.game.plies().len()).copied()
    }
}

fn first_attempt(exercise: Exercise) -> Attempt {
    if exercise.shown_line().is_empty() { Attempt::Open } else { Attempt::Watching }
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
            Command::Place => !matches!(self.attempt, Attempt::Solved | Attempt::Watching),
            Command::Continue => matches!(self.attempt, Attempt::Solved | Attempt::Watching),
            Command::PickPuzzles => matches!(self.exercises, Exercises::Puzzles(..)),
            Command::ShowLine => self.line().is_some(),
            Command::RetryExercise => false,
            Command::Undo | Command::Restart => !self.game.moves().is_empty(),
            Command::NextExercise | Command::PreviousExercise => self.exercises.count() > 1,
            Command::Hint => self.why_no_hint().is_none(),
            Command::PlayOn => self.game.to_move().is_some(),
            _ => true,
        };
        DrillCommand::ALL.iter().copied().filter(works).collect()
    }

    /// The analysis would give the answer away, and a lesson is no game to play on.
    fn listed(&self) -> Vec<Command> {
        let belongs = |&command: &Command| match command {
            Command::Analysis => self.attempt == Attempt::Solved,
            Command::PlayOn => !matches!(self.exercises, Exercises::Chapter(_)),
            _ => true,
        };
        self.commands().into_iter().filter(belongs).collect()
    }

    fn all_commands() -> Vec<Command> {
        DrillCommand::ALL.into()
    }

    fn opened(&mut self, context: &mut Context) {
        context.tell_unread_progress();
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
                self.judge(before, attempt.clone(), context);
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
        if self.attempt != Attempt::Open || self.picking.is_some() {
            return Some(Notice::NoMoveToFind);
        }
        self.goal.filter(|goal| !goal.wants_best_move()).map(|_| Notice::NoHintHere)
    }

    fn known_hint(&self) -> Option<&Explanation> {
        let Exercise::Mistake(fault) = self.exercise() else { return None };
        self.game.moves().is_empty().then_some(&fault.better)
    }

    fn hint_cost(&self) -> u32 {
        match &self.exercises {
            Exercises::Puzzles(training, _) => training.hint_cost(self.index),
            _ => 0,
        }
    }

    fn was_told(&mut self, context: &mut Context) {
        self.remember(Try::Hinted, context);
    }

    fn line(&self) -> Option<(&Position, &Explanation)> {
        let Judged { before, attempt, .. } =
            self.judged.as_ref().filter(|_| self.attempt == Attempt::Wrong)?;
        attempt.reply().map(|_| (before, attempt))
    }

    fn is_busy(&self) -> bool {
        matches!(self.attempt, Attempt::Judging(_))
    }
}
