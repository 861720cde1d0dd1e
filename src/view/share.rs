//! The two sides' shares of the win chance, in the colours of their stones.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, EIGHTHS};
use super::theme::{FAINT, PLAIN};
use super::{Charset, Depth};
use crate::game::Stone;

/// Black ink on white. The terminal's own ink would make black's share white on a dark screen.
fn inks(canvas: &Canvas) -> Option<(Color, Color)> {
    let ink = |stone, usual| canvas.theme.stone(stone).fg.unwrap_or(Color::Indexed(usual));
    match canvas.theme.depth {
        Depth::None => None,
        Depth::Console => Some((Color::Indexed(0), Color::Indexed(7))),
        _ => Some((ink(Stone::Black, 0), ink(Stone::White, 15))),
    }
}

/// A rim, which sets either colour off from a background like it.
pub(super) fn rim(canvas: &Canvas) -> Style {
    match inks(canvas) {
        Some(_) if canvas.theme.paints_board() => canvas.theme.board,
        Some(_) => PLAIN.bg(Color::Indexed(8)),
        None => PLAIN,
    }
}

/// One cell, of which black has the lowest so many eighths.
fn cell(canvas: &mut Canvas, x: u16, y: u16, eighths: usize) {
    let eighths = if canvas.charset == Charset::Unicode { eighths } else { (eighths + 4) / 8 * 8 };
    match (inks(canvas), eighths) {
        (Some((black, _)), 8) => canvas.put(x, y, ' ', PLAIN.bg(black)),
        (Some((black, white)), _) => canvas.put(x, y, EIGHTHS[eighths], PLAIN.fg(black).bg(white)),
        // Without colours, black is solid, as its stones are.
        (None, 0) => canvas.put(x, y, '·', FAINT),
        (None, _) => canvas.put(x, y, EIGHTHS[eighths], PLAIN),
    }
}

/// Black's share is on the left.
pub(super) fn bar(canvas: &mut Canvas, row: Rect, percent: u8) {
    let filled = (u32::from(row.width) * u32::from(percent) + 50) / 100;
    for (at, column) in row.positions().take(row.width.into()).zip(0..) {
        cell(canvas, at.x, at.y, if column < filled { 8 } else { 0 });
    }
}

/// Black's share is at the bottom.
pub(super) fn column(canvas: &mut Canvas, area: Rect, percent: u8) {
    let eighths = (usize::from(area.height) * 8 * usize::from(percent) + 50) / 100;
    for (y, row) in (area.y..area.bottom()).rev().zip(0..) {
        cell(canvas, area.x, y, eighths.saturating_sub(row * 8).min(8));
    }
}
