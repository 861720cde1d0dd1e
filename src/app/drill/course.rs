//! The four lists of exercises.

use crate::coach::{Filter, Goal, Lesson, MarkedMove, Puzzle, Training};
use crate::game::Position;

/// A position from a file. What is to be found in it is for the engine to say.
pub(crate) struct Problem {
    pub position: Position,
    pub comment: Option<String>,
}

/// None of the lists is empty.
pub(crate) enum Course {
    Lessons(Vec<Lesson>),
    Puzzles(Training, Filter),
    /// Second tries at the marked moves of a review.
    Mistakes(Vec<MarkedMove>),
    File(Vec<Problem>),
}

#[derive(Clone, Copy)]
pub(crate) enum Exercise<'a> {
    Lesson(&'a Lesson),
    Puzzle(&'a Puzzle),
    Mistake(&'a MarkedMove),
    Problem(&'a Problem),
}

impl Course {
    pub fn count(&self) -> usize {
        match self {
            Self::Lessons(all) => all.len(),
            Self::Puzzles(training, _) => training.puzzles().len(),
            Self::Mistakes(all) => all.len(),
            Self::File(all) => all.len(),
        }
    }

    pub(super) fn get(&self, index: usize) -> Exercise<'_> {
        match self {
            Self::Lessons(all) => Exercise::Lesson(&all[index]),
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
            Self::Lessons(_) | Self::Mistakes(_) => Some(index + 1).filter(|&at| at < self.count()),
        }
    }
}

impl<'a> Exercise<'a> {
    pub fn position(self) -> &'a Position {
        match self {
            Self::Lesson(Lesson { position, .. })
            | Self::Puzzle(Puzzle { position, .. })
            | Self::Mistake(MarkedMove { position, .. })
            | Self::Problem(Problem { position, .. }) => position,
        }
    }

    /// A lesson has its answers instead, and a file's position gets one from a search.
    pub(super) fn goal(self) -> Option<Goal> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle.goal()),
            Self::Mistake(fault) => Some(fault.goal()),
            Self::Lesson(_) | Self::Problem(_) => None,
        }
    }
}
