//! Reading files into a database, on every core.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::copies::{Copies, Fingerprint};
use super::database::{Broken, Copied, Database, Date, Doubts, File, GameResult, Name, Row};
use super::files::{self, Candidate, Found};
use super::line::MainLine;
use crate::game::{Rules, Stone};
use crate::record::{self, Collection, Hints, Limit, Note, OpenError, ReadErrorKind, Record};
use crate::store::{in_parallel, saves};

/// A batch of files ends at either size, so that few are open at once.
const BATCH_FILES: usize = 2048;
const BATCH_BYTES: u64 = 1 << 20;
/// How many games are read between two reports of progress.
const BATCH_GAMES: usize = 4096;
/// Fewer files or games are not worth a thread.
const SHARE: usize = 16;
/// A larger file stays in memory, so that its games open at once.
const REREAD_BYTES: u64 = 1 << 20;

/// Files and folders, and what those leave out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    /// With none, the player's saved games are read.
    pub paths: Vec<PathBuf>,
    pub hints: Hints,
    pub encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub percent: u8,
    pub games: usize,
}

impl Sources {
    /// Reads every game, unless `report` breaks off.
    pub fn load<B>(
        self,
        mut report: impl FnMut(Progress) -> ControlFlow<B>,
    ) -> ControlFlow<B, Database> {
        let Found { files, unreadable: broken, passed_over } = match &self.paths[..] {
            [] => files::find(saves::folder().ok().filter(|it| it.exists()).as_slice()),
            paths => files::find(paths),
        };
        let mut database = Database { sources: self, broken, passed_over, ..Database::default() };
        let mut copies = (files.len() > 1).then(Copies::default);
        let weight = |files: &[Candidate]| files.iter().map(|it| it.bytes + 1).sum::<u64>() as f64;
        let (total, mut done, mut unread) = (weight(&files), 0.0, &files[..]);
        while let Some(batch) = unread.split_off(..batch_length(unread)).filter(|it| !it.is_empty())
        {
            let own = weight(batch);
            database.add_files(batch, copies.as_mut(), |share, games| {
                report(Progress { percent: ((done + own * share) / total * 100.0) as u8, games })
            })?;
            done += own;
        }
        database.sort_by_date();
        ControlFlow::Continue(database)
    }

    pub(super) fn open(&self, path: &Path) -> Result<Collection, OpenError> {
        record::open(path, &self.hints, self.encoding, Limit::DatabaseMebibytes)
    }
}

fn batch_length(files: &[Candidate]) -> usize {
    let mut bytes = 0;
    let has_room = |file: &&Candidate| {
        let before = bytes;
        bytes += file.bytes;
        before < BATCH_BYTES
    };
    files.iter().take(BATCH_FILES).take_while(has_room).count()
}

