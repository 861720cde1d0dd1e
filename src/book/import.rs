//! Adding another book, or an engine's database, to the book.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::entry::Entry;
use super::key::Hashed;
use super::table::Table;
use super::yixin::Database;
use super::{Book, Due, back_up, file};
use crate::game::Position;

const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
/// The positions of one transaction. Other programs get their turn between two.
const BATCH: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub read: usize,
    /// Those that have no result and no exact score, or whose game is over.
    pub without_value: usize,
    /// Those with a comment or labels, for which the book has no place.
    pub with_text: usize,
}

impl Book {
    /// A database is checked whole before any of it is kept. Reports the positions so far.
    pub fn import(&mut self, path: &Path, mut report: impl FnMut(usize)) -> Result<Imported> {
        let (mut source, mut bytes) = (File::open(path)?, Vec::new());
        (&mut source).take(SQLITE_MAGIC.len() as u64).read_to_end(&mut bytes)?;
        let mut imported = Imported::default();
        if bytes == SQLITE_MAGIC {
            // Closing a file ends all of a program's locks on it, SQLite's too.
            drop(source);
            let other = Table::open(&Path::new(".").join(path))?;
            self.table()?.remember_keys()?;
            for page in other.pages(BATCH) {
                let page = page?;
                imported.read += page.len();
                self.file_all(page)?;
                report(imported.read);
            }
            return Ok(imported);
        }

        let (database, mut keyed) = (Database::read(bytes.chain(source))?, Vec::new());
        for (record, number) in database.records()?.into_iter().zip(1..) {
            let position = record.position().with_context(|| format!("position {number}"))?;
            keyed.push((Hashed::of(&position).key(), record));
        }
        // With the most stones first, each position finds its moves filed already.
        keyed.sort_by_key(|&(key, _)| Reverse(key));
        self.table()?.remember_keys()?;
        for batch in keyed.chunks(BATCH as usize) {
            let mut entries = Vec::new();
            for (_, record) in batch {
                let position = record.position()?;
                let value = record.value(&position, &database.writer);
                match value.filter(|_| position.to_move().is_some()) {
                    Some(value) => entries.push((position, Entry::new(value, None))),
                    None => imported.without_value += 1,
                }
                imported.with_text += usize::from(!record.text().is_empty());
            }
            self.file_all(entries)?;
            imported.read += batch.len();
            report(imported.read);
        }
        Ok(imported)
    }

    fn file_all(&mut self, entries: Vec<(Position, Entry)>) -> Result<()> {
        self.table()?.writing(|table| {
            let mut due = Due::new();
            for (position, entry) in entries {
                file(table, &position, entry, &mut due)?;
            }
            back_up(table, &mut due)
        })?;
        std::thread::sleep(Duration::from_millis(5));
        Ok(())
    }
}
