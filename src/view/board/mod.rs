//! The board in text, in layers: grid, highlights, stones, marks, cursor.
//! The cursor is drawn around a point or behind it, so it never hides what stands there.

mod boxes;
mod geometry;
mod grid;
mod labels;
mod pairs;
pub(super) mod pixels;
#[cfg(test)]
mod tests;
mod tiles;

use geometry::Look;
pub(super) use geometry::{Geometry, Means, Scroll};
pub(super) use pairs::stone;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::scene::{Scene, Spot};
use super::text::column_letter;
use super::theme::Theme;
use crate::app::Input;
use crate::game::{Point, Stone};

/// How many moves of a line the smallest board numbers. More would be a heap of digits.
const FEW_GHOSTS: usize = 5;

/// Returns the points whose labels it could not write whole.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &mut Geometry) -> Vec<Point> {
    let shortened = geometry.is_cramped().then(|| scene.clone().with_ghosts_up_to(FEW_GHOSTS));
    let scene = shortened.as_ref().unwrap_or(scene);
    geometry.follow(scene, canvas.scroll);
    canvas.tint(geometry.area, canvas.theme.board);
    match geometry.look {
        Look::Box => boxes::draw(canvas, scene, geometry),
        Look::Pair => pairs::draw(canvas, scene, geometry),
        Look::Tile => tiles::draw(canvas, scene, geometry),
        Look::Glyph | Look::Disc => grid::draw(canvas, scene, geometry),
    }
    let wide = labels::spread(canvas, scene, geometry);
    if let Some(cursor) = scene.cursor {
        let label = wide.iter().find(|&&(point, _)| point == cursor).and_then(|&(_, cells)| cells);
        match geometry.look {
            Look::Box => {}
            Look::Pair => pairs::cursor(canvas, scene, geometry, cursor, label),
            Look::Tile => tiles::cursor(canvas, geometry.patch(cursor)),
            Look::Glyph | Look::Disc => grid::cursor(canvas, geometry, cursor, label),
        }
    }
    if geometry.look != Look::Box {
        // A cursor that is a colour rewrites stones, which leaves no bytes to light its labels.
        let lit = scene.cursor.filter(|_| geometry.look != Look::Pair);
        coordinates(canvas, geometry, lit);
    }
    if scene.cursor.is_some() {
        for (point, ..) in geometry.visible() {
            canvas.target(geometry.patch(point), Input::PlaceAt(point));
        }
    }
    wide.into_iter().filter_map(|(point, cells)| cells.is_none().then_some(point)).collect()
}

fn coordinates(canvas: &mut Canvas, geometry: &Geometry, cursor: Option<Point>) {
    let (area, theme) = (geometry.area, canvas.theme);
    for (point, x, y) in geometry.visible() {
        // Only one label of each pair is lit, to keep a cursor step cheap.
        let lit = |is_lit| if is_lit { theme.cursor } else { theme.label };
        if y == geometry.origin.1 {
            let style = lit(cursor.is_some_and(|at| at.col() == point.col()));
            canvas.put(x, area.y, column_letter(point.col()), style);
            if geometry.has_far_labels {
                canvas.put(x, area.bottom() - 1, column_letter(point.col()), theme.label);
            }
        }
        if x == geometry.origin.0 {
            let (number, style) =
                (point.row() + 1, lit(cursor.is_some_and(|at| at.row() == point.row())));
            canvas.stamp(area.x + 1, y, &format!("{number:>2}"), style);
            if geometry.has_far_labels {
                canvas.stamp(area.right() - 3, y, &number.to_string(), theme.label);
            }
        }
    }
}

/// Once there is a winning line, the other stones fade.
fn stone_ink(theme: &Theme, scene: &Scene, spot: &Spot, stone: Stone) -> Style {
    if scene.winning_lines.is_empty() || spot.is_winning {
        theme.stone(stone)
    } else {
        theme.faded(stone)
    }
}

/// What lies under a stone of the winning line, or else under the last one.
fn highlight(theme: &Theme, spot: &Spot) -> Option<Style> {
    let win = spot.stone.filter(|_| spot.is_winning).map(|winner| theme.win(winner));
    win.or(spot.is_last.then_some(theme.last))
}
