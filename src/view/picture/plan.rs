//! Where the points of the board lie in its picture, in pixels.

use ratatui::layout::Size;
use tiny_skia::{IntRect, Point as Position};

use crate::app::keypad;
use crate::game::{Point, Rules};

/// No window shows more, and a terminal that claims to must not exhaust the memory.
const LARGEST_SIDE: u32 = 2400;
/// Below this, numbers on stones cannot be read.
const SMALLEST_PITCH: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub rules: Rules,
    pub width: u32,
    pub height: u32,
    /// From one point to the next, the same across and down.
    pub pitch: u32,
    /// The top left corner of the square around the top left point.
    pub corner: (u32, u32),
}

impl Plan {
    /// The largest board that covers whole cells of `room`. `None` if points would be closer than
    /// rows are, where a click could not tell them apart.
    pub fn fit(rules: Rules, room: Size, cell: Size) -> Option<Self> {
        let (across, down) = (u32::from(cell.width), u32::from(cell.height));
        let most = (u32::from(room.width) * across).min(u32::from(room.height) * down);
        let most = most.min(LARGEST_SIDE);
        let mut pitches = (down.max(SMALLEST_PITCH)..=most / rules.size() as u32).rev();
        let pitch = pitches.find(|&pitch| side(rules, pitch) <= most)?;
        let side = side(rules, pitch);
        Some(Self::new(rules, pitch, side.next_multiple_of(across), side.next_multiple_of(down)))
    }

    /// A square picture with this pitch.
    #[cfg(test)]
    pub(super) fn square(rules: Rules, pitch: u32) -> Self {
        Self::new(rules, pitch, side(rules, pitch), side(rules, pitch))
    }

    fn new(rules: Rules, pitch: u32, width: u32, height: u32) -> Self {
        let field = pitch * rules.size() as u32;
        Self { rules, width, height, pitch, corner: ((width - field) / 2, (height - field) / 2) }
    }

    pub(super) fn line_width(&self) -> u32 {
        1 + self.pitch / 64
    }

    /// The room between the outer points' squares and the edge, which holds the coordinates.
    pub(super) fn border(&self) -> u32 {
        border(self.rules, self.pitch)
    }

    /// The top left corner of a point's square.
    pub(super) fn square_of(&self, point: Point) -> (i32, i32) {
        let (x, y) = self.rules.xy_from_top(point);
        let along = |corner: u32, index: usize| (corner + index as u32 * self.pitch) as i32;
        (along(self.corner.0, x), along(self.corner.1, y))
    }

    /// From a square's corner to its middle, which is such that lines fill whole pixels.
    pub(super) fn half(&self) -> f32 {
        ((self.pitch - self.line_width()) / 2) as f32 + self.line_width() as f32 / 2.0
    }

    pub fn centre(&self, point: Point) -> Position {
        let (x, y) = self.square_of(point);
        Position::from_xy(x as f32 + self.half(), y as f32 + self.half())
    }

    /// How far shadows, rings and the cursor reach out of a point's square.
    pub(super) fn spill(&self) -> u32 {
        if keypad::is_tic_tac_toe(self.rules) { self.pitch / 20 } else { 2 + self.pitch / 8 }
    }

    /// All the pixels that depend on what a point shows.
    pub(super) fn reach(&self, point: Point) -> Option<IntRect> {
        let ((x, y), spill) = (self.square_of(point), self.spill());
        let side = self.pitch + 2 * spill;
        IntRect::from_xywh(x - spill as i32, y - spill as i32, side, side)
    }
}

fn border(rules: Rules, pitch: u32) -> u32 {
    if keypad::is_tic_tac_toe(rules) { pitch / 8 } else { (pitch * 11 / 20).clamp(13, 48) }
}

fn side(rules: Rules, pitch: u32) -> u32 {
    pitch * rules.size() as u32 + 2 * border(rules, pitch)
}
