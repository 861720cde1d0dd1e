//! A player's [`Career`] on disk.
//!
//! The file holds one JSON object a line and only ever grows, so two running copies cannot
//! lose each other's entries, and a line that this release does not know is kept.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::error::UnreadLines;
use super::saves;
use crate::coach::{
    Career, Entry, Event, Played, Puzzle, Rating, Stakes, Subject, Theme, Try, rate_bare_tries,
};
use crate::game::{Position, Rules, Stone, join_points, split_points};

pub(crate) const FILE: &str = "progress.jsonl";
const VERSION: u32 = 2;

#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub career: Career,
    /// The lines that are damaged, or from a later release.
    pub unread: Option<UnreadLines>,
    /// The games that only saves of earlier releases hold. They are in the career already.
    pub unwritten: Vec<Entry>,
}

#[derive(Default, Serialize, Deserialize)]
struct Row {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    #[serde(flatten)]
    event: Option<Event>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Missed>,
    /// Version 1 has a puzzle's id in one of these.
    #[serde(skip_serializing)]
    solved: Option<String>,
    #[serde(skip_serializing)]
    failed: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Missed {
    size: usize,
    win: usize,
    rule: String,
    black: String,
    white: String,
    to_move: String,
    plies: u32,
}

/// The rows of a file, by their version.
#[derive(Default)]
struct Rows {
    bare_tries: Vec<(String, Try)>,
    undated_missed: Vec<Puzzle>,
    dated: Vec<Entry>,
}

impl Rows {
    fn read(&mut self, line: &str) -> Option<()> {
        let row: Row = serde_json::from_str(line).ok()?;
        let missed = match row.missed {
            Some(missed) => Some(missed.puzzle()?),
            None => None,
        };
        match row.version {
            1 => {
                self.bare_tries.extend(row.failed.map(|id| (id, Try::Failed)));
                self.bare_tries.extend(row.solved.map(|id| (id, Try::Solved)));
                self.undated_missed.extend(missed);
            }
            VERSION => {
                let event = missed.map(|puzzle| Event::Missed(Box::new(puzzle))).or(row.event)?;
                if let Event::Game(Played { rating: Some(rating), .. }) = event
                    && !Rating::is_sound(rating)
                {
                    return None;
                }
                self.dated.push(Entry { date: Some(row.date?), event });
            }
            _ => return None,
        }
        Some(())
    }
}

impl Progress {
    pub fn load(folder: &Path) -> io::Result<Self> {
        let bytes = match fs::read(folder.join(FILE)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        let (mut rows, mut unread) = (Rows::default(), Vec::new());
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        for (line, number) in text.lines().zip(1..) {
            if !line.trim().is_empty() && rows.read(line).is_none() {
                unread.push(number);
            }
        }
        let unwritten = if rows.dated.is_empty() { games_in_saves(folder) } else { Vec::new() };

        let tries = rate_bare_tries(rows.bare_tries, &rows.undated_missed);
        let missed = rows.undated_missed.into_iter().map(|puzzle| Event::Missed(Box::new(puzzle)));
        let undated = missed.chain(tries).map(|event| Entry { date: None, event });
        let mut career = Career::default();
        for entry in undated.chain(unwritten.clone()).chain(rows.dated) {
            career.add(entry);
        }
        let unread = match unread[..] {
            [] => None,
            [only] => Some(UnreadLines::One(only)),
            [first, ..] => Some(UnreadLines::Several { first, more: unread.len() - 1 }),
        };
        Ok(Self { career, unread, unwritten })
    }

    pub fn append(folder: &Path, entries: &[Entry]) -> io::Result<()> {
        let mut text = String::new();
        for Entry { date, event } in entries {
            let mut row = Row { version: VERSION, date: *date, ..Row::default() };
            match event {
                Event::Missed(puzzle) => row.missed = Some(Missed::new(puzzle)),
                _ => row.event = Some(event.clone()),
            }
            // Each line begins with its line break, so one that was cut short spoils no other.
            text.push('\n');
            text += &serde_json::to_string(&row)?;
        }
        if text.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        File::options()
            .append(true)
            .create(true)
            .open(folder.join(FILE))?
            .write_all(text.as_bytes())
    }
}

/// The finished games against the computer, oldest first. Nobody knows what help they had.
fn games_in_saves(folder: &Path) -> Vec<Entry> {
    let mut entries = Vec::new();
    for save in saves::list_in(&folder.join(saves::FOLDER)).games.iter().rev() {
        let Some((level, result)) = save.result_against_computer() else { continue };
        let saved = Timestamp::try_from(save.saved).unwrap_or_default();
        let game = Subject::of(save.rules);
        entries.push(Entry {
            date: Some(TimeZone::system().to_datetime(saved).date()),
            event: Event::Game(Played {
                game,
                level,
                result,
                stakes: Stakes::Unrated,
                rating: None,
            }),
        });
    }
    entries
}

impl Missed {
    fn new(Puzzle { position, plies, .. }: &Puzzle) -> Self {
        let rules = position.rules();
        let [black, white] = Stone::BOTH.map(|colour| {
            join_points(
                position.stones().filter(|&(_, stone)| stone == colour).map(|(point, _)| point),
            )
        });
        let (rule, to_move) = (rules.rule().id().into(), position.next().id().into());
        Self { size: rules.size(), win: rules.win(), rule, black, white, to_move, plies: *plies }
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let rules =
            Rules::new(self.size, self.win).ok()?.with_rule(self.rule.parse().ok()?).ok()?;
        let lists = [&self.black, &self.white].into_iter().zip(Stone::BOTH);
        let stones = lists.flat_map(|(list, stone)| {
            split_points(list).map(move |word| Some((word.parse().ok()?, stone)))
        });
        let to_move = Stone::from_id(&self.to_move.trim().to_ascii_lowercase())?;
        let position =
            Position::from_stones(rules, stones.collect::<Option<Vec<_>>>()?, to_move).ok()?;
        Some(Puzzle { position, theme: Theme::Missed, plies: self.plies })
    }
}
