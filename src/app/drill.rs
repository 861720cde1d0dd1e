//! Puzzles and the lesson: positions in which a move is to be found.

use super::{Command, Context, Effect, Finding, Input, JobId, Task, Topic, cursor, words};
use crate::coach::{self, Judged, Lesson, Puzzle};
use crate::game::{Game, Point, Position, Rules, join_points};
use crate::store::progress::{News, Progress};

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
    pub(super) warning: Option<String>,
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
        let warning = progress.warning().map(|unread| unread.to_string());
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

    pub fn title(&self) -> String {
        let place = format!("{} of {}", self.index + 1, self.exercises.len());
        match self.exercise() {
            Exercise::Lesson(lesson) => format!("Lesson {place}: {}", lesson.title),
            Exercise::Puzzle { .. } => format!("Puzzle {place}"),
        }
    }

    /// What to do, or how the attempt went.
    pub fn message(&self) -> String {
        let start = self.game.start();
        let [side, defender] =
            [start.next(), start.next().opponent()].map(|stone| words::side(start.rules(), stone));
        let last = self.game.points().last().map(|point| point.to_string()).unwrap_or_default();
        match (self.exercise(), &self.attempt) {
            (Exercise::Lesson(lesson), Attempt::Solved) => lesson.praise.clone(),
            (Exercise::Lesson(lesson), _) => lesson.task.clone(),
            (_, Attempt::Solved) => "Solved.".into(),
            (_, Attempt::Judging(_)) => format!("{defender} looks for a defence..."),
            (_, Attempt::Wrong(line)) if line.is_empty() => format!("{last} only draws."),
            (_, Attempt::Wrong(line)) => format!(
                "{last} does not win: {defender} answers {}.",
                join_points(line.iter().copied())
            ),
            _ if !last.is_empty() => format!("Right. {defender} defends at {last}. Go on."),
            (Exercise::Puzzle { puzzle, is_from_own_game }, _) => {
                let source = if *is_from_own_game { "You missed this win in a game. " } else { "" };
                let moves = if puzzle.moves() == 1 {
                    "1 move".into()
                } else {
                    format!("{} moves", puzzle.moves())
                };
                format!("{source}{side} to play and win in {moves}.")
            }
        }
    }

    pub fn go_to(&mut self, number: usize) -> Result<(), String> {
        let last = self.exercises.len();
        let index = number.checked_sub(1).filter(|&index| index < last);
        self.set_up(
            index
                .ok_or_else(|| format!("there is no number {number}: they run from 1 to {last}"))?,
        );
        Ok(())
    }

    fn set_up(&mut self, index: usize) {
        (self.index, self.attempt) = (index, Attempt::Open);
        self.game = Game::from_position(self.exercise().position().clone());
        self.cursor = self.game.rules().centre();
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) {
        let (rules, count) = (self.game.rules(), self.exercises.len());
        if let Some(point) = cursor::moved(self.cursor, rules, input) {
            self.cursor = point;
            return;
        }
        match (input, &self.attempt) {
            (Input::Command(Command::Place), Attempt::Solved) => {
                let mut later = (1..=count).map(|steps| (self.index + steps) % count);
                self.set_up(
                    later
                        .find(|&index| !self.exercises[index].1)
                        .unwrap_or((self.index + 1) % count),
                );
            }
            (Input::Command(Command::Place), Attempt::Wrong(_))
            | (Input::Command(Command::Undo), _) => self.take_back(),
            (Input::Command(Command::FirstMove | Command::Retry), _) => self.set_up(self.index),
            (Input::Command(Command::NextVariation), _) => self.set_up((self.index + 1) % count),
            (Input::Command(Command::PreviousVariation), _) => {
                self.set_up((self.index + count - 1) % count);
            }
            (Input::Command(Command::TypePoint), _) => {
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
            return context.refuse(error);
        }
        match self.exercise() {
            Exercise::Lesson(lesson) if lesson.answers.contains(&point) => self.solve(context),
            Exercise::Lesson(_) => {
                self.take_back();
                context.refuse(format!("{point} is not it; try again"));
            }
            Exercise::Puzzle { .. } => {
                self.attempt = Attempt::Judging(
                    context.coach(Task::Judge(Box::new(self.game.position().clone()))),
                );
            }
        }
    }

    pub(super) fn found(&mut self, job: JobId, finding: &Finding, context: &mut Context) {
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
            context.ask(Effect::Note(News::Solved(puzzle.id())));
        }
    }
}
