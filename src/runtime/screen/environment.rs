//! What the environment's variables say about the terminal.

use super::{Graphics, identity};
use crate::view::{Depth, Emulator};

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default().to_ascii_lowercase()
}

/// Whether the terminal takes no control codes, like a Windows console in legacy mode.
pub(crate) fn is_dumb() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return true;
    }
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Tmux may call itself screen too.
fn is_gnu_screen() -> bool {
    let is_named = variable("TERM").starts_with("screen");
    is_named && (variable("TMUX").is_empty() || !variable("STY").is_empty())
}

/// Multiplexers lose or garble an image that is changed in parts.
fn is_multiplexed() -> bool {
    let term = variable("TERM");
    term.starts_with("screen")
        || term.starts_with("tmux")
        || !variable("ZELLIJ").is_empty()
        || (!names_pixel_terminal()
            && ["TMUX", "STY"].iter().any(|name| !variable(name).is_empty()))
}

/// Whether the terminal is of a kind that will say that it shows pictures.
fn names_pixel_terminal() -> bool {
    let term = variable("TERM");
    ["kitty", "ghostty", "foot", "wezterm"].iter().any(|name| term.contains(name))
}

/// A guess, for as long as the terminal has not said what it is. A terminal that was started from
/// another inherits that one's variables.
pub(super) fn emulator() -> Emulator {
    const MARKS: [(&str, Emulator); 5] = [
        ("XTERM_VERSION", Emulator::Xterm),
        ("ALACRITTY_WINDOW_ID", Emulator::Alacritty),
        ("KONSOLE_VERSION", Emulator::Konsole),
        ("VTE_VERSION", Emulator::Vte),
        ("WT_SESSION", Emulator::WindowsTerminal),
    ];
    if is_multiplexed() {
        return Emulator::Multiplexer;
    }
    let by_term = match variable("TERM").as_str() {
        "linux" => Emulator::LinuxConsole,
        "alacritty" => Emulator::Alacritty,
        "xterm" => Emulator::Unknown,
        term => identity::by_name(term.trim_start_matches("xterm-")),
    };
    let by_name = [by_term, identity::by_name(&variable("TERM_PROGRAM"))];
    let by_mark = MARKS.into_iter().find(|(name, _)| !variable(name).is_empty());
    let named = by_name.into_iter().find(|&guess| guess != Emulator::Unknown);
    named.or(by_mark.map(|(_, emulator)| emulator)).unwrap_or_default()
}

/// What is left of the settings' choice here. The flag is obeyed without asking.
pub(crate) fn graphics(setting: Graphics) -> Graphics {
    let is_possible = cfg!(unix) || setting != Graphics::Auto;
    if is_possible && !is_multiplexed() && variable("NO_COLOR").is_empty() {
        setting
    } else {
        Graphics::Text
    }
}

pub(crate) fn colour_depth() -> Depth {
    let term = variable("TERM");
    let says_true = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit");
    // A VT340 has colours, and is what xterm may call itself when it shows sixels.
    let is_monochrome = term.starts_with("vt") && !term.starts_with("vte") && term != "vt340";
    if !variable("NO_COLOR").is_empty() || is_monochrome {
        Depth::None
    } else if term == "linux" {
        Depth::Console
    // GNU screen 4 passes on the outer terminal's COLORTERM, but garbles true colours.
    } else if (says_true && !is_gnu_screen()) || term.ends_with("direct") || cfg!(windows) {
        Depth::True
    } else if says_true
        || names_pixel_terminal()
        || term.contains("256color")
        || term.contains("alacritty")
        // Xterm has 256 colours, though its own name promises only 8.
        || (term == "xterm" && !variable("XTERM_VERSION").is_empty())
    {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}
