//! The explorer's pane and its marks: each next move, with its games and its score.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::panes::{Pane, heading};
use crate::app::study::explorer::{Explorer, Setting};
use crate::app::{Command, Input, Study, keypad};
use crate::explorer::{Hit, NextMove, Report, Tally};
use crate::game::{Point, Stone};
use crate::text;
use crate::view::Charset;
use crate::view::canvas::{Canvas, take_bottom, take_row};
use crate::view::scene::{Explored, Mark};
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::words::{Words, message, say};

/// The rows that have a digit.
const KEYED: usize = 9;
/// The most rows that go to moves while games wait for some.
const MOVES_BEFORE_GAMES: usize = 12;
const LONGEST_BAR: u16 = 20;

pub(super) fn marks(study: &Study) -> impl Iterator<Item = (Point, Mark)> {
    let moves = study.explorer.report().into_iter().flat_map(|report| &report.moves);
    moves.enumerate().filter_map(|(row, &NextMove { ply, tally })| {
        let key = (row < KEYED).then(|| row as u8 + 1);
        let (games, score) = (tally.games, tally.score(ply.stone));
        Some((ply.point?, Mark::Explored(Explored { key, games, score })))
    })
}

/// The move under the cursor in full. Without a panel, also the gist of the pane.
pub(super) fn message(words: Words, study: &Study, has_panel: bool) -> Option<String> {
    let explorer = Some(&study.explorer).filter(|it| it.is_open)?;
    let Some(report) = explorer.report() else {
        return explorer.reading.filter(|_| !has_panel).map(|it| words.of(it.progress));
    };
    match report.moves.iter().find(|next| next.ply.point == Some(study.cursor)) {
        Some(&NextMove { tally: Tally { games: count, black, draw, white }, .. }) => {
            Some(say!(words, "explorer-tally", point = study.cursor, count, black, draw, white))
        }
        None if has_panel => None,
        None => {
            let found = say!(words, "explorer-found", count = report.tally.games);
            Some(words.list([found].into_iter().chain(rule_counted(words, study, report))))
        }
    }
}

pub(super) fn pane(study: &Study) -> Pane<'_> {
    Pane::new(9, u16::MAX, |canvas, area| draw(canvas, area, study)).aside()
}

fn draw(canvas: &mut Canvas, mut area: Rect, study: &Study) {
    let (words, explorer) = (canvas.words, &study.explorer);
    let Some(report) = explorer.report() else {
        heading(canvas, &mut area, &say!(words, "explorer-title"));
        return why_empty(canvas, area, study);
    };
    heading(canvas, &mut area, &say!(words, "explorer-found", count = report.tally.games));
    let filters = filters(words, explorer);
    if !filters.is_empty() {
        canvas.row(&mut area, filters, FAINT);
    }
    if let Some(rule) = rule_counted(words, study, report) {
        canvas.row(&mut area, rule, FAINT);
    }
    if report.hits.is_empty() {
        return why_empty(canvas, area, study);
    }
    if !report.moves.is_empty() {
        let wanted = report.moves.len().min(MOVES_BEFORE_GAMES) as u16 + 1;
        let spare = area.height.saturating_sub(wanted).min(report.hits.len().min(999) as u16 + 1);
        let below = take_bottom(&mut area, if spare >= 2 { spare } else { 0 });
        moves(canvas, &mut area, study, report);
        area.height += below.height;
    }
    if area.height >= 2 {
        heading(canvas, &mut area, &say!(words, "explorer-latest"));
        canvas.target(area, Input::Command(Command::ListGames));
        for hit in report.hits.iter().take(area.height.into()) {
            game_row(canvas, take_row(&mut area), explorer, hit);
        }
    }
}

/// A game's year, players, result and next move, and its event where there is room.
pub(super) fn game_row(canvas: &mut Canvas, row: Rect, explorer: &Explorer, hit: &Hit) {
    const NAME: u16 = 22;
    let Some(game) = explorer.database.as_ref().map(|it| it.details(hit.game)) else { return };
    let words = canvas.words;
    let year = game.year.map_or(String::new(), |year| format!("{year} "));
    let mut room = canvas.text(row, year, FAINT);
    if let Some(event) = game.event.filter(|_| room.width > 3 * NAME + 8) {
        room.width = 2 * NAME + 8;
        let rest = Rect { x: room.right() + 2, ..row }.intersection(row);
        canvas.text(rest, event, FAINT);
    }
    let next = hit.next.map_or(String::new(), |ply| words.of(ply));
    let end = vec![
        Span::raw(format!(" {:^3}", words.of(game.result))),
        Span::styled(text::padded_left(&next, 4), FAINT),
    ];
    let room = canvas.line_right(room, end);
    if game.players == [None; 2] {
        let file = game.path.file_stem().unwrap_or_default().to_string_lossy();
        canvas.line(room, file);
        return;
    }
    let half = room.width.saturating_sub(1) / 2;
    for (name, x) in game.players.into_iter().zip([room.x, room.x + half + 1]) {
        canvas.line(Rect { x, width: half, ..room }, words.player(name.unwrap_or("-")));
    }
}

