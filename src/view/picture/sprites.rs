//! What is drawn once for a size and then stamped: the two stones and the cursor.

use tiny_skia::{
    Color, GradientStop, IntRect, PathBuilder, Pixmap, Point, RadialGradient, Rect, SpreadMode,
    Transform,
};

use super::Plan;
use super::brush::{Brush, colour};
use crate::app::keypad;
use crate::game::{self, Stone};
use crate::view::theme::{Palette, Rgb};

/// A stone's radius, as a share of the pitch.
pub(super) const RADIUS: f32 = 0.475;

pub(super) const BLACK: Rgb = Rgb([0, 0, 0]);
pub(super) const WHITE: Rgb = Rgb([255; 3]);

/// A clear sprite of a point's reach, with the point at the returned place.
fn blank(plan: &Plan) -> Option<(Brush, Point)> {
    let (side, middle) = (plan.pitch + 2 * plan.spill(), plan.spill() as f32 + plan.half());
    Some((Brush::new(IntRect::from_xywh(0, 0, side, side)?)?, Point::from_xy(middle, middle)))
}

pub(super) fn stone(plan: &Plan, palette: &Palette, stone: Stone) -> Option<Pixmap> {
    let (mut brush, at) = blank(plan)?;
    if keypad::is_tic_tac_toe(plan.rules) {
        cross_or_nought(&mut brush, at, plan.pitch as f32, palette, stone);
    } else {
        shaded_disc(&mut brush, at, plan.pitch as f32 * RADIUS, stone);
    }
    Some(brush.pixmap)
}

/// Lit from the top left.
pub(super) fn shaded_disc(brush: &mut Brush, at: Point, radius: f32, stone: Stone) {
    let offset = |x: f32, y: f32| Point::from_xy(at.x + x * radius, at.y + y * radius);
    let mut glow = |around: Point, reach: f32, from: Point, to: f32, stops: &[(f32, Color)]| {
        let stops = stops.iter().map(|&(share, colour)| GradientStop::new(share, colour)).collect();
        let (spread, upright) = (SpreadMode::Pad, Transform::identity());
        if let Some(shader) = RadialGradient::new(from, 0.0, from, to, stops, spread, upright) {
            brush.fill(PathBuilder::from_circle(around.x, around.y, reach), shader);
        }
    };
    let (shadow, blur) = (offset(0.08, 0.12), radius * 1.12);
    glow(shadow, blur, shadow, blur, &[(0.72, colour(BLACK, 0.5)), (1.0, colour(BLACK, 0.0))]);
    let greys = match stone {
        Stone::Black => {
            [(0.0, [122, 125, 132]), (0.28, [56, 57, 62]), (0.6, [22, 22, 25]), (1.0, [4, 4, 5])]
        }
        Stone::White => [
            (0.0, [255; 3]),
            (0.45, [246, 245, 241]),
            (0.78, [216, 214, 208]),
            (1.0, [172, 170, 165]),
        ],
    };
    let stops = greys.map(|(share, rgb)| (share, colour(Rgb(rgb), 1.0)));
    glow(at, radius, offset(-0.34, -0.4), radius * 1.55, &stops);
    if stone == Stone::White {
        brush.ring(at, radius - 0.4, 0.8, colour(BLACK, 0.3));
    }
}

fn cross_or_nought(brush: &mut Brush, at: Point, pitch: f32, palette: &Palette, stone: Stone) {
    let ink = if stone == Stone::Black { palette.cross } else { palette.nought };
    let shadow =
        |share: f32| (Point::from_xy(pitch * share * 0.6, pitch * share), colour(BLACK, 0.1));
    for (shift, colour) in [shadow(0.02), shadow(0.01), (Point::zero(), colour(ink, 1.0))] {
        let (at, width) = (at + shift, pitch * 0.115);
        let end = |x: f32, y: f32| at + Point::from_xy(x * pitch * 0.235, y * pitch * 0.235);
        match stone {
            Stone::Black => {
                let strokes = [[end(-1.0, -1.0), end(1.0, 1.0)], [end(1.0, -1.0), end(-1.0, 1.0)]];
                brush.lines(&strokes, width, colour);
            }
            Stone::White => brush.ring(at, pitch * 0.26, width, colour),
        }
    }
}

/// The cursor around `at`: four corners of a point's square, where no round stone reaches.
struct Cursor {
    /// Each from the end of one arm over its tip to the end of the other.
    corners: [[Point; 3]; 4],
    width: f32,
}

impl Cursor {
    fn around(at: Point, plan: &Plan) -> Self {
        let pitch = plan.pitch as f32;
        let (far, near, width) = if keypad::is_tic_tac_toe(plan.rules) {
            (0.42, 0.29, pitch * 0.028)
        } else {
            (0.5, 0.28, (pitch * 0.1).max(2.0))
        };
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| {
            [(near, far), (far, far), (far, near)]
                .map(|(across, down)| at + Point::from_xy(x * across * pitch, y * down * pitch))
        });
        Self { corners, width }
    }
}

pub(super) fn cursor(plan: &Plan, palette: &Palette) -> Option<Pixmap> {
    let (mut brush, at) = blank(plan)?;
    let Cursor { corners, width } = Cursor::around(at, plan);
    brush.lines(&corners, width, colour(palette.cursor, 1.0));
    Some(brush.pixmap)
}

/// All the pixels that the cursor touches on a point. Of a large square they are a small part.
pub(super) fn cursor_arms(plan: &Plan, point: game::Point) -> impl Iterator<Item = IntRect> {
    let Cursor { corners, width } = Cursor::around(plan.centre(point), plan);
    let arms = corners.into_iter().flat_map(|[one, tip, other]| [[one, tip], [tip, other]]);
    arms.filter_map(move |arm| {
        Rect::from_points(&arm)?.outset(width / 2.0, width / 2.0)?.round_out()
    })
}
