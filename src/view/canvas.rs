//! A frame being drawn. Whatever falls outside it is dropped, so no size can panic.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{FAINT, PLAIN, STRONG};
use super::{Charset, Theme};
use crate::app::Input;
use crate::game::{Rules, Stone};
use crate::input::{Keymap, Targets};
use crate::{app::words, text};

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub charset: Charset,
    pub keymap: &'a Keymap,
    pub targets: &'a mut Targets,
    /// The board's first visible column and row, kept from frame to frame.
    pub scroll: &'a mut (u16, u16),
}

impl Canvas<'_> {
    /// Sets a cell's symbol and ink. Its background stays unless the style has one.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            let background = cell.bg;
            cell.reset();
            cell.set_char(symbol).set_bg(background).set_style(style);
        }
    }

    /// [`Self::put`] for each character of the program's own narrow text.
    pub fn stamp(&mut self, x: u16, y: u16, symbols: &str, style: Style) {
        for (x, symbol) in (x..).zip(symbols.chars()) {
            self.put(x, y, symbol, style);
        }
    }

    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes any text on the first row of `area`, cut to fit. Returns the room that is left.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let (line, mut room) = (line.into(), area.intersection(self.buffer.area));
        for span in &line.spans {
            if !room.is_empty() {
                let shown = text::clipped(&span.content, room.width.into());
                let style = line.style.patch(span.style);
                let (x, _) =
                    self.buffer.set_stringn(room.x, room.y, shown, room.width.into(), style);
                room = Rect { x, width: room.right() - x, ..room };
            }
        }
        room
    }

    /// Writes a line at the right end of the first row of `area`. Returns the room to its left.
    pub fn line_right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let width = area.width.saturating_sub(line.width() as u16);
        self.line(Rect { x: area.x + width, width: area.width - width, ..area }, line);
        Rect { width, ..area }
    }

    /// Writes wrapped text at the top of `area`, and takes those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrapped(text, area.width.into(), area.height.into()) {
            self.line(take_row(area), Span::styled(line, style));
        }
    }

    /// A stone among text.
    pub fn chip(&self, rules: Rules, stone: Stone) -> Span<'static> {
        let glyph = if words::is_tic_tac_toe(rules) {
            super::text::letter(stone)
        } else {
            super::text::disc(stone)
        };
        Span::styled(format!(" {glyph} "), self.theme.chip(stone))
    }

    /// Clears a framed box in the middle of the screen, and returns its inside.
    pub fn window(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let screen = self.buffer.area;
        let frame = centred(screen, width + 4, height + 2);
        for at in frame.positions() {
            let sides = (at.x == frame.x, at.x + 1 == frame.right());
            let symbol = match (at.y == frame.y, at.y + 1 == frame.bottom(), sides) {
                (true, _, (true, _)) => '╭',
                (true, _, (_, true)) => '╮',
                (_, true, (true, _)) => '╰',
                (_, true, (_, true)) => '╯',
                (true, ..) | (_, true, _) => '─',
                (.., (true, _) | (_, true)) => '│',
                _ => ' ',
            };
            self.buffer[at].reset();
            self.put(at.x, at.y, symbol, if symbol == ' ' { PLAIN } else { FAINT });
        }
        let inside = frame.inner(ratatui::layout::Margin::new(2, 1));
        for x in (inside.x..inside.right()).take(title.len() + 2) {
            self.put(x, frame.y, ' ', PLAIN);
        }
        self.line(Rect { y: frame.y, ..inside }, Span::styled(format!(" {title} "), STRONG));
        inside
    }

    pub fn target(&mut self, area: Rect, click: Input) {
        self.targets.add(area, click);
    }
}

pub(super) fn centred(outer: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(outer.width), height.min(outer.height));
    Rect::new(
        outer.x + (outer.width - width) / 2,
        outer.y + (outer.height - height) / 2,
        width,
        height,
    )
}

/// Takes up to `rows` rows off the top of an area.
pub(super) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: area.height.min(rows), ..*area };
    (area.y, area.height) = (area.y + top.height, area.height - top.height);
    top
}

/// Takes the top row off an area. It is empty once the area is used up.
pub(super) fn take_row(area: &mut Rect) -> Rect {
    take_top(area, 1)
}

/// Takes up to `rows` rows off the bottom of an area.
pub(super) fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// At most `most` lines of `width` cells, broken at spaces where there are any.
pub(super) fn wrapped(text: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for c in paragraph.chars().take((most + 1) * width * 4) {
            if line.width() + c.width().unwrap_or(1) > width {
                let cut = if c == ' ' { None } else { line.rfind(' ') };
                let rest = cut.map(|at| line.split_off(at + 1)).unwrap_or_default();
                lines.push(std::mem::replace(&mut line, rest));
                if c == ' ' {
                    continue;
                }
            }
            line.push(c);
        }
        lines.push(line);
        if lines.len() > most {
            break;
        }
    }
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            last.push_str(" ..");
        }
    }
    lines
}
