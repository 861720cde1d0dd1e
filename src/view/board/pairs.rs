//! Stones of two cells, which the terminal's font draws.
//!
//! Such a stone is centred between its cells, so the lines run there too: down the right edge of
//! the first cell, and across both as a strike-through. It leaves no margin, so the cursor and
//! the last move are colours behind it.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::{Geometry, grid, highlight};
use crate::game::{Point, Rules, Stone};
use crate::store::themes::Stones;
use crate::view::canvas::Canvas;
use crate::view::scene::{Mark, Scene, Spot, Tone};
use crate::view::theme::{PLAIN, SELECTED};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for (point, x, y) in geometry.visible() {
        lines(canvas, scene.rules, point, x, y);
    }
    grid::more_beyond(canvas, geometry);
    for (point, x, y) in geometry.visible() {
        let (spot, pair) = (scene.spot(point), geometry.patch(point));
        match (spot.stone, &spot.mark) {
            (Some(stone), _) => draw_stone(canvas, scene, spot, stone, pair),
            (None, Some(mark)) => {
                let ink = canvas.theme.tone(mark.tone());
                let is_bare = matches!(mark, Mark::Forbidden | Mark::Allowed | Mark::Symbol(_))
                    || matches!(mark.tone(), Tone::Side(_));
                let style = if is_bare { ink } else { ink.patch(SELECTED) };
                canvas.stamp(x, y, "  ", style);
                canvas.centre(pair, &mark.sign(false), style);
            }
            (None, None) => {}
        }
        if let Some(ground) = highlight(canvas.theme, spot) {
            canvas.tint(pair, ground);
        }
    }
}

/// A stone in the cell at `x`, `y` and the one to its right.
pub(in crate::view) fn stone(
    canvas: &mut Canvas,
    (x, y): (u16, u16),
    stones: Stones,
    stone: Stone,
    ink: Style,
) {
    let symbol = match (stones, stone) {
        (Stones::Emoji, Stone::Black) => '⚫',
        (Stones::Emoji, Stone::White) => '⚪',
        // It counts as one cell, and is drawn over the blank after it.
        (Stones::Large, _) => '⬤',
        (Stones::Small | Stones::Auto, _) => '●',
    };
    canvas.put(x, y, symbol, ink);
    canvas.put(x + 1, y, ' ', ink);
}

fn draw_stone(canvas: &mut Canvas, scene: &Scene, spot: &Spot, colour: Stone, pair: Rect) {
    let ink = super::stone_ink(canvas.theme, scene, spot, colour);
    // Nothing can be written on a stone, so it shrinks and has its sign beside it.
    if let Some(sign) = spot.inscription().filter(|sign| sign.width() == 1) {
        canvas.put(pair.x, pair.y, '●', ink);
        canvas.centre(Rect { x: pair.x + 1, width: 1, ..pair }, &sign, ink);
    } else {
        stone(canvas, (pair.x, pair.y), canvas.stones, colour, ink);
        if spot.mark.is_some() {
            canvas.tint(pair, canvas.theme.behind_marked);
        }
    }
}

fn lines(canvas: &mut Canvas, rules: Rules, point: Point, x: u16, y: u16) {
    let ink = if rules.is_star(point) { canvas.theme.star } else { canvas.theme.grid };
    let struck = |has_line: bool| if has_line { ink.crossed_out() } else { ink };
    canvas.put(x, y, '▕', struck(point.col() > 0));
    canvas.put(x + 1, y, ' ', struck(usize::from(point.col()) + 1 < rules.size()));
}

/// `label` is the cells of a label that has spread from the cursor's point.
pub(super) fn cursor(
    canvas: &mut Canvas,
    scene: &Scene,
    geometry: &Geometry,
    point: Point,
    label: Option<Rect>,
) {
    let (spot, pair) = (scene.spot(point), geometry.patch(point));
    // The move that wins leaves the cursor on the line, whose colour should not be broken.
    if spot.is_winning && brackets(canvas, scene, point, pair) {
        return;
    }
    let cells = label.unwrap_or(pair);
    canvas.tint(cells, canvas.theme.behind_cursor);
    // A bare crossing keeps its ink, since Konsole strikes a whole run through in its last one.
    if let (None, Some(mark)) = (spot.stone, &spot.mark) {
        let ink = match mark.tone() {
            Tone::Side(_) => PLAIN,
            _ => PLAIN.fg(Color::Indexed(231)),
        };
        canvas.tint(cells, ink.not_reversed());
    }
}

/// Draws a bracket on each side of the pair that is free. Returns whether there was one.
fn brackets(canvas: &mut Canvas, scene: &Scene, point: Point, pair: Rect) -> bool {
    let mut is_drawn = false;
    for (step, x, bracket) in [(-1, pair.x.saturating_sub(1), '['), (1, pair.right(), ']')] {
        let beside = point.col().checked_add_signed(step).map(|col| Point::new(point.row(), col));
        let is_free = |at: Point| scene.rules.contains(at) && *scene.spot(at) == Spot::default();
        if beside.is_some_and(is_free) && !pair.is_empty() {
            canvas.put(x, pair.y, bracket, canvas.theme.cursor);
            is_drawn = true;
        }
    }
    is_drawn
}
