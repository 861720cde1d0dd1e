//! Sharing the panel between the panes.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::view::canvas::{Canvas, take_row, take_top};
use crate::view::theme::FAINT;

/// From this width on, the panel has two columns.
pub(super) const TWO_COLUMNS: u16 = 70;
const GAP: u16 = 2;

type Draw<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;

pub(super) struct Pane<'a> {
    /// The rows that it needs, and those that it can use.
    least: u16,
    most: u16,
    is_aside: bool,
    draw: Draw<'a>,
}

impl<'a> Pane<'a> {
    pub fn new(least: u16, most: u16, draw: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self { least, most: most.max(least), is_aside: false, draw: Box::new(draw) }
    }

    /// Puts it in the second column, where there is one.
    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    /// Gives it no more rows than it needs.
    pub fn tight(self) -> Self {
        Self { most: self.least, ..self }
    }
}

/// The width of a pane that is put aside, in a panel of this width.
pub(super) fn aside_width(panel: u16) -> u16 {
    if panel >= TWO_COLUMNS { (panel - GAP) / 2 } else { panel }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, panes: Vec<Pane>) {
    let (aside, main): (Vec<_>, _) =
        panes.into_iter().partition(|pane| pane.is_aside && area.width >= TWO_COLUMNS);
    let width = if aside.is_empty() { area.width } else { aside_width(area.width) };
    stack(canvas, Rect { width, ..area }, main);
    stack(canvas, Rect { x: area.right() - width, width, ..area }, aside);
}

/// Each row goes to the lowest pane of those that need one, or else of those that can use one.
fn stack(canvas: &mut Canvas, mut area: Rect, panes: Vec<Pane>) {
    let mut heights = vec![0; panes.len()];
    for _ in 0..area.height {
        let open = (0..panes.len()).filter(|&at| heights[at] < panes[at].most);
        if let Some(at) = open.min_by_key(|&at| (heights[at] >= panes[at].least, heights[at])) {
            heights[at] += 1;
        }
    }
    for (pane, height) in panes.into_iter().zip(heights).filter(|&(_, height)| height > 0) {
        (pane.draw)(canvas, take_top(&mut area, height));
    }
}

/// A rule across the top of a pane, with its title in it. It takes that row off the area.
pub(super) fn heading(canvas: &mut Canvas, area: &mut Rect, title: &str) {
    let row = take_row(area);
    let title = if title.is_empty() { String::new() } else { format!("{title} ") };
    let rest = canvas.line(row, Span::styled(title, FAINT));
    canvas.line(rest, Line::styled("─".repeat(rest.width.into()), FAINT));
}
