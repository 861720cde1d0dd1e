//! Stones on the crossings of lines.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::{Geometry, Look, highlight, stone_ink};
use crate::game::{Point, Stone};
use crate::view::Charset;
use crate::view::canvas::{Canvas, EIGHTHS};
use crate::view::scene::{Mark, Scene, Spot, Tone, Worth};
use crate::view::theme::{PLAIN, SELECTED, STRONG};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let mut spots = Vec::new();
    for (point, x, y) in geometry.visible() {
        lines(canvas, geometry, point, x, y);
        let spot = scene.spot(point);
        spots.extend((spot.stone.is_some() || spot.mark.is_some()).then_some((spot, x, y)));
    }
    more_beyond(canvas, geometry);
    // The lines stop short of whatever stands on a point, which makes it look larger.
    for &(_, x, y) in &spots {
        let around = body(geometry, x, y);
        let margin = u16::from(geometry.pitch.1 == 1);
        for at in Rect::new(around.x - margin, y, around.width + 2 * margin, 1).positions() {
            canvas.put(at.x, at.y, ' ', PLAIN);
        }
    }
    for &(spot, x, y) in &spots {
        match (spot.stone, &spot.mark) {
            (Some(stone), _) => draw_stone(canvas, scene, geometry, spot, stone, (x, y)),
            (None, Some(mark)) => draw_mark(canvas, geometry, mark, x, y),
            (None, None) => {}
        }
    }
    for &(spot, x, y) in &spots {
        if let Some(ground) = highlight(canvas.theme, spot) {
            light_up(canvas, geometry, spot, ground, x, y);
        }
    }
    // Last, as a highlight would hide a digit.
    for &(spot, x, y) in &spots {
        if let (None, Some(Mark::Value(worth)), 2) = (spot.stone, &spot.mark, geometry.pitch.0) {
            let cursor = scene.cursor.and_then(|point| geometry.place(point));
            let is_cut = cursor.is_some_and(|at| at == (x, y) || at == (x + 2, y));
            draw_small_value(canvas, *worth, is_cut, x, y);
        }
    }
}

/// `label` is the cells of a label that has spread from the cursor's point.
pub(super) fn cursor(canvas: &mut Canvas, geometry: &Geometry, point: Point, label: Option<Rect>) {
    if let Some((x, y)) = geometry.place(point) {
        let (reach, style) = (geometry.pitch.0 / 2, canvas.theme.cursor);
        let around = (x - reach, x + reach.max(geometry.glyph));
        let (left, right) = label.map_or(around, |label| (label.x - 1, label.right()));
        if geometry.look == Look::Disc {
            let rows = geometry.pitch.1 / 2;
            for (x, [top, side, bottom]) in [(left, ['┏', '┃', '┗']), (right, ['┓', '┃', '┛'])]
            {
                (y - rows..y + rows).for_each(|y| canvas.put(x, y, side, style));
                canvas.put(x, y - rows, top, style);
                canvas.put(x, y + rows, bottom, style);
            }
        } else {
            canvas.put(left, y, '[', style);
            canvas.put(right, y, ']', style);
        }
    }
}

/// The cells that a stone may fill. The columns on both sides of them are the cursor's.
fn body(geometry: &Geometry, x: u16, y: u16) -> Rect {
    let (columns, rows) = geometry.pitch;
    match geometry.look {
        Look::Disc => Rect::new(x + 1 - columns / 2, y - rows / 2, columns - 1, rows),
        _ => Rect::new(x + 1 - columns / 2, y, columns - 1, 1),
    }
}

