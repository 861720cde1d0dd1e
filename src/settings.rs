//! What the settings file can say. Flags win over it.

use std::fmt::{Display, Write};
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::app::{
    Binding, Draft, NAME_LENGTH, Opponent, Preferences, Preset, Setup, Side, Suggestion,
};
use crate::book::Equipment;
use crate::engine::Level;
use crate::input::{self, Keymap};
use crate::net::Relay;
use crate::runtime::screen::Graphics;
use crate::store::config::{self, Assignment, Mistake};
use crate::store::languages::Language;
use crate::store::themes::{Stones, ThemeName};
use crate::text;
use crate::words::Words;

/// Each setting with its default, or an example where it has none, and what it takes.
const SETTINGS: [(&str, &str, &str); 21] = [
    ("mode", "\"gomoku\"", "gomoku, tictactoe, renju or swap2"),
    ("size", "19", "3 to 26; follows the mode and rule unless set"),
    ("win", "5", "3 to the size; follows the size unless set"),
    ("rule", "\"freestyle\"", "freestyle, standard, renju, caro or caro-exact"),
    (
        "opening",
        "\"free\"",
        "free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10",
    ),
    ("clock", "\"none\"", "minutes and increment, such as \"5+3\""),
    ("vs", "\"person\"", "person, computer, guided, adaptive or demo"),
    ("level", "4", "0 to 10"),
    ("side", "\"black\"", "black, white or random"),
    ("name", "\"\"", "your name in saved games and on the network"),
    ("relay", "\"public\"", "for games online: public, or the URL of your own iroh-relay"),
    ("engine", "\"\"", "a command such as Rapfi's, to analyse in place of our engine"),
    ("threads", "\"auto\"", "for the study board and the book: auto, or 1 to 255"),
    ("memory", "\"auto\"", "for their searches: auto, or 1 to 65535 MiB"),
    ("lang", "\"auto\"", "auto follows the locale; or a code that --lang takes"),
    ("theme", "\"wood\"", "wood, slate, paper or terminal"),
    ("stones", "\"auto\"", "auto, small, large or emoji; for the small text board"),
    ("graphics", "\"auto\"", "auto, kitty, sixel or text"),
    ("ascii", "false", "true draws in ASCII alone"),
    ("screen_reader", "false", "true plays line by line, with each move in words"),
    ("mouse", "true", "false leaves the mouse to the terminal"),
];

#[derive(Debug, Default)]
pub(crate) struct Settings {
    pub draft: Draft,
    pub vs: Opponent,
    level: Option<Level>,
    side: Side,
    name: Option<String>,
    relay: Relay,
    pub equipment: Equipment,
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub stones: Stones,
    pub graphics: Graphics,
    pub is_ascii: bool,
    pub is_by_ear: bool,
    is_mouse_off: bool,
    pub keymap: Keymap,
}

impl Settings {
    pub fn load() -> Result<Self> {
        // Without a home there are no settings, which is no reason not to play.
        let Ok(path) = config::path() else { return Ok(Self::default()) };
        let load = || anyhow::Ok(Self::parse(&config::read(&path)?)?);
        load().with_context(|| path.display().to_string())
    }

    /// What the form was last used for, or else what suits a newcomer.
    pub fn suggestion(&self) -> Suggestion {
        let source = config::last_choice().unwrap_or_default();
        let last = Some(source).filter(|it| !it.is_empty()).and_then(|it| Self::parse(&it).ok());
        Suggestion {
            board: last.as_ref().map(|last| last.draft),
            players: last.map(|last| Setup { opponent: last.vs, ..last.setup() }),
            is_newcomer: self.level.is_none() && self.vs == Opponent::Person,
        }
    }

    /// What the menu shows of it, and can change.
    pub fn preferences(&self) -> Preferences {
        let has_own_board = Draft { preset: None, clock: None, ..self.draft } != Draft::default();
        Preferences {
            wants_pictures: self.graphics != Graphics::Text,
            has_mouse: !self.is_mouse_off,
            game: Some(self.draft.preset.unwrap_or(Preset::GOMOKU)).filter(|_| !has_own_board),
            opponent: self.vs,
            level: self.setup().level,
        }
    }

