//! Where each point of the text board lies on the screen.

use ratatui::layout::{Rect, Size};

use crate::game::{Point, Rules};
use crate::view::scene::Scene;

/// Columns and rows from one point to the next, largest first. A cell is twice as high as wide.
const GRID_PITCHES: [(u16, u16); 4] = [(10, 5), (6, 3), (4, 2), (2, 1)];
const BOX_PITCHES: [(u16, u16); 6] = [(26, 12), (22, 10), (18, 8), (14, 6), (10, 4), (4, 2)];

/// The columns that a row's number takes, with a space before it.
const LABEL: u16 = 3;

/// How a point is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// A stone is one character on a crossing.
    Glyph,
    /// A stone fills two cells, and lines run between them.
    Pair,
    /// A stone fills four cells by two, and lines run between cells.
    Tile,
    /// A stone is a disc of several rows around a crossing.
    Disc,
    /// Crosses and noughts between walls.
    Box,
}

/// What the terminal and the theme can do.
#[derive(Clone, Copy)]
pub(in crate::view) struct Means {
    pub has_blocks: bool,
    pub has_colours: bool,
    /// The columns that a stone of one character takes.
    pub glyph: u16,
    /// Whether the font has stones that fill two cells.
    pub has_pairs: bool,
}

impl Means {
    /// The columns, the look and the glyph of a point that has one row.
    fn smallest(self, scene: &Scene) -> (u16, Look, u16) {
        if scene.has_numbers() {
            (3, Look::Glyph, 2)
        } else if self.has_pairs && !scene.is_tic_tac_toe() {
            (2, Look::Pair, 2)
        } else {
            (self.glyph + 1, Look::Glyph, self.glyph)
        }
    }
}

/// Which part of a board that is larger than the window is in sight, and what the last frame kept there.
#[derive(Default)]
pub(in crate::view) struct Scroll {
    first: (u16, u16),
    shown: (u16, u16),
    cursor: Option<Point>,
    last: Option<Point>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Geometry {
    pub(super) rules: Rules,
    /// The board with its labels.
    pub area: Rect,
    pub pitch: (u16, u16),
    pub(super) look: Look,
    /// The columns that a point's middle takes: 1, or 2 for pairs, tiles, wide glyphs and move numbers.
    pub(super) glyph: u16,
    /// Whether there are labels below and on the right too.
    pub(super) has_far_labels: bool,
    /// The cell of the top left visible point.
    pub(super) origin: (u16, u16),
    /// That point's column, and its row from the top.
    pub(super) first: (u16, u16),
    /// How many columns and rows are visible.
    pub(super) shown: (u16, u16),
}

impl Geometry {
    /// The largest whole board that fits `room`.
    pub fn whole(scene: &Scene, room: Size, means: Means) -> Option<Self> {
        let size = scene.rules.size() as u16;
        let boxes = BOX_PITCHES.iter().filter(|_| scene.is_tic_tac_toe());
        let boxes = boxes.map(|&pitch| (pitch, Look::Box, 1));
        let grids = GRID_PITCHES.iter().map(|&(columns, rows)| match rows {
            3.. if means.has_blocks => ((columns, rows), Look::Disc, 1),
            // A number needs a row through the middle of its stone.
            2 if means.has_blocks && means.has_colours && !scene.has_numbers() => {
                ((columns, rows), Look::Tile, 2)
            }
            1 => {
                let (columns, look, glyph) = means.smallest(scene);
                ((columns, rows), look, glyph)
            }
            _ => ((columns, rows), Look::Glyph, means.glyph),
        });
        let mut boards = boxes.chain(grids).flat_map(|(pitch, look, glyph)| {
            [true, false].map(|far| Self::new(scene.rules, pitch, look, glyph, (size, size), far))
        });
        boards.find(|board| board.area.width <= room.width && board.area.height <= room.height)
    }

