//! Which program is the terminal. What it draws well cannot be asked, only known.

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
