//! The themes, the stones and the languages to choose from. They stand beside the board, which is the preview.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board;
use super::canvas::{Canvas, indented, take_bottom, take_row};
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Command, Input};
use crate::game::Stone;
use crate::store::languages::Language;
use crate::store::themes::{Stones, ThemeName};
use crate::words::{Message, message, say};

const WIDTH: u16 = 34;
/// A gap, the choice, the samples with their underline, and two lines of advice.
const STONE_ROWS: u16 = 6;

pub(super) fn themes(canvas: &mut Canvas, app: &App) {
    let themes: Vec<_> = ThemeName::all().collect();
    let height = themes.len() as u16 + 4 + if app.is_ascii { 0 } else { STONE_ROWS };
    let y = canvas.board.y.min(canvas.buffer.area.height.saturating_sub(height));
    let mut area = window(canvas, message!("themes-title"), y, height);
    canvas.list(&mut area, &themes, themes.iter().position(|&it| it == app.theme).unwrap_or(0));
    if !app.is_ascii {
        take_row(&mut area);
        stones(canvas, area, app.stones);
    }
}

pub(super) fn languages(canvas: &mut Canvas, app: &App) {
    let height = Language::COUNT as u16 + 4;
    let mut area = window(canvas, message!("languages-title"), canvas.board.y, height);
    canvas.list(&mut area, &Language::all().collect::<Vec<_>>(), app.language.index());
}

/// Returns the room above its keys.
fn window(canvas: &mut Canvas, title: Message, y: u16, height: u16) -> Rect {
    let x = (canvas.board.right() + 1).min(canvas.buffer.area.width.saturating_sub(WIDTH));
    let mut area = canvas.window_at(Rect::new(x, y, WIDTH, height), title);
    canvas.key_bar(take_bottom(&mut area, 1), canvas.window_hints(message!("key-keep")), 0);
    area
}

fn stones(canvas: &mut Canvas, mut area: Rect, chosen: Stones) {
    let row = take_row(&mut area);
    let keys = format!("{}/{}", canvas.key(Command::Left), canvas.key(Command::Right));
    let row = canvas.line_right(row, Span::styled(keys, STRONG));
    let room = canvas.line(row, format!(" {}", say!(canvas.words, "stones-title")));
    canvas.spinner(room, chosen);
    let advice = if canvas.allows_large_stones() {
        samples(canvas, take_row(&mut area), take_row(&mut area), chosen);
        message!("stones-advice")
    } else {
        message!("stones-only-small")
    };
    canvas.paragraph(&mut indented(area, 1), advice, FAINT);
}

/// Each kind on a piece of the board, since only the player sees what their font makes of it.
fn samples(canvas: &mut Canvas, row: Rect, below: Rect, chosen: Stones) {
    const SAMPLE: u16 = 8;
    let kinds = [Stones::Small, Stones::Large, Stones::Emoji];
    for (kind, x) in kinds.into_iter().zip((row.x + 1..).step_by(usize::from(SAMPLE) + 2)) {
        let sample = Rect { x, width: SAMPLE, ..row };
        if sample.is_empty() || sample.right() > row.right() {
            return;
        }
        canvas.tint(sample, canvas.theme.board);
        for (stone, x) in Stone::BOTH.into_iter().zip([x + 2, x + 4]) {
            board::stone(canvas, (x, row.y), kind, stone, canvas.theme.stone(stone));
        }
        canvas.target(sample, Input::Adjust(0, kind as isize - chosen as isize));
        if kind == canvas.stones {
            canvas.text(Rect { x, ..below }, "▔".repeat(SAMPLE.into()), PLAIN);
        }
    }
}
