//! The lessons for newcomers: one position for each idea.

use serde::Deserialize;

use super::Subject;
use super::puzzle::position_after;
use crate::game::{Point, Position, split_points};

const LESSONS: &str = include_str!("../../assets/lessons.toml");

/// What a lesson teaches. Its texts are in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Concept {
    Five,
    BlockFour,
    OpenThree,
    BlockThree,
    DoubleThree,
    FourThree,
    ThreeInARow,
    BlockTwo,
    Fork,
    Centre,
    BlockFork,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub concept: Concept,
    pub position: Position,
    pub answers: Vec<Point>,
}

#[derive(Default, Deserialize)]
struct File {
    lesson: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    concept: Concept,
    game: String,
    moves: String,
    answers: String,
}

pub(crate) fn lessons(subject: Subject) -> Vec<Lesson> {
    let lesson = |Row { concept, game, moves, answers }| {
        let answers =
            split_points(&answers).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(Lesson { concept, position: position_after(&game, &moves)?, answers })
    };
    let all = toml::from_str::<File>(LESSONS).unwrap_or_default().lesson.into_iter();
    all.filter_map(lesson).filter(|it| Subject::of(it.position.rules()) == subject).collect()
}
