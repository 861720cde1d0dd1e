//! The screen of saved games.

use std::path::Path;

use jiff::{Timestamp, tz::TimeZone};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_bottom, take_row};
use super::footer::Footer;
use super::list;
use super::theme::{FAINT, PLAIN};
use crate::app::{App, Command, SavedGames, Show};
use crate::game::Stone;
use crate::store::Player;
use crate::store::saves::{Listing, Tally};
use crate::text;
use crate::words::{Words, message, say};

impl Show<SavedGames> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &SavedGames) {
        let (mut panes, words) = (list::panes(self), self.words);
        let (mut status, mut hints) = (String::new(), Vec::new());
        if let Some(listing) = &screen.listing {
            record(self, &mut panes.list, screen);
            let zone = TimeZone::system();
            let row = |index| row(words, listing, index, &zone);
            panes.rows(self, message!("saves-title"), (screen.selected, screen.len()), row);
            if let Some(saved) = &screen.preview {
                list::preview(self, panes.preview, saved.as_ref().map(|it| it.contest.game()));
            }
            let selected = listing.games.get(screen.selected);
            status = match selected {
                None if screen.len() == 0 => say!(words, "saves-none"),
                game => game.map(|game| words.of(game)).unwrap_or_default(),
            };
            hints.push(self.list_hint(message!("key-choose")));
            let is_open = selected.is_some_and(|game| game.outcome.is_none());
            hints.extend(is_open.then(|| self.hint(Command::Accept, message!("key-continue"))));
        }
        hints.extend(self.hints(&[
            (Command::Back, message!("key-back")),
            (Command::Review, message!("key-review")),
            (Command::Delete, message!("key-delete")),
        ]));
        Footer { status: status.into(), hints, ..Footer::default() }.draw(self, app, panes.footer);
    }
}

fn row(words: Words, listing: &Listing, index: usize, zone: &TimeZone) -> String {
    let Some(game) = listing.games.get(index) else {
        let (path, _) = &listing.damaged[index - listing.games.len()];
        return say!(
            words,
            "saves-damaged",
            file = Path::new(path.file_name().unwrap_or_default())
        );
    };
    let saved = zone.to_datetime(Timestamp::try_from(game.saved).unwrap_or_default());
    let result = |words: Words, winner: Option<Option<Stone>>| match winner {
        Some(Some(side)) => say!(words, "saves-won", side),
        Some(None) => say!(words, "result-draw"),
        None => say!(words, "saves-unfinished"),
    };
    let results = [None, Some(None), Some(Some(Stone::Black)), Some(Some(Stone::White))];
    let column = results.iter().map(|&it| result(words, it).width()).max().unwrap_or(0);
    let result = result(words.about(game.rules), game.outcome.map(|end| end.winner));
    let opponent = game.players.iter().find(|player| !matches!(player, Player::Person { .. }));
    let opponent = opponent
        .map_or_else(|| say!(words, "saves-two-people"), |player| words.saved_player(player));
    format!("{} {} {opponent}", words.date_without_year(saved), text::padded(&result, column))
}

/// The person's results against each level, at the bottom of the area.
fn record(canvas: &mut Canvas, area: &mut Rect, screen: &SavedGames) {
    const COLUMN: u16 = 17;
    let columns = usize::from(area.width / COLUMN).max(1);
    let tallies = Vec::from_iter(&screen.tallies);
    if tallies.is_empty() || area.height < 12 {
        return;
    }
    let mut rows = take_bottom(area, tallies.len().div_ceil(columns) as u16 + 2);
    rows.x += 1;
    take_row(&mut rows);
    canvas.paragraph(&mut rows, message!("saves-record"), FAINT);
    for tallies in tallies.chunks(columns) {
        let row = take_row(&mut rows);
        for (&(&level, &Tally { wins, draws, losses }), column) in tallies.iter().zip(0..) {
            let tally = say!(canvas.words, "saves-tally", level, wins, draws, losses);
            let mut cell = Rect { x: row.x + column * COLUMN, width: COLUMN, ..row };
            canvas.paragraph(&mut cell, tally, PLAIN);
        }
    }
}
