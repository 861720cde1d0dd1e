//! The words for people. Each typed reason from below is turned into a message of a Fluent file
//! in `assets/languages/`. Nothing reads the result but a person.

mod career;
mod catalogue;
mod choices;
mod coach;
mod drill;
mod engines;
mod explorer;
mod filing;
mod game;
mod grammar;
mod network;
mod notices;
mod play;
mod preparation;
mod records;
mod rules;
mod store;
mod study;
mod system;
#[cfg(test)]
pub(crate) mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use catalogue::Catalogue;
use fluent_bundle::{FluentArgs, FluentValue};
use jiff::civil::Date;
pub(crate) use rules::Within;

use crate::app::App;
use crate::engine::Level;
use crate::game::{Rules, TimeControl};
use crate::store::languages::Language;
pub(crate) use crate::store::messages::{Message, message};

/// `say!(words, "id", name = value)` is the message `id` with `{ $name }` filled in.
/// As in a struct literal, `name` alone stands for `name = name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.format($crate::words::message!($id $(, $name)*), &[$((
            stringify!($name),
            $crate::words::Argument::fill(&$crate::words::say!(@value $name $(= $value)?), $words),
        )),*])
    };
}
pub(crate) use say;

/// Implements [`Say`] by a table, which is an exhaustive match. A row gives a message with its gaps,
/// as [`say!`] takes them, or else names the part that says it all.
macro_rules! wording {
    ($kind:ty {
        $($case:pat $(if $guard:expr)? => $($part:ident)? $($id:literal $(, $name:ident $(= $value:expr)?)*)?;)*
    }) => {
        impl $crate::words::Say for $kind {
            fn say(&self, words: $crate::words::Words) -> String {
                match self {
                    $($case $(if $guard)? => {
                        $(words.of($part))?
                        $($crate::words::say!(words, $id $(, $name $(= $value)?)*))?
                    })*
                }
            }
        }
    };
}
use wording;

/// A catalogue, and the game that is being spoken of, which decides what sides and points are called.
#[derive(Clone, Copy)]
pub(crate) struct Words {
    language: Language,
    catalogue: &'static Catalogue,
    rules: Rules,
    /// Whether a box of tic-tac-toe goes by its key, as on the full screen.
    names_keys: bool,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let catalogue = Catalogue::of(language);
        Self { language, catalogue, rules: Rules::GOMOKU, names_keys: false }
    }

    pub fn english() -> Self {
        Self::new(Language::ENGLISH)
    }

    #[must_use]
    pub fn about(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// About the board that is in front.
    #[must_use]
    pub fn about_front(self, app: &App) -> Self {
        app.front().position().map_or(self, |position| self.about(position.rules()))
    }

    #[must_use]
    pub fn naming_keys(self) -> Self {
        Self { names_keys: true, ..self }
    }

    pub fn of(self, what: impl Say) -> String {
        what.say(self)
    }

    /// A reason as the start of a sentence. Reasons are clauses, which suits the command line too.
    pub fn sentence(self, reason: impl Say) -> String {
        let clause = reason.say(self);
        let mut letters = clause.chars();
        match (letters.next(), letters.as_str()) {
            // A point keeps its small letter.
            (Some(first), rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) => {
                first.to_uppercase().chain(rest.chars()).collect()
            }
            _ => clause,
        }
    }

    /// A reason as an error of the command line.
    pub fn error(self, reason: impl Say) -> anyhow::Error {
        anyhow::Error::msg(reason.say(self))
    }

    /// Items of a list: `a, b, c`.
    pub fn list(self, items: impl IntoIterator<Item = impl Say>) -> String {
        self.joined(items, |one, next| say!(self, "join-items", one, next))
    }

    /// Reasons in a row: `a; b; c`.
    pub fn clauses(self, clauses: impl IntoIterator<Item = impl Say>) -> String {
        self.joined(clauses, |one, next| say!(self, "join-clauses", one, next))
    }

    /// Those of the sentences that there are, as a paragraph.
    pub fn sentences(self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        let sentences = sentences.into_iter().flatten();
        self.joined(sentences, |one, next| say!(self, "join-sentences", one, next))
    }

    fn joined(
        self,
        parts: impl IntoIterator<Item = impl Say>,
        join: impl FnMut(String, String) -> String,
    ) -> String {
        parts.into_iter().map(|part| self.of(part)).reduce(join).unwrap_or_default()
    }

    /// For [`say!`]. English stands in for a missing message.
    pub fn format(self, Message(id): Message, arguments: &[(&str, FluentValue)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.to_vec());
        let english = || Catalogue::of(Language::ENGLISH).format(id, &arguments);
        let text = self.catalogue.format(id, &arguments).or_else(english);
        debug_assert!(text.is_some(), "message {id} with {arguments:?}");
        let text = text.unwrap_or_else(|| id.to_owned());
        #[cfg(test)]
        let text = text + &tests::tag_for(id);
        text
    }
}

/// A reason as an error in English, for `map_err` in the commands that have no other language.
pub(crate) fn worded(reason: impl Say) -> anyhow::Error {
    Words::english().error(reason)
}

/// Something that can be put into words.
pub(crate) trait Say {
    fn say(&self, words: Words) -> String;
}

impl Say for Message {
    fn say(&self, words: Words) -> String {
        words.format(*self, &[])
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, words: Words) -> String {
        T::say(self, words)
    }
}

impl<T: Say> Say for Arc<T> {
    fn say(&self, words: Words) -> String {
        T::say(self, words)
    }
}

/// Names, letters and figures are the same in every language.
macro_rules! say_as_it_is {
    ($($kind:ty),*) => {$(
        impl Say for $kind {
            fn say(&self, _: Words) -> String {
                self.to_string()
            }
        }
    )*};
}
say_as_it_is!(str, String, char, Date, Level, TimeControl);

impl Say for Path {
    fn say(&self, _: Words) -> String {
        self.display().to_string()
    }
}

impl Say for PathBuf {
    fn say(&self, words: Words) -> String {
        self.as_path().say(words)
    }
}

/// What can fill a gap in a message. Numbers stay numbers, so that a message can choose its plural.
pub(crate) trait Argument {
    fn fill(&self, words: Words) -> FluentValue<'static>;
}

impl<T: Say> Argument for T {
    fn fill(&self, words: Words) -> FluentValue<'static> {
        self.say(words).into()
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn fill(&self, _: Words) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, &u8, &u16, &u32, &usize);