/// The rule of the games, where there are others or the board has another.
fn rule_counted(words: Words, study: &Study, report: &Report) -> Option<String> {
    let rule = report.rule?;
    match report.under_other_rules {
        0 if rule == study.game.rules().rule() => None,
        0 => Some(say!(words, "explorer-filter", name = Setting::Rule, text = rule)),
        count => Some(words.sentence(say!(words, "explorer-rule-only", rule, count))),
    }
}

/// Those that are set, on one line.
fn filters(words: Words, explorer: &Explorer) -> String {
    let filters = Setting::ALL.into_iter().filter(|&setting| setting != Setting::Path);
    let set = filters.map(|it| (it, explorer.setting(it))).filter(|(_, text)| !text.is_empty());
    let set = set.map(|(name, text)| say!(words, "explorer-filter", name, text));
    set.collect::<Vec<_>>().join("  ")
}

pub(super) fn why_empty(canvas: &mut Canvas, mut area: Rect, study: &Study) {
    let (words, explorer) = (canvas.words, &study.explorer);
    let count = explorer.database.as_ref().map_or(0, |database| database.len());
    let elsewhere = explorer.report().map_or(0, |report| report.on_other_boards);
    let text = match explorer.reading {
        Some(reading) => words.of(reading.progress),
        None if count == 0 => {
            say!(words, "explorer-no-games", key = canvas.key(Command::ListGames))
        }
        None if explorer.selection.len() == 0 => {
            words.sentence(say!(words, "explorer-filtered-out", count))
        }
        None if elsewhere == explorer.selection.len() => say!(words, "explorer-other-board"),
        None => say!(words, "explorer-new-position"),
    };
    canvas.paragraph(&mut area, text, FAINT);
}

/// A row for each move that fits. One that the study has stands out.
fn moves(canvas: &mut Canvas, area: &mut Rect, study: &Study, report: &Report) {
    let (words, rules) = (canvas.words, study.game.rules());
    let titles =
        [message!("explorer-move"), message!("explorer-games"), message!("explorer-score")];
    let titles = titles.map(|title| words.of(title));
    let widths = [0, 1, 2].map(|at| titles[at].width().max([4, 6, 4][at]) + usize::from(at > 0));
    let cells = |[name, games, score]: &[String; 3]| {
        let (games, score) =
            (text::padded_left(games, widths[1]), text::padded_left(score, widths[2]));
        format!("{}{games}{score} ", text::padded(name, widths[0]))
    };
    let head = Span::styled(format!("  {}", cells(&titles)), FAINT);
    let side = canvas.chip(rules, study.game.position().next());
    let room = canvas.line(take_row(area), vec![head, side]);
    let hidden = report.moves.len().saturating_sub(area.height.into());
    if hidden > 0 {
        canvas.line_right(room, Span::styled(format!("+{hidden}"), FAINT));
    }
    let known: Vec<_> = study.record.next_points(study.node()).collect();
    for (index, &NextMove { ply, tally }) in
        report.moves.iter().enumerate().take(area.height.into())
    {
        let has_key = index < KEYED && !keypad::is_tic_tac_toe(rules);
        let key = if has_key { format!("{} ", index + 1) } else { "  ".into() };
        let score = tally.score(ply.stone).map_or("-".into(), |score| format!("{score}%"));
        let text = cells(&[words.of(ply), tally.games.to_string(), score]);
        let is_known = ply.point.is_some_and(|point| known.contains(&point));
        let row = take_row(area);
        let room = canvas.text(row, key, FAINT);
        let room = canvas.text(room, text, if is_known { STRONG } else { PLAIN });
        bar(canvas, room, tally);
        canvas.target(row, ply.point.map_or(Input::Command(Command::AddPass), Input::PlaceAt));
    }
}

/// Black's wins, the draws and white's wins, side by side.
fn bar(canvas: &mut Canvas, room: Rect, tally: Tally) {
    let (theme, width) = (canvas.theme, usize::from(room.width.min(LONGEST_BAR)));
    if room.is_empty() || tally.decided() == 0 {
        return;
    }
    let end = |games: usize| (2 * games * width + tally.decided()) / (2 * tally.decided());
    let is_painted = theme.paints_board() && canvas.charset == Charset::Unicode;
    for x in 0..width {
        let (letter, ink) = match x {
            _ if x < end(tally.black) => ('X', theme.chip(Stone::Black)),
            _ if x < end(tally.black + tally.draw) => ('-', theme.board.patch(theme.grid)),
            _ => ('O', theme.chip(Stone::White)),
        };
        canvas.put(room.x + x as u16, room.y, if is_painted { '▆' } else { letter }, ink);
    }
}
