//! The unsaved edits of a study, where they outlast the program. A draft is a line of JSON, the
//! bytes that the study was read from, and the journal. An edit only adds a line to it.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::file::Source;
use super::place::{Fingerprint, Place};
use super::{Home, Location, Start, StudyFile, files_in, name_of};
use crate::game::Rule;
use crate::record::{self, Edit, Hints, Journal, NodeId, Original, Record};
use crate::store::LoadError;
use crate::store::paths::{self, Access, Staged};

const VERSION: u32 = 1;
const EXTENSION: &str = "draft";
const FOLDER: &str = "drafts";

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    /// Where the study is saved, if anywhere.
    file: Option<Destination>,
    /// How many bytes follow, and how to read them.
    bytes: usize,
    stem: String,
    encoding: Option<String>,
    size: Option<usize>,
    win: Option<usize>,
    rule: Option<String>,
    game: usize,
    /// How many nodes that must give.
    nodes: usize,
}

#[derive(Serialize, Deserialize)]
struct Destination {
    path: StoredPath,
    game: Option<usize>,
    content: Option<Fingerprint>,
    is_begun: bool,
}

/// Not every path is Unicode.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPath {
    Text(String),
    Raw(OsString),
}

/// A draft that no running program is writing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drafted {
    pub path: PathBuf,
    pub saved: SystemTime,
    /// The file whose edits it holds.
    pub of: Option<Location>,
}

/// The edits that a draft has brought back.
#[derive(Clone, Debug)]
pub(crate) struct Recovered {
    pub draft: PathBuf,
    /// What takes them back, to be made from the last to the first.
    pub inverse: Vec<Edit>,
    /// Where the last one was made.
    pub node: NodeId,
}

/// The draft of an open study. It is locked, so that no other program offers it.
#[derive(Default)]
pub(crate) struct Draft {
    path: Option<PathBuf>,
    /// The file, and how much of the journal it has.
    open: Option<(File, usize)>,
}

impl Draft {
    /// The one that a study was recovered from. It goes once another is written, or none is needed.
    pub fn inherited(path: PathBuf) -> Self {
        Self { path: Some(path), open: None }
    }

    /// Brings it up to date, and says where it is. If it cannot, what it held stays.
    pub fn write(
        &mut self,
        home: &Home,
        file: &mut StudyFile,
        record: &Record,
    ) -> io::Result<PathBuf> {
        let journal = file.begin_journal(record).text();
        let length = journal.len();
        // After a failure the file may end in half a line, so the next try begins another.
        let open = if let Some((mut open, written)) = self.open.take() {
            open.write_all(&journal.as_bytes()[written..])?;
            open.sync_data()?;
            open
        } else {
            let (path, open) = create(home, file)?;
            self.delete();
            self.path = Some(path);
            open
        };
        self.open = Some((open, length));
        self.path.clone().ok_or(ErrorKind::NotFound.into())
    }

    pub fn delete(&mut self) {
        self.open = None;
        // A draft that stays behind loses nothing.
        let _ = self.path.take().map(fs::remove_file);
    }
}

fn create(home: &Home, file: &StudyFile) -> io::Result<(PathBuf, File)> {
    let (source, journal) =
        file.source.as_ref().zip(file.journal.as_ref()).ok_or(ErrorKind::NotFound)?;
    let mut bytes = serde_json::to_vec(&Header::new(source, file.place.as_ref(), journal))?;
    for part in [b"\n", &source.original.bytes[..], b"\n", journal.text().as_bytes()] {
        bytes.extend(part);
    }
    let name = match file.location() {
        Some(location) => name_of(&location.path).chars().take(40).collect(),
        None => jiff::Zoned::now().date().to_string(),
    };
    let folder = home.folder(FOLDER)?;
    paths::create_private_folder(&folder)?;
    let path = folder.join(format!("{name}-{:08x}.{EXTENSION}", fastrand::u32(..)));
    Staged::beside(&path, &bytes, Access::Private)?.create(&path)?;
    let open = File::options().read(true).append(true).open(&path)?;
    // Where the file system has no locks, another program may offer it too, which loses nothing.
    let _ = open.lock();
    Ok((path, open))
}

