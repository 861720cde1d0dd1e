//! What a study was read from, and saving it there or in another file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::place::{Fingerprint, Place};
use super::{EXTENSION, Home, Location, Obstacle, Start, Versions, holds_tree, name_of, read};
use crate::record::{self, Edit, Format, Journal, Original, ReadError, Reading, Record};
use crate::store::LoadError;
use crate::store::paths::{self, Access};

/// A study that saves itself gets a version this often, and before each deletion.
const BETWEEN_VERSIONS: Duration = Duration::from_mins(10);

/// Where a save goes, and on whose word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// Its file or else a new study, without being asked.
    Unasked,
    /// The same, because the person said so.
    InPlace,
    /// Its file, although that has changed on disk.
    Over,
    /// A new study of one's own, named after its file.
    NewStudy,
    /// One's own study by this name.
    Named(String),
    /// A file that does not exist yet.
    File(PathBuf),
}

#[derive(Debug)]
pub(crate) struct Saved {
    pub file: Location,
    /// Why what the file held before could not be kept as a version.
    pub not_kept: Option<io::Error>,
}

/// One game of a file.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub original: Original,
    pub game: usize,
}

impl Source {
    pub fn record(&self) -> Result<Record, ReadError> {
        let mut record = self.original.games()?.get(self.game)?;
        record.settle_rule();
        Ok(record)
    }

    fn reading(&self) -> Reading {
        Reading { game: self.game, hints: self.original.hints, encoding: self.original.encoding }
    }
}

/// A study's ties to the disk. Without a file yet, its first save makes one among our studies.
#[derive(Clone, Debug, Default)]
pub(crate) struct StudyFile {
    /// It stays as it was opened, also after a save, as the journal refers to it.
    pub(super) source: Option<Source>,
    pub(super) place: Option<Place>,
    /// From the first edit on.
    pub(super) journal: Option<Journal>,
    /// When a version was last kept, unless moves have been deleted since.
    last_version: Option<Instant>,
}

impl StudyFile {
    /// Of the first of a file's `games`. What came through a pipe has no file to be saved in.
    pub fn of(home: &Home, path: &Path, original: Original, games: usize) -> Self {
        let place = (path.is_file() && !record::is_standard_stream(path)).then(|| Place {
            location: Location::new(home, path, (games > 1).then_some(0)),
            content: None,
            is_begun: false,
        });
        Self::new(Some(Source { original, game: 0 }), place)
    }

    /// Of a file that is yet to be written, if its name gives a format that holds a tree.
    pub fn begun(home: &Home, path: &Path) -> Option<Self> {
        holds_tree(path).then(|| Self::new(None, Some(Place::begun(home, path))))
    }

    pub(super) fn new(source: Option<Source>, place: Option<Place>) -> Self {
        Self { source, place, ..Self::default() }
    }

    /// Of another game of the same file.
    #[must_use]
    pub fn with_game(mut self, index: usize) -> Self {
        if let Some(source) = &mut self.source {
            source.game = index;
        }
        if let Some(game) = self.place.as_mut().and_then(|place| place.location.game.as_mut()) {
            *game = index;
        }
        self
    }

    pub(super) fn read(home: &Home, path: &Path) -> Result<(Record, Self), LoadError> {
        let original = Original { stem: name_of(path), ..Original::default() };
        let original = original.with_bytes(fs::metadata(path).and_then(|_| read(path))?);
        let games = original.games()?;
        let mut record = games.get(0)?;
        record.settle_rule();
        Ok((record, Self::of(home, path, original, games.len())))
    }

    /// The file as it once was, to be saved over what it holds now.
    pub fn restore(&self, version: &Path) -> Result<(Record, Self, Start), LoadError> {
        let mut place = self.place.clone().ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let original = self.read_from(&place).map(|source| source.original.clone());
        let original = original.unwrap_or_default().with_bytes(fs::read(version)?);
        let source = Source { original, game: place.location.game.unwrap_or(0) };
        place.content = Some(self.fingerprint(&place, &read(&place.location.path)?));
        place.is_begun = false;
        Ok((source.record()?, Self::new(Some(source), Some(place)), Start::Restored))
    }

    pub fn location(&self) -> Option<&Location> {
        self.place.as_ref().map(|place| &place.location)
    }

    /// Takes note of one step's edits, before they are made on the record.
    pub fn note(&mut self, record: &Record, edits: &[Edit]) {
        self.begin_journal(record).note(edits);
        if matches!(edits, [Edit::Detach(_)]) {
            self.last_version = None;
        }
    }

    /// A draft needs a source, so a record that came from no file gets one.
    pub(super) fn begin_journal(&mut self, unedited: &Record) -> &mut Journal {
        self.source.get_or_insert_with(|| {
            let bytes = unedited.write(Format::Sgf).bytes;
            Source { original: Original::default().with_bytes(bytes), game: 0 }
        });
        self.journal.get_or_insert_with(|| Journal::new(unedited))
    }

