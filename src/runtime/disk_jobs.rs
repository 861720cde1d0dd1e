//! Short jobs on the disk, each on a thread of its own so that no key waits for one.

use std::path::PathBuf;

use super::Outbox;
use crate::app::{Action, Setup};
use crate::game::Terms;
use crate::store::latest::{Kind, Latest};
use crate::store::progress::{News, Progress};
use crate::store::{Saver, StoreError, config, paths, saves};

fn run(outbox: &Outbox, job: impl FnOnce() -> Option<Action> + Send + 'static) {
    let outbox = outbox.clone();
    std::thread::spawn(move || job().map(|action| outbox.report(action)));
}

pub(super) fn find_unfinished(outbox: &Outbox) {
    run(outbox, || Latest::find(Kind::Local, |_| true).game.map(|_| Action::FoundUnfinished));
}

/// Waits for the saver first, so that the list holds the game on the board.
pub(super) fn list_games(outbox: &Outbox, saver: Option<&Saver>) {
    let flush = saver.map(Saver::flush);
    run(outbox, || {
        if let Some(wait) = flush {
            wait();
        }
        Some(Action::Listed(saves::list().into()))
    });
}

pub(super) fn load_game(outbox: &Outbox, path: PathBuf) {
    run(outbox, || {
        let game = saves::load(&path).map(Box::new).map_err(Into::into);
        Some(Action::Loaded(path, game))
    });
}

pub(super) fn delete_game(outbox: &Outbox, path: PathBuf) {
    run(outbox, move || {
        Some(match saves::delete(&path) {
            Ok(()) => Action::Listed(saves::list().into()),
            Err(cause) => Action::Failed(StoreError::Delete { path, cause }),
        })
    });
}

pub(super) fn load_progress(outbox: &Outbox) {
    run(outbox, || {
        Some(match paths::data_dir().and_then(|folder| Progress::load(&folder)) {
            Ok(progress) => Action::ProgressLoaded(progress),
            Err(cause) => Action::Failed(StoreError::ReadProgress(cause)),
        })
    });
}

/// On the caller's thread: it is one short line, and quitting must not cut it off.
pub(super) fn note(outbox: &Outbox, news: &News) {
    if let Err(cause) = paths::data_dir().and_then(|folder| Progress::note(&folder, news)) {
        outbox.report(Action::Failed(StoreError::KeepProgress(cause)));
    }
}

pub(super) fn keep_setting(outbox: &Outbox, key: &str, value: &config::Value) {
    if let Err(cause) = config::path().and_then(|path| config::set(&path, key, value)) {
        outbox.report(Action::Failed(StoreError::KeepSetting(cause)));
    }
}

/// In the words of the settings file. Forgetting a choice loses nothing, so a failure is not told.
pub(super) fn keep_choice(Terms { rules, opening, clock }: Terms, setup: &Setup) {
    let clock = clock.map_or("none".into(), |clock| clock.to_string());
    let opponent = clap::ValueEnum::to_possible_value(&setup.opponent).unwrap_or_default();
    let text = format!(
        "size = {}\nwin = {}\nrule = \"{}\"\nopening = \"{}\"\nclock = \"{clock}\"\nvs = \"{}\"\nlevel = {}\nside = \"{}\"\n",
        rules.size(),
        rules.win(),
        rules.rule().id(),
        opening.id(),
        opponent.get_name(),
        setup.level.get(),
        setup.side,
    );
    let _ = config::keep_last_choice(&text);
}
