//! What stays in the scrollback after the full screen.

use std::path::Path;

use crate::app::{App, Autosave, Play, Study};
use crate::view;
use crate::words::{Message, Words, message};

/// The last position with its moves, and how to go on with it.
pub(super) fn farewell(app: &App, is_ascii: bool) -> String {
    let words = Words::new(app.language);
    let mut text = board(words, app, is_ascii);
    for line in app.open_studies().filter_map(|study| words.whereabouts(&study.filing)) {
        text += &(line + "\n");
    }
    text
}

fn board(words: Words, app: &App, is_ascii: bool) -> String {
    let play = &app.play;
    if play.contest.entries().is_empty() && app.front_as::<Play>().is_none() {
        return app.front().study().map_or_else(String::new, |Study { game, .. }| {
            view::text::game(words, game, is_ascii)
                + &view::text::status(words, game.position())
                + "\n"
        });
    }
    let game = view::text::game(words, play.contest.game(), is_ascii);
    let resume = how_to_resume(app).map(|message| words.of(message) + "\n").unwrap_or_default();
    format!("{game}{}\n{resume}", view::text::verdict(words, &play.contest))
}

fn how_to_resume(app: &App) -> Option<Message> {
    if app.would_lose_game() && app.autosave == Autosave::On {
        return Some(message!("farewell-not-saved"));
    }
    let is_over = app.play.contest.outcome().is_some();
    // Another program may have deleted the file.
    let is_on_disk = app.saved_in().is_some_and(Path::is_file);
    if is_over || !is_on_disk || app.play.is_watching() {
        return None;
    }
    Some(match &app.play.remote {
        Some(remote) if remote.invitation.is_some() => message!("farewell-host"),
        Some(_) => message!("farewell-guest"),
        None => message!("farewell-resume"),
    })
}
