//! What lies under the mouse.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect, Size};

use crate::app::Input;
use crate::game::{Point, Rules};

/// The points of a board that is drawn in pixels.
pub(crate) struct Lattice {
    pub rules: Rules,
    pub area: Rect,
    pub cell: Size,
    /// Where in the area the square around the top left point begins.
    pub corner: (u32, u32),
    pub pitch: u32,
}

impl Lattice {
    /// `within` is the pixel of the cell; its middle stands in where the terminal does not say.
    fn point(&self, at: Position, within: Option<Position>) -> Option<Point> {
        let within = within.unwrap_or(Position::new(self.cell.width / 2, self.cell.height / 2));
        let index = |cells: Option<u16>, size: u16, within: u16, corner: u32| {
            let pixel = u32::from(cells?) * u32::from(size) + u32::from(within);
            Some((pixel.checked_sub(corner)? / self.pitch) as usize)
        };
        let x = index(at.x.checked_sub(self.area.x), self.cell.width, within.x, self.corner.0)?;
        let y = index(at.y.checked_sub(self.area.y), self.cell.height, within.y, self.corner.1)?;
        self.rules.point_from_top(x, y)
    }
}

/// The places of the last frame that can be clicked. Later ones lie on top.
#[derive(Default)]
pub(crate) struct Targets {
    /// The size of a cell, while the terminal reports the mouse in pixels and not in cells.
    pub mouse_unit: Option<Size>,
    areas: Vec<(Rect, Input)>,
    pub board: Option<Lattice>,
}

impl Targets {
    pub fn add(&mut self, area: Rect, click: Input) {
        self.areas.push((area, click));
    }

    pub fn clear(&mut self) {
        self.areas.clear();
        self.board = None;
    }

    pub(super) fn input(&self, event: MouseEvent) -> Option<Input> {
        match (event.kind, self.under(event.column, event.row)) {
            (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
            (MouseEventKind::Down(MouseButton::Left), under) => under,
            (MouseEventKind::Moved | MouseEventKind::Drag(_), Some(Input::PlaceAt(point))) => {
                Some(Input::PointAt(point))
            }
            _ => None,
        }
    }

    fn under(&self, x: u16, y: u16) -> Option<Input> {
        let unit = self.mouse_unit.unwrap_or(Size::new(1, 1));
        let at = Position::new(x / unit.width, y / unit.height);
        let within = self.mouse_unit.map(|unit| Position::new(x % unit.width, y % unit.height));
        let area = self.areas.iter().rev().find(|(area, _)| area.contains(at));
        let point = || self.board.as_ref()?.point(at, within).map(Input::PlaceAt);
        area.map(|(_, click)| click.clone()).or_else(point)
    }
}
