//! What the screens of the coach say about their state.

use super::{Words, say};
use crate::app::{Attempt, Coaching, Drill, Exercise};
use crate::coach::Stage;

impl Words {
    pub fn hint(self, coaching: &Coaching) -> Option<String> {
        if coaching.awaits_hint() {
            return Some(say!(self, "hint-awaited"));
        }
        let text = self.staged(coaching.hint.as_ref()?, coaching.stage());
        Some(match coaching.stage() {
            Stage::Idea => say!(self, "hint-idea", text = text),
            Stage::Point | Stage::Line => say!(self, "hint-given", text = text),
        })
    }

    pub fn drill_title(self, drill: &Drill) -> String {
        let (number, count) = (drill.index + 1, drill.course.count());
        match drill.exercise() {
            Exercise::Lesson(lesson) => {
                let [title, ..] = self.lesson(lesson.concept);
                say!(self, "drill-lesson", number = number, count = count, title = title)
            }
            Exercise::Mistake(_) => say!(self, "drill-mistake", number = number, count = count),
            Exercise::Puzzle(_) | Exercise::Problem(_) => {
                say!(self, "drill-puzzle", number = number, count = count)
            }
        }
    }

    /// What to do, or how the attempt went.
    pub fn drill_message(self, drill: &Drill) -> String {
        let (exercise, side) = (drill.exercise(), drill.game.start().next());
        if let Exercise::Lesson(lesson) = exercise {
            let [_, task, praise] = self.lesson(lesson.concept);
            return if drill.attempt == Attempt::Solved { praise } else { task };
        }
        let judged = drill.judged.as_ref().map(|judged| &judged.attempt);
        match (drill.goal, &drill.attempt, judged) {
            (None, ..) => say!(self, "drill-posing"),
            (_, Attempt::Judging(_), _) => say!(self, "drill-judging", side = side.opponent()),
            (Some(goal), Attempt::Solved, Some(attempt)) => {
                say!(self, "drill-done", verdict = self.verdict(attempt, goal))
            }
            (Some(goal), _, Some(attempt)) => self.verdict(attempt, goal),
            (Some(goal), _, None) => {
                let (preface, theme) = match exercise {
                    Exercise::Mistake(fault) => (Some(self.fault(fault)), None),
                    Exercise::Problem(problem) => (problem.comment.clone(), None),
                    Exercise::Puzzle(puzzle) => (None, Some(puzzle.theme)),
                    Exercise::Lesson(_) => (None, None),
                };
                self.sentences([preface, Some(self.task(side, goal, theme))])
            }
        }
    }
}
