//! Small reads and writes. They are no jobs but done at once, so that quitting cannot cut them off.

use super::Outbox;
use crate::app::{Action, App, Setup};
use crate::coach::Entry;
use crate::game::Terms;
use crate::store::progress::Progress;
use crate::store::{StoreError, config, paths};

pub(crate) fn today() -> jiff::civil::Date {
    jiff::Zoned::now().date()
}

/// Reads the player's progress into the app, unless that has been done.
pub(crate) fn introduce(app: &mut App) {
    if app.context.knows_player {
        return;
    }
    app.context.today = today();
    // Without a home there is no progress, which is no reason not to play.
    let loaded =
        paths::data_dir().map_or(Ok(Progress::default()), |folder| Progress::load(&folder));
    match loaded {
        Ok(progress) => app.meet(progress),
        Err(cause) => app.warn(StoreError::ReadProgress(cause)),
    }
}

pub(super) fn note(outbox: &Outbox, entries: &[Entry]) {
    if let Err(cause) = paths::data_dir().and_then(|folder| Progress::append(&folder, entries)) {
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
    let (size, win, rule, opening) = (rules.size(), rules.win(), rules.rule().id(), opening.id());
    let (vs, level, side) = (opponent.get_name(), setup.level.get(), setup.side);
    let text = format!(
        "size = {size}\nwin = {win}\nrule = \"{rule}\"\nopening = \"{opening}\"\nclock = \"{clock}\"\n\
         vs = \"{vs}\"\nlevel = {level}\nside = \"{side}\"\n"
    );
    let _ = config::keep_last_choice(&text);
}