impl Header {
    fn new(Source { original, game }: &Source, place: Option<&Place>, journal: &Journal) -> Self {
        let file = place.map(|Place { location, content, is_begun }| Destination {
            path: match location.path.to_str() {
                Some(text) => StoredPath::Text(text.into()),
                None => StoredPath::Raw(location.path.clone().into()),
            },
            game: location.game,
            content: *content,
            is_begun: *is_begun,
        });
        Self {
            version: VERSION,
            file,
            bytes: original.bytes.len(),
            stem: original.stem.clone(),
            encoding: original.encoding.map(|it| it.name().into()),
            size: original.hints.size,
            win: original.hints.win,
            rule: original.hints.rule.map(|rule| rule.id().into()),
            game: *game,
            nodes: journal.nodes(),
        }
    }

    fn read(draft: &mut impl BufRead) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        const MOST_BYTES: u64 = 1 << 20;
        let mut line = Vec::new();
        draft.take(MOST_BYTES).read_until(b'\n', &mut line)?;
        match serde_json::from_slice(&line) {
            Ok(Versioned { version }) if version > VERSION => Err(LoadError::LaterDraft(version)),
            _ => serde_json::from_slice(&line).map_err(|_| LoadError::DamagedDraft),
        }
    }

    fn place(&self, home: &Home) -> Option<Place> {
        let Destination { path, game, content, is_begun } = self.file.as_ref()?;
        let path = match path {
            StoredPath::Text(text) => Path::new(text),
            StoredPath::Raw(raw) => Path::new(raw),
        };
        let location = Location::new(home, path, *game);
        Some(Place { location, content: *content, is_begun: *is_begun })
    }

    fn source(&self, bytes: Vec<u8>) -> Source {
        let rule = Rule::ALL.into_iter().find(|rule| Some(rule.id()) == self.rule.as_deref());
        let hints = Hints { size: self.size, win: self.win, rule };
        let label = self.encoding.as_ref().map(String::as_bytes);
        let encoding = label.and_then(encoding_rs::Encoding::for_label_no_replacement);
        let original = Original { bytes: bytes.into(), stem: self.stem.clone(), hints, encoding };
        Source { original, game: self.game }
    }
}

/// Fails with [`LoadError::DraftInUse`] while a program is writing it.
fn open_unused(path: &Path) -> Result<BufReader<File>, LoadError> {
    let file = File::open(path)?;
    match file.try_lock_shared() {
        Err(TryLockError::WouldBlock) => Err(LoadError::DraftInUse),
        _ => Ok(BufReader::new(file)),
    }
}

pub(crate) fn is_draft(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == EXTENSION)
}

impl Home {
    /// The latest first. A damaged one is among them, so that it can be seen and deleted.
    pub fn drafts(&self) -> Vec<Drafted> {
        let files = files_in(self.folder(FOLDER)).into_iter().filter(|it| is_draft(&it.path));
        let drafts = files.filter_map(|file| {
            let header = Header::read(&mut open_unused(&file.path).ok()?).ok();
            let of = header.and_then(|header| header.place(self)).map(|place| place.location);
            Some(Drafted { path: file.path, saved: file.saved, of })
        });
        drafts.collect()
    }
}

pub(super) fn recover(home: &Home, path: &Path) -> Result<(Record, StudyFile, Start), LoadError> {
    let mut draft = open_unused(path)?;
    let header = Header::read(&mut draft)?;
    let (mut bytes, mut rest) = (Vec::new(), Vec::new());
    draft.by_ref().take(record::MAX_BYTES.min(header.bytes as u64)).read_to_end(&mut bytes)?;
    draft.read_to_end(&mut rest)?;
    let text = rest.strip_prefix(b"\n").ok_or(LoadError::DamagedDraft)?;

    let source = header.source(bytes);
    let mut record = source.record()?;
    let replayed =
        Journal::replay(&mut record, text).filter(|it| it.journal.nodes() == header.nodes);
    let replayed = replayed.ok_or(LoadError::DamagedDraft)?;
    record.game_at(record.main_line().last().unwrap_or(record.root()))?;

    let mut file = StudyFile::new(Some(source), header.place(home));
    file.journal = Some(replayed.journal);
    let recovered =
        Recovered { draft: path.into(), inverse: replayed.inverse, node: replayed.last };
    Ok((record, file, Start::Recovered(recovered)))
}
