//! Sharing the screen between the board, the panel beside it and the lines below.

use ratatui::layout::{Rect, Size};

use super::Charset;
use super::board::{self, Geometry, Scene};
use super::canvas::{Canvas, centred};
use super::footer;
use super::theme::PLAIN;

const PANEL_LEAST: u16 = 24;
const PANEL_MOST: u16 = 32;
const PANEL_HEIGHT: u16 = 21;
const GAP: u16 = 2;
/// The lines below the board are this wide even beside a small one.
const FOOTER_WIDTH: u16 = 79;

pub(super) struct Layout {
    /// Empty where there is no room for it.
    pub panel: Rect,
    pub footer: Rect,
}

/// Draws the board as large as leaves room for a panel, and returns the places around it.
pub(super) fn board_with_panel(canvas: &mut Canvas, scene: &Scene) -> Layout {
    let screen = canvas.buffer.area;
    let footer_rows = footer::rows(screen);
    let room = Size::new(screen.width, screen.height - footer_rows);
    let beside_panel = Size::new(room.width.saturating_sub(GAP + PANEL_LEAST), room.height);
    let fit = |room| geometry(canvas, scene, room);
    let Some(mut board) = fit(beside_panel).filter(Geometry::is_whole).or_else(|| fit(room)) else {
        canvas.paragraph(&mut { screen }, "Too small", PLAIN);
        return Layout { panel: Rect::ZERO, footer: Rect::ZERO };
    };

    let spare = (screen.width - board.area.width).saturating_sub(GAP);
    let panel_width = if spare >= PANEL_LEAST { spare.min(PANEL_MOST) } else { 0 };
    let (width, height) = match panel_width {
        0 => (board.area.width, board.area.height),
        _ => (
            board.area.width + GAP + panel_width,
            board.area.height.max(PANEL_HEIGHT).min(room.height),
        ),
    };
    let block = centred(screen, width.max(FOOTER_WIDTH), height + footer_rows);
    let body = Rect { width, height, ..block };
    board.move_to(body.x, body.y + (height - board.area.height) / 2);
    board::draw(canvas, scene, &mut board);
    Layout {
        panel: if panel_width == 0 {
            Rect::ZERO
        } else {
            Rect { x: body.right() - panel_width, width: panel_width, ..body }
        },
        footer: Rect { y: body.bottom(), height: footer_rows, ..block },
    }
}

/// Draws a board at the top left of `area`.
pub(super) fn preview(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let Some(mut board) = geometry(canvas, scene, area.as_size()) else { return };
    board.move_to(area.x, area.y);
    board::draw(canvas, scene, &mut board);
}

fn geometry(canvas: &Canvas, scene: &Scene, room: Size) -> Option<Geometry> {
    let is_wide = canvas.charset == Charset::Wide || scene.shows_numbers;
    Geometry::fit(scene.game.rules(), room, 1 + u16::from(is_wide))
}
