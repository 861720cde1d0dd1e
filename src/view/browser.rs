//! The screen of saved games.

use jiff::{Timestamp, tz::TimeZone};
use ratatui::layout::Rect;

use super::canvas::{Canvas, take_bottom, take_row};
use super::footer::Footer;
use super::list;
use super::theme::{FAINT, PLAIN};
use crate::app::{App, Browser, Command, words};
use crate::game::Terms;
use crate::store::Player;
use crate::store::saves::{Listing, Summary, Tally};

pub(super) fn draw(canvas: &mut Canvas, app: &App, browser: &Browser) {
    let mut panes = list::panes(canvas);
    let (mut status, mut legends) = (String::new(), Vec::new());
    if let Some(listing) = &browser.listing {
        record(canvas, &mut panes.list, browser);
        let zone = TimeZone::system();
        let row = |index| row(listing, index, &zone);
        list::rows(canvas, panes.list, "Saved games", (browser.selected, browser.len()), row);
        if let Some((_, saved)) = &browser.preview {
            list::preview(canvas, panes.preview, saved.as_ref().map(|saved| saved.contest.game()));
        }
        let selected = listing.games.get(browser.selected);
        status = match selected {
            None if browser.len() == 0 => "No game has been saved yet.".into(),
            game => game.map(details).unwrap_or_default(),
        };
        legends.push(canvas.joint_legend(&[Command::Up, Command::Down], "choose"));
        let is_open = selected.is_some_and(|game| game.outcome.is_none());
        legends.extend(is_open.then(|| canvas.legend(Command::Place, "continue")));
        legends.extend(
            canvas.legends(&[(Command::Review, "replay and review"), (Command::Delete, "delete")]),
        );
    }
    legends.push(canvas.legend(Command::Back, "back"));
    Footer { status: status.into(), legends, ..Footer::default() }.draw(canvas, app, panes.footer);
}

fn row(listing: &Listing, index: usize, zone: &TimeZone) -> String {
    let Some(game) = listing.games.get(index) else {
        let (path, _) = &listing.damaged[index - listing.games.len()];
        return format!("damaged: {}", path.file_name().unwrap_or_default().display());
    };
    let saved = zone.to_datetime(Timestamp::try_from(game.saved).unwrap_or_default());
    let result =
        game.outcome.map_or("unfinished".into(), |end| words::result(game.rules, end.winner));
    let opponent = match game.players.iter().find(|player| !matches!(player, Player::Person { .. }))
    {
        Some(Player::Computer { level }) => format!("level {level}"),
        Some(player) => player.to_string(),
        None => "2 people".into(),
    };
    format!("{} {result:<10} {opponent}", saved.strftime("%b %d %H:%M"))
}

fn details(game: &Summary) -> String {
    let terms = words::terms(Terms { rules: game.rules, opening: game.opening, clock: game.clock });
    let [black, white] = &game.players;
    format!("{} {terms}; {} moves; {black} v {white}", words::game_name(game.rules), game.moves)
}

/// The person's results against each level, at the bottom of the area.
fn record(canvas: &mut Canvas, area: &mut Rect, browser: &Browser) {
    const COLUMN: u16 = 16;
    let columns = usize::from(area.width / COLUMN).max(1);
    let tallies = Vec::from_iter(&browser.tallies);
    if tallies.is_empty() || area.height < 12 {
        return;
    }
    let mut rows = take_bottom(area, tallies.len().div_ceil(columns) as u16 + 2);
    take_row(&mut rows);
    canvas.paragraph(&mut rows, " Your record: won-drawn-lost", FAINT);
    for tallies in tallies.chunks(columns) {
        let row = take_row(&mut rows);
        for ((level, Tally { wins, draws, losses }), column) in tallies.iter().zip(0..) {
            let mut cell = Rect { x: row.x + column * COLUMN, width: COLUMN, ..row };
            canvas.paragraph(&mut cell, &format!(" Level {level} {wins}-{draws}-{losses}"), PLAIN);
        }
    }
}
