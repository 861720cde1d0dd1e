//! The reasons for moves, as types that `words` puts into sentences.
//! Whatever is called forced comes from the engine's proofs.

mod assessment;
mod explanation;
mod goal;
mod insight;
mod lesson;
mod outlook;
mod puzzle;
mod review;
mod search;
mod shape;
#[cfg(test)]
mod tests;
mod threats;
mod training;

pub(crate) use assessment::{Assessment, assess};
pub(crate) use explanation::{Explanation, Stage, explain, hint};
pub(crate) use goal::Goal;
pub(crate) use insight::{Insight, Verdict};
pub(crate) use lesson::{Concept, Lesson, lessons};
pub(crate) use outlook::Outlook;
#[cfg(feature = "lab")]
pub(crate) use puzzle::{BUILT_IN, games};
pub(crate) use puzzle::{Puzzle, Subject, Theme, puzzles};
pub(crate) use review::{Background, Judgement, Mark, MarkedMove, Review, review};
pub(crate) use search::{Answer, Effort, Search, Searched, search};
pub(crate) use shape::{Effect, Shape, Stopped};
pub(crate) use threats::{Kind, Threat, threats};
pub(crate) use training::{Filter, Training, Try};

use crate::engine::Engine;

/// An engine for one of the coach's jobs, of which several may run at once.
fn engine() -> Engine {
    Engine::new().with_memory(16 << 20)
}
