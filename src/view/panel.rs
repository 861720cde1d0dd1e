//! The pieces that panels beside the board share.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::words;
use crate::game::{Game, Terms};

pub(super) fn title(canvas: &mut Canvas, area: &mut Rect, name: &str, terms: Terms) {
    canvas.line(take_row(area), Span::styled(name, STRONG));
    canvas.paragraph(area, &words::terms(terms), FAINT);
    take_row(area);
}

/// The latest moves that fit, numbered, two to a row.
pub(super) fn moves(canvas: &mut Canvas, mut area: Rect, game: &Game) {
    const COLUMN: u16 = 12;
    let moves = game.moves();
    let hidden_rows = moves.len().div_ceil(2).saturating_sub(area.height.into());
    for (pair, first) in moves.chunks(2).zip((1..).step_by(2)).skip(hidden_rows) {
        let row = take_row(&mut area);
        for ((played, number), column) in pair.iter().zip(first..).zip(0..) {
            let style = if number == moves.len() { STRONG } else { PLAIN };
            let line = vec![
                Span::styled(format!("{number:>3} "), FAINT),
                canvas.chip(game.rules(), played.stone),
                Span::styled(format!(" {}", played.point), style),
            ];
            canvas.line(Rect { x: row.x + column * COLUMN, width: COLUMN, ..row }, line);
        }
    }
}
