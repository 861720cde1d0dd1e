//! The board in pixels, for terminals that show images and for PNG files.

mod artist;
mod brush;
mod figure;
pub(super) mod marks;
mod plan;
mod sprites;
#[cfg(test)]
mod tests;
mod wood;

pub(crate) use artist::Artist;
pub(super) use figure::png;
pub(crate) use plan::Plan;
use ratatui::buffer::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use tiny_skia::IntRect;

use super::scene::Scene;
use super::theme::Palette;
use crate::game::Point;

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
