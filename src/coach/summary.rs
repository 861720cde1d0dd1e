//! Where a player stands, in figures.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Career, Chapter, Filter, Habit, Rated, Rating, Subject, Training, chapters};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub subject: Subject,
    /// Finished games against the computer.
    pub games: usize,
    /// `None` before the first rated game.
    pub rating: Option<Rating>,
    pub ratings: Vec<Rated>,
    pub levels_beaten: BTreeSet<u8>,
    pub days_in_a_row: usize,
    pub drills: Share,
    pub puzzles: Share,
    pub puzzles_due: usize,
    pub puzzle_rating: u32,
    pub puzzle_ratings: Vec<Rated>,
    pub habits: Vec<Habit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Share {
    pub done: usize,
    pub total: usize,
}

impl Share {
    /// From whether each is done.
    pub fn of(each: impl IntoIterator<Item = bool>) -> Self {
        let each = Vec::from_iter(each);
        Self { done: each.iter().filter(|&&is_done| is_done).count(), total: each.len() }
    }

    /// Of the drills of a whole course.
    pub fn of_course(career: &Career, subject: Subject) -> Self {
        let drills = chapters(subject).flat_map(Chapter::drills);
        Self::of(drills.map(|drill| career.has_done(&drill.id)))
    }

    pub fn is_whole(self) -> bool {
        self.done == self.total
    }
}

impl Summary {
    pub fn of(career: &Career, subject: Subject, today: Date) -> Self {
        let is_rated = subject == Subject::Gomoku;
        Self {
            subject,
            games: career.games(subject).count(),
            rating: career.rating().filter(|_| is_rated),
            ratings: if is_rated { career.ratings() } else { Vec::new() },
            levels_beaten: career.levels_beaten(subject),
            days_in_a_row: career.days_in_a_row(today),
            drills: Share::of_course(career, subject),
            puzzles: Training::new(subject, career, today).share(Filter::default()),
            puzzles_due: career.puzzles_due(subject, today),
            puzzle_rating: career.puzzle_rating(subject),
            puzzle_ratings: career.puzzle_ratings(subject),
            habits: career.habits(subject),
        }
    }
}
