//! The book: what searches have found, kept for each position and backed up to those before it.
//!
//! It holds positions alone. A position's moves are found by asking for every successor, and its
//! predecessors by taking each stone off, so any order of moves and any symmetry meets the others.

mod built_in;
mod check;
mod entry;
mod export;
mod frontier;
mod grow;
mod import;
mod key;
mod notes;
mod searcher;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod yixin;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use check::{Library, Said};
use entry::Entry;
pub(crate) use export::label;
pub(crate) use frontier::Frontier;
pub(crate) use grow::{Growth, GrowthError, Progress, Work};
use key::{Hashed, Key};
pub(crate) use notes::notes;
pub(crate) use searcher::{Equipment, Found, Searcher};
use table::Table;
pub(crate) use value::Value;

use crate::game::{Point, Position};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("it is not a book")]
    NotABook,
    #[error("it is a book of version {0}, which needs a later release")]
    LaterVersion(u32),
    #[error("it is damaged")]
    Damaged,
    #[error("{0}")]
    Disk(String),
}

type Result<T> = std::result::Result<T, BookError>;

/// What the book has for a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Known {
    pub value: Option<Value>,
    /// The best first, mirror images too.
    pub moves: Vec<Value>,
    /// No other move is better. `None` until the position itself has been searched.
    pub rest: Option<Value>,
}

impl Known {
    /// The moves, with one for each set of mirror images.
    pub fn distinct(&self, position: &Position) -> Vec<&Value> {
        let (mut seen, hashed) = (Vec::new(), Hashed::of(position));
        let is_new = |value: &&Value| {
            let key = hashed.after(value.point()).key();
            let is_new = !seen.contains(&key);
            seen.push(key);
            is_new
        };
        self.moves.iter().filter(is_new).collect()
    }

    fn winning_move(&self) -> Option<&Value> {
        self.moves.first().filter(|best| best.wins())
    }

    pub fn of_move(&self, point: Point) -> Option<&Value> {
        self.moves.iter().find(|value| value.point() == point)
    }
}

pub(crate) struct Book {
    path: PathBuf,
    /// Opened when there is a file, or something to put in one.
    table: Option<Table>,
}

impl Book {
    /// In the data folder.
    pub const FILE: &str = "book.sqlite";

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), table: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Finds out now whether it can be used.
    pub fn open(&mut self) -> Result<()> {
        self.table().map(drop)
    }

    fn table(&mut self) -> Result<&mut Table> {
        let table = if let Some(table) = self.table.take() {
            table
        } else {
            let folder = self.path.parent().unwrap_or(&self.path);
            std::fs::create_dir_all(folder).map_err(|cause| BookError::Disk(cause.to_string()))?;
            Table::open(&Path::new(".").join(&self.path))?
        };
        Ok(self.table.insert(table))
    }

    fn exists(&self) -> bool {
        self.table.is_some() || self.path.exists()
    }

    pub fn look(&mut self, position: &Position) -> Result<Known> {
        if !self.exists() || position.to_move().is_none() {
            return Ok(Known::default());
        }
        self.table()?.reading(|table| {
            let entry = table.get(Hashed::of(position))?;
            let moves = moves_of(table, position, entry.as_ref())?;
            let Some(entry) = entry else {
                // One move says nothing of the position, unless it wins.
                let known = Known { moves, ..Known::default() };
                return Ok(Known { value: known.winning_move().cloned(), ..known });
            };
            let value = Some(entry.value_among(&moves));
            Ok(Known { value, moves, rest: entry.rest.map(|rest| rest.bound) })
        })
    }

    /// [`Self::look`], with what the engine's built-in book knows better.
    pub fn look_with_built_in(&mut self, position: &Position) -> Result<Known> {
        let mut known = self.look(position)?;
        built_in::add_to(&mut known, position);
        Ok(known)
    }

    /// Files a win that only the position's move may show, so that it reaches the one before.
    pub fn keep_win(&mut self, position: &Position, known: &Known) -> Result<()> {
        let Some(win) = known.winning_move() else { return Ok(()) };
        self.keep(position, &Found::some(vec![win.clone()]))
    }

    /// Files a search's result, and backs it up, in one step that a kill cannot split.
    pub fn keep(&mut self, position: &Position, found: &Found) -> Result<()> {
        self.table()?.writing(|table| {
            let mut due = Due::new();
            for value in &found.moves {
                let (mut position, mut value) = (position.clone(), value.clone());
                // Every position along a win is decided too.
                while let Some(&point) = value.line.first()
                    && position.play(point).is_ok()
                    && position.to_move().is_some()
                {
                    value = value.after_move();
                    file(table, &position, Entry::new(value.clone(), None), &mut due)?;
                    if !value.is_decided() {
                        break;
                    }
                }
            }
            if let Some(entry) = found.entry() {
                file(table, position, entry, &mut due)?;
            }
            back_up(table, &mut due)
        })
    }
}