    /// The players as the file has them.
    pub fn setup(&self) -> Setup {
        let level = self.level.unwrap_or(Level::DEFAULT);
        let relay = (self.relay != Relay::Public).then(|| self.relay.to_string());
        Setup { level, side: self.side, name: self.name.clone(), relay, ..Setup::default() }
    }

    fn parse(source: &str) -> Result<Self, Mistake> {
        let entries = config::entries(source)?;
        let (keys, others): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.key.starts_with("keys."));
        let mut settings = Self { keymap: keymap(&keys)?, ..Self::default() };
        for entry in &others {
            settings.set(entry).map_err(|cause| entry.mistake(&cause))?;
        }
        if let Err(cause) = settings.draft.contest() {
            // The board is judged whole, so the entry to blame is the first that spoils it.
            let mut so_far = Self::default();
            let spoils = |entry: &&&Assignment| {
                so_far.set(entry).is_ok()
                    && so_far.draft.contest().is_err_and(|error| error == cause)
            };
            let entry = others.iter().find(spoils).unwrap_or(&others[0]);
            return Err(entry.mistake(&Words::english().of(cause)));
        }
        Ok(settings)
    }

    fn set(&mut self, entry: &Assignment) -> Result<(), String> {
        let [value] = &entry.values[..] else {
            return Err("one value is expected, not a list".into());
        };
        let number = || {
            value.parse().map_err(|_| format!("\"{}\" is not a whole number", text::excerpt(value)))
        };
        match entry.key.as_str() {
            "mode" => self.draft.preset = Some(choice(value)?),
            "size" => self.draft.size = Some(number()?),
            "win" => self.draft.win = Some(number()?),
            "rule" => self.draft.rule = Some(parsed(value)?),
            "opening" => {
                self.draft.opening = Some(value.parse().map_err(|why| Words::english().of(why))?);
            }
            "clock" => self.draft.clock = (value != "none").then(|| parsed(value)).transpose()?,
            "vs" => self.vs = choice(value)?,
            "level" => self.level = Some(parsed(value)?),
            "side" => self.side = parsed(value)?,
            "name" => {
                self.name =
                    Some(text::clipped(value.trim(), NAME_LENGTH)).filter(|name| !name.is_empty());
            }
            "relay" => self.relay = value.parse().map_err(|why| Words::english().of(why))?,
            "engine" => self.equipment.engine = Some(value.clone()).filter(|it| !it.is_empty()),
            "threads" => self.equipment.threads = unless_auto(value)?,
            "memory" => self.equipment.memory = unless_auto(value)?,
            "lang" => self.language = unless_auto(value)?,
            "theme" => self.theme = parsed(value)?,
            "stones" => self.stones = parsed(value)?,
            "graphics" => self.graphics = parsed(value)?,
            "ascii" => self.is_ascii = parsed(value)?,
            "screen_reader" => self.is_by_ear = parsed(value)?,
            "mouse" => self.is_mouse_off = !parsed::<bool>(value)?,
            _ => {
                return Err(format!(
                    "no such setting; there are {} and [keys]",
                    SETTINGS.map(|(key, ..)| key).join(", ")
                ));
            }
        }
        Ok(())
    }
}

fn parsed<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|error: T::Err| error.to_string())
}

fn unless_auto<T: FromStr<Err: Display>>(value: &str) -> Result<Option<T>, String> {
    (value != "auto").then(|| parsed(value)).transpose()
}

fn choice<T: ValueEnum>(value: &str) -> Result<T, String> {
    T::from_str(value, true).map_err(|_| {
        let names = T::value_variants()
            .iter()
            .filter_map(|choice| Some(choice.to_possible_value()?.get_name().to_owned()));
        format!(
            "\"{}\" is not one of {}",
            text::excerpt(value),
            names.collect::<Vec<_>>().join(", ")
        )
    })
}

