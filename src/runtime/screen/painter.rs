//! From one frame to the next in few bytes.
//!
//! Ratatui's backend repeats both colours at each change and assumes that every symbol is as
//! wide as it thinks. That is over the budget for a cursor step, and misaligns wide terminals.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::app::TextField;
use crate::view::Charset;

/// Each attribute, with the code that begins it.
const ATTRIBUTES: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

pub(super) struct Painter {
    shown: Buffer,
    next: Buffer,
    pen: Pen,
    /// Whether the terminal's cursor is visible. `None` if an earlier painter may have left it so.
    shows_caret: Option<bool>,
}

impl Painter {
    /// A painter whose first frame clears the screen.
    pub fn new(size: Size) -> Self {
        let blank = Buffer::empty(Rect::new(0, 0, size.width, size.height));
        let pen = Pen { bytes: "\x1b[0m\x1b[2J".into(), ..Pen::default() };
        Self { shown: blank.clone(), next: blank, pen, shows_caret: None }
    }

    /// The bytes that turn the last frame into the one that `draw` makes.
    pub fn frame(&mut self, charset: Charset, draw: impl FnOnce(&mut Buffer)) -> String {
        self.next.reset();
        draw(&mut self.next);
        let mut changes = self.changes(charset);
        // A few cells cost least in the order of their colours, many in the order of the screen.
        if changes.len() <= 32 {
            changes.sort_by_key(|&at| {
                let cell = &self.next.content[at];
                (number(cell.bg), number(cell.fg), cell.modifier.bits())
            });
        }
        for at in changes {
            let (cell, (x, y)) = (&self.next.content[at], self.next.pos_of(at));
            if charset.spills(cell.symbol()) {
                // If the symbol turns out narrow, nothing old may show beside it.
                self.pen.write(x + 1, y, &self.next.content[at + 1], true);
            }
            self.pen.write(x, y, cell, is_sure(charset, cell.symbol()));
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        std::mem::take(&mut self.pen.bytes)
    }

    /// The bytes that end a frame: they leave the terminal's cursor at the caret, or hide it.
    pub fn show_caret(&mut self) -> String {
        let is_caret = |cell: &Cell| cell.modifier.contains(TextField::CARET);
        let caret = self.shown.content.iter().position(is_caret);
        if let Some((x, y)) = caret.map(|at| self.shown.pos_of(at)) {
            self.pen.go_to(x, y);
        }
        if self.shows_caret.replace(caret.is_some()) != Some(caret.is_some()) {
            self.pen.bytes.push_str(if caret.is_some() { "\x1b[?25h" } else { "\x1b[?25l" });
        }
        std::mem::take(&mut self.pen.bytes)
    }

    pub fn shown(&self) -> &Buffer {
        &self.shown
    }

    /// Something else has moved the terminal's cursor.
    pub fn lose_place(&mut self) {
        self.pen.at = None;
    }

    /// The cells to write, without those that the wide symbol before them covers.
    fn changes(&self, charset: Charset) -> Vec<usize> {
        let is_wide = |cell: &Cell| {
            let symbol = cell.symbol();
            !symbol.is_ascii() && (symbol.width() > 1 || charset.spills(symbol))
        };
        let (shown, next) = (&self.shown.content, &self.next.content);
        let is_change = |&at: &usize| match at.checked_sub(1) {
            Some(left) if is_wide(&next[left]) => false,
            Some(left) if is_wide(&shown[left]) => true,
            _ => {
                shown[at] != next[at]
                    || (is_wide(&next[at]) && shown.get(at + 1) != next.get(at + 1))
            }
        };
        let width = usize::from(self.next.area.width).max(1);
        let mut changes = Vec::new();
        for start in (0..next.len()).step_by(width) {
            let row = start..start + width;
            if shown[row.clone()] != next[row.clone()] {
                changes.extend(row.filter(is_change));
            }
        }
        changes
    }
}

/// Whether every terminal moves on by exactly one cell after the symbol.
fn is_sure(charset: Charset, symbol: &str) -> bool {
    symbol.is_ascii()
        || (charset == Charset::Unicode
            && matches!(symbol.chars().next(), Some('─'..='◿'))
            && symbol.len() == 3)
}

fn number(colour: Color) -> u32 {
    match colour {
        Color::Indexed(index) => u32::from(index) + 1,
        Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]),
        _ => 0,
    }
}

/// The terminal's cursor and attributes, as far as they are known.
#[derive(Default)]
struct Pen {
    bytes: String,
    at: Option<Position>,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn go_to(&mut self, x: u16, y: u16) {
        let _ = match self.at {
            Some(at) if at.y == y && at.x == x => Ok(()),
            Some(at) if at.y == y && at.x < x => write!(self.bytes, "\x1b[{}C", x - at.x),
            _ => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1),
        };
        self.at = Some(Position::new(x, y));
    }

    fn write(&mut self, x: u16, y: u16, cell: &Cell, moves_by_one: bool) {
        self.go_to(x, y);
        self.dress(cell);
        self.bytes.push_str(cell.symbol());
        self.at = moves_by_one.then_some(Position::new(x + 1, y));
    }

    fn dress(&mut self, cell: &Cell) {
        let shows_on_blank = Modifier::UNDERLINED | Modifier::REVERSED | Modifier::CROSSED_OUT;
        let is_blank =
            cell.symbol() == " " && !(cell.modifier | self.modifier).intersects(shows_on_blank);
        let (fg, modifier) =
            if is_blank { (self.fg, self.modifier) } else { (cell.fg, cell.modifier) };
        let mut codes = Vec::new();
        let is_plain = fg == Color::Reset && cell.bg == Color::Reset && modifier.is_empty();
        if fg == self.fg && cell.bg == self.bg && modifier == self.modifier {
            return;
        } else if is_plain {
            codes.push("0".to_owned());
        } else {
            for (flag, on) in ATTRIBUTES {
                if self.modifier.contains(flag) && !modifier.contains(flag) {
                    // The code that ends it is 20 more, but one code ends both bold and dim.
                    let off = 20 + on.max(2);
                    self.modifier -= if off == 22 { Modifier::BOLD | Modifier::DIM } else { flag };
                    codes.push(off.to_string());
                }
            }
            for (flag, on) in ATTRIBUTES {
                if modifier.contains(flag) && !self.modifier.contains(flag) {
                    codes.push(on.to_string());
                }
            }
            codes.extend((fg != self.fg).then(|| colour_code(fg, 30)));
            codes.extend((cell.bg != self.bg).then(|| colour_code(cell.bg, 40)));
        }
        (self.fg, self.bg, self.modifier) = (fg, cell.bg, modifier);
        if !codes.is_empty() {
            let _ = write!(self.bytes, "\x1b[{}m", codes.join(";"));
        }
    }
}

/// `base` is 30 for the ink and 40 for the background.
fn colour_code(colour: Color, base: u8) -> String {
    match colour {
        Color::Indexed(index @ ..8) => (base + index).to_string(),
        Color::Indexed(index @ ..16) => (base + 52 + index).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        _ => (base + 9).to_string(),
    }
}
