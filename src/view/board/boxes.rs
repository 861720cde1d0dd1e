//! Tic-tac-toe: large crosses and noughts in boxes.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Geometry, highlight, stone_ink};
use crate::app::keypad;
use crate::game::{Point, Stone};
use crate::view::canvas::Canvas;
use crate::view::scene::{Mark, Scene};
use crate::view::theme::STRONG;
use crate::view::{Charset, text};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let theme = canvas.theme;
    for (point, x, y) in geometry.visible() {
        let (spot, inside) = (scene.spot(point), inside(geometry, point));
        let is_large = inside.height > 1;
        walls(canvas, point, inside);
        let ink = |stone| stone_ink(theme, scene, spot, stone);
        match (spot.stone, keypad::number(scene.rules, point)) {
            (Some(stone), _) if is_large => {
                draw_large(canvas, stone, ink(stone), (x, y), inside.height);
            }
            (Some(stone), _) => canvas.put(x, y, text::letter(stone), ink(stone)),
            (None, Some(key)) => canvas.put(x, y, char::from(b'0' + key), theme.star),
            (None, None) => {}
        }
        if let Some(number) = spot.number {
            canvas.stamp(inside.right() - 1, y, &number.to_string(), theme.label);
        }
        // A large box keeps its key, and has the mark below it, between the cursor's corners.
        let room = Rect::new(inside.x + 1, y + u16::from(is_large), inside.width - 2, 1);
        match (&spot.mark, spot.stone) {
            (Some(mark), None) => {
                let sign = mark.sign(is_large || !matches!(mark, Mark::Verdict(..)));
                canvas.centre(room, &sign, theme.tone(mark.tone()));
            }
            (Some(mark), Some(_)) => canvas.put(inside.x, y, '!', theme.tone(mark.tone())),
            (None, _) => {}
        }
        match highlight(theme, spot) {
            Some(ground) if spot.is_winning => canvas.tint(inside, ground),
            // A whole box in the last move's colour would look like an alarm.
            Some(ground) if is_large => {
                let style = Style { fg: ground.bg, ..STRONG };
                canvas.put(inside.x, y, '▸', style);
                canvas.put(inside.right() - 1 - u16::from(spot.number.is_some()), y, '◂', style);
            }
            Some(ground) => canvas.tint(inside, ground),
            None => {}
        }
        if scene.cursor == Some(point) {
            let (right, bottom) = (inside.right() - 1, inside.bottom() - 1);
            let corners =
                if is_large { ['┏', '┓', '┗', '┛'] } else { ['[', ']', '[', ']'] };
            let places =
                [(inside.x, inside.y), (right, inside.y), (inside.x, bottom), (right, bottom)];
            for ((x, y), corner) in places.into_iter().zip(corners) {
                canvas.put(x, y, corner, theme.cursor);
            }
        }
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
fn draw_large(canvas: &mut Canvas, stone: Stone, ink: Style, (x, y): (u16, u16), rows: u16) {
    let radius = f32::from(rows.max(4) - 1);
    let stroke = (radius / 5.0).max(0.8);
    let is_ink = |across: f32, down: f32| match stone {
        Stone::Black => {
            across.abs().max(down.abs()) <= radius && (across.abs() - down.abs()).abs() < stroke
        }
        Stone::White => (across.hypot(down) - (radius + 0.3 - stroke)).abs() < stroke,
    };
    let (reach, half) = (radius as i16, rows as i16 / 2);
    let style = ink.not_bold();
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
