//! Tic-tac-toe: large crosses and noughts in boxes.

use ratatui::layout::Rect;

use super::{Geometry, Scene, highlight};
use crate::app::keypad;
use crate::game::{Point, Stone};
use crate::view::canvas::Canvas;
use crate::view::{Charset, text};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let position = scene.game.position();
    for (point, x, y) in geometry.visible() {
        let inside = inside(geometry, point);
        walls(canvas, point, inside);
        match (position.stone_at(point), keypad::number(position.rules(), point)) {
            (Some(stone), _) if inside.height > 1 => draw_large(canvas, stone, x, y, inside.height),
            (Some(stone), _) => canvas.put(x, y, text::letter(stone), canvas.theme.stone(stone)),
            (None, Some(number)) => canvas.put(x, y, char::from(b'0' + number), canvas.theme.grid),
            (None, None) => {}
        }
        if let Some(number) = scene.number(point) {
            canvas.stamp(inside.right() - 1, y, &number.to_string(), canvas.theme.label);
        }
    }
    // Without colours, a whole box underlined would only blur its mark.
    if canvas.theme.last.bg.is_some() || position.outcome().is_some_and(|end| end.winner.is_some())
    {
        highlight(canvas, scene, |point| Some(inside(geometry, point)));
    }
}

fn inside(geometry: &Geometry, point: Point) -> Rect {
    let patch = geometry.patch(point);
    Rect { width: patch.width - 1, height: patch.height - 1, ..patch }
}

/// The walls to the right of a box and below it.
fn walls(canvas: &mut Canvas, point: Point, inside: Rect) {
    let style = canvas.theme.label;
    let (upright, flat, crossing) = match canvas.charset {
        Charset::Unicode => ('│', '─', '┼'),
        Charset::Wide | Charset::Ascii => ('|', '-', '+'),
    };
    let (has_right, has_below) = (point.col() < 2, point.row() > 0);
    for y in (inside.y..inside.bottom()).filter(|_| has_right) {
        canvas.put(inside.right(), y, upright, style);
    }
    for x in (inside.x..inside.right()).filter(|_| has_below) {
        canvas.put(x, inside.bottom(), flat, style);
    }
    if has_right && has_below {
        canvas.put(inside.right(), inside.bottom(), crossing, style);
    }
}

/// Draws a mark about the cell `x`, `y` in a box `rows` high, in square pixels of half a cell.
fn draw_large(canvas: &mut Canvas, stone: Stone, x: u16, y: u16, rows: u16) {
    let radius = f32::from(rows.max(4) - 1);
    let stroke = (radius / 5.0).max(0.8);
    let is_ink = |across: f32, down: f32| match stone {
        Stone::Black => {
            across.abs().max(down.abs()) <= radius && (across.abs() - down.abs()).abs() < stroke
        }
        Stone::White => (across.hypot(down) - (radius + 0.3 - stroke)).abs() < stroke,
    };
    let (reach, half) = (radius as i16, rows as i16 / 2);
    let style = canvas.theme.stone(stone).not_bold();
    for (across, row) in
        (-reach..=reach).flat_map(|across| (-half..=half).map(move |row| (across, row)))
    {
        let pixel = |offset: f32| is_ink(across.into(), f32::from(row) * 2.0 + offset);
        let block = match (pixel(-0.5), pixel(0.5)) {
            (false, false) => continue,
            _ if canvas.charset != Charset::Unicode => text::letter(stone),
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
        };
        canvas.put(x.saturating_add_signed(across), y.saturating_add_signed(row), block, style);
    }
}
