//! Colours, and what stands in for them where there are none.

use ratatui::style::{Color, Style};
use serde::Deserialize;

use super::scene::Tone;
use crate::game::Stone;
use crate::store::themes::ThemeName;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Depth {
    #[default]
    None,
    /// Sixteen for text, but only the dark eight behind it, as on the Linux console.
    Console,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        match hex.parse() {
            Ok(Color::Rgb(red, green, blue)) => Ok(Self([red, green, blue])),
            _ => Err("a colour is written as #rrggbb"),
        }
    }
}

/// A colour at each depth: true, of 256, and of 16.
#[derive(Clone, Copy, Deserialize)]
struct Shades(Rgb, u8, u8);

/// A colour that has no like among sixteen.
#[derive(Clone, Copy, Deserialize)]
struct FineShades(Rgb, u8);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct TextColours {
    board: Option<Shades>,
    grid: Option<Shades>,
    star: Option<Shades>,
    label: Option<Shades>,
    black: Option<Shades>,
    white: Option<Shades>,
    cursor: Option<Shades>,
    last: Option<Shades>,
    win: Option<Shades>,
    warn: Option<Shades>,
    good: Option<Shades>,
    win_behind_black: Option<FineShades>,
    behind_cursor: Option<FineShades>,
    behind_marked: Option<FineShades>,
    faded_black: Option<FineShades>,
    faded_white: Option<FineShades>,
}

/// The colours of the board in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Palette {
    pub board: Rgb,
    pub grain: f32,
    pub grid: Rgb,
    pub label: Rgb,
    pub cursor: Rgb,
    pub last: Rgb,
    pub win: Rgb,
    pub warn: Rgb,
    pub good: Rgb,
    pub cross: Rgb,
    pub nought: Rgb,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    #[serde(default)]
    text: TextColours,
    picture: Palette,
}

