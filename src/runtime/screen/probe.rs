//! Asks the terminal what it can show, all in one go, and keeps its answers.

use std::time::{Duration, Instant};
use std::{fmt, io, str::FromStr};

use crossterm::{cursor, execute, style::Print};
use ratatui::layout::Size;

use super::abilities::{self, Protocol};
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

/// Two extensions among the attributes.
const SIXEL: u16 = 4;
const CLIPBOARD: u16 = 52;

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

/// How the board is shown in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pictures {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
    /// Whether the mouse can be reported in those pixels.
    pub has_pixel_mouse: bool,
}

#[derive(Default)]
pub(super) struct Probe {
    /// Whether ● and box lines take two cells.
    pub is_wide: Option<bool>,
    /// What the terminal says that it is.
    identity: Option<Emulator>,
    /// What the environment says.
    guess: Emulator,
    /// The extensions among its device attributes.
    features: Vec<u16>,
    has_pixel_mouse: bool,
    cell: Option<Size>,
    /// `None` until it has been asked.
    has_kitty: Option<bool>,
    sixel_colours: Option<u16>,
    /// How many rounds of questions have yet to be answered.
    open_rounds: u32,
    last_asked: Option<Instant>,
}

impl Probe {
    pub fn new(guess: Emulator) -> Self {
        Self { guess, ..Self::default() }
    }

    /// The first questions. The first frame wipes whatever they leave on the screen.
    pub fn ask(&mut self, asks_width: bool, graphics: Graphics) -> String {
        let glyph_width = format!("\x1b[H{DOUBTFUL_GLYPHS}\x1b[6n");
        let mut questions = Vec::from_iter(asks_width.then_some(&*glyph_width));
        questions.extend([NAME, SECONDARY_ATTRIBUTES]);
        if graphics != Graphics::Text {
            questions.extend([CELL_SIZE, SIXEL_COLOURS, MOUSE_IN_PIXELS]);
        }
        self.round(&questions.concat())
    }

    /// Asks once, and only where the answer counts: some terminals would print the question.
    pub fn ask_for_kitty(&mut self, graphics: Graphics) -> String {
        let counts = graphics == Graphics::Auto && abilities::has_sound_kitty(self.emulator());
        if counts && self.has_kitty.is_none() {
            self.has_kitty = Some(false);
            return self.round(KITTY);
        }
        String::new()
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
        self.open_rounds += 1;
        self.last_asked = Some(Instant::now());
        format!("{questions}{ATTRIBUTES}")
    }

    pub fn is_open(&self) -> bool {
        self.open_rounds > 0
    }

    /// Until when an answer that is still to come is worth waiting for.
    pub fn deadline(&self) -> Option<Instant> {
        let asked = self.last_asked?;
        self.is_open().then_some(asked + LONGEST_WAIT)
    }

    pub fn hear(&mut self, answer: &[u8]) {
        let parts = answer.split(|byte| !byte.is_ascii_digit());
        let numbers: Vec<_> =
            parts.filter_map(|part| str::from_utf8(part).ok()?.parse::<u16>().ok()).collect();
        match (answer, &numbers[..]) {
            ([_, b'_', ..], _) => self.has_kitty = Some(answer.starts_with(b"\x1b_Gi=31;OK")),
            ([_, b'P', b'>', b'|', name @ .., _, _], _) => {
                self.identity = Some(identity::by_name(&String::from_utf8_lossy(name)));
            }
            // A name comes first and counts for more, since many copy another's numbers.
            ([_, _, b'>', .., b'c'], attributes) if self.identity.is_none() => {
                self.identity = Some(identity::by_attributes(attributes));
            }
            ([.., b'R'], &[1, column]) if self.is_open() && self.is_wide.is_none() => {
                self.is_wide = Some(column > 3);
            }
            ([.., b't'], &[6, height, width]) => self.cell = plausible(Size::new(width, height)),
            ([.., b'S'], &[1, 0, colours]) => self.sixel_colours = Some(colours),
            ([.., b'y'], &[1016, 1 | 2]) => self.has_pixel_mouse = true,
            ([_, _, b'?', .., b'c'], [_, features @ ..]) => {
                self.features = features.to_vec();
                self.open_rounds = self.open_rounds.saturating_sub(1);
            }
            _ => {}
        }
    }

    pub fn emulator(&self) -> Emulator {
        self.identity.unwrap_or(self.guess)
    }

    /// Whether text that is sent to the clipboard is known to arrive.
    pub fn has_clipboard(&self) -> bool {
        self.features.contains(&CLIPBOARD) || abilities::always_copies(self.emulator())
    }

    /// `of_window` is the system's idea of a cell's size.
    pub fn pictures(&self, graphics: Graphics, of_window: Option<Size>) -> Option<Pictures> {
        /// A common cell, for a terminal that is said to show pictures but tells nothing.
        const USUAL: Size = Size::new(10, 20);
        let sixel = Protocol::Sixel { colours: self.sixel_colours.unwrap_or(256) };
        let cell = self.cell.or(of_window.and_then(plausible));
        let protocol = match graphics {
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => sixel,
            Graphics::Auto if cell.is_some() && self.shows_kitty() => Protocol::Kitty,
            Graphics::Auto if cell.is_some() && self.shows_sixel() => sixel,
            Graphics::Auto | Graphics::Text => return None,
        };
        let knows_unit = cell.is_some() && abilities::has_sound_pixel_mouse(self.emulator());
        let has_pixel_mouse = self.has_pixel_mouse && knows_unit;
        Some(Pictures { protocol, cell: cell.unwrap_or(USUAL), has_pixel_mouse })
    }

    fn shows_kitty(&self) -> bool {
        self.has_kitty == Some(true) && abilities::has_sound_kitty(self.emulator())
    }

    /// A terminal that we do not know has to tell its cell and its colours too.
    fn shows_sixel(&self) -> bool {
        let is_sound = match self.emulator() {
            Emulator::Unknown => self.cell.is_some() && self.sixel_colours.is_some(),
            known => abilities::has_sound_sixel(known),
        };
        is_sound && self.features.contains(&SIXEL)
    }
}

fn plausible(cell: Size) -> Option<Size> {
    ((3..=200).contains(&cell.width) && (6..=400).contains(&cell.height)).then_some(cell)
}
