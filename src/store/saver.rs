//! Saving on a thread of its own, so that no key waits for the disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use super::save_file::SaveFile;
use super::{SavedGame, StoreError, latest, saves};

/// How long a flush waits for a disk that does not answer.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(4);
/// How often a save that failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Where the saves of a game go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveTo {
    NewFile,
    /// The file that the game has just been loaded from. If another running copy holds that
    /// file, or it changes, they go to a new one.
    File(PathBuf),
    /// The save that this network game [replaces](SavedGame::replaces), or else a new file.
    EarlierSave,
}

/// Keeps the game in play on disk.
#[derive(Debug)]
pub(crate) struct Saver {
    requests: Sender<Request>,
}

enum Request {
    Begin(SaveTo, SystemTime),
    Save(u64, Box<SavedGame>),
    Flush(Sender<()>),
}

impl Saver {
    /// `report` hears of each attempt to write: the save's number, and its file or the failure.
    pub fn start(report: impl Fn(u64, Result<PathBuf, StoreError>) + Send + 'static) -> Self {
        Self::start_in(saves::folder, report)
    }

    pub(super) fn start_in(
        folder: impl Fn() -> io::Result<PathBuf> + Send + 'static,
        report: impl Fn(u64, Result<PathBuf, StoreError>) + Send + 'static,
    ) -> Self {
        let (requests, inbox) = mpsc::channel();
        let worker = Worker { folder, report, file: None, seeks_earlier: false, unsaved: None };
        std::thread::spawn(move || worker.run(&inbox));
        Self { requests }
    }

    /// The next saves are of another game.
    pub fn begin(&self, to: SaveTo) {
        self.send(Request::Begin(to, SystemTime::now()));
    }

    /// Returns at once. Of several saves that wait, only the last is written.
    pub fn save(&self, number: u64, game: Box<SavedGame>) {
        self.send(Request::Save(number, game));
    }

    /// A function, for any thread, that waits until the saves so far are tried and reported.
    pub fn flush(&self) -> impl FnOnce() + Send + use<> {
        let (reply, done) = mpsc::channel();
        self.send(Request::Flush(reply));
        move || _ = done.recv_timeout(FLUSH_TIMEOUT)
    }

    fn send(&self, request: Request) {
        // Should the thread be gone, no save is reported as written.
        let _ = self.requests.send(request);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // This releases the file's lock as well, for whoever resumes the game next.
        self.begin(SaveTo::NewFile);
        self.flush()();
    }
}

struct Worker<Folder, Report> {
    folder: Folder,
    report: Report,
    file: Option<SaveFile>,
    /// Whether the game began with [`SaveTo::EarlierSave`].
    seeks_earlier: bool,
    unsaved: Option<(u64, Box<SavedGame>)>,
}

impl<Folder, Report> Worker<Folder, Report>
where
    Folder: Fn() -> io::Result<PathBuf>,
    Report: Fn(u64, Result<PathBuf, StoreError>),
{
    fn run(mut self, inbox: &Receiver<Request>) {
        loop {
            let wait = if self.unsaved.is_some() { RETRY } else { Duration::MAX };
            let first = match inbox.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            for request in first.into_iter().chain(inbox.try_iter().collect::<Vec<_>>()) {
                self.handle(request);
            }
            self.write();
        }
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Save(number, game) => self.unsaved = Some((number, game)),
            Request::Begin(to, loaded) => {
                self.write();
                // The old lock goes first, as the same game may be resumed.
                (self.unsaved, self.file) = (None, None);
                self.seeks_earlier = to == SaveTo::EarlierSave;
                if let SaveTo::File(path) = to {
                    self.file = SaveFile::resume(path, loaded);
                }
            }
            Request::Flush(reply) => {
                self.write();
                let _ = reply.send(());
            }
        }
    }

    fn write(&mut self) {
        let Some((number, game)) = &self.unsaved else { return };
        let written = (self.folder)().map_err(StoreError::NoSaveFolder).and_then(|folder| {
            let file = self.file.get_or_insert_with(|| {
                let earlier = self.seeks_earlier.then(|| latest::replaced_by(game, &folder));
                let resumed =
                    earlier.flatten().and_then(|it| SaveFile::resume(it, SystemTime::now()));
                resumed.unwrap_or_else(|| SaveFile::new(&folder))
            });
            file.save(game, &folder).map_err(|cause| StoreError::Save { folder, cause })
        });
        let is_written = written.is_ok();
        (self.report)(*number, written);
        self.unsaved.take_if(|_| is_written);
    }
}
