//! The board, in layers: grid, highlights, stones, marks, cursor.
//! The cursor is drawn in the margins of a point, so it never hides what stands there.

mod boxes;
mod geometry;
mod grid;

pub(super) use geometry::Geometry;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::text::column_letter;
use crate::app::Input;
use crate::game::{Game, Point};

/// A sign on an empty point. On a stone, which it never hides, it is an underline.
pub(super) struct Mark {
    pub point: Point,
    pub sign: char,
    /// Stands in for the sign where there is room.
    pub word: Option<&'static str>,
    pub style: Style,
}

impl Mark {
    pub fn new(point: Point, sign: char, style: Style) -> Self {
        Self { point, sign, word: None, style }
    }
}

/// What there is to draw.
pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub cursor: Option<Point>,
    /// Later ones lie on top.
    pub marks: Vec<Mark>,
    pub shows_numbers: bool,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { game, cursor: None, marks: Vec::new(), shows_numbers: false }
    }

    /// The point that a scrolling view keeps in sight.
    fn focus(&self) -> Point {
        self.cursor.or(self.last()).unwrap_or(self.game.rules().centre())
    }

    fn last(&self) -> Option<Point> {
        self.game.moves().last().map(|played| played.point)
    }

    fn number(&self, point: Point) -> Option<usize> {
        self.shows_numbers.then(|| self.game.number_of(point))?
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &mut Geometry) {
    geometry.follow(scene.focus(), canvas.scroll);
    canvas.tint(geometry.area, canvas.theme.board);
    labels(canvas, geometry, scene.cursor);
    if geometry.is_boxes {
        boxes::draw(canvas, scene, geometry);
    } else {
        grid::draw(canvas, scene, geometry);
    }
    let position = scene.game.position();
    let forbidden =
        position.forbidden().into_iter().map(|(point, _)| Mark::new(point, '×', canvas.theme.warn));
    for mark in scene.marks.iter().chain(&forbidden.collect::<Vec<_>>()) {
        let Some((x, y)) = geometry.place(mark.point) else { continue };
        // A large box keeps its number, and has the mark below it.
        let is_large_box = geometry.is_boxes && geometry.pitch.1 > 2;
        match (position.stone_at(mark.point), mark.word) {
            (Some(_), _) if is_large_box => {}
            (Some(_), _) => canvas.tint(Rect::new(x, y, 1, 1), Style::new().underlined()),
            (None, Some(word)) if is_large_box => {
                canvas.stamp(x - 2, y + 1, &format!("{word:^5}"), mark.style);
            }
            (None, _) => canvas.put(x, y + u16::from(is_large_box), mark.sign, mark.style),
        }
    }
    if let Some(cursor) = scene.cursor {
        draw_cursor(canvas, geometry, cursor);
        for (point, ..) in geometry.visible() {
            canvas.target(geometry.patch(point), Input::PlaceAt(point));
        }
    }
}

fn labels(canvas: &mut Canvas, geometry: &Geometry, cursor: Option<Point>) {
    let (area, label) = (geometry.area, canvas.theme.label);
    for (point, x, y) in geometry.visible() {
        // Only one label of each pair is lit, to keep a cursor step cheap.
        let lit = |is_lit: fn(Point, Point) -> bool| {
            if !geometry.is_boxes && cursor.is_some_and(|at| is_lit(at, point)) {
                canvas.theme.cursor
            } else {
                label
            }
        };
        let (column, row) = (lit(|a, b| a.col() == b.col()), lit(|a, b| a.row() == b.row()));
        if y == geometry.origin.1 {
            canvas.put(x, area.y, column_letter(point.col()), column);
            if geometry.has_far_labels {
                canvas.put(x, area.bottom() - 1, column_letter(point.col()), label);
            }
        }
        if x == geometry.origin.0 {
            let number = point.row() + 1;
            canvas.stamp(area.x + 1, y, &format!("{number:>2}"), row);
            if geometry.has_far_labels {
                canvas.stamp(area.right() - 3, y, &number.to_string(), label);
            }
        }
    }
}

fn draw_cursor(canvas: &mut Canvas, geometry: &Geometry, cursor: Point) {
    let Some((x, y)) = geometry.place(cursor) else { return };
    let style = canvas.theme.cursor;
    let patch = geometry.patch(cursor);
    if geometry.is_boxes && geometry.pitch.1 > 2 {
        let (right, bottom) = (patch.right() - 2, patch.bottom() - 2);
        let corners = [
            (patch.x, patch.y, '┏'),
            (right, patch.y, '┓'),
            (patch.x, bottom, '┗'),
            (right, bottom, '┛'),
        ];
        for (x, y, corner) in corners {
            canvas.put(x, y, corner, style);
        }
    } else {
        let reach = if geometry.is_boxes { 1 } else { geometry.pitch.0 / 2 };
        canvas.put(x - reach, y, '[', style);
        canvas.put(x + reach.max(geometry.glyph), y, ']', style);
    }
}

/// Lights the last move, or else the winning lines, over the areas that `area_of` gives.
fn highlight(canvas: &mut Canvas, scene: &Scene, area_of: impl Fn(Point) -> Option<Rect>) {
    let winning = scene.game.position().winning_lines().concat();
    let (points, style) = match scene.last() {
        Some(last) if winning.is_empty() => (vec![last], canvas.theme.last),
        _ => (winning, canvas.theme.win),
    };
    for area in points.into_iter().filter_map(area_of) {
        canvas.tint(area, style);
    }
}