    pub fn save(
        &mut self,
        home: &Home,
        record: &Record,
        target: &Target,
    ) -> Result<Saved, Obstacle> {
        let mut not_kept = None;
        let place = match (target, self.place.clone()) {
            (Target::File(path), Some(place)) if place.location.real == paths::real(path) => {
                return self.save(home, record, &Target::InPlace);
            }
            (Target::File(path), _) => self.copy(home, record, path)?,
            (Target::Named(name), Some(old)) if old.location.is_own => {
                not_kept = self.save(home, record, &Target::InPlace)?.not_kept;
                let mut place = self.place.clone().unwrap_or(old);
                let versions = Versions::of(home, &place.location)?;
                place.rename(home, name)?;
                // There may be none.
                let _ = versions.move_to(&Versions::of(home, &place.location)?);
                place
            }
            (Target::Named(name), _) => self.copy(home, record, &home.named(name.as_ref())?)?,
            (Target::NewStudy, _) | (_, None) => self.new_study(home, record)?,
            (_, Some(mut place)) => {
                not_kept = self.save_in(&mut place, home, record, target)?;
                place
            }
        };
        Ok(Saved { file: self.place.insert(place).location.clone(), not_kept })
    }

    /// Returns why what the file held before could not be kept as a version, if so.
    fn save_in(
        &mut self,
        place: &mut Place,
        home: &Home,
        record: &Record,
        target: &Target,
    ) -> Result<Option<io::Error>, Obstacle> {
        let path = &place.location.path;
        let (old, mut not_kept) = (read(path)?, None);
        let bytes = self.edited_file(place, &old, record)?;
        if bytes != old {
            if place.location.is_saved_game(home) {
                return Err(Obstacle::SavedGame);
            }
            // A file that is gone has nothing to lose.
            if !old.is_empty() && *target != Target::Over && self.has_changed(place, &old) {
                return Err(Obstacle::Changed);
            }
            let is_recent = self.last_version.is_some_and(|at| at.elapsed() < BETWEEN_VERSIONS);
            let is_due = !(old.is_empty() || (*target == Target::Unasked && is_recent));
            place.replace(&old, &bytes, || {
                if is_due {
                    let keep = |it: Versions| it.keep(&old, path.metadata()?.modified()?);
                    not_kept = Versions::of(home, &place.location).and_then(keep).err();
                    self.last_version = Some(Instant::now());
                }
            })?;
        }
        place.content = Some(self.fingerprint(place, &bytes));
        Ok(not_kept)
    }

    /// The source, if that is what the file once held.
    fn read_from(&self, place: &Place) -> Option<&Source> {
        self.source.as_ref().filter(|_| !place.is_begun)
    }

    fn has_changed(&self, place: &Place, now: &[u8]) -> bool {
        let as_read = || Some(self.fingerprint(place, &self.source.as_ref()?.original.bytes));
        place.content.or_else(as_read) != Some(self.fingerprint(place, now))
    }

    /// Of the file or, in a collection, of the study's game: the others may be edited meanwhile.
    fn fingerprint(&self, place: &Place, bytes: &[u8]) -> Fingerprint {
        let source = self.read_from(place).filter(|_| place.location.game.is_some());
        let game = source.and_then(|Source { original, game }| {
            original.with_bytes(bytes.into()).games().ok()?.get(*game).ok()
        });
        match game {
            Some(game) => Fingerprint::of(game.write(Format::Sgf).into_text().as_bytes()),
            None => Fingerprint::of(bytes),
        }
    }

    /// What a file that holds `now` is to hold. A single game is written over the bytes that it
    /// was read from, so that an edit that is saved and then undone leaves no trace.
    fn edited_file(&self, place: &Place, now: &[u8], record: &Record) -> Result<Vec<u8>, Obstacle> {
        let path = &place.location.path;
        let Some(source) = self.read_from(place) else { return new_file(path, record) };
        let is_edited = self.journal.as_ref().is_some_and(|journal| !journal.text().is_empty());
        if place.location.game.is_some() && !now.is_empty() {
            rewritten(path, now, source.reading(), record)
        } else if is_edited {
            rewritten(path, &source.original.bytes, source.reading(), record)
        } else {
            Ok(source.original.bytes.to_vec())
        }
    }

    /// The game alone, in a new file of the format that its name gives.
    fn copy(&self, home: &Home, record: &Record, path: &Path) -> Result<Place, Obstacle> {
        let path =
            if holds_tree(path) { path.into() } else { path.with_added_extension(EXTENSION) };
        let access = Access::of_copy(self.location().map(|file| &*file.path));
        Place::create(home, &path, &new_file(&path, record)?, access)
    }

    /// Under the first name that is free: its file's, or else today's date.
    fn new_study(&self, home: &Home, record: &Record) -> Result<Place, Obstacle> {
        let own = self.location().map(|file| name_of(&file.path));
        let today = jiff::Zoned::now().date();
        let mut number = 0;
        loop {
            number += 1;
            let name = match &own {
                Some(name) if number == 1 => name.clone(),
                Some(name) => format!("{name}-{number}"),
                None => format!("{today}-{number}"),
            };
            let path = home.named(name.as_ref())?;
            if path.symlink_metadata().is_err() {
                match self.copy(home, record, &path) {
                    Err(Obstacle::Taken(_)) => {}
                    created => return created,
                }
            }
        }
    }
}

fn new_file(path: &Path, record: &Record) -> Result<Vec<u8>, Obstacle> {
    rewritten(path, &[], Reading::default(), record)
}

fn rewritten(
    path: &Path,
    old: &[u8],
    reading: Reading,
    record: &Record,
) -> Result<Vec<u8>, Obstacle> {
    let new = record::rewrite(path, old, reading, record)?;
    if new.losses.is_empty() { Ok(new.bytes) } else { Err(Obstacle::Loses(new.losses)) }
}
