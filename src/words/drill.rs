//! What the screens of the coach say about their state.

use super::{Words, say};
use crate::app::{Attempt, Coaching, Drill, Exercise};
use crate::coach::{Effect, Stage};

impl Words {
    pub fn hint(self, coaching: &Coaching) -> Option<String> {
        if coaching.awaits_hint() {
            return Some(say!(self, "hint-awaited"));
        }
        let text = self.staged(coaching.hint.as_ref()?, coaching.stage());
        Some(match coaching.stage() {
            Stage::Idea => say!(self, "hint-idea", text),
            Stage::Point | Stage::Line => say!(self, "hint-given", text),
        })
    }

    pub fn drill_title(self, drill: &Drill) -> String {
        let (number, count) = (drill.index + 1, drill.exercises.count());
        match drill.exercise() {
            _ if let Some(daily) = drill.daily.filter(|daily| daily.index == drill.index) => {
                say!(self, "drill-daily", date = daily.date)
            }
            Exercise::Lesson(chapter, _) => {
                say!(self, "drill-lesson", number, count, title = chapter.title)
            }
            Exercise::Mistake(_) => say!(self, "drill-mistake", number, count),
            Exercise::Puzzle(_) | Exercise::Problem(_) => say!(self, "drill-puzzle", number, count),
        }
    }

    /// What the last stone of an idea that is shown does.
    pub fn last_shown(self, drill: &Drill) -> Option<String> {
        let mut before = drill.game.clone();
        let point = before.undo()?.point.filter(|_| drill.attempt == Attempt::Watching)?;
        Some(self.of(Effect::of(before.position(), point)))
    }

    /// What to do, or how the attempt went.
    pub fn drill_message(self, drill: &Drill) -> String {
        let (exercise, side) = (drill.exercise(), drill.game.start().next());
        let lesson = if let Exercise::Lesson(_, lesson) = exercise { Some(lesson) } else { None };
        let own_text = lesson.and_then(|lesson| lesson.text.as_ref()).map(|text| self.of(text));
        match (&drill.attempt, &drill.judged, drill.goal) {
            (Attempt::Watching, ..) => self.sentences([own_text, self.last_shown(drill)]),
            (.., None) => say!(self, "drill-posing"),
            (Attempt::Judging(_), ..) => say!(self, "drill-judging", side = side.opponent()),
            (Attempt::Solved, Some(judged), _) => {
                let praise = lesson.and_then(|lesson| lesson.praise.as_ref());
                let verdict = match praise {
                    Some(praise) => self.of(praise),
                    None => self.verdict(&judged.attempt, judged.goal),
                };
                let is_chapter_done =
                    lesson.is_some() && drill.is_finished() && !drill.done.contains(&false);
                let tick = is_chapter_done.then(|| say!(self, "drill-chapter-done"));
                self.sentences([Some(say!(self, "drill-done", verdict)), tick])
            }
            (_, Some(judged), _) => self.verdict(&judged.attempt, judged.goal),
            (_, None, Some(goal)) => {
                let (preface, theme) = match exercise {
                    Exercise::Mistake(fault) => (Some(self.fault(fault)), None),
                    Exercise::Problem(problem) => (problem.comment.clone(), None),
                    Exercise::Puzzle(puzzle) => (None, Some(puzzle.theme)),
                    Exercise::Lesson(chapter, _) => (Some(self.of(&chapter.tip)), None),
                };
                let task = own_text.unwrap_or_else(|| {
                    self.sentences([preface, Some(self.task(side, goal, theme))])
                });
                let choices = Some(exercise.choices()).filter(|points| !points.is_empty());
                let choices = choices.map(|points| say!(self, "drill-choices", points));
                self.sentences([Some(task), choices])
            }
        }
    }
}