    /// A scrolling part of the smallest board. `None` if not even one point fits.
    pub fn part(scene: &Scene, room: Size, means: Means) -> Option<Self> {
        let size = scene.rules.size() as u16;
        let (pitch, look, glyph) = means.smallest(scene);
        let margins = if look == Look::Pair { 2 } else { 1 };
        let columns = room.width.checked_sub(LABEL + margins)? / pitch;
        let shown = (columns.min(size), room.height.checked_sub(1)?.min(size));
        (shown.0 > 0 && shown.1 > 0)
            .then(|| Self::new(scene.rules, (pitch, 1), look, glyph, shown, false))
    }

    fn new(
        rules: Rules,
        pitch: (u16, u16),
        look: Look,
        glyph: u16,
        shown: (u16, u16),
        has_far_labels: bool,
    ) -> Self {
        // Around the outer points: left, above, right and below, and then the far labels.
        let (near, far, labels) = match look {
            Look::Box => ((pitch.0 / 2 + 1, pitch.1 / 2), (pitch.0 / 2 + 1, pitch.1 / 2), (0, 0)),
            // The far labels take the margin, so that the board is as wide as with small stones.
            Look::Pair => ((LABEL + 1, 1), (1, 0), (LABEL - 1, 1)),
            Look::Tile => ((LABEL + 1, 1), (1, 1), (LABEL, 1)),
            Look::Glyph | Look::Disc => {
                let around = (pitch.0 / 2, (pitch.1 - 1) / 2);
                ((LABEL + around.0, 1 + around.1), around, (LABEL, 1))
            }
        };
        let labels = if has_far_labels { labels } else { (0, 0) };
        let width = near.0 + (shown.0 - 1) * pitch.0 + glyph + far.0 + labels.0;
        let height = near.1 + (shown.1 - 1) * pitch.1 + 1 + far.1 + labels.1;
        let area = Rect::new(0, 0, width, height);
        Self { rules, area, pitch, look, glyph, has_far_labels, origin: near, first: (0, 0), shown }
    }

    /// Whether a point has room for one digit only, if it is not to run into the next point's.
    pub(super) fn is_cramped(&self) -> bool {
        self.pitch.0 == 2
    }

    pub fn move_to(&mut self, x: u16, y: u16) {
        self.origin = (self.origin.0 - self.area.x + x, self.origin.1 - self.area.y + y);
        (self.area.x, self.area.y) = (x, y);
    }

    /// Scrolls as little as shows the cursor once it moves, and a move once it is played.
    pub(super) fn follow(&mut self, scene: &Scene, scroll: &mut Scroll) {
        let size = self.rules.size() as u16;
        let (is_new_move, is_resized) = (scroll.last != scene.last, scroll.shown != self.shown);
        let cursor = scene.cursor.unwrap_or(self.rules.centre());
        let wanted = [
            (is_new_move || is_resized || scroll.cursor != scene.cursor).then_some(cursor),
            scene.last.filter(|_| is_new_move),
        ];
        let mut first = scroll.first;
        for (x, y) in wanted.into_iter().flatten().map(|point| self.rules.xy_from_top(point)) {
            let keep =
                |first: u16, at: u16, shown: u16| first.clamp((at + 1).saturating_sub(shown), at);
            first = (keep(first.0, x as u16, self.shown.0), keep(first.1, y as u16, self.shown.1));
        }
        self.first = (first.0.min(size - self.shown.0), first.1.min(size - self.shown.1));
        *scroll =
            Scroll { first: self.first, shown: self.shown, cursor: scene.cursor, last: scene.last };
    }

    /// The cell of a point, if it is in sight.
    pub(super) fn place(&self, point: Point) -> Option<(u16, u16)> {
        let (x, y) = self.rules.contains(point).then(|| self.rules.xy_from_top(point))?;
        let (column, row) =
            ((x as u16).checked_sub(self.first.0)?, (y as u16).checked_sub(self.first.1)?);
        (column < self.shown.0 && row < self.shown.1)
            .then_some((self.origin.0 + column * self.pitch.0, self.origin.1 + row * self.pitch.1))
    }

    /// The first column after the points and their margins.
    pub(super) fn right_edge(&self) -> u16 {
        self.area.right() - if self.has_far_labels { LABEL } else { 0 }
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
