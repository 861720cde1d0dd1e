//! Colours, and what stands in for them where there are none.

use std::{fmt, str::FromStr};

use ratatui::style::{Color, Style};
use serde::Deserialize;

use crate::game::Stone;
use crate::text;

const FILES: [(&str, &str); 4] = [
    ("wood", include_str!("../../assets/themes/wood.toml")),
    ("slate", include_str!("../../assets/themes/slate.toml")),
    ("paper", include_str!("../../assets/themes/paper.toml")),
    ("terminal", include_str!("../../assets/themes/terminal.toml")),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThemeName(usize);

impl fmt::Display for ThemeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(FILES[self.0].0)
    }
}

impl FromStr for ThemeName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        text::by_name((0..FILES.len()).map(Self), name)
            .ok_or_else(|| format!("the themes are {}", FILES.map(|(name, _)| name).join(", ")))
    }
}

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// A colour at each depth: `#rrggbb`, of 256, and of 16.
#[derive(Deserialize)]
struct Shades(String, u8, u8);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    board: Option<Shades>,
    grid: Option<Shades>,
    label: Option<Shades>,
    black: Option<Shades>,
    white: Option<Shades>,
    cursor: Option<Shades>,
    last: Option<Shades>,
    win: Option<Shades>,
    warn: Option<Shades>,
    good: Option<Shades>,
}

/// Text off the board keeps the terminal's own colours, which suit its background.
#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub board: Style,
    pub grid: Style,
    pub label: Style,
    pub cursor: Style,
    pub last: Style,
    pub win: Style,
    pub warn: Style,
    pub good: Style,
    pub error: Style,
    stones: [Style; 2],
}

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const SELECTED: Style = Style::new().reversed();

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        let file: ThemeFile = toml::from_str(FILES[name.0].1).unwrap_or_default();
        let colour = |shades: Option<Shades>| {
            let Shades(rgb, of_256, of_16) = shades?;
            match depth {
                Depth::None => None,
                Depth::Sixteen => Some(Color::Indexed(of_16)),
                Depth::Indexed => Some(Color::Indexed(of_256)),
                Depth::True => rgb.parse().ok(),
            }
        };
        let ink = |shades, otherwise| colour(shades).map_or(otherwise, |colour| PLAIN.fg(colour));
        let ground =
            |shades, otherwise| colour(shades).map_or(otherwise, |colour| PLAIN.bg(colour));
        let grid = ink(file.grid, FAINT);
        Self {
            board: ground(file.board, PLAIN),
            // Sixteen colours have no shade between the board's and the stones'.
            grid: if depth == Depth::Sixteen && grid.fg == Some(Color::Indexed(0)) {
                grid.dim()
            } else {
                grid
            },
            label: ink(file.label, PLAIN),
            cursor: ink(file.cursor, PLAIN).bold(),
            last: ground(file.last, PLAIN.underlined()),
            win: ground(file.win, SELECTED),
            warn: ink(file.warn, PLAIN).bold(),
            good: ink(file.good, PLAIN).bold(),
            error: if depth == Depth::None { STRONG } else { STRONG.fg(Color::Indexed(1)) },
            // Black is not bold, which many terminals would turn into grey.
            stones: [ink(file.black, STRONG), ink(file.white, PLAIN).bold()],
        }
    }

    pub fn stone(&self, stone: Stone) -> Style {
        self.stones[stone.index()]
    }

    /// A stone on a piece of the board, for showing one among text.
    pub fn chip(&self, stone: Stone) -> Style {
        self.board.patch(self.stone(stone))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_is_whole() {
        for (index, (name, source)) in FILES.into_iter().enumerate() {
            assert!(toml::from_str::<ThemeFile>(source).is_ok(), "{name}");
            let theme = Theme::new(ThemeName(index), Depth::True);
            let inks = [
                theme.grid,
                theme.label,
                theme.cursor,
                theme.warn,
                theme.good,
                theme.stones[0],
                theme.stones[1],
            ];
            // A board of its own needs inks of its own: the terminal's might not show on it.
            assert!(inks.iter().all(|ink| ink.fg.is_some() == theme.board.bg.is_some()), "{name}");
        }
    }
}
