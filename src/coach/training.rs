//! A player's way through the puzzles: what is solved, a rating, and which puzzle comes next.

use std::collections::HashMap;

use super::{Puzzle, Subject, Theme, puzzles};
use crate::game::{Rule, Rules};

/// A newcomer's rating, which is that of the easiest puzzles.
const START: f64 = 600.0;
/// The most that one puzzle moves the rating: more at first, to find the player's level.
const EARLY_STEP: f64 = 120.0;
const STEP: f64 = 40.0;
const EARLY_PUZZLES: usize = 12;

/// How a try at a puzzle ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Try {
    /// By [`Puzzle::id`].
    pub id: String,
    pub is_solved: bool,
}

/// Which puzzles to offer. What is not named is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub theme: Option<Theme>,
    pub moves: Option<u32>,
    pub rule: Option<Rule>,
}

impl Filter {
    /// For a player of this game. Of the rules, only renju has puzzles of its own.
    pub fn for_game(rules: Rules) -> Self {
        Self { rule: Some(rules.rule()).filter(|&rule| rule == Rule::Renju), ..Self::default() }
    }

    pub fn admits(self, puzzle: &Puzzle) -> bool {
        self.theme.is_none_or(|theme| theme == puzzle.theme)
            && self.moves.is_none_or(|moves| moves == puzzle.moves())
            && self.rule.is_none_or(|rule| rule == puzzle.position.rules().rule())
    }
}

/// In the order in which puzzles are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    New,
    Failed,
    Solved,
}

#[derive(Clone, Debug)]
pub(crate) struct Training {
    /// The built-in puzzles by their numbers, then the player's own. There is at least one.
    puzzles: Vec<Puzzle>,
    states: Vec<State>,
    rating: f64,
    rated: usize,
}

impl Puzzle {
    /// An estimate from the length, the theme and how full the board is.
    pub fn rating(&self) -> u32 {
        let theme = match self.theme {
            Theme::Fours | Theme::Fork => 0,
            Theme::Missed => 100,
            Theme::Threes => 200,
            Theme::Defend | Theme::Forbidden => 300,
        };
        let crowd = 3 * self.position.stone_count().saturating_sub(6) as u32;
        (START as u32 + 150 * self.moves().min(30) + theme + crowd).saturating_sub(300)
    }
}

impl Training {
    /// `tries` are in the order in which they were made.
    pub fn new(subject: Subject, missed: Vec<Puzzle>, tries: &[Try]) -> Self {
        let is_in_subject = |puzzle: &Puzzle| Subject::of(puzzle.position.rules()) == subject;
        let puzzles: Vec<_> = puzzles().chain(missed).filter(is_in_subject).collect();
        let mut places = HashMap::<_, Vec<_>>::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            places.entry(puzzle.id()).or_default().push(index);
        }
        let states = vec![State::New; puzzles.len()];
        let mut training = Self { puzzles, states, rating: START, rated: 0 };
        for Try { id, is_solved } in tries {
            for &index in places.get(id).into_iter().flatten() {
                training.note(index, *is_solved);
            }
        }
        training
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub fn is_solved(&self, index: usize) -> bool {
        self.states[index] == State::Solved
    }

    pub fn rating(&self) -> u32 {
        self.rating.round() as u32
    }

    /// How many puzzles the filter admits.
    pub fn count(&self, filter: Filter) -> usize {
        self.admitted(filter).count()
    }

    pub fn count_solved(&self, filter: Filter) -> usize {
        self.admitted(filter).filter(|&index| self.is_solved(index)).count()
    }

    pub fn admitted(&self, filter: Filter) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.puzzles.len()).filter(move |&index| filter.admits(&self.puzzles[index]))
    }

    /// Only the first try at a puzzle moves the rating, by Elo's formula. Returns the try if it
    /// changes anything, and so has to be stored.
    pub fn note(&mut self, index: usize, is_solved: bool) -> Option<Try> {
        let (puzzle, before) = (&self.puzzles[index], self.states[index]);
        if before == State::New && puzzle.theme != Theme::Missed {
            let odds = 10_f64.powf((f64::from(puzzle.rating()) - self.rating) / 400.0);
            let step = if self.rated < EARLY_PUZZLES { EARLY_STEP } else { STEP };
            self.rating += step * (f64::from(is_solved) - 1.0 / (1.0 + odds));
            self.rated += 1;
        }
        self.states[index] = before.max(if is_solved { State::Solved } else { State::Failed });
        (self.states[index] != before).then(|| Try { id: puzzle.id(), is_solved })
    }

    /// A win that the player missed, or else the new puzzle that is nearest to their rating.
    /// Failed ones come back after those. `current` comes only if there is no other.
    pub fn next(&self, filter: Filter, current: Option<usize>) -> Option<usize> {
        self.admitted(filter).min_by_key(|&index| {
            let (puzzle, state) = (&self.puzzles[index], self.states[index]);
            let order = match (state, puzzle.theme) {
                // With all solved, they come round in order.
                (State::Solved, _) => u32::from(Some(index) < current),
                (_, Theme::Missed) => 0,
                _ => 1 + puzzle.rating().abs_diff(self.rating()),
            };
            (Some(index) == current, state, order)
        })
    }
}
