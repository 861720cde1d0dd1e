//! Puzzles and the lesson: positions in which a move is to be found.

use super::screen::Entrance;
use super::{
    Action, Command, Context, Effect, Finding, Input, JobId, Notice, Screen, Task, Topic,
    Transition, cursor,
};
use crate::coach::{self, Judged, Lesson, Puzzle};
use crate::game::{Game, Point, Position, Rules};
use crate::store::UnreadLines;
use crate::store::progress::{News, Progress};

impl Command {
    pub const PUZZLES: Self = Command::new("command-puzzles").own_key("puzzles", "p");
    pub const LESSON: Self = Command::new("command-lesson").own_key("lesson", "l");
    pub const CONTINUE: Self = Command::new("command-continue").key_of(Self::PLACE);
    pub const NEXT_EXERCISE: Self =
        Command::new("command-next-exercise").key_of(Self::NEXT_VARIATION);
    pub const PREVIOUS_EXERCISE: Self =
        Command::new("command-previous-exercise").key_of(Self::PREVIOUS_VARIATION);
    const GO_TO_EXERCISE: Self = Command::new("command-go-to-exercise").key_of(Self::TYPE_POINT);
    const RESTART: Self = Command::new("command-restart").key_of(Self::FIRST_MOVE);
    const RETRY_EXERCISE: Self = Command::new("command-restart").key_of(Self::RETRY);
}

pub(crate) enum Exercise {
    Lesson(Lesson),
    Puzzle { puzzle: Puzzle, is_from_own_game: bool },
}

