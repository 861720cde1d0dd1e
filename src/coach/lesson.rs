//! The lesson for newcomers: one position for each idea.

use serde::Deserialize;

use super::puzzle::position_after;
use crate::game::{Point, Position, split_points};

const LESSONS: &str = include_str!("../../assets/lessons.toml");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub title: String,
    pub position: Position,
    pub task: String,
    pub answers: Vec<Point>,
    pub praise: String,
}

#[derive(Default, Deserialize)]
struct File {
    lesson: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    title: String,
    moves: String,
    task: String,
    answers: String,
    praise: String,
}

pub(crate) fn lessons() -> Vec<Lesson> {
    let lesson = |Entry { title, moves, task, answers, praise }| {
        let answers =
            split_points(&answers).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(Lesson { title, position: position_after(&moves)?, task, answers, praise })
    };
    toml::from_str::<File>(LESSONS)
        .unwrap_or_default()
        .lesson
        .into_iter()
        .filter_map(lesson)
        .collect()
}