/// The default keys, but for the commands that the entries name.
fn keymap(entries: &[&Assignment]) -> Result<Keymap, Mistake> {
    let mut keymap = Keymap::default();
    let (known, mut bound) = (input::bindings(), Vec::new());
    for entry in entries {
        let named =
            |(binding, _): &&(Binding, _)| entry.key.strip_prefix("keys.") == Some(binding.setting);
        let unknown = || entry.mistake(&"no such command; gomoku config lists them");
        let &(binding, _) = known.iter().find(named).ok_or_else(unknown)?;
        let keys = entry.values.iter().map(|name| name.parse()).collect::<Result<_, String>>();
        keymap.bind(binding, keys.map_err(|cause| entry.mistake(&cause))?);
        bound.push((entry, binding));
    }
    // Only now, so that two commands can trade their keys. Of two entries, the later is to blame.
    for (entry, binding) in bound.into_iter().rev() {
        if let Some((owner, key)) = keymap.rival(binding) {
            return Err(entry.mistake(&format!("{key} is already the key for {}", owner.setting)));
        }
    }
    Ok(keymap)
}

/// A settings file in which every line is a comment.
pub(crate) fn commented_default() -> String {
    let mut text =
        String::from("# Remove the # before a setting to change it. Flags win over this file.\n\n");
    for (key, value, meaning) in SETTINGS {
        let _ = writeln!(text, "# {:<22}# {meaning}", format!("{key} = {value}"));
    }
    text.push_str("\n# One key or a list; the key bar shows the first. No two commands of a screen share a key.\n[keys]\n");
    for (binding, command) in input::bindings() {
        let keys: Vec<_> = binding.keys.split(' ').collect();
        let _ = writeln!(
            text,
            "# {:<36}# {}",
            format!("{} = {keys:?}", binding.setting),
            Words::english().of(command)
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Command;
    use crate::game::Terms;

    #[test]
    fn the_default_says_the_defaults_with_or_without_its_comment_signs() {
        let commented = commented_default();
        let bare =
            commented.lines().map(|line| if line.contains(" = ") { &line[2..] } else { line });
        for source in [commented.clone(), bare.collect::<Vec<_>>().join("\n")] {
            let settings = Settings::parse(&source).unwrap();
            assert_eq!(settings.draft.contest(), Draft::default().contest());
            assert_eq!(
                (settings.setup(), settings.keymap, settings.vs),
                (Setup::default(), Keymap::default(), Opponent::Person)
            );
        }
    }

    #[test]
    fn a_mistake_names_its_line_and_key() {
        let cases = [
            ("\nlevel = 11", "line 2, level: "),
            ("levle = 1", "line 1, levle: no such setting"),
            ("mouse = true\ntheme = wood", "line 2, theme: "),
            ("lang = 'xx'", "line 1, lang: the languages are en, "),
            ("size = [1, 2]", "line 1, size: one value"),
            ("size = 4\nname = \"n\"\nwin = 9", "line 3, win: the win length"),
            ("[keys]\n\nup = \"j\"", "line 3, keys.up: J is already the key for place"),
            (
                "[keys]\nup = \"z\"\ndown = [\"Z\"]",
                "line 3, keys.down: Z is already the key for up",
            ),
            ("[keys]\nfly = \"z\"", "line 2, keys.fly: no such command"),
            ("[keys]\nup = \"Hyper\"", "line 2, keys.up: \"Hyper\" is not a key"),
        ];
        for (source, message) in cases {
            let mistake = Settings::parse(source).unwrap_err().to_string();
            assert!(mistake.starts_with(message), "{mistake}");
        }
    }

    #[test]
    fn two_commands_can_trade_keys() {
        let keymap = Settings::parse("[keys]\nup = \"s\"\ndown = \"w\"").unwrap().keymap;
        assert_eq!(
            [Command::Up, Command::Down].map(|it| keymap.keys(it, &[]).concat()),
            ["S", "W"]
        );
    }

    #[test]
    fn a_chosen_key_wins_over_a_new_default_and_screens_may_share_one() {
        let keymap = Settings::parse("[keys]\nhint = \"F2\"\nautoplay = \"x\"").unwrap().keymap;
        let offered = [Command::Menu, Command::Hint];
        assert_eq!(keymap.command("F2".parse().unwrap(), &offered), Some(Command::Hint));
        assert!(keymap.keys(Command::Menu, &offered).is_empty());
    }

    #[test]
    fn flags_win_and_keep_what_fits_them() {
        let renju = "rule = 'renju'\nsize = 13\nopening = 'pro'";
        for (file, flags, game) in [
            (renju, "", "Renju 13x13, 5 in a row, pro"),
            (renju, "size = 6", "Renju 6x6, 5 in a row"),
            (renju, "rule = 'caro'", "Caro 13x13, 5 in a row, pro"),
            (renju, "mode = 'xo'", "Tic-tac-toe 3x3, 3 in a row"),
            (renju, "mode = 'gomoku'", "Renju 15x15, 5 in a row, pro"),
            (renju, "mode = 'swap2'", "Gomoku 15x15, exactly 5 in a row, swap2"),
            ("mode = 'renju'", "mode = 'gomoku'", "Gomoku 19x19, 5 in a row"),
            ("", "mode = 'renju'", "Renju 15x15, 5 in a row, taraguchi-10"),
            ("", "mode = 'renju'\nsize = 13", "Renju 13x13, 5 in a row"),
            ("size = 9\nrule = 'caro'", "opening = 'rif'", "Renju 15x15, 5 in a row, rif"),
            ("mode = 'swap2'", "opening = 'Soosõrv8'", "Renju 15x15, 5 in a row, soosorv-8"),
            ("opening = 'rif'", "size = 9", "Renju 9x9, 5 in a row"),
            ("mode = 'renju'", "win = 4", "Gomoku 19x19, 4 in a row"),
            ("mode = 'swap2'", "size = 9", "Gomoku 9x9, exactly 5 in a row, swap2"),
            ("mode = 'swap2'", "opening = 'free'", "Gomoku 15x15, exactly 5 in a row"),
            ("mode = 'xo'\nclock = '1+1'", "size = 4", "Gomoku 4x4, 4 in a row, 1+1"),
        ] {
            let [usual, own] = [file, flags].map(|source| Settings::parse(source).unwrap().draft);
            assert_eq!(
                described(own.over(usual).contest().unwrap().terms()),
                game,
                "{file} | {flags}"
            );
        }
    }

    #[test]
    fn the_settings_of_the_first_release_keep_their_meaning() {
        let settings = Settings::parse(include_str!("../tests/fixtures/settings-v1.toml")).unwrap();
        let game = described(settings.draft.contest().unwrap().terms());
        assert_eq!(game, "Caro 13x13, exactly 5 in a row, long-pro, 5+3");
        let Setup { level, side, name, .. } = settings.setup();
        assert_eq!((settings.vs, level.get(), side), (Opponent::Computer, 2, Side::White));
        assert_eq!(
            (name.unwrap(), settings.theme),
            ("First player".into(), "paper".parse().unwrap())
        );
        assert!(settings.is_ascii && settings.is_mouse_off);
        assert_eq!(
            [Command::Up, Command::Numbers].map(|it| settings.keymap.keys(it, &[])[0].clone()),
            ["I", "Z"]
        );
    }

    #[test]
    fn the_settings_of_the_second_release_keep_their_meaning() {
        let settings = Settings::parse(include_str!("../tests/fixtures/settings-v2.toml")).unwrap();
        assert_eq!(settings.language.map(Language::tag), Some("ja"));
        assert!(settings.is_by_ear && settings.graphics == Graphics::Sixel);
        let game = described(settings.draft.contest().unwrap().terms());
        assert_eq!(game, "Renju 15x15, 5 in a row, soosorv-8");
    }

    fn described(terms: Terms) -> String {
        format!("{} {}", Words::english().of(terms.rules), Words::english().of(terms))
    }
}
