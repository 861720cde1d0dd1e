//! All that a player has done, and what follows from it.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::civil::Date;

use super::event::{Entry, Event, Played, Stakes, Try};
use super::{Puzzle, Rating, Schedule, Subject, Theme, position_id};

/// A newcomer's puzzle rating: among the puzzles of one move.
const FIRST_PUZZLE_RATING: u32 = 350;

/// How a player stands with one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Card {
    /// `None` while it is untried.
    pub first_try: Option<Try>,
    pub is_solved: bool,
    pub schedule: Schedule,
}

impl Card {
    pub(super) fn note(&mut self, result: Try, date: Date) {
        self.first_try.get_or_insert(result);
        self.is_solved |= result == Try::Solved;
        match result {
            Try::Solved => self.schedule.pass(date),
            Try::Hinted | Try::Failed => self.schedule.fail(date),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Career {
    /// Oldest first.
    entries: Vec<Entry>,
    puzzles: HashMap<Subject, HashMap<String, Card>>,
    problems: HashMap<String, Card>,
    prepared: HashMap<String, Schedule>,
    drills: HashSet<String>,
    /// The positions of the mistakes, so that a second review counts none again.
    mistakes: HashSet<String>,
    missed: HashSet<String>,
}

impl Career {
    /// Says whether the entry is news.
    pub fn add(&mut self, entry: Entry) -> bool {
        let date = entry.date.unwrap_or(Date::ZERO);
        let is_news = match &entry.event {
            Event::Puzzle { id, game, result, .. } => {
                self.card_mut(*game, id).note(*result, date);
                true
            }
            Event::Problem { id, result } => {
                self.problems.entry(id.clone()).or_default().note(*result, date);
                true
            }
            // Unlike a puzzle, a move that is known at once comes back too.
            Event::Prepared { id, result } => {
                let schedule = self.prepared.entry(id.clone()).or_insert(Schedule::due_on(date));
                if *result == Try::Solved {
                    schedule.pass(date);
                } else {
                    schedule.fail(date);
                }
                true
            }
            Event::Missed(puzzle) => {
                let id = position_id(&puzzle.position);
                let is_news = self.missed.insert(id.clone());
                if is_news {
                    self.card_mut(puzzle.subject(), &id).schedule = Schedule::due_on(date);
                }
                is_news
            }
            Event::Mistake { id, .. } => self.mistakes.insert(id.clone()),
            // A drill that is done again still makes it a day of practice.
            Event::Drill { id } => {
                self.drills.insert(id.clone());
                true
            }
            Event::Daily { .. } | Event::Stakes { .. } | Event::Game(_) => true,
        };
        self.entries.extend(is_news.then_some(entry));
        is_news
    }

    fn card_mut(&mut self, subject: Subject, id: &str) -> &mut Card {
        self.puzzles.entry(subject).or_default().entry(id.to_owned()).or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn events_on(&self, date: Date) -> impl Iterator<Item = &Event> {
        self.entries.iter().filter(move |entry| entry.date == Some(date)).map(|entry| &entry.event)
    }

    /// The days in a row with something done. A day that is still young does not break the row.
    pub fn days_in_a_row(&self, today: Date) -> usize {
        let days: HashSet<_> = self.entries.iter().filter_map(|entry| entry.date).collect();
        let last = if days.contains(&today) { Some(today) } else { today.yesterday().ok() };
        let backwards = std::iter::successors(last, |day| day.yesterday().ok());
        backwards.take_while(|day| days.contains(day)).count()
    }

    pub fn games(&self, subject: Subject) -> impl DoubleEndedIterator<Item = &Played> {
        self.entries.iter().filter_map(move |entry| match &entry.event {
            Event::Game(played) if played.game == subject => Some(played),
            _ => None,
        })
    }

    /// `None` before the first rated game.
    pub fn rating(&self) -> Option<Rating> {
        self.games(Subject::Gomoku).rev().find_map(|played| played.rating)
    }

    pub fn levels_beaten(&self, subject: Subject) -> BTreeSet<u8> {
        self.games(subject).filter(|it| it.beats_level()).map(|it| it.level).collect()
    }

    /// What the unfinished game with this seed counts for, if that was noted.
    pub fn stakes(&self, of_seed: u64) -> Option<Stakes> {
        self.entries.iter().rev().find_map(|entry| match entry.event {
            Event::Stakes { seed, stakes } if seed == of_seed => Some(stakes),
            _ => None,
        })
    }

    /// The playing rating after each rated game.
    pub fn ratings(&self) -> Vec<Rated> {
        self.history(|event| match event {
            Event::Game(played) => played.rating.map(Rating::value),
            _ => None,
        })
    }

    /// The puzzle rating after each rated puzzle.
    pub fn puzzle_ratings(&self, subject: Subject) -> Vec<Rated> {
        self.history(|event| puzzle_rating_after(event, subject))
    }

    fn history(&self, rating_after: impl Fn(&Event) -> Option<u32>) -> Vec<Rated> {
        let rated = |it: &Entry| Some(Rated { date: it.date, rating: rating_after(&it.event)? });
        self.entries.iter().filter_map(rated).collect()
    }

    pub fn puzzle_rating(&self, subject: Subject) -> u32 {
        let last = self.entries.iter().rev().find_map(|it| puzzle_rating_after(&it.event, subject));
        last.unwrap_or(FIRST_PUZZLE_RATING)
    }

    /// The rating of the hardest puzzle that the player can be expected to see through in a game.
    pub fn sight(&self, subject: Subject) -> u32 {
        const REACH: u32 = 200;
        let playing = self.rating().filter(|_| subject == Subject::Gomoku).map(Rating::value);
        let solving = self.puzzle_rating(subject);
        playing.map_or(solving, |playing| playing.midpoint(solving)) + REACH
    }

    pub fn card(&self, subject: Subject, id: &str) -> Card {
        self.puzzles.get(&subject).and_then(|cards| cards.get(id)).copied().unwrap_or_default()
    }

    pub fn puzzles_due(&self, subject: Subject, today: Date) -> usize {
        let cards = self.puzzles.get(&subject).into_iter().flat_map(HashMap::values);
        cards.filter(|card| card.schedule.is_due(today)).count()
    }

    pub fn missed_wins(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Missed(puzzle) => Some(&**puzzle),
            _ => None,
        })
    }

    /// Of a puzzle from a file.
    pub fn problem(&self, id: &str) -> Card {
        self.problems.get(id).copied().unwrap_or_default()
    }

    /// Of a move of a repertoire, once it has been practised.
    pub fn prepared(&self, id: &str) -> Option<Schedule> {
        self.prepared.get(id).copied()
    }

    pub fn has_done(&self, drill: &str) -> bool {
        self.drills.contains(drill)
    }

    /// The kinds among the latest mistakes, the most frequent first.
    pub fn habits(&self, subject: Subject) -> Vec<Habit> {
        const LATEST: usize = 30;
        let themes = self.entries.iter().rev().filter_map(|entry| match entry.event {
            Event::Mistake { game, theme, .. } if game == subject => Some(theme),
            _ => None,
        });
        let mut habits: Vec<Habit> = Vec::new();
        for theme in themes.take(LATEST) {
            match habits.iter_mut().find(|habit| habit.theme == theme) {
                Some(habit) => habit.count += 1,
                None => habits.push(Habit { theme, count: 1 }),
            }
        }
        habits.sort_by_key(|habit| std::cmp::Reverse(habit.count));
        habits
    }
}

fn puzzle_rating_after(event: &Event, subject: Subject) -> Option<u32> {
    match *event {
        Event::Puzzle { game, rating, .. } if game == subject => rating,
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub date: Option<Date>,
    pub rating: u32,
}

/// A kind of mistake, and how often it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Habit {
    pub theme: Theme,
    pub count: usize,
}
