//! The themes and the stones to choose from. They stand beside the board, which is the preview.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board;
use super::canvas::{Canvas, take_bottom, take_row};
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Command, Input};
use crate::game::Stone;
use crate::store::themes::{Stones, ThemeName};
use crate::words::{message, say};

const WIDTH: u16 = 34;
/// A gap, the choice, the samples with their underline, and two lines of advice.
const STONE_ROWS: u16 = 6;

pub(super) fn draw(canvas: &mut Canvas, app: &App) {
    let (screen, board) = (canvas.buffer.area, canvas.board);
    let themes: Vec<_> = ThemeName::all().collect();
    let height = themes.len() as u16 + 4 + if app.is_ascii { 0 } else { STONE_ROWS };
    let x = (board.right() + 1).min(screen.width.saturating_sub(WIDTH));
    let y = board.y.min(screen.height.saturating_sub(height));
    let mut area = canvas.window_at(Rect::new(x, y, WIDTH, height), message!("themes-title"));
    canvas.key_bar(take_bottom(&mut area, 1), canvas.window_hints(message!("key-keep")), 0);
    let selected = themes.iter().position(|&theme| theme == app.theme).unwrap_or(0);
    let hidden = (selected + 1).saturating_sub(area.height.into());
    for (index, theme) in themes.iter().enumerate().skip(hidden) {
        let row = take_row(&mut area);
        canvas.line(row, format!(" {}", canvas.words.of(theme)));
        canvas.choice(row, index == selected, Input::Pick(index));
    }
    if !app.is_ascii {
        take_row(&mut area);
        stones(canvas, area, app.stones);
    }
}

fn stones(canvas: &mut Canvas, mut area: Rect, chosen: Stones) {
    let row = take_row(&mut area);
    let keys = format!("{}/{}", canvas.key(Command::Left), canvas.key(Command::Right));
    let row = canvas.line_right(row, Span::styled(keys, STRONG));
    let mut room = canvas.line(row, format!(" {}", say!(canvas.words, "stones-title")));
    for (text, by) in [(" ‹ ".into(), -1), (canvas.words.of(chosen), 1), (" › ".into(), 1)] {
        canvas.target(room, Input::Adjust(0, by));
        room = canvas.line(room, Span::styled(text, STRONG));
    }
    let advice = if canvas.allows_large_stones() {
        samples(canvas, take_row(&mut area), take_row(&mut area), chosen);
        message!("stones-advice")
    } else {
        message!("stones-only-small")
    };
    let mut area = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
    canvas.paragraph(&mut area, advice, FAINT);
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
            canvas.line(Rect { x, ..below }, Span::styled("▔".repeat(SAMPLE.into()), PLAIN));
        }
    }
}
