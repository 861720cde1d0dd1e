//! The rif database: one XML file with tables of rules, players, tournaments and games.

use std::collections::HashMap;

use compact_str::{CompactString, format_compact};
use quick_xml::events::BytesStart;

use super::source::{self, Source};
use super::xml::{self, attributes, is, place_among, plain};
use super::{Hints, Properties, ReadError, ReadErrorKind, Record};
use gomoku_game::{Rule, Stone};

/// The attributes of a game that become SGF's own properties.
const KNOWN: [&str; 6] = ["black", "white", "tournament", "rule", "bresult", "round"];
/// The other attributes that are known not to hold a game's moves.
const DETAILS: [&str; 7] = ["id", "publisher", "btime", "wtime", "opening", "alt", "swap"];
/// Our own properties for black's and white's names in their own scripts.
const NATIVE_NAMES: [&str; 2] = ["RIFBNATIVE", "RIFWNATIVE"];

/// What the games refer to by id.
#[derive(Default)]
pub(super) struct Tables {
    rules: HashMap<CompactString, NamedRule>,
    players: HashMap<CompactString, Player>,
    tournaments: HashMap<CompactString, Tournament>,
}

struct NamedRule {
    name: CompactString,
    rule: Rule,
}

struct Player {
    name: CompactString,
    native_name: CompactString,
}

struct Tournament {
    name: CompactString,
    date: CompactString,
}

/// What a game's start tag says.
struct Description {
    root: Properties,
    rule: Option<Rule>,
}

impl Tables {
    pub fn of(text: &str, start: usize) -> Self {
        let mut tables = Self::default();
        let entries = xml::entry_starts(text, start, &["rule", "player", "tournament"]);
        for entry in source::between(entries, text.len()) {
            if let Some(tag) = xml::first_tag(&text[entry]) {
                tables.add(&tag);
            }
        }
        tables
    }

    fn add(&mut self, tag: &BytesStart<'_>) {
        let [id, name] = attributes(tag, ["id", "name"]);
        if is(tag, "player") {
            let [surname, mut native_name] = attributes(tag, ["surname", "native_name"]);
            let mut name: CompactString = format!("{name} {surname}").trim().into();
            if name.is_empty() {
                name = std::mem::take(&mut native_name);
            }
            self.players.insert(id, Player { name, native_name });
        } else if is(tag, "tournament") {
            self.tournaments.insert(id, Tournament { name, date: date(tag) });
        } else {
            let [category] = attributes(tag, ["category"]);
            let rule = if category == "2" { Rule::Standard } else { xml::rule_called(&name) };
            self.rules.insert(id, NamedRule { name, rule });
        }
    }

    pub fn root_properties(&self, game: &str) -> Properties {
        xml::first_tag(game).map(|tag| self.describe(&tag).root).unwrap_or_default()
    }

    fn describe(&self, game: &BytesStart<'_>) -> Description {
        let [black, white, tournament, rule, score, round] = attributes(game, KNOWN);
        let mut root = Properties::default();
        let players = [black, white].map(|id| self.players.get(&id));
        let (tournament, rule) = (self.tournaments.get(&tournament), self.rules.get(&rule));
        for (name, value) in [
            ("PB", players[0].map(|it| &it.name)),
            ("PW", players[1].map(|it| &it.name)),
            (NATIVE_NAMES[0], players[0].map(|it| &it.native_name)),
            (NATIVE_NAMES[1], players[1].map(|it| &it.native_name)),
            ("EV", tournament.map(|it| &it.name)),
            ("DT", tournament.map(|it| &it.date)),
            ("RO", Some(&round)),
            ("ON", rule.map(|it| &it.name)),
        ] {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                root.add(name, value);
            }
        }
        match score.replace(',', ".").parse() {
            Ok(1.0) => root.add("RE", "B+"),
            Ok(0.5) => root.add("RE", "0"),
            Ok(0.0_f32) => root.add("RE", "W+"),
            _ => {}
        }
        Description { root, rule: rule.map(|it| it.rule) }
    }

    pub fn read(&self, source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
        let xml::Game { tag, fields: [moves, info], holds_more } =
            xml::Game::read(source, ["move", "info"])?;
        // A game that was won by default has no moves. Any other has them where they were not found.
        if moves.text.trim().is_empty() && (holds_more || has_unknown_attribute(&tag)) {
            return Err(ReadErrorKind::UnknownElement.at(source.line));
        }
        let Description { mut root, rule } = self.describe(&tag);
        keep_other_attributes(&tag, &mut root);
        let mut record = xml::record(root, rule, &moves, source.line, hints)?;
        record.set_comment(record.root(), info.text.trim());
        Ok(record)
    }
}

#[doc(hidden)]
impl Record {
    /// A player's name in their own script, where the file gives one beside [`Self::player`].
    pub fn native_name(&self, stone: Stone) -> Option<String> {
        self.properties(self.root()).line(NATIVE_NAMES[stone.index()])
    }
}

/// A tournament's first day, or else its last, or else its month or year.
fn date(tournament: &BytesStart<'_>) -> CompactString {
    let [start, end, year, month] = attributes(tournament, ["start", "end", "year", "month"]);
    // A date that is not known may be written as zeros.
    let is_known = |text: &CompactString| text.contains(|c| matches!(c, '1'..='9'));
    let by_month = match month.parse::<u8>() {
        Ok(month @ 1..=12) if is_known(&year) => format_compact!("{year}-{month:02}"),
        _ => year,
    };
    [start, end, by_month].into_iter().find(is_known).unwrap_or_default()
}

fn has_unknown_attribute(game: &BytesStart<'_>) -> bool {
    game.html_attributes().with_checks(false).flatten().any(|attribute| {
        let key = attribute.key.as_ref();
        !attribute.value.is_empty()
            && place_among(&KNOWN, key).or(place_among(&DETAILS, key)).is_none()
    })
}

/// SGF has no place for `id`, `alt` or `swap`, so they become `RIFID`, `RIFALT` and `RIFSWAP`.
fn keep_other_attributes(game: &BytesStart<'_>, root: &mut Properties) {
    for attribute in game.html_attributes().with_checks(false).flatten() {
        let (key, value) = (attribute.key.as_ref(), attribute.value.trim_ascii());
        if !value.is_empty() && place_among(&KNOWN, key).is_none() {
            let letters = key.iter().filter(|byte| byte.is_ascii_alphabetic()).take(16);
            let mut name = CompactString::const_new("RIF");
            name.extend(letters.map(|letter| char::from(letter.to_ascii_uppercase())));
            root.add(&name, plain(value));
        }
    }
}
