//! Where each point of the board lies on the screen.

use ratatui::layout::{Rect, Size};

use crate::app::words;
use crate::game::{Point, Rules};

/// Columns and rows from one point to the next, largest first. A cell is twice as high as wide.
const GRID_PITCHES: [(u16, u16); 4] = [(8, 4), (6, 3), (4, 2), (2, 1)];
const BOX_PITCHES: [(u16, u16); 6] = [(26, 12), (22, 10), (18, 8), (14, 6), (10, 4), (4, 2)];

/// The columns that a row's number takes, with a space before it.
const LABEL: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Geometry {
    rules: Rules,
    /// The board with its labels.
    pub area: Rect,
    pub pitch: (u16, u16),
    /// The columns that a stone takes: 1, or 2 for wide glyphs and move numbers.
    pub glyph: u16,
    /// Whether the marks stand in boxes and not on lines.
    pub is_boxes: bool,
    /// Whether there are labels below and on the right too.
    pub has_far_labels: bool,
    /// The cell of the top left visible point.
    pub origin: (u16, u16),
    /// That point's column, and its row from the top.
    first: (u16, u16),
    /// How many columns and rows are visible.
    shown: (u16, u16),
}

impl Geometry {
    /// The largest board that fits `room`, or a scrolling part of the smallest.
    /// `None` if not even one point fits.
    pub fn fit(rules: Rules, room: Size, glyph: u16) -> Option<Self> {
        let size = rules.size() as u16;
        let whole = |is_boxes, &(columns, rows): &(u16, u16)| {
            let glyph = if is_boxes { 1 } else { glyph };
            Self::new(rules, (columns.max(glyph + 1), rows), glyph, is_boxes, (size, size), true)
        };
        let boxes = BOX_PITCHES
            .iter()
            .filter(|_| words::is_tic_tac_toe(rules))
            .map(|pitch| whole(true, pitch));
        let mut boards = boxes.chain(GRID_PITCHES.iter().map(|pitch| whole(false, pitch)));
        boards
            .find(|board| board.area.width <= room.width && board.area.height <= room.height)
            .or_else(|| {
                let columns = room.width.checked_sub(LABEL + 1)? / (glyph + 1);
                let shown = (columns.min(size), room.height.checked_sub(1)?.min(size));
                (shown.0 > 0 && shown.1 > 0)
                    .then(|| Self::new(rules, (glyph + 1, 1), glyph, false, shown, false))
            })
    }

    fn new(
        rules: Rules,
        pitch: (u16, u16),
        glyph: u16,
        is_boxes: bool,
        shown: (u16, u16),
        has_far_labels: bool,
    ) -> Self {
        let origin = (LABEL + pitch.0 / 2, 1 + (pitch.1 - 1) / 2);
        let far = if has_far_labels { origin } else { (1, 0) };
        let width = origin.0 + (shown.0 - 1) * pitch.0 + glyph + far.0;
        let height = origin.1 + (shown.1 - 1) * pitch.1 + 1 + far.1;
        let area = Rect::new(0, 0, width, height);
        Self { rules, area, pitch, glyph, is_boxes, has_far_labels, origin, first: (0, 0), shown }
    }

    pub fn is_whole(&self) -> bool {
        self.has_far_labels
    }

    /// Whether a stone is drawn over several cells.
    pub fn has_discs(&self) -> bool {
        !self.is_boxes && self.pitch.0 >= 6
    }

    pub fn move_to(&mut self, x: u16, y: u16) {
        self.origin = (self.origin.0 - self.area.x + x, self.origin.1 - self.area.y + y);
        (self.area.x, self.area.y) = (x, y);
    }

    /// Scrolls as little as keeps `focus` in sight.
    pub(super) fn follow(&mut self, focus: Point, scroll: &mut (u16, u16)) {
        let (x, y) = self.rules.xy_from_top(focus);
        let size = self.rules.size() as u16;
        let keep = |first: u16, at: u16, shown: u16| {
            first.clamp((at + 1).saturating_sub(shown), at).min(size - shown)
        };
        self.first =
            (keep(scroll.0, x as u16, self.shown.0), keep(scroll.1, y as u16, self.shown.1));
        *scroll = self.first;
    }

    /// The cell of a point, if it is in sight.
    pub(super) fn place(&self, point: Point) -> Option<(u16, u16)> {
        let (x, y) = self.rules.contains(point).then(|| self.rules.xy_from_top(point))?;
        let (column, row) =
            ((x as u16).checked_sub(self.first.0)?, (y as u16).checked_sub(self.first.1)?);
        (column < self.shown.0 && row < self.shown.1)
            .then_some((self.origin.0 + column * self.pitch.0, self.origin.1 + row * self.pitch.1))
    }

    pub(super) fn visible(&self) -> impl Iterator<Item = (Point, u16, u16)> {
        self.rules.points().filter_map(|point| self.place(point).map(|(x, y)| (point, x, y)))
    }

    /// The cells that are nearest to a point. They tile the board.
    pub(super) fn patch(&self, point: Point) -> Rect {
        let (columns, rows) = self.pitch;
        self.place(point).map_or(Rect::ZERO, |(x, y)| {
            Rect::new(x - (columns - self.glyph) / 2, y - (rows - 1) / 2, columns, rows)
        })
    }
}
