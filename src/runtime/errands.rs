//! Short jobs on the disk, each on a thread of its own so that no key waits for one.

use std::io;
use std::path::PathBuf;

use super::Outbox;
use crate::app::Action;
use crate::record::{Format, Record};
use crate::store::progress::{News, Progress};
use crate::store::{paths, saves};

fn run(outbox: &Outbox, errand: impl FnOnce() -> Option<Action> + Send + 'static) {
    let outbox = outbox.clone();
    std::thread::spawn(move || errand().map(|action| outbox.report(action)));
}

pub(super) fn find_unfinished(outbox: &Outbox) {
    run(outbox, || saves::latest_unfinished().map(|_| Action::FoundUnfinished));
}

pub(super) fn list_games(outbox: &Outbox) {
    run(outbox, || Some(Action::Listed(saves::list())));
}

pub(super) fn load_game(outbox: &Outbox, path: PathBuf) {
    run(outbox, || {
        let game = saves::load(&path).map(Box::new).map_err(|error| error.to_string());
        Some(Action::Loaded(path, game))
    });
}

pub(super) fn delete_game(outbox: &Outbox, path: PathBuf) {
    run(outbox, move || {
        Some(match saves::delete(&path) {
            Ok(()) => Action::Listed(saves::list()),
            Err(error) => Action::Failed(format!("cannot delete the game: {error}")),
        })
    });
}

pub(super) fn load_progress(outbox: &Outbox) {
    run(outbox, || {
        Some(match paths::data_dir().and_then(|folder| Progress::load(&folder)) {
            Ok(progress) => Action::ProgressLoaded(progress),
            Err(error) => Action::Failed(format!("cannot read your progress: {error}")),
        })
    });
}

/// On the caller's thread: it is one short line, and quitting must not cut it off.
pub(super) fn note(outbox: &Outbox, news: &News) {
    if let Err(error) = paths::data_dir().and_then(|folder| Progress::note(&folder, news)) {
        outbox.report(Action::Failed(format!("your progress is not being kept: {error}")));
    }
}

/// Writes the record to a new file in the data folder's `studies`.
pub(super) fn keep_copy(outbox: &Outbox, record: Box<Record>) {
    let write = move || {
        let folder = paths::data_dir()?.join("studies");
        std::fs::create_dir_all(&folder)?;
        let (today, sgf) = (jiff::Zoned::now().date(), record.write(Format::Sgf).text);
        let mut number = 1;
        loop {
            let path = folder.join(format!("{today}-{number}.sgf"));
            match paths::create(&path, sgf.as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                written => return written.map(|()| path),
            }
        }
    };
    run(outbox, move || {
        Some(Action::CopyKept(write().map_err(|error| format!("cannot keep a copy: {error}"))))
    });
}