/// Text off the board keeps the terminal's own colours, which suit its background.
#[derive(Clone, Debug, Default)]
pub(crate) struct Theme {
    pub name: ThemeName,
    pub depth: Depth,
    pub board: Style,
    pub grid: Style,
    pub star: Style,
    pub label: Style,
    pub cursor: Style,
    pub last: Style,
    pub warn: Style,
    pub good: Style,
    /// For stones that leave no room around them. Plain with fewer than 256 colours.
    pub behind_cursor: Style,
    pub behind_marked: Style,
    pub error: Style,
    /// Around the name of a person who has won.
    pub cheer: Style,
    pub picture: Palette,
    stones: [Style; 2],
    faded: [Style; 2],
    wins: [Style; 2],
}

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const SELECTED: Style = Style::new().reversed();

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        /// Of the console's backgrounds, the ones that show both stones.
        const BROWN: u8 = 3;
        const MAGENTA: u8 = 5;
        let ThemeFile { text, picture } = toml::from_str(name.source()).unwrap_or_default();
        let colour = |shades: Option<Shades>| {
            let Shades(Rgb([red, green, blue]), of_256, of_16) = shades?;
            match depth {
                Depth::None => None,
                Depth::Console | Depth::Sixteen => Some(Color::Indexed(of_16)),
                Depth::Indexed => Some(Color::Indexed(of_256)),
                Depth::True => Some(Color::Rgb(red, green, blue)),
            }
        };
        let ink = |shades, otherwise| colour(shades).map_or(otherwise, |colour| PLAIN.fg(colour));
        let ground = |shades, on_console, otherwise| match colour(shades) {
            Some(_) if depth == Depth::Console => PLAIN.bg(Color::Indexed(on_console)),
            Some(colour) => PLAIN.bg(colour),
            None => otherwise,
        };
        let fine = |shades: Option<FineShades>| {
            let FineShades(rgb, of_256) = shades?;
            colour(Some(Shades(rgb, of_256, 0)))
                .filter(|_| matches!(depth, Depth::Indexed | Depth::True))
        };
        // Not bold in colour, since many terminals turn bold black into grey.
        let stones = [ink(text.black, STRONG), ink(text.white, PLAIN)];
        let faded = |shades, stone: Stone| match (fine(shades), stones[stone.index()]) {
            (Some(colour), _) => PLAIN.fg(colour),
            (None, own) if own.fg.is_some() => own,
            (None, _) => FAINT,
        };
        let win = ground(text.win, MAGENTA, SELECTED);
        let grid = ink(text.grid, FAINT);
        Self {
            name,
            depth,
            board: ground(text.board, BROWN, PLAIN),
            // Sixteen colours have no shade between the board's and the stones'.
            grid: if matches!(depth, Depth::Console | Depth::Sixteen) { grid.dim() } else { grid },
            star: ink(text.star, PLAIN),
            label: ink(text.label, PLAIN),
            cursor: ink(text.cursor, PLAIN).bold(),
            last: ground(text.last, MAGENTA, PLAIN.underlined()),
            warn: ink(text.warn, PLAIN).bold(),
            good: ink(text.good, PLAIN).bold(),
            behind_cursor: Style { bg: fine(text.behind_cursor), ..PLAIN },
            behind_marked: Style { bg: fine(text.behind_marked), ..PLAIN },
            cheer: if depth == Depth::None { STRONG } else { STRONG.fg(Color::Indexed(2)) },
            error: if depth == Depth::None { STRONG } else { STRONG.fg(Color::Indexed(1)) },
            picture,
            stones,
            wins: [fine(text.win_behind_black).map_or(win, |colour| PLAIN.bg(colour)), win],
            faded: [faded(text.faded_black, Stone::Black), faded(text.faded_white, Stone::White)],
        }
    }

    /// Whether the board has a background of its own. Without one, shapes tell the stones apart.
    pub fn paints_board(&self) -> bool {
        self.board.bg.is_some()
    }

    pub fn stone(&self, stone: Stone) -> Style {
        self.stones[stone.index()]
    }

    /// For text that may tell of a failure.
    pub fn alarm_if(&self, is_error: bool) -> Style {
        if is_error { self.error } else { PLAIN }
    }

    /// What lies under the winning line: light under black and dark under white.
    pub fn win(&self, winner: Stone) -> Style {
        self.wins[winner.index()]
    }

    /// A stone that is not part of the winning line.
    pub fn faded(&self, stone: Stone) -> Style {
        self.faded[stone.index()]
    }

    /// A stone on a piece of the board, for showing one among text.
    pub fn chip(&self, stone: Stone) -> Style {
        self.board.patch(self.stone(stone))
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.good,
            Tone::Bad => self.warn,
            Tone::Neutral => self.label,
            Tone::Side(stone) => self.stone(stone),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const XTERM: [u32; 16] = [
        0x00_0000, 0xcd_0000, 0x00_cd00, 0xcd_cd00, 0x00_00ee, 0xcd_00cd, 0x00_cdcd, 0xe5_e5e5,
        0x7f_7f7f, 0xff_0000, 0x00_ff00, 0xff_ff00, 0x5c_5cff, 0xff_00ff, 0x00_ffff, 0xff_ffff,
    ];
    const VGA: [u32; 16] = [
        0x00_0000, 0xaa_0000, 0x00_aa00, 0xaa_5500, 0x00_00aa, 0xaa_00aa, 0x00_aaaa, 0xaa_aaaa,
        0x55_5555, 0xff_5555, 0x55_ff55, 0xff_ff55, 0x55_55ff, 0xff_55ff, 0x55_ffff, 0xff_ffff,
    ];

    /// Relative luminance, as WCAG defines it.
    fn luminance(colour: Option<Color>, sixteen: [u32; 16]) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let [_, red, green, blue] = match colour.unwrap() {
            Color::Rgb(red, green, blue) => [0, red, green, blue],
            Color::Indexed(index @ ..16) => sixteen[usize::from(index)].to_be_bytes(),
            Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 4],
            Color::Indexed(index) => {
                [0, (index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
            }
            other => panic!("{other} is no colour of a theme"),
        };
        let linear = |value: u8| match f64::from(value) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    #[test]
    fn black_is_darker_and_white_lighter_than_what_they_lie_on_by_three_to_one() {
        let depths = [Depth::True, Depth::Indexed, Depth::Sixteen].map(|depth| (depth, XTERM));
        let mut checked = 0;
        for name in ThemeName::all() {
            assert!(toml::from_str::<ThemeFile>(name.source()).is_ok(), "{name}");
            for (depth, sixteen) in depths.into_iter().chain([(Depth::Console, VGA)]) {
                let theme = Theme::new(name, depth);
                let of = |colour| luminance(colour, sixteen) + 0.05;
                let grounds = [
                    theme.board,
                    theme.last,
                    theme.win(Stone::White),
                    theme.behind_cursor,
                    theme.behind_marked,
                ];
                for ground in grounds.iter().filter_map(|it| it.bg) {
                    let [black, white] = theme.stones.map(|stone| of(stone.fg));
                    let contrast = (of(Some(ground)) / black).min(white / of(Some(ground)));
                    assert!(contrast >= 3.0, "{name}, {depth:?}, on {ground}: {contrast:.2}");
                    checked += 1;
                }
                if let ground @ Some(_) = theme.win(Stone::Black).bg {
                    assert!(of(ground) / of(theme.stones[0].fg) >= 3.0, "{name}, {depth:?}");
                }
            }
        }
        assert_eq!(checked, 3 * (2 * 5 + 2 * 3));
    }

    #[test]
    fn a_board_of_its_own_has_inks_of_its_own() {
        for name in ThemeName::all() {
            let theme = Theme::new(name, Depth::True);
            let inks = [theme.grid, theme.star, theme.label, theme.cursor, theme.warn, theme.good];
            assert!(inks.iter().all(|ink| ink.fg.is_some() == theme.paints_board()), "{name}");
        }
    }
}
