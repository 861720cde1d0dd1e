//! Stones of four cells by two.
//!
//! A round stone this small cannot be centred on a cell: it would share cells with its neighbours,
//! and a cell has only two colours. So the lines run between cells, as underlines and right edges.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Geometry, highlight, stone_ink};
use crate::game::{Point, Rules};
use crate::view::canvas::Canvas;
use crate::view::scene::{Mark, Scene};
use crate::view::theme::SELECTED;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let theme = canvas.theme;
    for (point, ..) in geometry.visible() {
        let (spot, tile) = (scene.spot(point), geometry.patch(point));
        lines(canvas, scene.rules, point, tile);
        if let Some(ground) = highlight(theme, spot) {
            canvas.tint(tile, ground);
        }
        match (spot.stone, &spot.mark) {
            (Some(stone), mark) => {
                let ink = stone_ink(theme, scene, spot, stone);
                disc(canvas, tile, ink);
                match mark {
                    Some(mark @ (Mark::Label(_) | Mark::Symbol(_))) => {
                        write(canvas, tile, &mark.sign(false), ink);
                    }
                    Some(_) => write(canvas, tile, "!", ink),
                    None => {}
                }
            }
            (None, Some(mark @ Mark::Allowed)) => {
                let ink = theme.tone(mark.tone()).not_bold();
                canvas.stamp(tile.x + 1, tile.y, "▗▖", ink);
                canvas.stamp(tile.x + 1, tile.y + 1, "▝▘", ink);
            }
            // A ghost is smaller than a stone.
            (None, Some(mark @ Mark::Ghost { .. })) => {
                let ink = theme.tone(mark.tone());
                canvas.stamp(tile.x + 1, tile.y + 1, "▀▀", ink);
                write(canvas, tile, &mark.sign(false), ink);
            }
            // The cursor's corners need the cells of the figures, which the footer then gives.
            (None, Some(mark))
                if scene.cursor != Some(point)
                    && let Some(figures) = mark.figures() =>
            {
                let style = theme.tone(mark.tone()).patch(SELECTED);
                for (figure, y) in figures.iter().zip(tile.y..) {
                    canvas.stamp(tile.x, y, &format!("{figure:>3}"), style);
                }
            }
            (None, Some(mark)) => {
                let ink = theme.tone(mark.tone()).not_bold();
                disc(canvas, tile, ink);
                write(canvas, tile, &mark.sign(false), ink);
            }
            (None, None) => {}
        }
    }
}

fn lines(canvas: &mut Canvas, rules: Rules, point: Point, tile: Rect) {
    let (theme, last) = (canvas.theme, rules.size() as u8 - 1);
    let middle = if rules.is_star(point) { theme.star } else { theme.grid };
    for offset in 0..tile.width {
        let is_outside = if offset < 2 { point.col() == 0 } else { point.col() == last };
        let ink = if matches!(offset, 1 | 2) { middle } else { theme.grid };
        let upright = if offset == 1 && point.row() < last { '▕' } else { ' ' };
        let ink = if is_outside { ink } else { ink.underlined() };
        canvas.put(tile.x + offset, tile.y, upright, ink);
    }
    if point.row() > 0 {
        canvas.put(tile.x + 1, tile.y + 1, '▕', middle);
    }
}

fn disc(canvas: &mut Canvas, tile: Rect, ink: Style) {
    canvas.stamp(tile.x, tile.y, "▗▆▆▖", ink);
    canvas.stamp(tile.x, tile.y + 1, "▝  ▘", ink);
    // No block fills the upper three quarters, so this is the lowest quarter in reverse.
    canvas.stamp(tile.x + 1, tile.y + 1, "▂▂", ink.patch(SELECTED));
}

/// Writes on the upper half of a disc.
fn write(canvas: &mut Canvas, tile: Rect, text: &str, ink: Style) {
    let style = ink.patch(SELECTED).bold();
    canvas.stamp(tile.x + 1, tile.y, "  ", style);
    canvas.centre(Rect { height: 1, ..tile }, text, style);
}

/// The four corners. Beside a disc they are the background of its own cells.
pub(super) fn cursor(canvas: &mut Canvas, tile: Rect) {
    let (right, bottom, ink) = (tile.right() - 1, tile.y + 1, canvas.theme.cursor.not_bold());
    for (x, y, corner) in
        [(tile.x, tile.y, '▛'), (right, tile.y, '▜'), (tile.x, bottom, '▙'), (right, bottom, '▟')]
    {
        if canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
            canvas.put(x, y, corner, ink);
        } else {
            canvas.tint(Rect::new(x, y, 1, 1), Style { bg: ink.fg, ..Style::new() });
        }
    }
}
