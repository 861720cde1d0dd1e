//! The book's file: one table in SQLite, which any number of programs can have open.
//! `docs/reference/storage.md` describes it.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Row, params};

use super::entry::{Entry, Rest};
use super::key::{Hashed, Key};
use super::{BookError, Value};
use crate::engine::Score;
use crate::game::{Point, Position, Rule, Rules, Stone, Symmetry};

const VERSION: i32 = 1;
/// `GMKB`
const APPLICATION: i32 = 0x474d_4b42;

type Result<T> = std::result::Result<T, BookError>;

impl From<rusqlite::Error> for BookError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotABook,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged,
            // The statements are fixed, so the table is not as it was made.
            _ if matches!(error, rusqlite::Error::SqlInputError { .. }) => Self::Damaged,
            _ => Self::Disk(error.to_string()),
        }
    }
}

pub(super) struct Table {
    connection: Connection,
    /// During an import, which asks for hundreds of absent positions for each that it files.
    filter: Option<Filter>,
}

/// One bit for the low bits of each key. A key whose bit is clear is not in the table.
struct Filter(Vec<u64>);

impl Filter {
    const WORDS: usize = 1 << 22;

    fn place(Key(key): Key) -> (usize, u64) {
        ((key >> 6) as usize % Self::WORDS, 1 << (key & 63))
    }

    fn insert(&mut self, key: Key) {
        let (word, bit) = Self::place(key);
        self.0[word] |= bit;
    }

    fn lacks(&self, key: Key) -> bool {
        let (word, bit) = Self::place(key);
        self.0[word] & bit == 0
    }
}

impl Table {
    /// An empty file, or one that is not there yet, becomes an empty book.
    pub fn open(path: &Path) -> Result<Self> {
        // Without the flag for URIs, so that no file's name is taken for one.
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
        let mut connection = Connection::open_with_flags(path, flags)?;
        connection.busy_handler(Some(|tries| {
            std::thread::sleep(Duration::from_millis(2));
            tries < 30_000
        }))?;
        let mut table = Self { connection, filter: None };
        if table.pragma("schema_version")? == 0 {
            table.create()?;
        }
        if table.pragma("application_id")? != APPLICATION {
            return Err(BookError::NotABook);
        }
        let version = table.pragma("user_version")?;
        if version > VERSION {
            return Err(BookError::LaterVersion(version as u32));
        }
        // With the log ahead of the file, a kill or a power cut still leaves a whole book.
        table
            .connection
            .execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -32768")?;
        Ok(table)
    }

    fn pragma(&self, name: &str) -> Result<i32> {
        Ok(self.connection.pragma_query_value(None, name, |row| row.get(0))?)
    }

    fn create(&mut self) -> Result<()> {
        // SQLite does not wait for another program that is changing the mode at this moment.
        for _ in 0..100 {
            if self.connection.pragma_update(None, "journal_mode", "WAL").is_ok() {
                break;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        self.writing(|table| {
            Ok(table.connection.execute_batch(&format!(
                "CREATE TABLE IF NOT EXISTS positions (
                     key INTEGER PRIMARY KEY, stones BLOB NOT NULL,
                     searched BLOB NOT NULL, rest BLOB, backed_up BLOB);
                 PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}"
            ))?)
        })
    }