/// The positions whose values may be out of date. The last has the most stones.
type Due = BTreeMap<Key, Position>;

/// Its known moves, the best first.
fn moves_of(table: &Table, position: &Position, entry: Option<&Entry>) -> Result<Vec<Value>> {
    let (hashed, mut moves) = (Hashed::of(position), Vec::new());
    for point in position.empty_points() {
        if let Some(next) = table.get(hashed.after(point))? {
            moves.push(next.backed_up.reached_by(point));
        }
    }
    if let Some(entry) = entry {
        entry.weigh(&mut moves, &position.symmetries(), position.rules().size());
    }
    // Another order of moves may reach a position to which the last step is forbidden here.
    moves.retain(|value| position.check(value.point()).is_ok());
    entry::sort(&mut moves);
    Ok(moves)
}

/// Merges an entry into the position's own.
fn file(table: &mut Table, position: &Position, new: Entry, due: &mut Due) -> Result<()> {
    let old = table.get(Hashed::of(position))?;
    let mut entry = old.clone().unwrap_or_else(|| new.clone());
    entry.merge(new);
    settle(table, position, entry, old.as_ref(), due)
}

/// Writes an entry with its value up to date. If that has changed, the positions before it are due.
fn settle(
    table: &mut Table,
    position: &Position,
    mut entry: Entry,
    old: Option<&Entry>,
    due: &mut Due,
) -> Result<()> {
    entry.backed_up = entry.value_among(&moves_of(table, position, Some(&entry))?);
    if old == Some(&entry) {
        return Ok(());
    }
    let has_changed = old.is_none_or(|old| old.backed_up != entry.backed_up);
    table.put(position, entry)?;
    let (hashed, mover) = (Hashed::of(position), position.next().opponent());
    for (last, _) in position.stones().filter(|&(_, stone)| has_changed && stone == mover) {
        let before = hashed.before(last);
        if !due.contains_key(&before.key()) && table.get(before)?.is_some() {
            let stones = position.stones().filter(|&(point, _)| point != last);
            let earlier = Position::from_stones(position.rules(), stones, mover);
            due.extend(earlier.map(|earlier| (before.key(), earlier)));
        }
    }
    Ok(())
}

fn back_up(table: &mut Table, due: &mut Due) -> Result<()> {
    while let Some((_, position)) = due.pop_last() {
        if let Some(old) = table.get(Hashed::of(&position))? {
            settle(table, &position, old.clone(), Some(&old), due)?;
        }
    }
    Ok(())
}

/// For the fuzzer: a database is refused or read, record by record.
#[cfg(fuzzing)]
pub fn check_database(bytes: &[u8]) {
    let Ok(database) = yixin::Database::read(bytes) else { return };
    for record in database.records().unwrap_or_default() {
        if let Ok(position) = record.position() {
            record.value(&position, &database.writer);
            yixin::read_text(&String::from_utf8_lossy(record.text()), position.rules());
        }
    }
}
