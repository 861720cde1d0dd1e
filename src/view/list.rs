//! A list of games with a preview beside it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, centred, take_bottom, take_row};
use super::footer::Places;
use super::scene::Scene;
use super::theme::{FAINT, STRONG};
use super::{footer, layout};
use crate::app::Input;
use crate::game::Game;
use crate::words::{Message, Say, say};

pub(super) struct Panes {
    pub list: Rect,
    /// Empty on a narrow screen.
    pub preview: Rect,
    pub footer: Places,
}

pub(super) fn panes(canvas: &Canvas) -> Panes {
    const LIST: u16 = 56;
    const PREVIEW: u16 = 45;
    let screen = canvas.buffer.area;
    let mut area = centred(screen, 150, 46);
    let footer = Places::below(take_bottom(&mut area, footer::rows(screen)));
    let preview_width = if area.width >= PREVIEW + 30 { PREVIEW.max(area.width - LIST) } else { 0 };
    Panes {
        list: Rect { width: (area.width - preview_width).saturating_sub(1), ..area },
        preview: Rect { x: area.right() - preview_width, width: preview_width, ..area },
        footer,
    }
}

impl Panes {
    /// Draws the page of `len` rows that holds the selected one.
    pub fn rows(
        &self,
        canvas: &mut Canvas,
        title: Message,
        (selected, len): (usize, usize),
        row: impl Fn(usize) -> String,
    ) {
        let mut area = self.list;
        let place = say!(canvas.words, "list-place", number = (selected + 1).min(len), count = len);
        let room = canvas.line_right(take_row(&mut area), Span::styled(place, FAINT));
        canvas.text(room, format!(" {}", canvas.words.of(title)), STRONG);
        for index in page(selected, len, area) {
            let place = take_row(&mut area);
            canvas.line(place, format!(" {}", row(index)));
            canvas.choice(place, index == selected, Input::Pick(index));
        }
    }
}

/// The rows of the page that holds the selected one. A long list is turned, and not scrolled.
pub(super) fn page(selected: usize, len: usize, area: Rect) -> impl Iterator<Item = usize> {
    let rows = usize::from(area.height).max(1);
    (selected / rows * rows..len).take(rows)
}

pub(super) fn preview(canvas: &mut Canvas, mut area: Rect, game: Result<&Game, impl Say>) {
    match game {
        Ok(game) => layout::preview(canvas, &Scene::of(game), area),
        Err(reason) => canvas.paragraph(&mut area, reason, canvas.theme.error),
    }
}
