//! A frame being drawn. Whatever falls outside it is dropped, so no size can panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::board::Scroll;
use super::picture::Picture;
use super::theme::{FAINT, PLAIN, SELECTED, STRONG};
use super::{Charset, Theme};
use crate::app::{Command, Input, TextField, keypad};
use crate::game::{Rules, Stone};
use crate::input::{Keymap, Targets};
use crate::store::themes::Stones;
use crate::text;
use crate::words::{Say, Words};

/// A cell that is filled from below by so many eighths.
pub(super) const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub charset: Charset,
    /// The player's choice, or else the terminal's best.
    pub stones: Stones,
    /// The size of a cell in pixels, where the terminal shows pictures.
    pub cell: Option<Size>,
    pub has_clipboard: bool,
    pub words: Words,
    pub keymap: &'a Keymap,
    /// What keys can mean now, and of that, what works.
    pub offered: &'a [Command],
    pub working: &'a [Command],
    pub targets: &'a mut Targets,
    pub scroll: &'a mut Scroll,
    pub picture: &'a mut Option<Picture>,
    /// Where the board has been drawn.
    pub board: Rect,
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

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes as much of any text as fits in the middle of `area`, over whatever was there.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        let shown = Span::styled(text::leading(text, area.width.into()), style);
        let width = shown.width() as u16;
        let area = Rect::new(area.x + area.width.saturating_sub(width) / 2, area.y, width, 1);
        area.positions().for_each(|at| self.put(at.x, at.y, ' ', style));
        self.line(area, shown);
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

    /// Writes any text on the top row of `area`, cut to fit, and takes that row off it.
    pub fn row(&mut self, area: &mut Rect, text: impl Say, style: Style) -> Rect {
        self.text(take_row(area), text, style)
    }

    /// [`Self::line`] for text in one style.
    pub fn text(&mut self, area: Rect, text: impl Say, style: Style) -> Rect {
        self.line(area, Span::styled(self.words.of(text), style))
    }

    /// Writes a line at the right end of the first row of `area`. Returns the room to its left.
    pub fn line_right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let width = area.width.saturating_sub(line.width() as u16);
        self.line(Rect { x: area.x + width, width: area.width - width, ..area }, line);
        Rect { width, ..area }
    }

    /// Writes wrapped text at the top of `area`, and takes those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: impl Say, style: Style) {
        for line in text::wrapped(&self.words.of(text), area.width.into(), area.height.into()) {
            self.row(area, line, style);
        }
    }

    /// A stone as one character. Only colours can tell two solid discs apart.
    pub fn glyph(&self, rules: Rules, stone: Stone) -> char {
        if keypad::is_tic_tac_toe(rules) || self.charset == Charset::Ascii {
            super::text::letter(stone)
        } else {
            super::text::disc(if self.theme.paints_board() { Stone::Black } else { stone })
        }
    }

    /// Stones of two cells need narrow lines between them, and several colours behind them.
    pub fn allows_large_stones(&self) -> bool {
        self.charset == Charset::Unicode && self.theme.behind_cursor.bg.is_some()
    }

    /// A stone among text.
    pub fn chip(&self, rules: Rules, stone: Stone) -> Span<'static> {
        Span::styled(format!(" {} ", self.glyph(rules, stone)), self.theme.chip(stone))
    }

    /// The start of a status line: the stone that it is about, if any, and how things stand.
    pub fn status(&self, rules: Rules, stone: Option<Stone>, state: impl Say) -> Line<'static> {
        let state = Span::styled(format!(" {}", self.words.of(state)), STRONG);
        stone.map(|stone| self.chip(rules, stone)).into_iter().chain([state]).collect()
    }

    /// Clears a framed box in the middle of the screen, and returns its inside.
    pub fn window(&mut self, title: impl Say, width: u16, height: u16) -> Rect {
        self.window_at(centred(self.buffer.area, width + 4, height + 2), title)
    }

    /// Beside the frame only the board stays, so that no ends of words look out.
    pub fn window_at(&mut self, frame: Rect, title: impl Say) -> Rect {
        /// Less of the board than this shows little but its labels.
        const SLIVER: u16 = 8;
        let (screen, board) = (self.buffer.area, self.board);
        let frame = frame.intersection(screen);
        let shows_left = board.x + SLIVER <= frame.x;
        let shows_right = frame.right() + SLIVER <= board.right();
        self.tint(screen, Style::new().remove_modifier(TextField::CARET));
        if let Some(picture) = self.picture.as_mut() {
            picture.scene.cursor = None;
        }
        if !board.is_empty() {
            let height = board.bottom().max(frame.bottom());
            self.clear(Rect::new(board.right(), 0, screen.width, height));
        }
        let rows = Rect { x: screen.x, width: screen.width, ..frame };
        for at in rows.positions() {
            let is_beside =
                (shows_left && at.x < frame.x) || (shows_right && at.x >= frame.right());
            if !(board.contains(at) && is_beside) {
                self.buffer[at].reset();
            }
        }
        let inside = self.frame(frame, FAINT);
        let title = format!(" {} ", self.words.of(title));
        self.text(Rect { y: frame.y, ..inside }, title, STRONG.not_dim());
        inside
    }

    /// Draws a frame, and returns its inside.
    pub fn frame(&mut self, area: Rect, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    pub fn text_field(&mut self, area: Rect, field: &TextField) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            (&*field.editor).render(area, self.buffer);
        }
    }

    /// Makes a row that has been written one of a list.
    pub fn choice(&mut self, row: Rect, is_selected: bool, click: Input) {
        self.tint(row, if is_selected { SELECTED } else { PLAIN });
        self.target(row, click);
    }

    /// Writes as many rows of a list as fit, the selected one among them, and takes them off `area`.
    pub fn list(&mut self, area: &mut Rect, rows: &[impl Say], selected: usize) {
        for (index, text) in in_sight(rows, selected, *area) {
            let row = take_row(area);
            self.line(row, format!(" {}", self.words.of(text)));
            self.choice(row, index == selected, Input::Pick(index));
        }
    }

    /// One of several values, between arrows.
    pub fn spinner(&mut self, mut room: Rect, value: impl Say) {
        for (text, by) in [(" ‹ ", -1), (&self.words.of(value), 1), (" › ", 1)] {
            self.target(room, Input::Adjust(0, by));
            room = self.text(room, text, STRONG);
        }
    }

    pub fn target(&mut self, area: Rect, click: Input) {
        self.targets.add(area, click);
    }
}

pub(super) fn centred(outer: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(outer.width), height.min(outer.height));
    let (left, top) = ((outer.width - width) / 2, (outer.height - height) / 2);
    Rect::new(outer.x + left, outer.y + top, width, height)
}

pub(super) fn indented(area: Rect, columns: u16) -> Rect {
    Rect { x: area.x + columns, width: area.width.saturating_sub(columns), ..area }
}

/// The rows of a list with their places, scrolled as little as shows the selected one in `area`.
pub(super) fn in_sight<T>(rows: &[T], selected: usize, area: Rect) -> Vec<(usize, &T)> {
    rows.iter().enumerate().skip((selected + 1).saturating_sub(area.height.into())).collect()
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
