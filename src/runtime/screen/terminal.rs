//! Taking the terminal over, and giving it back whole however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::layout::Size;

use super::images::kitty;
use crate::runtime::{Event, Outbox};

/// Shared with the panic hook, which may run on any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);
static HAS_PIXEL_MOUSE: AtomicBool = AtomicBool::new(false);

const PIXEL_MOUSE_ON: &str = "\x1b[?1016h";
const PIXEL_MOUSE_OFF: &str = "\x1b[?1016l";
/// Without an alternate screen, the farewell would be printed over the last frame.
const WIPE: &str = "\x1b[0m\x1b[2J\x1b[H";

/// Owns raw mode, the alternate screen, the cursor and the mouse.
pub(super) struct Terminal {
    mouse: Mouse,
}

/// How the mouse is reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mouse {
    /// Not at all, so that it selects text.
    Off,
    InCells,
    InPixels,
}

impl Terminal {
    pub fn take(outbox: Outbox) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // First, or the message would vanish with the alternate screen.
            give_back();
            report(panic);
            outbox.send(Event::Panicked);
        }));
        let mut terminal = Self { mouse: Mouse::Off };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Takes the terminal, at the start or again after a suspension.
    pub fn enter(&mut self) -> io::Result<()> {
        // After SIGSTOP the shell has reset the modes behind our back.
        give_back();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        // The game is whole without this, and old Windows consoles lack it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.mouse = Mouse::Off;
        Ok(())
    }

    /// Deletes the images on the screen, and notes whether more will follow.
    pub fn renew_images(is_kitty: bool) -> io::Result<()> {
        let had_images = HAS_KITTY_IMAGES.swap(is_kitty, Ordering::SeqCst);
        io::stdout().write_all(if had_images { kitty::CLEAR.as_bytes() } else { b"" })
    }

    /// The game is whole without a mouse, so a failure is no error.
    pub fn set_mouse(&mut self, mouse: Mouse) {
        if mouse == self.mouse {
            return;
        }
        let mut out = io::stdout();
        leave_pixel_mouse();
        let _ = match mouse {
            Mouse::Off => execute!(out, DisableMouseCapture),
            Mouse::InCells => execute!(out, EnableMouseCapture),
            Mouse::InPixels => execute!(out, EnableMouseCapture, Print(PIXEL_MOUSE_ON)),
        };
        HAS_PIXEL_MOUSE.store(mouse == Mouse::InPixels, Ordering::SeqCst);
        self.mouse = mouse;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

pub(super) fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

fn leave_pixel_mouse() {
    if HAS_PIXEL_MOUSE.swap(false, Ordering::SeqCst) {
        let _ = io::stdout().write_all(PIXEL_MOUSE_OFF.as_bytes());
    }
}

/// Each step is tried even if the one before failed.
pub(super) fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        leave_pixel_mouse();
        let _ = Terminal::renew_images(false);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, Print(WIPE), EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// The terminal's size, up to more than any layout uses.
pub(super) fn size() -> Size {
    let (width, height) = terminal::window_size()
        .map(|window| (window.columns, window.rows))
        .or_else(|_| terminal::size())
        .unwrap_or((80, 24));
    Size::new(width.min(1000), height.min(300))
}

/// A cell's size in pixels, if the system knows the window's.
pub(super) fn cell_size(known: Option<Size>) -> Option<Size> {
    let window = terminal::window_size().ok().filter(|window| window.width > 0)?;
    cell_in(Size::new(window.width, window.height), Size::new(window.columns, window.rows), known)
}

/// Xterm counts its border and the part of a cell that is left over after a resize, so a size
/// that still fits the window is surer than a new division.
fn cell_in(pixels: Size, cells: Size, known: Option<Size>) -> Option<Size> {
    const BORDER: u32 = 8;
    let fits = |cell: u16, count: u16, pixels: u16| {
        let used = u32::from(cell) * u32::from(count);
        (used..used + u32::from(cell) + BORDER).contains(&pixels.into())
    };
    let still_fits = |cell: &Size| {
        fits(cell.width, cells.width, pixels.width)
            && fits(cell.height, cells.height, pixels.height)
    };
    let width = pixels.width.checked_div(cells.width);
    let divided = width.zip(pixels.height.checked_div(cells.height)).map(Size::from);
    known.filter(still_fits).or(divided)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_keeps_its_size_through_a_resize_but_not_through_a_change_of_font() {
        let (cells, known) = (Size::new(81, 22), Some(Size::new(9, 19)));
        assert_eq!(cell_in(Size::new(740, 440), cells, known), known);
        assert_eq!(cell_in(Size::new(814, 466), cells, known), Some(Size::new(10, 21)));
    }
}
