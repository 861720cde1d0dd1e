//! Explaining moves in plain words. Whatever is called forced comes from the engine's proofs.

mod assessment;
mod hint;
mod insight;
mod lesson;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use assessment::{Assessment, assess};
pub(crate) use hint::{Hint, hint};
pub(crate) use insight::{Insight, Verdict, study};
pub(crate) use lesson::{Lesson, lessons};
pub(crate) use puzzle::{Judged, Puzzle, judge, puzzles};
pub(crate) use review::{Judgement, Mark, Review, review};
pub(crate) use threats::{Kind, Threat, threats};

use crate::engine::Engine;

/// An engine for one of the coach's jobs, of which several may run at once.
fn engine() -> Engine {
    Engine::new().with_memory(16 << 20)
}
