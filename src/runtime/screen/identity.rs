//! Tells terminals apart by what they say about themselves.

use crate::view::Emulator;

/// By the answer to XTVERSION, such as `kitty(0.26.5)`, or by `TERM_PROGRAM`.
pub(super) fn by_name(answer: &str) -> Emulator {
    let name = answer.split(['(', ' ']).next().unwrap_or_default();
    match name.to_ascii_lowercase().as_str() {
        "apple_terminal" => Emulator::AppleTerminal,
        "foot" => Emulator::Foot,
        "ghostty" => Emulator::Ghostty,
        "iterm2" | "iterm.app" => Emulator::Iterm2,
        "kitty" => Emulator::Kitty,
        "konsole" => Emulator::Konsole,
        "tmux" | "zellij" => Emulator::Multiplexer,
        "vte" => Emulator::Vte,
        "warp" | "warpterminal" => Emulator::Warp,
        "wezterm" => Emulator::WezTerm,
        "xterm" => Emulator::Xterm,
        "xterm.js" | "vscode" => Emulator::XtermJs,
        _ => Emulator::Unknown,
    }
}

/// By the secondary device attributes, for those that give no name: a model, a version and a flag.
pub(super) fn by_attributes(attributes: &[u16]) -> Emulator {
    match attributes {
        [0, 10, 1] => Emulator::WindowsTerminal,
        [0, 276, 0] => Emulator::XtermJs,
        [0, (500..), 1] => Emulator::Alacritty,
        [0 | 1, 115, 0] => Emulator::Konsole,
        [1, 95, 0] => Emulator::AppleTerminal,
        [61 | 65, (5000..), 1] => Emulator::Vte,
        [83 | 84, ..] => Emulator::Multiplexer,
        _ => Emulator::Unknown,
    }
}
