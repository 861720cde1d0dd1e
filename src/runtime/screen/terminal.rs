//! Taking the terminal over, and giving it back whole however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::layout::Size;

use crate::runtime::{Event, Outbox};
use crate::view::Depth;

/// Shared with the panic hook, which may run on any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Owns raw mode, the alternate screen, the cursor and the mouse.
pub(super) struct Terminal {
    has_mouse: bool,
}

impl Terminal {
    pub fn take(has_mouse: bool, outbox: Outbox) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // First, or the message would vanish with the alternate screen.
            give_back();
            report(panic);
            outbox.send(Event::Panicked);
        }));
        let terminal = Self { has_mouse };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Takes the terminal, at the start or again after a suspension.
    pub fn enter(&self) -> io::Result<()> {
        // After SIGSTOP the shell has reset the modes behind our back.
        give_back();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        // The game is whole without these, and old Windows consoles lack the first.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.has_mouse {
            let _ = execute!(io::stdout(), EnableMouseCapture);
        }
        Ok(())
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

/// Each step is tried even if the one before failed.
pub(super) fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(
            out,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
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

/// How many colours the environment says there are.
pub(crate) fn colour_depth() -> Depth {
    let variable = |name| std::env::var(name).unwrap_or_default().to_ascii_lowercase();
    let term = variable("TERM");
    if !variable("NO_COLOR").is_empty() || term.starts_with("vt") && !term.starts_with("vte") {
        Depth::None
    } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || term.ends_with("direct")
        || cfg!(windows)
    {
        Depth::True
    } else if ["256color", "kitty", "alacritty", "ghostty", "foot"]
        .iter()
        .any(|name| term.contains(name))
    {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}
