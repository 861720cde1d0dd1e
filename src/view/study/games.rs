//! The explorer's list of games, with its filters.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::explorer::{game_row, why_empty};
use super::panes::{Pane, heading};
use crate::app::study::explorer::{Explorer, GameList, Setting};
use crate::app::{Command, Input, Study};
use crate::game::Point;
use crate::view::canvas::{Canvas, take_row};
use crate::view::key_bar::KeyHint;
use crate::view::list::page;
use crate::view::scene::Mark;
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::words::{Words, message, say};

/// How many moves of the selected game the board shows.
const PREVIEW: usize = 9;

/// How the selected game went on.
pub(super) fn marks(explorer: &Explorer, list: GameList) -> Vec<(Point, Mark)> {
    let game = explorer.database.as_ref().zip(list.hit(explorer));
    let plies = game.into_iter().flat_map(|(database, hit)| database.continuation(hit));
    let plies = plies.take(PREVIEW).zip(1..);
    let ghosts = plies
        .filter_map(|(ply, number)| Some((ply.point?, Mark::Ghost { stone: ply.stone, number })));
    ghosts.collect()
}

/// What the selected row has no room for.
pub(super) fn message(words: Words, explorer: &Explorer, list: GameList) -> Option<String> {
    let database = explorer.database.as_ref()?;
    if list.shows_broken {
        return database.broken.get(list.selected).map(|broken| words.of(broken));
    }
    let game = database.details(list.hit(explorer)?.game);
    let file = game.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (count, number) = (game.plies, game.number);
    Some(match game.event {
        Some(event) => say!(words, "explorer-game-of-event", event, count),
        None => say!(words, "explorer-game-of-file", file, number, count),
    })
}

pub(super) fn hints(canvas: &Canvas, study: &Study) -> Vec<KeyHint> {
    let mut hints = canvas.hints(&[(Command::Accept, message!("key-open"))]);
    hints.push(canvas.hint(Command::Back, message!("key-done")));
    if study.explorer.hits().len() > 1 || study.explorer.broken_count() > 1 {
        hints.push(canvas.list_hint(message!("key-scroll")));
    }
    hints.push(canvas.fixed_hint("1-6", message!("key-filter"), None));
    hints
}

pub(super) fn panes(study: &Study, list: GameList) -> [Pane<'_>; 2] {
    let rows = 5 + u16::from(study.explorer.broken_count() > 0);
    [
        Pane::new(4, u16::MAX, move |canvas, area| draw(canvas, area, study, list)),
        Pane::new(rows, rows, move |canvas, area| settings(canvas, area, &study.explorer, list)),
    ]
}

/// On a screen without a panel, the list stands in a window.
pub(super) fn window(canvas: &mut Canvas, study: &Study, list: GameList) {
    let height = canvas.buffer.area.height.saturating_sub(8);
    let area = canvas.window(message!("explorer-title"), 40, height);
    super::panes::draw(canvas, area, panes(study, list).into());
}

fn draw(canvas: &mut Canvas, mut area: Rect, study: &Study, list: GameList) {
    let (words, explorer) = (canvas.words, &study.explorer);
    let (number, count) = (list.selected + 1, list.len(explorer));
    let title = match count {
        0 => say!(words, "explorer-games"),
        _ if list.shows_broken => say!(words, "explorer-broken-place", number, count),
        _ => say!(words, "explorer-place", number, count),
    };
    heading(canvas, &mut area, &title);
    let Some(database) = explorer.database.as_ref().filter(|_| count > 0) else {
        return why_empty(canvas, area, study);
    };
    for index in page(list.selected, count, area) {
        let place = take_row(&mut area);
        if list.shows_broken {
            let broken = &database.broken[index];
            let room = canvas
                .line_right(place, broken.number.map_or(String::new(), |it| format!(" {it}")));
            canvas.line(room, broken.path.file_name().unwrap_or_default().to_string_lossy());
        } else {
            game_row(canvas, place, explorer, &explorer.hits()[index]);
        }
        canvas.choice(place, index == list.selected, Input::Pick(index));
    }
}

/// The filters two to a row, then where the games come from.
fn settings(canvas: &mut Canvas, mut area: Rect, explorer: &Explorer, list: GameList) {
    let words = canvas.words;
    heading(canvas, &mut area, &say!(words, "explorer-filters"));
    let entry = |canvas: &mut Canvas, place: Rect, digit: u8, name: String, text: String| {
        let name = Span::styled(format!(" {name} "), if text.is_empty() { PLAIN } else { FAINT });
        let line = vec![Span::styled(digit.to_string(), STRONG), name, Span::styled(text, STRONG)];
        canvas.line(place, line);
        canvas.choice(place, list.shows_broken && digit == GameList::BROKEN, Input::Digit(digit));
    };
    let mut digit = 0;
    for pair in Setting::ALL.chunks(2) {
        let row = take_row(&mut area);
        let width = row.width / pair.len() as u16;
        for (&setting, x) in pair.iter().zip([row.x, row.x + width]) {
            digit += 1;
            let text = match explorer.setting(setting) {
                text if text.is_empty() && setting == Setting::Path => say!(words, "explorer-own"),
                text => text,
            };
            let place = Rect { x, width: width.saturating_sub(1), ..row };
            entry(canvas, place, digit, words.of(setting), text);
        }
    }
    if explorer.broken_count() > 0 {
        let (name, count) = (say!(words, "explorer-left-out"), explorer.broken_count());
        entry(canvas, take_row(&mut area), GameList::BROKEN, name, count.to_string());
    }
}