impl Database {
    /// `report` gets the share of these files that is read, and the number of games so far.
    fn add_files<B>(
        &mut self,
        files: &[Candidate],
        mut copies: Option<&mut Copies>,
        mut report: impl FnMut(f64, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        report(0.0, self.len())?;
        let mut opened = Vec::new();
        let collections = in_parallel(files, SHARE, |file| self.sources.open(&file.path));
        for (file, games) in files.iter().zip(collections) {
            let path = file.path.clone();
            match games {
                Ok(games) => opened.push((file, games)),
                Err(why) if !file.should_hold_games && holds_no_game(&why) => {
                    self.passed_over.push(path);
                }
                Err(why) => self.broken.push(Broken { path, number: None, why }),
            }
        }
        let places = opened.iter().enumerate();
        let places: Vec<_> =
            places.flat_map(|(at, (_, games))| (0..games.len()).map(move |it| (at, it))).collect();
        for (batch, count) in places.chunks(BATCH_GAMES).zip(1..) {
            let summaries = in_parallel(batch, SHARE, |&(at, index)| {
                let (file, games) = &opened[at];
                games.get(index).map(|record| Summary::of(&record, &file.path))
            });
            for (&(at, index), summary) in batch.iter().zip(summaries) {
                let ((source, games), file) = (&opened[at], self.files.len() + at);
                let (path, number) = (|| source.path.clone(), index + 1);
                let mut summary = match summary {
                    Ok(summary) => summary,
                    Err(why) => {
                        let number = (games.len() > 1).then_some(number);
                        self.broken.push(Broken { path: path(), number, why: why.into() });
                        continue;
                    }
                };
                if copies.as_mut().is_some_and(|it| it.is_copy(summary.fingerprint, file as u32)) {
                    self.copied.get_or_insert_with(|| Copied { count: 0, path: path() }).count += 1;
                    continue;
                }
                if let Some(note) = summary.doubt.take() {
                    let first = Doubts { count: 0, path: path(), number, note };
                    self.doubts.get_or_insert(first).count += 1;
                }
                self.add_game(summary, file, index);
            }
            report(((count * BATCH_GAMES) as f64 / places.len() as f64).min(1.0), self.len())?;
        }
        self.files.extend(opened.into_iter().map(|(file, games)| {
            let is_held = file.bytes > REREAD_BYTES || !file.can_be_read_again;
            File { path: file.path.clone(), games: is_held.then(|| Box::new(games)) }
        }));
        ControlFlow::Continue(())
    }

    fn add_game(&mut self, game: Summary, file: usize, index: usize) {
        let name = |shown| Name { shown, native: None };
        self.games.push(Row {
            start: self.lines.len(),
            length: game.line.packed.len() as u16 - 1,
            set_up: game.line.set_up as u16,
            rules: game.rules,
            result: game.result,
            date: game.date,
            players: game.players.map(|name| self.players.id(name)),
            event: self.events.id(game.event.map(name)),
            opening_rule: self.opening_rules.id(game.opening_rule.map(name)),
            file: file as u32,
            index: index as u32,
        });
        self.lines.extend(game.line.packed);
    }

    /// The lines move with their games, so that a search reads memory in order.
    fn sort_by_date(&mut self) {
        let mut games = std::mem::take(&mut self.games);
        games.sort_unstable_by_key(|row| (Reverse(row.date), row.start));
        let mut lines = Vec::with_capacity(self.lines.len());
        for row in &mut games {
            let start = lines.len();
            lines.extend(self.line(row));
            row.start = start;
        }
        (self.games, self.lines) = (games, lines);
    }
}

fn holds_no_game(why: &OpenError) -> bool {
    matches!(why, OpenError::Read(why) if *why.kind() == ReadErrorKind::NoGame)
}

/// What is kept of a record.
struct Summary {
    line: MainLine,
    rules: Rules,
    result: GameResult,
    date: Option<Date>,
    players: [Option<Name>; 2],
    event: Option<String>,
    opening_rule: Option<String>,
    doubt: Option<Note>,
    fingerprint: Fingerprint,
}

impl Summary {
    fn of(record: &Record, path: &Path) -> Self {
        let root = record.properties(record.root());
        let on_board = || record.game().position().outcome().map(|outcome| outcome.winner);
        let result = match record.recorded_result().map(|it| it.winner).or_else(on_board) {
            Some(Some(stone)) => GameResult::Won(stone),
            Some(None) => GameResult::Drawn,
            None => GameResult::Unknown,
        };
        // A saved game has its date in its file's name.
        let save = path.file_name().filter(|_| root.has("XV")).and_then(|name| name.to_str());
        let date = root.line("DT").as_deref().or(save).and_then(Date::parse);
        let (line, rules, event) = (MainLine::of(record), record.rules(), root.line("EV"));
        let players = Stone::BOTH.map(|stone| {
            Some(Name { shown: record.player(stone)?, native: record.native_name(stone) })
        });
        let names = players.each_ref().map(|player| player.as_ref().map(|it| &it.shown));
        // Two programs may play the same game twice, but not to the millisecond.
        let time = record.main_line().last().and_then(|last| record.properties(last).get("MT"));
        let occasion = (date, &event, root.get("RO"), save, time);
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        Self {
            fingerprint: hasher.hash_one((&line, rules, result, names, occasion)),
            line,
            rules,
            result,
            date,
            players,
            event,
            // As a save, a rif database and other SGF name it.
            opening_rule: ["XO", "ON", "RU"].into_iter().find_map(|name| root.line(name)),
            doubt: record.notes().iter().find(|note| !is_routine(note)).cloned(),
        }
    }
}

/// Most lists give no size, and most old files no encoding.
fn is_routine(note: &Note) -> bool {
    matches!(
        note,
        Note::GuessedSize(_)
            | Note::GuessedEncoding(_)
            | Note::SizeOverruled { .. }
            | Note::WinOverruled { .. }
    )
}