    /// All of `work` sees one state of the book.
    pub fn reading<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.transaction("BEGIN", work)
    }

    /// All of `work` is kept, or none of it.
    pub fn writing<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.transaction("BEGIN IMMEDIATE", work)
    }

    fn transaction<T>(
        &mut self,
        begin: &str,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.connection.execute_batch(begin)?;
        let done = work(self).and_then(|done| {
            self.connection.execute_batch("COMMIT")?;
            Ok(done)
        });
        if done.is_err() {
            // After some errors SQLite has rolled back by itself.
            let _ = self.connection.execute_batch("ROLLBACK");
        }
        done
    }

    /// With its points as they lie on the asker's board.
    pub fn get(&self, position: Hashed) -> Result<Option<Entry>> {
        let key = position.key();
        if self.filter.as_ref().is_some_and(|filter| filter.lacks(key)) {
            return Ok(None);
        }
        let mut select = self
            .connection
            .prepare_cached("SELECT searched, rest, backed_up FROM positions WHERE key = ?")?;
        let found = select.query_row([key.0], |row| Ok(read_entry(row, position.rules)));
        let Some(entry) = found.optional()? else { return Ok(None) };
        let mut entry = entry.ok_or(BookError::Damaged)?;
        entry.turn(position.orientation().inverse(), position.rules.size());
        Ok(Some(entry))
    }

    pub fn put(&mut self, position: &Position, mut entry: Entry) -> Result<()> {
        let hashed = Hashed::of(position);
        entry.turn(hashed.orientation(), hashed.rules.size());
        let Entry { searched, rest, backed_up } = entry;
        let rest = rest.map(|Rest { bound, listed }| value_bytes(&Value { line: listed, ..bound }));
        let backed_up = (backed_up != searched).then(|| value_bytes(&backed_up));
        let stones = position_bytes(position, hashed.orientation());
        self.connection
            .prepare_cached("INSERT OR REPLACE INTO positions VALUES (?, ?, ?, ?, ?)")?
            .execute(params![hashed.key().0, stones, value_bytes(&searched), rest, backed_up])?;
        if let Some(filter) = &mut self.filter {
            filter.insert(hashed.key());
        }
        Ok(())
    }

    /// Makes asking for an absent position nearly free, until this program ends.
    pub fn remember_keys(&mut self) -> Result<()> {
        let mut filter = Filter(vec![0; Filter::WORDS]);
        let mut select = self.connection.prepare("SELECT key FROM positions")?;
        for key in select.query_map([], |row| row.get(0))? {
            filter.insert(Key(key?));
        }
        self.filter = Some(filter);
        Ok(())
    }

    /// All entries, `most` at a time, those with the most stones first.
    pub fn pages(&self, most: u32) -> impl Iterator<Item = Result<Vec<(Position, Entry)>>> {
        let mut after = Some(Key(i64::MAX));
        std::iter::from_fn(move || {
            let page = self.page(after.take()?, most);
            if let Ok(page) = &page {
                let (last, _) = page.last()?;
                after = Some(Hashed::of(last).key());
            }
            Some(page)
        })
    }

    fn page(&self, after: Key, most: u32) -> Result<Vec<(Position, Entry)>> {
        let mut select = self.connection.prepare_cached(
            "SELECT searched, rest, backed_up, stones FROM positions
             WHERE key < ? ORDER BY key DESC LIMIT ?",
        )?;
        let read = |row: &Row| {
            let position = read_position(row.get_ref(3).ok()?.as_blob().ok()?)?;
            let entry = read_entry(row, position.rules())?;
            Some((position, entry))
        };
        let rows = select.query_map(params![after.0, most], |row| Ok(read(row)))?;
        rows.map(|row| row?.ok_or(BookError::Damaged)).collect()
    }
}

fn read_entry(row: &Row, rules: Rules) -> Option<Entry> {
    let column = |index| match row.get_ref(index).ok()?.as_blob_or_null().ok()? {
        Some(bytes) => read_value(bytes, rules).map(Some),
        None => Some(None),
    };
    let searched = column(0)??;
    let rest = column(1)?.map(|mut bound| Rest { listed: std::mem::take(&mut bound.line), bound });
    Some(Entry { backed_up: column(2)?.unwrap_or_else(|| searched.clone()), searched, rest })
}

fn value_bytes(Value { score, depth, engine, line }: &Value) -> Vec<u8> {
    let name = engine.as_deref().unwrap_or_default();
    let name = &name[..name.floor_char_boundary(u8::MAX.into())];
    let mut bytes = (score.value() as i16).to_le_bytes().to_vec();
    bytes.extend([u8::try_from(*depth).unwrap_or(u8::MAX), name.len() as u8]);
    bytes.extend(name.bytes());
    bytes.extend(line.iter().flat_map(|point| [point.col(), point.row()]));
    bytes
}

fn read_value(bytes: &[u8], rules: Rules) -> Option<Value> {
    let (&[low, high, depth, length], rest) = bytes.split_first_chunk()?;
    let (name, points) = rest.split_at_checked(length.into())?;
    let name = crate::text::one_line(str::from_utf8(name).ok()?);
    let on_board =
        |&[col, row]: &[u8; 2]| Some(Point::new(row, col)).filter(|&it| rules.contains(it));
    Some(Value {
        score: Score::from_value(i16::from_le_bytes([low, high]).clamp(-29_999, 29_999).into()),
        depth: depth.into(),
        engine: (!name.is_empty()).then(|| name.into()),
        line: points.as_chunks().0.iter().map(on_board).collect::<Option<_>>()?,
    })
}

/// A white stone has the top bit of its column set.
fn position_bytes(position: &Position, orientation: Symmetry) -> Vec<u8> {
    let rules = position.rules();
    let mut bytes =
        vec![rules.size() as u8, rules.win() as u8, rules.rule().number(), position.next() as u8];
    for (point, stone) in position.stones() {
        let point = orientation.apply(point, rules.size());
        bytes.extend([point.col() | (stone as u8) << 7, point.row()]);
    }
    bytes
}

fn read_position(bytes: &[u8]) -> Option<Position> {
    let (&[size, win, rule, next], stones) = bytes.split_first_chunk()?;
    let rule = Rule::ALL.into_iter().find(|it| it.number() == rule)?;
    let rules = Rules::new(size.into(), win.into()).ok()?.with_rule(rule).ok()?;
    let stone =
        |&[col, row]: &[u8; 2]| (Point::new(row, col & 127), Stone::BOTH[usize::from(col >> 7)]);
    let next = *Stone::BOTH.get(usize::from(next))?;
    Position::from_stones(rules, stones.as_chunks().0.iter().map(stone), next).ok()
}
