//! Sharing the screen between the board, the panel beside it and the lines below.

use ratatui::layout::{Rect, Size};

use super::Charset;
use super::board::{self, Geometry, Means};
use super::canvas::{Canvas, centred, take_bottom};
use super::footer::{self, Places};
use super::picture::Plan;
use super::scene::Scene;
use super::theme::PLAIN;
use crate::game::Point;
use crate::store::themes::Stones;
use crate::text;
use crate::words::message;

const PANEL_LEAST: u16 = 24;
const PANEL_MOST: u16 = 38;
const PANEL_HEIGHT: u16 = 21;
const GAP: u16 = 2;
/// The lines below the board are this wide even beside a small one.
const FOOTER_WIDTH: u16 = 79;
/// The rows of the panel that take the status and messages, where the board needs their rows.
const STATUS_IN_PANEL: u16 = 7;

pub(super) struct Layout {
    /// Empty where there is no room for it.
    pub panel: Rect,
    pub footer: Places,
    /// The points whose labels the board could not write whole.
    pub cut_labels: Vec<Point>,
}

enum Board {
    Pixels(Plan, Size),
    Text(Geometry),
}

impl Board {
    /// The whole board, as large as fits.
    fn whole(canvas: &Canvas, scene: &Scene, room: Size) -> Option<Self> {
        let pixels = canvas.cell.and_then(|cell| {
            let plan = Plan::fit(scene.rules, room, cell)?;
            let cells = |pixels: u32, of_cell: u16| (pixels / u32::from(of_cell)) as u16;
            let size = Size::new(cells(plan.width, cell.width), cells(plan.height, cell.height));
            Some(Self::Pixels(plan, size))
        });
        pixels.or_else(|| Geometry::whole(scene, room, means(canvas)).map(Self::Text))
    }

    fn whole_or_part(canvas: &Canvas, scene: &Scene, room: Size) -> Option<Self> {
        Self::whole(canvas, scene, room)
            .or_else(|| Geometry::part(scene, room, means(canvas)).map(Self::Text))
    }

    fn size(&self) -> Size {
        match self {
            Self::Pixels(_, size) => *size,
            Self::Text(geometry) => geometry.area.as_size(),
        }
    }

    fn draw(self, canvas: &mut Canvas, scene: &Scene, x: u16, y: u16) -> Vec<Point> {
        canvas.board = Rect::new(x, y, self.size().width, self.size().height);
        match self {
            Self::Pixels(plan, _) => board::pixels::place(canvas, scene, plan, canvas.board),
            Self::Text(mut geometry) => {
                geometry.move_to(x, y);
                board::draw(canvas, scene, &mut geometry)
            }
        }
    }
}

fn means(canvas: &Canvas) -> Means {
    Means {
        has_blocks: canvas.charset == Charset::Unicode,
        has_colours: canvas.theme.paints_board(),
        glyph: 1 + u16::from(canvas.charset == Charset::Wide),
        has_pairs: canvas.stones != Stones::Small && canvas.allows_large_stones(),
    }
}

/// Draws the board as large as leaves room for a panel, and returns the places around it.
/// Without a panel, rows are kept under the board for `task`, which would have stood there.
pub(super) fn board_with_panel(canvas: &mut Canvas, scene: &Scene, task: &str) -> Layout {
    board_with_wide_panel(canvas, scene, task, PANEL_MOST)
}

/// [`board_with_panel`], with a panel of up to `most` columns.
pub(super) fn board_with_wide_panel(
    canvas: &mut Canvas,
    scene: &Scene,
    task: &str,
    most: u16,
) -> Layout {
    let screen = canvas.buffer.area;
    let mut rows = footer::rows(screen);
    let beside_panel = |rows: u16| {
        let width = screen.width.saturating_sub(GAP + PANEL_LEAST);
        Board::whole(canvas, scene, Size::new(width, screen.height.saturating_sub(rows)))
    };
    let (board, is_tall) = match (beside_panel(rows), beside_panel(1)) {
        (Some(Board::Text(low)), Some(Board::Text(tall)))
            if tall.pitch.1 > low.pitch.1 && screen.width >= tall.area.width + GAP + 32 =>
        {
            rows = 1;
            (Some(Board::Text(tall)), true)
        }
        (Some(board), _) => (Some(board), false),
        (None, _) => {
            let most = usize::from(screen.height / 4);
            let lines = text::wrapped(task, usize::from(screen.width.saturating_sub(2)), most);
            rows += (lines.len() as u16).saturating_sub(1);
            let room = Size::new(screen.width, screen.height - rows);
            (Board::whole_or_part(canvas, scene, room), false)
        }
    };
    let Some(board) = board else {
        canvas.paragraph(&mut { screen }, message!("too-small"), PLAIN);
        return Layout { panel: Rect::ZERO, footer: Places::default(), cut_labels: Vec::new() };
    };

    let size = board.size();
    let spare = (screen.width - size.width).saturating_sub(GAP);
    let panel_width = if spare >= PANEL_LEAST { spare.min(most) } else { 0 };
    let (mut width, mut height) = (size.width, size.height);
    if panel_width > 0 {
        width += GAP + panel_width;
        height = height.max(PANEL_HEIGHT).min(screen.height - rows);
    }
    let block = centred(screen, width.max(FOOTER_WIDTH), height + rows);
    let body = Rect { width, height, ..block };
    let cut_labels = board.draw(canvas, scene, body.x, body.y + (height - size.height) / 2);
    let mut panel =
        Rect { x: body.right() - panel_width, width: panel_width.saturating_sub(1), ..body };
    let mut footer = Places::below(Rect { y: body.bottom(), height: rows, ..block });
    if is_tall {
        footer.move_lines_to(take_bottom(&mut panel, STATUS_IN_PANEL));
    }
    Layout { panel, footer, cut_labels }
}

/// Draws a board at the top left of `area`.
pub(super) fn preview(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    if let Some(board) = Board::whole_or_part(canvas, scene, area.as_size()) {
        board.draw(canvas, scene, area.x, area.y);
    }
}
