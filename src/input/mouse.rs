//! What lies under the mouse.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::app::Input;

/// The places of the last frame that can be clicked. Later ones lie on top.
#[derive(Default)]
pub(crate) struct Targets(Vec<(Rect, Input)>);

impl Targets {
    pub fn add(&mut self, area: Rect, click: Input) {
        self.0.push((area, click));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn input(&self, event: MouseEvent) -> Option<Input> {
        let at = Position::new(event.column, event.row);
        let under = self.0.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, click)| click);
        match (event.kind, under) {
            (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
            (MouseEventKind::Down(MouseButton::Left), _) => under.cloned(),
            (MouseEventKind::Moved | MouseEventKind::Drag(_), Some(&Input::PlaceAt(point))) => {
                Some(Input::PointAt(point))
            }
            _ => None,
        }
    }
}
