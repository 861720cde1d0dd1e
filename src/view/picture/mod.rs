//! The board in pixels, for terminals that show images and for PNG files.

mod artist;
mod brush;
pub(super) mod marks;
mod plan;
mod sprites;
#[cfg(test)]
mod tests;
mod wood;

pub(crate) use artist::Artist;
pub(crate) use plan::Plan;
use ratatui::buffer::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use tiny_skia::{IntRect, Pixmap};

use super::scene::Scene;
use super::theme::{Depth, Palette, Theme};
use crate::game::{Game, Point};
use crate::store::themes::ThemeName;

/// Marks the cells of a frame that the picture fills. Drawing over such a cell clears the mark.
pub(super) const RESERVED: Modifier = Modifier::HIDDEN;

pub(crate) fn fills(cell: &Cell) -> bool {
    cell.modifier.contains(RESERVED)
}

/// A scene, and its place in a frame.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub area: Rect,
    pub plan: Plan,
    pub palette: Palette,
    pub scene: Scene,
}

impl Picture {
    /// The size of a cell in pixels.
    pub fn cell(&self) -> Size {
        let (width, height) = (u32::from(self.area.width), u32::from(self.area.height));
        Size::new((self.plan.width / width) as u16, (self.plan.height / height) as u16)
    }

    /// The pixels that what stands on a point can touch.
    #[cfg(test)]
    pub fn reach(&self, point: Point) -> Option<IntRect> {
        self.plan.reach(point)
    }

    /// The parts that look otherwise than in `before`. `None` if all does.
    pub fn changes_from(&self, before: &Self) -> Option<Vec<IntRect>> {
        if (self.area, self.plan, self.palette) != (before.area, before.plan, before.palette) {
            return None;
        }
        let (new, old) = (&self.scene, &before.scene);
        let has_other_strokes =
            new.winning_lines != old.winning_lines || new.has_numbers() != old.has_numbers();
        let differs = |&point: &Point| {
            new.spot(point) != old.spot(point) || (has_other_strokes && new.spot(point).is_winning)
        };
        let points = new.rules.points().filter(differs);
        let mut changes: Vec<_> = points.filter_map(|point| self.plan.reach(point)).collect();
        if new.cursor != old.cursor {
            for point in [new.cursor, old.cursor].into_iter().flatten() {
                changes.extend(sprites::cursor_arms(&self.plan, point));
            }
        }
        Some(changes)
    }
}

/// A game's diagram with numbered stones, as a PNG file.
pub(crate) fn diagram(game: &Game, theme: ThemeName) -> Option<Vec<u8>> {
    const FIELD: u32 = 912;
    let pitch = (FIELD / game.rules().size() as u32).clamp(48, 200);
    let plan = Plan::square(game.rules(), pitch);
    let artist = Artist::new(plan, Theme::new(theme, Depth::True).picture)?;
    let whole = IntRect::from_xywh(0, 0, plan.width, plan.height)?;
    let pixmap = artist.paint(&Scene::of(game).with_numbers(game), whole)?;
    to_png(&pixmap)
}

/// The board is opaque, so its pixels need no demultiplying.
fn to_png(pixmap: &Pixmap) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixmap.data()).ok()?;
    writer.finish().ok()?;
    Some(bytes)
}
