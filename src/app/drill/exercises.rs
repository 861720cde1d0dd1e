//! The four lists of exercises.

use crate::coach::{Chapter, Filter, Goal, Lesson, MarkedMove, Puzzle, Training};
use crate::game::{Point, Position};

/// A position from a file. What is to be found in it is for the engine to say.
pub(crate) struct Problem {
    pub position: Position,
    pub comment: Option<String>,
}

/// None of the lists is empty.
pub(crate) enum Exercises {
    Chapter(&'static Chapter),
    Puzzles(Training, Filter),
    /// Second tries at the marked moves of a review.
    Mistakes(Vec<MarkedMove>),
    File(Vec<Problem>),
}

#[derive(Clone, Copy)]
pub(crate) enum Exercise<'a> {
    Lesson(&'a Chapter, &'a Lesson),
    Puzzle(&'a Puzzle),
    Mistake(&'a MarkedMove),
    Problem(&'a Problem),
}

impl Exercises {
    pub fn count(&self) -> usize {
        match self {
            Self::Chapter(chapter) => chapter.lessons.len(),
            Self::Puzzles(training, _) => training.puzzles().len(),
            Self::Mistakes(all) => all.len(),
            Self::File(all) => all.len(),
        }
    }

    pub(super) fn get(&self, index: usize) -> Exercise<'_> {
        match self {
            Self::Chapter(chapter) => Exercise::Lesson(chapter, &chapter.lessons[index]),
            Self::Puzzles(training, _) => Exercise::Puzzle(&training.puzzles()[index]),
            Self::Mistakes(all) => Exercise::Mistake(&all[index]),
            Self::File(all) => Exercise::Problem(&all[index]),
        }
    }

    /// The exercise after or before this one by number, round and round, among those chosen.
    pub(super) fn beside(&self, index: usize, is_forward: bool) -> usize {
        let count = self.count();
        let is_chosen = |&at: &usize| match self {
            Self::Puzzles(training, filter) => filter.admits(&training.puzzles()[at]),
            _ => true,
        };
        let step = |steps| (index + if is_forward { steps } else { count - steps }) % count;
        (1..=count).map(step).find(is_chosen).unwrap_or(index)
    }

    /// What follows a solved exercise; `None` at the end of a list that leads elsewhere.
    pub(super) fn after(&self, index: usize) -> Option<usize> {
        match self {
            Self::Puzzles(training, filter) => training.next(*filter, Some(index)),
            Self::File(_) => Some(self.beside(index, true)),
            Self::Chapter(_) | Self::Mistakes(_) => Some(index + 1).filter(|&at| at < self.count()),
        }
    }
}

impl<'a> Exercise<'a> {
    pub fn position(self) -> &'a Position {
        match self {
            Self::Lesson(_, Lesson { position, .. })
            | Self::Puzzle(Puzzle { position, .. })
            | Self::Mistake(MarkedMove { position, .. })
            | Self::Problem(Problem { position, .. }) => position,
        }
    }

    /// A lesson that shows an idea has none, and a file's position gets one from a search.
    pub(super) fn goal(self) -> Option<Goal> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle.goal()),
            Self::Mistake(fault) => Some(fault.goal()),
            Self::Lesson(_, lesson) => lesson.goal,
            Self::Problem(_) => None,
        }
    }

    /// The moves that show an idea, where nothing is asked.
    pub fn shown_line(self) -> &'a [Point] {
        if let Self::Lesson(_, lesson) = self { &lesson.line } else { &[] }
    }

    /// The points to choose from, unless any will do.
    pub fn choices(self) -> &'a [Point] {
        if let Self::Lesson(_, lesson) = self { &lesson.among } else { &[] }
    }
}
