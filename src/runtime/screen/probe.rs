//! Asks the terminal what it can show, all in one go, and keeps its answers.

use std::time::{Duration, Instant};
use std::{fmt, io, str::FromStr};

use crossterm::{cursor, execute, style::Print};
use ratatui::layout::Size;

use super::identity;
use crate::text;
use crate::view::Emulator;

/// Two symbols of doubtful width.
const DOUBTFUL_GLYPHS: &str = "◇─";
const NAME: &str = "\x1b[>0q";
const SECONDARY_ATTRIBUTES: &str = "\x1b[>c";
const KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const CELL_SIZE: &str = "\x1b[16t";
const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
const MOUSE_IN_PIXELS: &str = "\x1b[?1016$p";
/// Every terminal answers this, so it goes last: with its answer, all are in.
const ATTRIBUTES: &str = "\x1b[c";

/// How long after a question its answer is kept from the shell.
const LONGEST_WAIT: Duration = Duration::from_millis(750);

/// How the board is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Graphics {
    #[default]
    Auto,
    Kitty,
    Sixel,
    Text,
}

impl fmt::Display for Graphics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["auto", "kitty", "sixel", "text"][*self as usize])
    }
}

impl FromStr for Graphics {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        text::by_name([Self::Auto, Self::Kitty, Self::Sixel, Self::Text], name)
            .ok_or("the choices are auto, kitty, sixel and text")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Sixel { colours: u16 },
}

#[derive(Default)]
pub(super) struct Probe {
    /// Whether ● and box lines take two cells.
    pub is_wide: Option<bool>,
    /// What the terminal says that it is.
    pub emulator: Option<Emulator>,
    pub has_pixel_mouse: bool,
    cell: Option<Size>,
    has_kitty: bool,
    has_sixel: bool,
    sixel_colours: Option<u16>,
    /// How many rounds of questions are open, and when the last was asked.
    open: Option<(u32, Instant)>,
}

impl Probe {
    /// The first questions. The first frame wipes whatever they leave on the screen.
    pub fn ask(&mut self, asks_width: bool, graphics: Graphics) -> String {
        let glyph_width = format!("\x1b[H{DOUBTFUL_GLYPHS}\x1b[6n");
        let mut questions = Vec::from_iter(asks_width.then_some(&*glyph_width));
        questions.extend([NAME, SECONDARY_ATTRIBUTES]);
        questions.extend((graphics == Graphics::Auto).then_some(KITTY));
        if graphics != Graphics::Text {
            questions.extend([CELL_SIZE, SIXEL_COLOURS, MOUSE_IN_PIXELS]);
        }
        self.round(&questions.concat())
    }

    /// A Windows console gives its answers to no reader of events, but tells where its cursor is.
    /// With a Chinese, Japanese or Korean font it draws the symbols wide.
    pub fn measure_width(&mut self) {
        let written = execute!(io::stdout(), cursor::MoveTo(0, 0), Print(DOUBTFUL_GLYPHS));
        self.is_wide = written.and_then(|()| cursor::position()).ok().map(|(column, _)| column > 2);
    }

    /// A resize may have come from a change of font.
    pub fn ask_cell_size(&mut self) -> String {
        if self.cell.is_some() { self.round(CELL_SIZE) } else { String::new() }
    }

    fn round(&mut self, questions: &str) -> String {
        self.open = Some((self.open.map_or(1, |(rounds, _)| rounds + 1), Instant::now()));
        format!("{questions}{ATTRIBUTES}")
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Until when an answer that is still to come is worth waiting for.
    pub fn deadline(&self) -> Option<Instant> {
        self.open.map(|(_, asked)| asked + LONGEST_WAIT)
    }

    pub fn hear(&mut self, answer: &[u8]) {
        let parts = answer.split(|byte| !byte.is_ascii_digit());
        let numbers: Vec<_> =
            parts.filter_map(|part| str::from_utf8(part).ok()?.parse::<u16>().ok()).collect();
        match (answer, &numbers[..]) {
            ([_, b'_', ..], _) => self.has_kitty |= answer.starts_with(b"\x1b_Gi=31;OK"),
            ([_, b'P', b'>', b'|', name @ .., _, _], _) => {
                self.emulator = Some(identity::by_name(&String::from_utf8_lossy(name)));
            }
            // A name comes first and counts for more, since many copy another's numbers.
            ([_, _, b'>', .., b'c'], attributes) if self.emulator.is_none() => {
                self.emulator = Some(identity::by_attributes(attributes));
            }
            ([.., b'R'], &[1, column]) if self.is_open() && self.is_wide.is_none() => {
                self.is_wide = Some(column > 3);
            }
            ([.., b't'], &[6, height, width]) => self.cell = plausible(Size::new(width, height)),
            ([.., b'S'], &[1, 0, colours]) => self.sixel_colours = Some(colours),
            ([.., b'y'], &[1016, 1 | 2]) => self.has_pixel_mouse = true,
            ([_, _, b'?', .., b'c'], [_, features @ ..]) => {
                self.has_sixel = features.contains(&4);
                self.open = self
                    .open
                    .filter(|&(rounds, _)| rounds > 1)
                    .map(|(rounds, at)| (rounds - 1, at));
            }
            _ => {}
        }
    }

    /// How to send pictures, and a cell's size in pixels. `of_window` is the system's idea of that.
    pub fn pictures(
        &self,
        graphics: Graphics,
        of_window: Option<Size>,
    ) -> Option<(Protocol, Size)> {
        /// A common cell, for a terminal that is said to show pictures but tells nothing.
        const USUAL: Size = Size::new(10, 20);
        let sixel = Protocol::Sixel { colours: self.sixel_colours.unwrap_or(256) };
        let cell = self.cell.or(of_window.and_then(plausible));
        match graphics {
            Graphics::Auto if self.has_kitty => Some((Protocol::Kitty, cell?)),
            Graphics::Auto if self.has_sixel => Some((sixel, cell?)),
            Graphics::Kitty => Some((Protocol::Kitty, cell.unwrap_or(USUAL))),
            Graphics::Sixel => Some((sixel, cell.unwrap_or(USUAL))),
            Graphics::Auto | Graphics::Text => None,
        }
    }
}

fn plausible(cell: Size) -> Option<Size> {
    ((3..=200).contains(&cell.width) && (6..=400).contains(&cell.height)).then_some(cell)
}
