//! Names and reasons that come in English from elsewhere. A catalogue replaces those that it knows.

use std::io;

use jiff::civil::DateTime;

use super::{Message, Say, Words, message, say, wording};
use crate::app::Name;
use crate::store::Player;
use crate::store::error::NoHome;
use crate::store::languages::Language;
use crate::store::themes::{Stones, ThemeName};

impl Say for io::Error {
    fn say(&self, words: Words) -> String {
        match self.get_ref() {
            Some(cause) if cause.is::<NoHome>() => say!(words, "no-home"),
            _ => system_error(words, self.kind(), self),
        }
    }
}

impl Say for io::ErrorKind {
    fn say(&self, words: Words) -> String {
        system_error(words, *self, self)
    }
}

fn system_error(words: Words, kind: io::ErrorKind, text: &impl ToString) -> String {
    say!(words, "system-error", kind = format!("{kind:?}"), text = text.to_string())
}

impl Say for ThemeName {
    fn say(&self, words: Words) -> String {
        say!(words, "theme-name", theme = self.to_string())
    }
}

wording!(Stones {
    Self::Auto => "stones-auto";
    Self::Small => "stones-small";
    Self::Large => "stones-large";
    Self::Emoji => "stones-emoji";
});

/// Its own name for itself. The line is looked up, so that a list of languages parses no catalogue.
impl Say for Language {
    fn say(&self, _: Words) -> String {
        let Message(id) = message!("language-name");
        let name = |line: &'static str| line.strip_prefix(id)?.trim().strip_prefix('=');
        self.source().lines().find_map(name).unwrap_or(self.tag()).trim().to_owned()
    }
}

impl Words {
    /// A key, from its name in the settings.
    pub fn key(self, name: &str) -> String {
        say!(self, "name-of-key", key = name)
    }

    /// A player's name. Those that this program gives by default are words.
    pub fn player(self, name: &str) -> String {
        if let Some(level) = Player::level_in_name(name) {
            return self.of(Name::Computer(level));
        }
        say!(self, "name-given", name)
    }

    pub fn date(self, at: DateTime) -> String {
        let [year, month, day, time] = date_parts(at);
        say!(self, "date", year, month, day, time)
    }

    pub fn date_without_year(self, at: DateTime) -> String {
        let [_, month, day, time] = date_parts(at);
        say!(self, "date-without-year", month, day, time)
    }
}

fn date_parts(at: DateTime) -> [String; 4] {
    ["%Y", "%m", "%d", "%H:%M"].map(|part| at.strftime(part).to_string())
}
