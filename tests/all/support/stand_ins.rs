//! What terminals answer to the program's questions. All have cells of 10×20 pixels.

/// Given only to a program that asks for it.
pub const KITTY_OK: &str = "\x1b_Gi=31;OK\x1b\\";

pub const PLAIN_VT: &str = "\x1b[?62;22c";
pub const KITTY: &str = "\x1b[1;3R\x1bP>|kitty(0.26.5)\x1b\\\x1b[>1;4000;26c\x1b_Gi=31;OK\x1b\\\
    \x1b[6;20;10t\x1b[?1016;2$y\x1b[?62;c";
/// Xterm as a VT340.
pub const SIXEL: &str = "\x1b[1;3R\x1bP>|XTerm(379)\x1b\\\x1b[>19;379;0c\
    \x1b[6;20;10t\x1b[?1;0;256S\x1b[?1016;2$y\x1b[?63;1;2;4;6;9;15;16;22;28c";
pub const GHOSTTY: &str = "\x1bP>|ghostty 1.3.1\x1b\\\x1b[>1;10;0c\x1b_Gi=31;OK\x1b\\\
    \x1b[6;20;10t\x1b[?1016;2$y\x1b[?62;22;52c";
/// With `image-storage-limit = 0` and `clipboard-write = deny`.
pub const GHOSTTY_LOCKED: &str =
    "\x1bP>|ghostty 1.3.1\x1b\\\x1b[>1;10;0c\x1b[6;20;10t\x1b[?1016;2$y\x1b[?62;22c";
pub const ITERM2: &str = "\x1bP>|iTerm2 3.6.5\x1b\\\x1b[>64;2500;0c\x1b_Gi=31;OK\x1b\\\
    \x1b[?1;0;256S\x1b[?1016;2$y\x1b[?64;1;2;4;6;17;18;21;22c";
pub const WEZTERM: &str = "\x1bP>|WezTerm 20240203-110809\x1b\\\x1b[>1;277;0c\x1b_Gi=31;OK\x1b\\\
    \x1b[6;20;10t\x1b[?1;0;65536S\x1b[?1016;2$y\x1b[?65;4;6;18;22c";
pub const WARP: &str = "\x1bP>|Warp(v0.2026.07.29)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[?62c";
pub const WINDOWS_TERMINAL: &str = "\x1b[>0;10;1c\
    \x1b[6;20;10t\x1b[?1016;0$y\x1b[?61;4;6;7;14;21;22;23;24;28;32;42;52c";
/// With its image addon.
pub const XTERM_JS: &str = "\x1bP>|xterm.js(6.1.0)\x1b\\\x1b[>0;276;0c\x1b_Gi=31;OK\x1b\\\
    \x1b[6;20;10t\x1b[?1;0;256S\x1b[?1016;2$y\x1b[?62;4;9;22c";
pub const VTE: &str = "\x1b[>65;7006;1c\x1b[?1;1S\x1b[?1016;0$y\x1b[?65;1;9c";
/// Built with sixel, and reached over SSH, where no variable gives it away.
pub const TMUX: &str =
    "\x1bP>|tmux 3.5a\x1b\\\x1b[>84;0;0c\x1b[6;20;10t\x1b[?1;0;1024S\x1b[?1;2;4c";
/// Says yes to everything, and tells nothing about its sixels.
pub const STRANGER: &str =
    "\x1bP>|novel 0.1\x1b\\\x1b[>1;4000;26c\x1b_Gi=31;OK\x1b\\\x1b[?1016;2$y\x1b[?62;4c";
pub const STRANGER_WITH_SIXEL: &str = "\x1bP>|novel 0.2\x1b\\\x1b_Gi=31;OK\x1b\\\
    \x1b[6;20;10t\x1b[?1;0;256S\x1b[?1016;2$y\x1b[?62;4c";
