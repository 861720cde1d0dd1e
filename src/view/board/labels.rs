//! Labels that are wider than their points. They spread over the empty points beside them, and
//! a long one is underlined at its own.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::{Geometry, Look};
use crate::game::Point;
use crate::text;
use crate::view::canvas::Canvas;
use crate::view::scene::{Mark, Scene};
use crate::view::theme::SELECTED;

/// In columns.
const WIDEST: u16 = 24;

/// Draws them, and returns for each the cells that it has, or `None` if it stays cut.
pub(super) fn spread(
    canvas: &mut Canvas,
    scene: &Scene,
    geometry: &Geometry,
) -> Vec<(Point, Option<Rect>)> {
    let is_used = |point| scene.spot(point).stone.is_some() || scene.spot(point).mark.is_some();
    let used: Vec<_> = geometry.visible().filter(|&(point, ..)| is_used(point)).collect();
    let mut taken: Vec<_> =
        used.iter().map(|&(point, x, y)| (point, own_cells(geometry, x, y))).collect();
    let style = canvas.theme.board.patch(canvas.theme.good).patch(SELECTED);
    let mut wide = Vec::new();
    for (point, x, y) in used {
        let (spot, own) = (scene.spot(point), own_cells(geometry, x, y));
        let Some(Mark::Label(label)) = &spot.mark else { continue };
        let width = text::leading(label, usize::from(WIDEST) + 2).width() as u16;
        if spot.stone.is_some() || geometry.look == Look::Box {
            let is_hidden = own.width == 1 && !canvas.theme.paints_board();
            let room = match geometry.look {
                Look::Box if spot.stone.is_some() => 0,
                Look::Pair => 1,
                _ => own.width,
            };
            wide.extend((width > room || is_hidden).then_some((point, None)));
        } else if width > own.width {
            let is_free = |place: &Rect| {
                let with_gaps = Rect { x: place.x - 1, width: width + 2, ..*place };
                let needed = if width > own.width + 1 { with_gaps } else { *place };
                place.x + (x - own.x) >= geometry.origin.0
                    && place.right() <= geometry.right_edge()
                    && taken
                        .iter()
                        .all(|&(other, cells)| other == point || !cells.intersects(needed))
            };
            // It must cover its own start, which is drawn already and has at least two columns.
            let starts = (0..=width - own.width.max(2)).filter_map(|left| own.x.checked_sub(left));
            let places =
                starts.filter(|&x| x > 0 && width <= WIDEST).map(|x| Rect { x, width, ..own });
            let off_centre = |place: &Rect| (own.x - place.x).abs_diff((width - own.width) / 2);
            let place = places.filter(is_free).min_by_key(off_centre);
            if let Some(place) = place {
                canvas.centre(place, label, style);
                if width > geometry.pitch.0 + own.width {
                    canvas.tint(own, Style::new().underlined());
                }
                taken.push((point, place));
            } else if label.is_ascii() {
                canvas.put(own.x + own.width.max(2) - 1, y, '›', style);
            }
            wide.push((point, place));
        }
    }
    wide
}

/// The row of cells that is a point's alone.
fn own_cells(geometry: &Geometry, x: u16, y: u16) -> Rect {
    let columns = geometry.pitch.0;
    match geometry.look {
        Look::Pair => Rect::new(x, y, columns, 1),
        Look::Tile => Rect::new(x - 1, y, columns, 1),
        Look::Box => Rect::new(x + 2 - columns / 2, y, columns - 3, 1),
        Look::Glyph | Look::Disc => Rect::new(x + 1 - columns / 2, y, columns - 1, 1),
    }
}
