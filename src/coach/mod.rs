//! The reasons for moves, as types that `words` puts into sentences.
//! Whatever is called forced comes from the engine's proofs.

mod assessment;
mod career;
mod course;
mod departure;
mod event;
mod explanation;
mod goal;
mod insight;
mod next_step;
mod outlook;
mod oversight;
mod puzzle;
mod rating;
mod research;
mod review;
mod schedule;
mod search;
mod shape;
mod summary;
#[cfg(test)]
mod tests;
mod threats;
mod training;

pub(crate) use assessment::{Assessment, assess};
pub(crate) use career::{Card, Career, Habit, Rated};
pub(crate) use course::{Chapter, Lesson, Text, chapter_on, chapters};
pub(crate) use departure::{Departure, OwnGame, departures};
pub(crate) use event::{Entry, Event, Played, Stakes, Try};
pub(crate) use explanation::{Explanation, Stage, explain, hint};
pub(crate) use goal::Goal;
pub(crate) use insight::{Insight, Verdict};
pub(crate) use next_step::{NextStep, guided_level};
pub(crate) use outlook::Outlook;
pub(crate) use oversight::Duty;
#[cfg(feature = "lab")]
pub(crate) use puzzle::games;
pub(crate) use puzzle::{Puzzle, Subject, Theme, position_id, puzzles};
pub(crate) use rating::{GameResult, Rating};
pub(crate) use research::Researcher;
pub(crate) use review::{Background, Judgement, Mark, MarkedMove, Review, oversights, review};
pub(crate) use schedule::Schedule;
pub(crate) use search::{Answer, Effort, Search, Searched, search};
pub(crate) use shape::{Effect, Shape, Stopped};
pub(crate) use summary::{Share, Summary};
pub(crate) use threats::{Kind, Threat, threats};
pub(crate) use training::{Filter, Training, rate_bare_tries};

use crate::engine::Engine;

/// An engine for one of the coach's jobs, of which several may run at once.
fn engine() -> Engine {
    Engine::new().with_memory(16 << 20)
}
