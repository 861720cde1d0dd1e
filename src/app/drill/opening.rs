//! Opening a list of exercises where the player has left off.

use jiff::civil::Date;

use super::{Daily, Drill, Exercises, Problem};
use crate::app::Context;
use crate::coach::{Career, Chapter, Filter, Lesson, Subject, Training, position_id};
use crate::game::Rules;

impl Drill {
    /// From its start, unless it is half done.
    pub fn chapter(chapter: &'static Chapter, career: &Career) -> Self {
        let is_done = |lesson: &Lesson| lesson.goal.is_none() || career.has_done(&lesson.id);
        let done: Vec<_> = chapter.lessons.iter().map(is_done).collect();
        let is_begun = chapter.share(career).done > 0;
        let first = done.iter().position(|&done| is_begun && !done).unwrap_or(0);
        Self { done, ..Self::new(Exercises::Chapter(chapter), first) }
    }

    pub fn file(problems: Vec<Problem>, career: &Career) -> Self {
        let is_done = |it: &Problem| career.problem(&position_id(&it.position)).is_solved;
        let done: Vec<_> = problems.iter().map(is_done).collect();
        let first = done.iter().position(|&done| !done).unwrap_or(0);
        Self { done, ..Self::new(Exercises::File(problems), first) }
    }

    /// `None` if the filter admits no puzzle.
    pub fn puzzles(subject: Subject, filter: Filter, context: &Context) -> Option<Self> {
        let training = Training::new(subject, &context.career, context.today);
        let first = training.next(filter, None)?;
        Some(Self::new(Exercises::Puzzles(training, filter), first))
    }

    pub(in crate::app) fn for_game(rules: Rules, context: &Context) -> Option<Self> {
        Self::puzzles(Subject::of(rules), Filter::for_game(rules), context)
    }

    pub fn daily(date: Date, context: &Context) -> Option<Self> {
        let training = Training::new(Subject::Gomoku, &context.career, context.today);
        let index = training.daily(date)?;
        let drill = Self::new(Exercises::Puzzles(training, Filter::default()), index);
        Some(Self { daily: Some(Daily { date, index }), ..drill })
    }
}
