//! Saving on a thread of its own, so that no key waits for the disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, SystemTime};

use super::slot::Slot;
use super::{SavedGame, saves};
use crate::text;

/// How long a flush waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(2);

/// Keeps the game in play on disk.
#[derive(Debug)]
pub(crate) struct Saver {
    requests: Sender<Request>,
}

enum Request {
    Begin(Option<PathBuf>, SystemTime),
    Save(Box<SavedGame>),
    Flush(Sender<bool>),
}

impl Saver {
    /// `on_warning` hears of the first failure, and of the next only after a success.
    pub fn start(on_warning: impl Fn(String) + Send + 'static) -> Self {
        Self::start_in(saves::folder, on_warning)
    }

    pub(super) fn start_in(
        folder: impl Fn() -> io::Result<PathBuf> + Send + 'static,
        on_warning: impl Fn(String) + Send + 'static,
    ) -> Self {
        let (requests, inbox) = mpsc::channel();
        std::thread::spawn(move || {
            let worker =
                Worker { folder, on_warning, slot: None, unsaved: None, is_failing: false };
            worker.run(&inbox);
        });
        Self { requests }
    }

    /// The next saves are of a new game, or continue one that has just been loaded `from` a
    /// file. If another running copy holds that file, or it changes, they go to a new one.
    pub fn begin(&mut self, from: Option<PathBuf>) {
        self.send(Request::Begin(from, SystemTime::now()));
    }

    /// Returns at once. Of several saves that wait, only the last is written.
    pub fn save(&self, game: SavedGame) {
        self.send(Request::Save(Box::new(game)));
    }

    /// Whether the last save is on disk. One that failed is tried again first.
    pub fn flush(&self) -> bool {
        let (reply, answer) = mpsc::channel();
        self.send(Request::Flush(reply));
        answer.recv_timeout(PATIENCE).unwrap_or(false)
    }

    fn send(&self, request: Request) {
        // Should the thread be gone, `flush` says that nothing is saved.
        let _ = self.requests.send(request);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // Gives the file up as well, for whoever resumes the game next.
        self.begin(None);
        self.flush();
    }
}

struct Worker<Folder, Warn> {
    folder: Folder,
    on_warning: Warn,
    slot: Option<Slot>,
    unsaved: Option<Box<SavedGame>>,
    is_failing: bool,
}

impl<Folder: Fn() -> io::Result<PathBuf>, Warn: Fn(String)> Worker<Folder, Warn> {
    fn run(mut self, inbox: &Receiver<Request>) {
        while let Ok(first) = inbox.recv() {
            for request in [first].into_iter().chain(inbox.try_iter().collect::<Vec<_>>()) {
                match request {
                    Request::Save(game) if game.has_begun() => self.unsaved = Some(game),
                    Request::Save(_) => {}
                    Request::Begin(from, loaded) => {
                        self.write();
                        self.unsaved = None;
                        // The old lock goes first: the same game may be resumed.
                        self.slot = None;
                        self.slot = from.and_then(|path| Slot::resume(path, loaded));
                    }
                    Request::Flush(reply) => {
                        self.write();
                        let _ = reply.send(self.unsaved.is_none());
                    }
                }
            }
            self.write();
        }
    }

    fn write(&mut self) {
        let Some(game) = &self.unsaved else { return };
        let saved = (self.folder)().and_then(|folder| {
            let saved = self.slot.get_or_insert_with(|| Slot::new(&folder)).save(game, &folder);
            saved.map_err(|why| io::Error::other(format!("{why} ({})", folder.display())))
        });
        match &saved {
            Ok(()) => self.unsaved = None,
            Err(_) if self.is_failing => {}
            Err(why) => {
                (self.on_warning)(text::one_line(&format!("The game is not being saved: {why}")));
            }
        }
        self.is_failing = saved.is_err();
    }
}
