//! The pieces that panels beside the board share.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::theme::{FAINT, PLAIN, STRONG};
use crate::game::{Game, Terms};
use crate::words::Say;

pub(super) fn title(canvas: &mut Canvas, area: &mut Rect, name: impl Say, terms: Terms) {
    canvas.row(area, name, STRONG);
    canvas.paragraph(area, terms, FAINT);
    take_row(area);
}

/// The latest moves that fit, numbered: black's on the left, white's on the right.
pub(super) fn moves(canvas: &mut Canvas, mut area: Rect, game: &Game) {
    const COLUMN: u16 = 10;
    let moves: Vec<_> = game.plies().iter().zip(1..).collect();
    let rows: Vec<_> =
        moves.chunk_by(|(left, _), (right, _)| left.stone.index() < right.stone.index()).collect();
    for pair in &rows[rows.len().saturating_sub(area.height.into())..] {
        let row = take_row(&mut area);
        for &(played, number) in *pair {
            let style = if number == moves.len() { STRONG } else { PLAIN };
            let line = vec![
                Span::styled(format!("{number:>3}. "), FAINT),
                Span::styled(canvas.words.of(played), style),
            ];
            let x = row.x + played.stone.index() as u16 * COLUMN;
            canvas.line(Rect { x, width: COLUMN, ..row }, line);
        }
    }
}
