//! Trying a move, having it judged, and remembering how it went.

use super::{Attempt, Drill, Exercise, Exercises, Judged};
use crate::app::{Context, Notice, Task};
use crate::coach::{Event, Explanation, Goal, Outlook, Try, position_id};
use crate::game::{Point, Position};

impl Drill {
    /// Goes back to the solver's last turn.
    pub(super) fn take_back(&mut self) {
        if self.attempt == Attempt::Watching {
            self.game.undo();
            return;
        }
        while self.game.undo().is_some() && self.game.plies().len() % 2 == 1 {}
        (self.attempt, self.judged) = (Attempt::Open, None);
    }

    pub(in crate::app) fn attempt_at(&mut self, point: Point, context: &mut Context) {
        if self.attempt != Attempt::Open {
            self.take_back();
        }
        let (before, choices) = (Box::new(self.game.position().clone()), self.exercise().choices());
        if !choices.is_empty() && !choices.contains(&point) {
            return context.show_error(Notice::ChooseAmong(choices.to_vec()));
        }
        self.moves_left.truncate(self.game.plies().len() / 2);
        if let Some(Goal::Take(chosen)) = &mut self.goal {
            let Some(stone) = before.stone_at(point) else {
                return context.show_error(Notice::ChooseAStone);
            };
            *chosen = stone;
        } else if let Err(error) = self.game.play(point) {
            return context.show_error(Notice::Move(error));
        }
        self.cursor = point;
        match (self.exercise(), self.goal_now()) {
            // The review knows the rest of the game, and so may have seen more than a new search.
            (Exercise::Mistake(fault), _) if let Some(known) = fault.known(&before, point) => {
                self.judge(&before, known.clone(), context);
            }
            (_, Some(goal)) => {
                self.attempt = Attempt::Judging(context.start(Task::Judge(before, point, goal)));
            }
            (_, None) => self.take_back(),
        }
    }

    fn goal_now(&self) -> Option<Goal> {
        self.moves_left.last().map(|&moves| Goal::Win(moves)).or(self.goal)
    }

    pub(super) fn judge(&mut self, before: &Position, attempt: Explanation, context: &mut Context) {
        let Some(goal) = self.goal_now() else { return };
        self.attempt = match (goal, attempt.outlook, attempt.reply()) {
            _ if attempt.is_undecided => Attempt::Undecided,
            _ if !goal.is_met_by(&attempt) => Attempt::Wrong,
            // A win is played out to its end.
            (Goal::Win(_), Outlook::Win { moves, .. }, Some(defence))
                if self.game.play(defence.played.point).is_ok() =>
            {
                self.moves_left.push(moves.saturating_sub(1));
                Attempt::Open
            }
            _ => Attempt::Solved,
        };
        match self.attempt {
            Attempt::Wrong => self.remember(Try::Failed, context),
            Attempt::Solved => self.remember(Try::Solved, context),
            _ => {}
        }
        self.judged = Some(Judged { before: before.clone(), attempt, goal });
    }

    pub(super) fn remember(&mut self, result: Try, context: &mut Context) {
        let (id, is_solved) = (position_id(self.game.start()), result == Try::Solved);
        match &mut self.exercises {
            Exercises::Puzzles(training, _) => {
                let before = training.rating();
                if let Some(event) = training.note(self.index, result, context.today) {
                    context.note(event);
                }
                self.rating_change += training.rating().cast_signed() - before.cast_signed();
                if is_solved && training.daily(context.today) == Some(self.index) {
                    context.note(Event::Daily { id });
                }
            }
            Exercises::Chapter(_) if is_solved => context.note(Event::Drill { id }),
            Exercises::File(_) if !self.done[self.index] => {
                context.note(Event::Problem { id, result });
            }
            Exercises::Chapter(_) | Exercises::File(_) | Exercises::Mistakes(_) => {}
        }
        if let Some(done) = self.done.get_mut(self.index) {
            *done |= is_solved;
        }
    }
}
