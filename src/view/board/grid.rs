//! Stones on the crossings of lines.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Geometry, Scene, highlight};
use crate::app::words;
use crate::game::{Point, Rules, Stone};
use crate::view::canvas::Canvas;
use crate::view::theme::{SELECTED, STRONG};
use crate::view::{Charset, text};

/// A stone at a pitch of three rows, and of four.
const DISC: [&str; 3] = [" ▄▄▄ ", "█████", " ▀▀▀ "];
const LARGE_DISC: [&str; 3] = [" ▄███▄ ", "███████", " ▀███▀ "];

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let position = scene.game.position();
    for (point, x, y) in geometry.visible() {
        lines(canvas, geometry, position.rules(), point, x, y);
    }
    let stones =
        || geometry.visible().filter_map(|(at, x, y)| Some((at, x, y, position.stone_at(at)?)));
    for (point, x, y, stone) in stones() {
        draw_stone(canvas, geometry, position.rules(), stone, x, y);
        if let Some(number) = scene.number(point) {
            draw_number(canvas, geometry, stone, number, x, y);
        }
    }
    let is_won = !position.winning_line().is_empty();
    highlight(canvas, scene, |point| {
        let (x, y) = geometry.place(point)?;
        let reach = match geometry.pitch.0 {
            _ if geometry.has_discs() => geometry.pitch.0 / 2 - 1,
            4.. => 1,
            _ => u16::from(is_won),
        };
        let rows = u16::from(geometry.has_discs());
        Some(Rect::new(
            x - reach,
            y - rows,
            (2 * reach + 1).max(geometry.glyph + reach),
            2 * rows + 1,
        ))
    });
}

/// A point's crossing, and the lines to its right and below it.
fn lines(canvas: &mut Canvas, geometry: &Geometry, rules: Rules, point: Point, x: u16, y: u16) {
    let (grid, last) = (canvas.theme.grid, rules.size() as u8 - 1);
    let is_sparse = canvas.charset == Charset::Ascii && geometry.pitch.1 == 1;
    let third = |n: u8| usize::from(n > 0) + usize::from(n == last);
    let crossing =
        [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']][third(point.row())][third(point.col())];
    match (rules.is_star(point), canvas.charset) {
        (true, Charset::Ascii) => {
            canvas.put(x, y, if is_sparse { '+' } else { '*' }, canvas.theme.label);
        }
        (true, _) => canvas.put(x, y, '╋', canvas.theme.label),
        (false, _) => canvas.put(x, y, if is_sparse { '.' } else { crossing }, grid),
    }
    if point.col() < last && !is_sparse {
        let step = if canvas.charset == Charset::Wide { 2 } else { 1 };
        for offset in (step..=geometry.pitch.0 - step).step_by(step.into()) {
            canvas.put(x + offset, y, '─', grid);
        }
    }
    if point.row() > 0 {
        for offset in 1..geometry.pitch.1 {
            canvas.put(x, y + offset, '│', grid);
        }
    }
}

fn draw_stone(
    canvas: &mut Canvas,
    geometry: &Geometry,
    rules: Rules,
    stone: Stone,
    x: u16,
    y: u16,
) {
    let style = canvas.theme.stone(stone);
    let glyph = if words::is_tic_tac_toe(rules) { text::letter(stone) } else { text::disc(stone) };
    if geometry.has_discs() && canvas.charset == Charset::Unicode && style.fg.is_some() {
        let disc = if geometry.pitch.1 > 3 { LARGE_DISC } else { DISC };
        for (y, row) in (y - 1..).zip(disc) {
            let left = x - row.chars().count() as u16 / 2;
            for (x, block) in (left..).zip(row.chars()).filter(|&(_, block)| block != ' ') {
                canvas.put(x, y, block, style.not_bold());
            }
        }
        // The glyph stays in the middle, so that colour is not all that tells the sides apart.
        return canvas.put(x, y, glyph, style.not_bold().reversed());
    }
    if geometry.pitch.0 >= 4 {
        canvas.stamp(x - 1, y, "   ", Style::new());
    }
    canvas.put(x, y, glyph, style);
}

/// Black's numbers are in reverse, white's are not. Two columns hold the last two digits.
fn draw_number(
    canvas: &mut Canvas,
    geometry: &Geometry,
    stone: Stone,
    number: usize,
    x: u16,
    y: u16,
) {
    let ink = canvas.theme.stone(stone).not_bold();
    let style = match stone {
        _ if geometry.has_discs() && ink.fg.is_some() => ink.patch(SELECTED),
        Stone::Black => ink.patch(SELECTED),
        Stone::White => ink.patch(STRONG),
    };
    match geometry.pitch.0 {
        4.. => canvas.stamp(x - 1, y, &format!("{number:^3}"), style),
        _ if number < 100 => canvas.stamp(x, y, &format!("{number:>2}"), style),
        _ => canvas.stamp(x, y, &format!("{:02}", number % 100), style),
    }
}
