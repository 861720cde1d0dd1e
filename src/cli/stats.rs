//! `gomoku stats`

use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::Serialize;

use super::language::LanguageArgs;
use super::note;
use crate::app::{Draft, Preset};
use crate::coach::{Habit, NextStep, Share, Subject, Summary};
use crate::runtime::today;
use crate::store::paths;
use crate::store::progress::Progress;
use crate::words::{Words, worded};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// gomoku or tictactoe, each of which has its own figures [default: gomoku]
    #[arg(short, long, value_enum, ignore_case = true, hide_possible_values = true)]
    mode: Option<Preset>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    games: usize,
    rating: u32,
    provisional: bool,
    levels_beaten: &'a BTreeSet<u8>,
    days_in_a_row: usize,
    course: Share,
    puzzles: PuzzlesJson,
    mistakes: &'a [Habit],
}

#[derive(Serialize)]
struct PuzzlesJson {
    solved: usize,
    total: usize,
    rating: u32,
    due: usize,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let rules = Draft { preset: args.mode, ..Draft::default() }.contest().map_err(worded)?.rules();
    let (subject, words) = (Subject::of(rules), args.language.for_output(false).about(rules));
    let career = progress(words)?.career;
    let summary = Summary::of(&career, subject, today());
    let text = if args.json {
        serde_json::to_string(&json(&summary))?
    } else {
        words.summary(&summary, NextStep::of(&career, subject, today()))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// The player's progress, with a note on any lines of it that cannot be read.
pub(super) fn progress(words: Words) -> Result<Progress> {
    let progress = paths::data_dir().and_then(|folder| Progress::load(&folder));
    let progress = progress.context("cannot read your progress")?;
    if let Some(unread) = progress.unread {
        note(&words.of(unread));
    }
    Ok(progress)
}

fn json(summary: &Summary) -> Json<'_> {
    let rating = summary.rating.unwrap_or_default();
    Json {
        games: summary.games,
        rating: rating.value(),
        provisional: rating.is_provisional(),
        levels_beaten: &summary.levels_beaten,
        days_in_a_row: summary.days_in_a_row,
        course: summary.drills,
        puzzles: PuzzlesJson {
            solved: summary.puzzles.done,
            total: summary.puzzles.total,
            rating: summary.puzzle_rating,
            due: summary.puzzles_due,
        },
        mistakes: &summary.habits,
    }
}
