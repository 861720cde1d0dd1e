//! The one thing that a player had best do next.

use jiff::civil::Date;

use super::{Career, Chapter, Event, GameResult, Stakes, Subject, chapters};
use crate::engine::Level;

/// A newcomer's games are guided until so many are won, or so many are played.
const GUIDED_WINS: u8 = 2;
const GUIDED_GAMES: usize = 4;
/// After so many losses in a row, the next level gives way to an even game.
const SETBACKS: usize = 2;
/// So many puzzles go with each game.
const PUZZLES: usize = 5;
/// From this rating on, a player is not sent to the course.
const CLUB_RATING: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NextStep {
    Chapter(&'static Chapter),
    GuidedGame(Level),
    Level(Level),
    EvenGame,
    /// So many puzzles have come back.
    Repeat(usize),
    Daily,
    Puzzles,
}

impl NextStep {
    /// An evening has a chapter, a game, the puzzles that are due and the day's own. Then it
    /// goes on with games and puzzles in turn.
    pub fn of(career: &Career, subject: Subject, today: Date) -> Self {
        let events: Vec<_> = career.events_on(today).collect();
        let count = |is_meant: fn(&Event) -> bool| events.iter().filter(|it| is_meant(it)).count();
        let games = count(|event| matches!(event, Event::Game(_)));
        let puzzles = count(|event| matches!(event, Event::Puzzle { .. }));
        let has_daily = count(|event| matches!(event, Event::Daily { .. })) > 0;
        let due = career.puzzles_due(subject, today);

        let is_finished_today = |chapter: &Chapter| {
            let is_own = |event: &&Event| matches!(event, Event::Drill { id } if chapter.has(id));
            chapter.is_done(career) && events.iter().any(is_own)
        };
        let has_outgrown = subject == Subject::Gomoku
            && career.rating().is_some_and(|rating| rating.value() >= CLUB_RATING);
        let wants_chapter = !has_outgrown && !chapters(subject).any(is_finished_today);

        if wants_chapter && let Some(next) = chapters(subject).find(|it| !it.is_done(career)) {
            Self::Chapter(next)
        } else if games == 0 {
            Self::game(career, subject)
        } else if due > 0 && puzzles < PUZZLES {
            Self::Repeat(due)
        } else if subject == Subject::Gomoku && !has_daily {
            Self::Daily
        } else if puzzles < PUZZLES * games {
            Self::Puzzles
        } else {
            Self::game(career, subject)
        }
    }

    pub fn is_game(self) -> bool {
        matches!(self, Self::GuidedGame(_) | Self::Level(_) | Self::EvenGame)
    }

    fn game(career: &Career, subject: Subject) -> Self {
        if let Some(level) = guided_level(career, subject) {
            return Self::GuidedGame(level);
        }
        let latest = career.games(subject).rev().take(SETBACKS);
        let is_set_back = latest.filter(|it| it.result == GameResult::Loss).count() == SETBACKS;
        // A level that was beaten with a guide is next to be beaten without.
        let wins = career
            .games(subject)
            .filter(|it| it.result == GameResult::Win && it.stakes != Stakes::Helped);
        let next = wins.map(|it| it.level.saturating_add(it.beats_level().into())).max();
        match Level::new(next.unwrap_or(1)) {
            _ if is_set_back && subject == Subject::Gomoku => Self::EvenGame,
            next => Self::Level(next.unwrap_or(Level::MAX)),
        }
    }
}

/// The level of the next game, while the player is new enough to be guided.
pub(crate) fn guided_level(career: &Career, subject: Subject) -> Option<Level> {
    let guided = || career.games(subject).filter(|it| it.stakes == Stakes::Guided);
    let wins = guided().filter(|it| it.result == GameResult::Win).count();
    let is_new = career.levels_beaten(subject).is_empty()
        && wins < GUIDED_WINS.into()
        && guided().count() < GUIDED_GAMES;
    Level::new(wins as u8 + 1).filter(|_| is_new)
}