impl Exercise {
    fn position(&self) -> &Position {
        match self {
            Self::Lesson(Lesson { position, .. })
            | Self::Puzzle { puzzle: Puzzle { position, .. }, .. } => position,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Open,
    Judging(JobId),
    /// With the defender's line against it.
    Wrong(Vec<Point>),
    Solved,
}

pub(crate) struct Drill {
    /// Each with whether it has been solved. There is at least one.
    pub exercises: Vec<(Exercise, bool)>,
    pub index: usize,
    pub game: Game,
    pub cursor: Point,
    pub attempt: Attempt,
    /// To be shown when the screen opens.
    warning: Option<UnreadLines>,
}

impl Drill {
    pub fn lessons() -> Self {
        Self::new(
            coach::lessons().into_iter().map(|lesson| (Exercise::Lesson(lesson), false)).collect(),
            0,
        )
    }

    /// The built-in puzzles keep their numbers. The player's own follow them, but are offered first.
    pub fn puzzles(progress: Progress) -> Self {
        let warning = progress.warning();
        let Progress { solved, missed, .. } = progress;
        let built_in = coach::puzzles().into_iter().map(|puzzle| (puzzle, false));
        let all = built_in.chain(missed.into_iter().map(|puzzle| (puzzle, true)));
        let exercises: Vec<_> = all
            .map(|(puzzle, is_from_own_game)| {
                let is_solved = solved.contains(&puzzle.id());
                (Exercise::Puzzle { puzzle, is_from_own_game }, is_solved)
            })
            .collect();
        let is_own = |(exercise, is_solved): &_| {
            !is_solved && matches!(exercise, &Exercise::Puzzle { is_from_own_game: true, .. })
        };
        let first = exercises
            .iter()
            .position(is_own)
            .or(exercises.iter().position(|(_, is_solved)| !is_solved));
        Self { warning, ..Self::new(exercises, first.unwrap_or(0)) }
    }

    fn new(exercises: Vec<(Exercise, bool)>, index: usize) -> Self {
        let game = Game::new(Rules::GOMOKU);
        let (cursor, attempt) = (game.rules().centre(), Attempt::Open);
        let mut drill = Self { exercises, index, game, cursor, attempt, warning: None };
        drill.set_up(index);
        drill
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercises[self.index].0
    }

    /// Whether the lesson's last step is solved, after which the puzzles follow.
    pub fn has_finished_lesson(&self) -> bool {
        let is_last = self.index + 1 == self.exercises.len();
        is_last && self.attempt == Attempt::Solved && matches!(self.exercise(), Exercise::Lesson(_))
    }

    pub fn go_to(&mut self, number: usize) -> Result<(), Notice> {
        let last = self.exercises.len();
        let index = number.checked_sub(1).filter(|&index| index < last);
        self.set_up(index.ok_or(Notice::NoSuchExercise { number, last })?);
        Ok(())
    }

    fn set_up(&mut self, index: usize) {
        (self.index, self.attempt) = (index, Attempt::Open);
        self.game = Game::from_position(self.exercise().position().clone());
        self.cursor = self.game.rules().centre();
    }

    fn step(&mut self, input: &Input, context: &mut Context) {
        let (rules, count) = (self.game.rules(), self.exercises.len());
        if let Some(point) = cursor::moved(self.cursor, rules, input) {
            self.cursor = point;
            return;
        }
        match (input, &self.attempt) {
            (Input::Command(Command::CONTINUE), _) if self.has_finished_lesson() => {
                context.emit(Effect::LoadProgress)
            }
            (Input::Command(Command::CONTINUE), _) => {
                let mut later = (1..=count).map(|steps| (self.index + steps) % count);
                self.set_up(
                    later
                        .find(|&index| !self.exercises[index].1)
                        .unwrap_or((self.index + 1) % count),
                );
            }
            (Input::Command(Command::PLACE), Attempt::Wrong(_))
            | (Input::Command(Command::UNDO), _) => self.take_back(),
            (Input::Command(Command::RESTART | Command::RETRY_EXERCISE), _) => {
                self.set_up(self.index)
            }
            (Input::Command(Command::NEXT_EXERCISE), _) => self.set_up((self.index + 1) % count),
            (Input::Command(Command::PREVIOUS_EXERCISE), _) => {
                self.set_up((self.index + count - 1) % count);
            }
            (&Input::GoTo(number), _) => _ = context.unless_error(self.go_to(number)),
            (Input::Command(Command::GO_TO_EXERCISE), _) => {
                context.dialog = Some(Topic::PointOrNumber.prompt());
            }
            (_, Attempt::Open | Attempt::Wrong(_)) => {
                if let Some(point) = cursor::target(&mut self.cursor, rules, input) {
                    self.attempt_at(point, context);
                }
            }
            _ => {}
        }
    }

    /// Goes back to the solver's last turn.
    fn take_back(&mut self) {
        while self.game.undo().is_some() && self.game.moves().len() % 2 == 1 {}
        self.attempt = Attempt::Open;
    }

    fn attempt_at(&mut self, point: Point, context: &mut Context) {
        if self.attempt != Attempt::Open {
            self.take_back();
        }
        if let Err(error) = self.game.play(point) {
            return context.show_error(Notice::Move(error));
        }
        match self.exercise() {
            Exercise::Lesson(lesson) if lesson.answers.contains(&point) => self.solve(context),
            Exercise::Lesson(_) => {
                self.take_back();
                context.show_error(Notice::WrongPoint(point));
            }
            Exercise::Puzzle { .. } => {
                self.attempt = Attempt::Judging(
                    context.coach(Task::Judge(Box::new(self.game.position().clone()))),
                );
            }
        }
    }

    fn found(&mut self, job: JobId, finding: &Finding, context: &mut Context) {
        match finding {
            _ if self.attempt != Attempt::Judging(job) => {}
            Finding::Judged(Judged::Won) => self.solve(context),
            Finding::Judged(Judged::Holds(defence)) if self.game.play(*defence).is_ok() => {
                self.attempt = Attempt::Open;
            }
            Finding::Judged(Judged::Refuted(line)) => self.attempt = Attempt::Wrong(line.clone()),
            _ => {}
        }
    }

    fn solve(&mut self, context: &mut Context) {
        (self.attempt, self.exercises[self.index].1) = (Attempt::Solved, true);
        if let Exercise::Puzzle { puzzle, .. } = self.exercise() {
            context.emit(Effect::Note(News::Solved(puzzle.id())));
        }
    }
}

impl Screen for Drill {
    fn commands(&self) -> Vec<Command> {
        let unused =
            if self.attempt == Attempt::Solved { Command::PLACE } else { Command::CONTINUE };
        let works = |it: &Command| ![unused, Command::RETRY_EXERCISE].contains(it);
        Self::all_commands().iter().copied().filter(works).collect()
    }

    fn all_commands() -> &'static [Command] {
        &[
            Command::PLACE,
            Command::CONTINUE,
            Command::UNDO,
            Command::RESTART,
            Command::RETRY_EXERCISE,
            Command::NEXT_EXERCISE,
            Command::PREVIOUS_EXERCISE,
            Command::GO_TO_EXERCISE,
            Command::HINT,
            Command::THREATS,
            Command::ANALYSIS,
        ]
    }

    fn entrances() -> &'static [Entrance] {
        &[
            (Command::LESSON, |_| Some(Transition::open(Self::lessons()))),
            (Command::PUZZLES, |context| {
                context.emit(Effect::LoadProgress);
                None
            }),
        ]
    }

    fn opened(&mut self, context: &mut Context) {
        if let Some(unread) = self.warning.take() {
            context.show_error(Notice::UnreadProgress(unread));
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        self.step(input, context);
        None
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        if let Action::Found(job, finding) = action {
            self.found(*job, finding, context);
        }
        None
    }

    fn position(&self) -> Option<&Position> {
        Some(self.game.position())
    }

    fn why_no_hint(&self) -> Option<Notice> {
        (self.attempt != Attempt::Open).then_some(Notice::NoMoveToFind)
    }

    fn is_busy(&self) -> bool {
        matches!(self.attempt, Attempt::Judging(_))
    }
}
