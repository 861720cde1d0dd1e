//! What each terminal is known to get right.
//!
//! A terminal's "OK" says only that it can load an image, and its "yes" to a mouse in pixels does
//! not say which pixels. So an answer is believed only from those that are listed here.

use crate::view::Emulator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Sixel { colours: u16 },
}

/// Elsewhere the protocol is young, and each terminal has faults of its own.
pub(super) fn has_sound_kitty(emulator: Emulator) -> bool {
    matches!(emulator, Emulator::Ghostty | Emulator::Kitty | Emulator::Konsole)
}

/// Whether its sixels, if it has them, fill exactly the cells that they are made for.
pub(super) fn has_sound_sixel(emulator: Emulator) -> bool {
    use Emulator::{Foot, Iterm2, Konsole, WezTerm, WindowsTerminal, Xterm, XtermJs};
    matches!(emulator, Foot | Iterm2 | Konsole | WezTerm | WindowsTerminal | Xterm | XtermJs)
}

/// Whether it reports the mouse in the pixels that it measures cells in. On a Retina screen,
/// iTerm2 measures in pixels and reports in points.
pub(super) fn has_sound_pixel_mouse(emulator: Emulator) -> bool {
    use Emulator::{Foot, Ghostty, Kitty, WezTerm, Xterm};
    matches!(emulator, Foot | Ghostty | Kitty | WezTerm | Xterm)
}

/// Whether it lets programs write to the clipboard, though its attributes may not say so.
pub(super) fn always_copies(emulator: Emulator) -> bool {
    matches!(emulator, Emulator::Alacritty | Emulator::Foot | Emulator::Kitty | Emulator::WezTerm)
}
