//! A player's way through the puzzles: what is solved, a rating, and which puzzle comes next.

use std::collections::HashMap;

use jiff::civil::Date;

use super::rating::chance;
use super::{
    Card, Career, Event, Puzzle, Share, Subject, Theme, Try, position_id, puzzle, puzzles,
};
use crate::game::{Rule, Rules};

/// The most that one puzzle moves the rating: more at first, to find the player's level.
const EARLY_STEP: f64 = 120.0;
const STEP: f64 = 40.0;
const EARLY_PUZZLES: usize = 12;
/// That of the easiest puzzles.
const LEAST_RATING: u32 = 300;
/// How far from the player's rating a puzzle may be and still come first, so that the kinds vary.
const SPREAD: usize = 97;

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
    Due,
    New,
    Failed,
    Solved,
}

#[derive(Clone, Debug)]
pub(crate) struct Training {
    subject: Subject,
    /// The built-in puzzles by their numbers, then the player's own. There is at least one.
    puzzles: Vec<Puzzle>,
    cards: Vec<Card>,
    rating: u32,
    rated: usize,
    today: Date,
}

impl Training {
    pub fn new(subject: Subject, career: &Career, today: Date) -> Self {
        let all = puzzles().chain(career.missed_wins().cloned());
        let puzzles: Vec<_> = all.filter(|puzzle| puzzle.subject() == subject).collect();
        let card = |puzzle: &Puzzle| career.card(subject, &position_id(&puzzle.position));
        Self {
            subject,
            cards: puzzles.iter().map(card).collect(),
            puzzles,
            rating: career.puzzle_rating(subject),
            rated: career.puzzle_ratings(subject).len(),
            today,
        }
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub fn is_solved(&self, index: usize) -> bool {
        self.cards[index].is_solved
    }

    pub fn is_due(&self, index: usize) -> bool {
        self.cards[index].schedule.is_due(self.today)
    }

    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// How many of the puzzles that the filter admits are solved.
    pub fn share(&self, filter: Filter) -> Share {
        Share::of(self.admitted(filter).map(|index| self.is_solved(index)))
    }

    pub fn admitted(&self, filter: Filter) -> impl Iterator<Item = usize> {
        (0..self.puzzles.len()).filter(move |&index| filter.admits(&self.puzzles[index]))
    }

    pub fn daily(&self, date: Date) -> Option<usize> {
        puzzle::daily(&self.puzzles, date)
    }

    /// What a hint that shows the point would take off the rating.
    pub fn hint_cost(&self, index: usize) -> u32 {
        self.rating - self.rating_after(index, Try::Hinted).unwrap_or(self.rating)
    }

    /// Only the first try at a built-in puzzle is rated. A hint costs a third of a wrong move.
    fn rating_after(&self, index: usize, result: Try) -> Option<u32> {
        let puzzle = &self.puzzles[index];
        if self.cards[index].first_try.is_some() || puzzle.theme == Theme::Missed {
            return None;
        }
        let expected = chance(self.rating.into(), puzzle.rating().into());
        let surprise = match result {
            Try::Solved => 1.0 - expected,
            Try::Hinted => -expected / 3.0,
            Try::Failed => -expected,
        };
        let rating = (f64::from(self.rating) + step(self.rated) * surprise).round() as u32;
        Some(rating.max(LEAST_RATING.min(self.rating)))
    }

    /// Returns what has to be remembered, if the try changes anything.
    pub fn note(&mut self, index: usize, result: Try, today: Date) -> Option<Event> {
        let (rating, before) = (self.rating_after(index, result), self.cards[index]);
        self.today = today;
        self.cards[index].note(result, today);
        self.rating = rating.unwrap_or(self.rating);
        self.rated += usize::from(rating.is_some());
        let (id, game) = (position_id(&self.puzzles[index].position), self.subject);
        (self.cards[index] != before).then_some(Event::Puzzle { id, game, result, rating })
    }

    /// A puzzle that is due, or else a new one near the player's rating. `current` comes only if
    /// there is no other.
    pub fn next(&self, filter: Filter, current: Option<usize>) -> Option<usize> {
        self.admitted(filter).min_by_key(|&index| {
            let (puzzle, state) = (&self.puzzles[index], self.state(index));
            let is_other_game = state != State::Due
                && filter.rule.is_none()
                && puzzle.position.rules().rule() == Rule::Renju;
            let order = match (state, puzzle.theme) {
                // With all solved, they come round in order.
                (State::Solved, _) => u32::from(Some(index) < current),
                (_, Theme::Missed) => 0,
                _ => 1 + puzzle.rating().abs_diff(self.rating) + (index * 61 % SPREAD) as u32,
            };
            (Some(index) == current, state, is_other_game, order)
        })
    }

    fn state(&self, index: usize) -> State {
        match self.cards[index] {
            _ if self.is_due(index) => State::Due,
            Card { first_try: None, .. } => State::New,
            Card { is_solved: false, .. } => State::Failed,
            Card { is_solved: true, .. } => State::Solved,
        }
    }
}

fn step(rated: usize) -> f64 {
    if rated < EARLY_PUZZLES { EARLY_STEP } else { STEP }
}

/// The first releases stored bare tries, and worked the rating out from them. This gives each try
/// the rating that they showed after it. `missed` are the player's own puzzles.
pub(crate) fn rate_bare_tries(tries: Vec<(String, Try)>, missed: &[Puzzle]) -> Vec<Event> {
    const RELEASED_PUZZLES: usize = 437;
    const START: f64 = 600.0;
    struct Standing {
        rating: f64,
        rated: usize,
    }
    if tries.is_empty() {
        return Vec::new();
    }
    let known = missed.iter().cloned().chain(puzzles().take(RELEASED_PUZZLES));
    let known: HashMap<_, _> =
        known.map(|puzzle| (position_id(&puzzle.position), puzzle)).collect();
    let mut standings = HashMap::new();
    let mut tried = std::collections::HashSet::new();
    let mut events = Vec::new();
    for (id, result) in tries {
        let Some(puzzle) = known.get(&id) else { continue };
        let game = puzzle.subject();
        let own = standings.entry(game).or_insert(Standing { rating: START, rated: 0 });
        let mut rating = None;
        if tried.insert(id.clone()) && puzzle.theme != Theme::Missed {
            let points = f64::from(result == Try::Solved);
            own.rating += step(own.rated) * (points - chance(own.rating, puzzle.rating().into()));
            own.rated += 1;
            rating = Some(own.rating.round() as u32);
        }
        events.push(Event::Puzzle { id, game, result, rating });
    }
    events
}
