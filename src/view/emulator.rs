//! Which program is the terminal. What it draws well cannot be asked, only known.

use crate::store::themes::Stones;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Emulator {
    Alacritty,
    AppleTerminal,
    Foot,
    Ghostty,
    Iterm2,
    Kitty,
    Konsole,
    LinuxConsole,
    /// Tmux, GNU screen or Zellij, inside a terminal that it hides.
    Multiplexer,
    /// GNOME Terminal, xfce4-terminal, Tilix and others that are built on this library.
    Vte,
    Warp,
    WezTerm,
    WindowsTerminal,
    Xterm,
    /// The terminal of VS Code and of most web pages.
    XtermJs,
    #[default]
    Unknown,
}

impl Emulator {
    /// The largest stones that come out round.
    pub(super) fn stones(self) -> Stones {
        match self {
            // They let a symbol run over the blank after it, and may have no font for emoji.
            Self::Alacritty | Self::Kitty | Self::Konsole | Self::Vte => Stones::Large,
            // They bring a font for emoji, or run only on a system that has one.
            Self::Ghostty | Self::Iterm2 | Self::WezTerm | Self::WindowsTerminal => Stones::Emoji,
            _ => Stones::Small,
        }
    }
}