/// A point's crossing, and the lines to its right and below it.
fn lines(canvas: &mut Canvas, geometry: &Geometry, point: Point, x: u16, y: u16) {
    let (theme, last) = (canvas.theme, geometry.rules.size() as u8 - 1);
    let is_sparse = canvas.charset == Charset::Ascii && geometry.pitch.1 == 1;
    let third = |n: u8| usize::from(n > 0) + usize::from(n == last);
    let crossing =
        [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']][third(point.row())][third(point.col())];
    if geometry.rules.is_star(point) {
        canvas.put(x, y, crossing, theme.star);
    } else {
        canvas.put(x, y, if is_sparse { '.' } else { crossing }, theme.grid);
    }
    if point.col() < last && !is_sparse {
        let step = if canvas.charset == Charset::Wide { 2 } else { 1 };
        for offset in (step..=geometry.pitch.0 - step).step_by(step.into()) {
            canvas.put(x + offset, y, '─', theme.grid);
        }
    }
    if point.row() > 0 {
        for offset in 1..geometry.pitch.1 {
            canvas.put(x, y + offset, '│', theme.grid);
        }
    }
}

/// Arrows along each edge behind which the board goes on.
pub(super) fn more_beyond(canvas: &mut Canvas, geometry: &Geometry) {
    let Geometry { area, first, shown, origin, pitch, glyph, .. } = *geometry;
    let (size, style) = (geometry.rules.size() as u16, canvas.theme.label);
    for y in (origin.1..area.bottom()).step_by(2) {
        if first.0 > 0 {
            canvas.put(origin.0 - 1, y, '◂', style);
        }
        if first.0 + shown.0 < size {
            canvas.put(area.right() - 1, y, '▸', style);
        }
    }
    let between = origin.0 + glyph.min(pitch.0 - 1);
    for x in (between..area.right() - 1).step_by(usize::from(pitch.0) * 2) {
        if first.1 > 0 {
            canvas.put(x, origin.1, '▴', style);
        }
        if first.1 + shown.1 < size {
            canvas.put(x, area.bottom() - 1, '▾', style);
        }
    }
}

fn draw_stone(
    canvas: &mut Canvas,
    scene: &Scene,
    geometry: &Geometry,
    spot: &Spot,
    stone: Stone,
    (x, y): (u16, u16),
) {
    let (theme, body) = (canvas.theme, body(geometry, x, y));
    let is_solid = theme.paints_board() || stone == Stone::Black;
    let own = stone_ink(theme, scene, spot, stone);
    let ink = own.not_bold();
    match geometry.look {
        Look::Disc if is_solid => disc(canvas, body, ink),
        Look::Disc => ring(canvas, body, ink),
        _ => canvas.put(x, y, canvas.glyph(scene.rules, stone), own),
    }
    let middle = Rect { y, height: 1, ..body };
    let on_stone = if is_solid { ink.patch(SELECTED) } else { ink.patch(STRONG) };
    match (spot.inscription(), &spot.mark) {
        (Some(text), _) if geometry.look == Look::Disc => canvas.centre(middle, &text, on_stone),
        (Some(text), _) if body.width > 1 => {
            let width = usize::from(body.width.min(3));
            let text = match spot.number.filter(|_| text.len() > width) {
                Some(number) if spot.mark.is_none() => format!("{:02}", number % 100),
                _ if !text.is_ascii() => text.into(),
                _ if width == 2 => format!("{text:>2}"),
                _ => format!("{text:^3}"),
            };
            canvas.centre(middle, &text, on_stone);
        }
        // In one cell, only its colour can show the stone.
        (Some(text), Some(Mark::Symbol(_))) if theme.paints_board() => {
            canvas.centre(middle, &text, ink);
        }
        (Some(text), Some(Mark::Label(_))) if theme.paints_board() && text.width() == 1 => {
            canvas.centre(middle, &text, on_stone);
        }
        (_, Some(_)) if geometry.look == Look::Disc => canvas.put(x, y, '!', on_stone),
        (_, Some(_)) => canvas.tint(Rect::new(x, y, 1, 1), Style::new().underlined()),
        _ => {}
    }
}

/// Each column is a bar as high as the circle is there, to an eighth of a row.
fn disc(canvas: &mut Canvas, body: Rect, ink: Style) {
    let (middle, radius) = (body.y + body.height / 2, f32::from(body.width) / 2.0);
    for (x, column) in (body.x..body.right()).zip(0_u8..) {
        let across = f32::from(column) + 0.5 - radius;
        // A column is four eighths wide, and the middle row holds the first four.
        let height = ((radius * radius - across * across).sqrt() * 4.0 - 4.3).round() as u16;
        canvas.put(x, middle, ' ', ink.patch(SELECTED));
        for row in 1..=body.height / 2 {
            let eighths = usize::from(height.saturating_sub(8 * (row - 1)).min(8));
            canvas.put(x, middle - row, EIGHTHS[eighths], ink);
            match eighths {
                0 => canvas.put(x, middle + row, ' ', ink),
                _ => canvas.put(x, middle + row, EIGHTHS[8 - eighths], ink.patch(SELECTED)),
            }
        }
    }
}

/// White's stone where there are no colours.
fn ring(canvas: &mut Canvas, body: Rect, ink: Style) {
    for y in body.y..body.bottom() {
        let [left, inner, right] = match y {
            _ if y == body.y => ['╭', '─', '╮'],
            _ if y + 1 == body.bottom() => ['╰', '─', '╯'],
            _ => ['│', ' ', '│'],
        };
        (body.x..body.right()).for_each(|x| canvas.put(x, y, inner, ink));
        canvas.put(body.x, y, left, ink);
        canvas.put(body.right() - 1, y, right, ink);
    }
}

/// In two columns, of which the cursor may cut one off.
fn draw_small_value(canvas: &mut Canvas, worth: Worth, is_cut: bool, x: u16, y: u16) {
    let style = canvas.theme.tone(Mark::Value(worth).tone()).patch(SELECTED);
    // Neighbours have no space between them, so every other one is underlined.
    let style = if (x / 2).is_multiple_of(2) { style.underlined() } else { style };
    let figure = match worth.score.win_in() {
        None if is_cut => "%".into(),
        _ => worth.figure(2),
    };
    canvas.stamp(x, y, &format!("{figure:>width$}", width = if is_cut { 1 } else { 2 }), style);
}

fn draw_mark(canvas: &mut Canvas, geometry: &Geometry, mark: &Mark, x: u16, y: u16) {
    let ink = canvas.theme.tone(mark.tone());
    let style = match (mark, mark.tone()) {
        (Mark::Forbidden, _) if geometry.look == Look::Glyph => ink,
        (Mark::Allowed | Mark::Symbol(_), _) => ink,
        (_, Tone::Side(stone)) if stone == Stone::White || canvas.theme.paints_board() => ink,
        _ => ink.patch(SELECTED),
    };
    let body = body(geometry, x, y);
    let sign = mark.sign(false);
    // In the smallest cells, a sign of two columns takes the margin to its right.
    let room = Rect { y, height: 1, width: body.width.max(2), ..body };
    if let (Look::Disc, Some(figures)) = (geometry.look, mark.figures()) {
        for (figure, y) in figures.iter().zip(y..) {
            canvas.centre(Rect { y, ..room }, &format!("{figure:^5}"), style);
        }
    } else if let Mark::Value(worth) = mark {
        canvas.centre(room, &worth.figure(room.width.into()), style);
    } else if geometry.look == Look::Disc && sign.chars().count() == 1 {
        canvas.centre(room, &format!(" {sign} "), style);
    } else {
        canvas.centre(room, &sign, style);
    }
}

/// Sets the last move or a winning stone off, by its background or else by its shape.
fn light_up(canvas: &mut Canvas, geometry: &Geometry, spot: &Spot, ground: Style, x: u16, y: u16) {
    let body = body(geometry, x, y);
    let (left, right) = (body.x - 1, body.right());
    let has_colours = canvas.theme.paints_board();
    let is_blank = spot.mark.is_none() && spot.number.is_none();
    match geometry.look {
        // A dot on the stone, as in the picture. The stone's cells are in reverse.
        Look::Disc if has_colours && !spot.is_winning && is_blank => {
            let ink = spot.stone.map_or(PLAIN, |stone| canvas.theme.stone(stone));
            canvas.put(x, y, '●', ink.patch(ground).patch(SELECTED));
        }
        Look::Disc if has_colours => {
            canvas.tint(Rect { x: left, width: body.width + 2, ..body }, ground);
        }
        Look::Disc => {
            let ends = if spot.is_winning { ['=', '='] } else { ['>', '<'] };
            let style = if spot.stone == Some(Stone::Black) { SELECTED.bold() } else { STRONG };
            canvas.put(body.x, y, ends[0], style);
            canvas.put(right - 1, y, ends[1], style);
        }
        _ if spot.is_winning => canvas.tint(Rect::new(left, y, body.width + 2, 1), ground),
        _ => {
            canvas.tint(body, ground);
            let (ends, style) = match canvas.charset {
                Charset::Unicode if has_colours => (['▐', '▌'], Style { fg: ground.bg, ..PLAIN }),
                _ => (['(', ')'], STRONG.patch(canvas.theme.label)),
            };
            canvas.put(left, y, ends[0], style);
            canvas.put(right, y, ends[1], style);
        }
    }
}
