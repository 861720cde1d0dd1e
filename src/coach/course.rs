//! The course. Each chapter is a file of `assets/course/`, with its positions and its texts.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::puzzle::position_after;
use super::{Career, Goal, Share, Subject, Theme, position_id};
use crate::game::{Point, Position, split_points};

/// Each file's name and text, in the order of the names.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

/// A test sees to it that every file can be read.
static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    let mut chapters: Vec<Chapter> = Vec::new();
    for mut chapter in FILES.iter().filter_map(|(_, text)| Chapter::parse(text).ok()) {
        chapter.number = 1 + chapters.iter().filter(|it| it.subject == chapter.subject).count();
        chapters.push(chapter);
    }
    chapters
});

/// The same words in each language, by its tag.
pub(crate) type Text = BTreeMap<String, String>;

#[derive(Debug, PartialEq)]
pub(crate) struct Chapter {
    pub subject: Subject,
    /// Within its subject, from 1.
    pub number: usize,
    pub title: Text,
    /// What a drill says that has no text of its own.
    pub tip: Text,
    /// The puzzles and the mistakes that belong to it.
    pub themes: Vec<Theme>,
    /// There is at least one.
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Lesson {
    pub id: String,
    pub position: Position,
    /// `None` where an idea is shown, and nothing is asked.
    pub goal: Option<Goal>,
    /// The moves that show the idea.
    pub line: Vec<Point>,
    /// The points to choose from, unless any will do.
    pub among: Vec<Point>,
    pub text: Option<Text>,
    pub praise: Option<Text>,
}

pub(crate) fn chapters(subject: Subject) -> impl Iterator<Item = &'static Chapter> {
    CHAPTERS.iter().filter(move |chapter| chapter.subject == subject)
}

/// The chapter that teaches what a kind of puzzle trains.
pub(crate) fn chapter_on(subject: Subject, theme: Theme) -> Option<&'static Chapter> {
    chapters(subject).find(|chapter| chapter.themes.contains(&theme))
}

impl Chapter {
    pub fn drills(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().filter(|lesson| lesson.goal.is_some())
    }

    pub fn has(&self, drill: &str) -> bool {
        self.drills().any(|lesson| lesson.id == drill)
    }

    pub fn share(&self, career: &Career) -> Share {
        Share::of(self.drills().map(|drill| career.has_done(&drill.id)))
    }

    pub fn is_done(&self, career: &Career) -> bool {
        self.share(career).is_whole()
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let ChapterFile { game, themes, title, tip, lesson } = toml::from_str(text)?;
        let lessons =
            lesson.into_iter().map(|row| row.lesson(&game)).collect::<Result<Vec<_>>>()?;
        let subject = Subject::of(lessons.first().context("no lesson")?.position.rules());
        Ok(Self { subject, number: 0, title, tip, themes, lessons })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterFile {
    game: String,
    themes: Vec<Theme>,
    title: Text,
    tip: Text,
    lesson: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    game: Option<String>,
    moves: String,
    task: String,
    #[serde(default)]
    among: String,
    text: Option<Text>,
    praise: Option<Text>,
}

impl Row {
    fn lesson(self, usual_game: &str) -> Result<Lesson> {
        let position = position_after(self.game.as_deref().unwrap_or(usual_game), &self.moves)
            .with_context(|| format!("cannot play {}", self.moves))?;
        let (verb, rest) = self.task.split_once(' ').unwrap_or((&self.task, ""));
        let goal = match verb {
            "show" => None,
            "win" => Some(Goal::Win(rest.parse()?)),
            "hold" => Some(Goal::Hold),
            "take" => Some(Goal::Take(position.next())),
            "chance" => {
                let (least, most) = rest.split_once('-').context("a chance is LEAST-MOST")?;
                Some(Goal::Within { least: least.parse()?, most: most.parse()? })
            }
            _ => bail!("no such task: {verb}"),
        };
        Ok(Lesson {
            id: position_id(&position),
            position,
            goal,
            line: if goal.is_none() { points(rest)? } else { Vec::new() },
            among: points(&self.among)?,
            text: self.text,
            praise: self.praise,
        })
    }
}

fn points(list: &str) -> Result<Vec<Point>> {
    Ok(split_points(list).map(str::parse).collect::<Result<_, _>>()?)
}
