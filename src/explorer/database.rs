//! The games in memory: their moves, what they are filtered by, and where they came from.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use super::Sources;
use super::line::{MainLine, Packed};
use crate::game::{Rules, Stone};
use crate::record::{Collection, Note, OpenError, Record};

#[derive(Default)]
pub(crate) struct Database {
    pub(super) sources: Sources,
    pub(super) files: Vec<File>,
    /// The latest first, and those without a date last.
    pub(super) games: Vec<Row>,
    /// The lines of the games, in their order.
    pub(super) lines: Vec<Packed>,
    pub(super) players: Names,
    pub(super) events: Names,
    pub(super) opening_rules: Names,
    pub broken: Vec<Broken>,
    pub doubts: Option<Doubts>,
    pub copied: Option<Copied>,
    /// The files in folders that are of another kind.
    pub passed_over: Vec<PathBuf>,
}

pub(super) struct File {
    pub path: PathBuf,
    /// Held for a file that is slow to read again, or cannot be.
    pub games: Option<Box<Collection>>,
}

/// A game or a whole file that cannot be read.
#[derive(Debug)]
pub(crate) struct Broken {
    pub path: PathBuf,
    /// From 1, in a file of several games.
    pub number: Option<usize>,
    pub why: OpenError,
}

/// The games whose moves or result a reader was not sure of, and the first of them.
#[derive(Debug)]
pub(crate) struct Doubts {
    pub count: usize,
    pub path: PathBuf,
    /// From 1.
    pub number: usize,
    pub note: Note,
}

/// The games that were left out as an earlier file has them too, and the file of the first.
#[derive(Debug)]
pub(crate) struct Copied {
    pub count: usize,
    pub path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameResult {
    Won(Stone),
    Drawn,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Where its line begins.
    pub start: usize,
    /// Both count the stones that were set up, and neither the end.
    pub length: u16,
    pub set_up: u16,
    pub rules: Rules,
    pub result: GameResult,
    pub date: Option<Date>,
    pub players: [NameId; 2],
    pub event: NameId,
    pub opening_rule: NameId,
    pub file: u32,
    pub index: u32,
}

/// A month or a day that is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Date {
    pub year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// Reads `2005-08-01` and `20050801`, and the year alone of `1.8.2005`.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let mut numbers = numbers.skip_while(|number| ![4, 8].contains(&number.len()));
        let (year, rest) = numbers.next()?.split_at(4);
        let parts = rest.split_at_checked(2).map(<[_; 2]>::from);
        let mut parts = parts.into_iter().flatten().chain(numbers).map(str::parse);
        let mut part = || parts.next().and_then(Result::ok).unwrap_or(0);
        let year = year.parse().ok().filter(|&year| year > 0)?;
        Some(Self { year, month: part(), day: part() })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct NameId(pub u32);

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Name {
    pub shown: String,
    /// A player's name in their own script, by which they are found too.
    pub native: Option<String>,
}

/// Each name once. The first is the empty one.
pub(super) struct Names {
    pub all: Vec<Name>,
    ids: HashMap<Name, NameId>,
}

impl Default for Names {
    fn default() -> Self {
        Self { all: vec![Name::default()], ids: HashMap::new() }
    }
}

impl Names {
    pub fn id(&mut self, name: Option<Name>) -> NameId {
        let Some(name) = name else { return NameId::default() };
        *self.ids.entry(name).or_insert_with_key(|name| {
            self.all.push(name.clone());
            NameId(self.all.len() as u32 - 1)
        })
    }

    fn get(&self, id: NameId) -> Option<&str> {
        (id.0 > 0).then(|| self.all[id.0 as usize].shown.as_str())
    }
}

/// What a list says of a game.
pub(crate) struct Details<'a> {
    /// Black, then white.
    pub players: [Option<&'a str>; 2],
    pub event: Option<&'a str>,
    pub year: Option<u16>,
    pub result: GameResult,
    pub plies: usize,
    pub path: &'a Path,
    /// Its place in the file, from 1.
    pub number: usize,
}

#[derive(Debug)]
pub(crate) enum GameError {
    Unread(PathBuf, OpenError),
    /// The file no longer holds the game.
    Changed(PathBuf),
}

impl Database {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// None for the player's own games.
    pub fn paths(&self) -> &[PathBuf] {
        &self.sources.paths
    }

    pub fn details(&self, id: GameId) -> Details<'_> {
        let row = self.row(id);
        Details {
            players: row.players.map(|player| self.players.get(player)),
            event: self.events.get(row.event),
            year: row.date.map(|date| date.year),
            result: row.result,
            plies: (row.length - row.set_up).into(),
            path: &self.files[row.file as usize].path,
            number: row.index as usize + 1,
        }
    }

    /// The whole game, with its comments and variations. This may read its file.
    pub fn record(&self, id: GameId) -> Result<Record, GameError> {
        let row = self.row(id);
        let (File { path, games }, index) = (&self.files[row.file as usize], row.index as usize);
        let record = match games {
            Some(games) => games.get(index).map_err(OpenError::from),
            None => self.sources.open(path).and_then(|games| Ok(games.get(index)?)),
        };
        let record = record.map_err(|why| GameError::Unread(path.clone(), why))?;
        let is_same = MainLine::of(&record).packed == self.line(row) && record.rules() == row.rules;
        if is_same { Ok(record) } else { Err(GameError::Changed(path.clone())) }
    }

    pub(super) fn row(&self, id: GameId) -> &Row {
        &self.games[id.0 as usize]
    }

    pub(super) fn line(&self, row: &Row) -> &[Packed] {
        &self.lines[row.start..=row.start + usize::from(row.length)]
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").field("len", &self.len()).finish_non_exhaustive()
    }
}
