//! What stays in the scrollback after the full screen.

use std::path::Path;

use crate::app::{App, Autosave, Play, Study};
use crate::view;
use crate::words::{Message, Words};

/// The last position with its moves, and how to go on with it.
pub(super) fn farewell(app: &App, is_ascii: bool) -> String {
    let words = Words::new(app.language);
    let studies = app.open_studies().filter_map(|study| words.whereabouts(&study.filing));
    studies.fold(board(words, app, is_ascii), |text, line| text + &line + "\n")
}

fn board(words: Words, app: &App, is_ascii: bool) -> String {
    let play = &app.play;
    if play.contest.entries().is_empty() && app.front_as::<Play>().is_none() {
        return app.front_as::<Study>().map_or_else(String::new, |Study { game, .. }| {
            view::text::game(words, game, is_ascii)
                + &view::text::status(words, game.position())
                + "\n"
        });
    }
    let resume = match play.remote.as_ref().map(|remote| remote.invitation.is_some()) {
        _ if app.would_lose_game() && app.autosave == Autosave::On => {
            Some(Message("farewell-not-saved"))
        }
        // Another program may have deleted the file.
        _ if play.contest.outcome().is_some() || !app.saved_in().is_some_and(Path::is_file) => None,
        Some(true) => Some(Message("farewell-host")),
        Some(false) => Some(Message("farewell-guest")),
        None => Some(Message("farewell-resume")),
    };
    format!(
        "{}{}\n{}",
        view::text::game(words, play.contest.game(), is_ascii),
        view::text::verdict(words, &play.contest),
        resume.map(|message| words.of(message) + "\n").unwrap_or_default()
    )
}
