//! The `games.xml` of renjuoffline.com: a list of games, each with an element for every detail.

use jiff::Timestamp;
use jiff::tz::Offset;

use super::source::Source;
use super::xml::{self, Field};
use super::{Hints, Properties, ReadError, ReadErrorKind, Record, RecordedResult};
use gomoku_game::{Reason, Rule, Stone};

/// Whether the database at this offset is such a list. A rif game has `<move>` and none of these.
pub(super) fn is_list(text: &str, start: usize) -> bool {
    let first = xml::entry_starts(text, start, &["move", "board", "winner", "winby"]).next();
    first.and_then(|at| xml::first_tag(&text[at..])).is_some_and(|tag| !xml::is(&tag, "move"))
}

struct Game {
    root: Properties,
    rule: Rule,
    moves: Field,
}

pub(super) fn root_properties(source: Source<'_>) -> Properties {
    Game::read(source).map(|game| game.root).unwrap_or_default()
}

pub(super) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let Game { root, rule, moves } = Game::read(source)?;
    xml::record(root, Some(rule), &moves, source.line, hints)
}

impl Game {
    fn read(source: Source<'_>) -> Result<Self, ReadError> {
        #[rustfmt::skip]
        let names = [
            "board", "moves", "id", "black", "white", "rule", "alt5", "winner", "winby",
            "start_time", "creation_time",
        ];
        let [board, moves, details @ ..] = xml::Game::read(source, names)?.fields;
        let [id, black, white, rule, fifths, winner, how, started, created] =
            details.each_ref().map(|field| field.text.trim());
        let date = date(started).or_else(|| date(created)).unwrap_or_default();
        let result = result(winner, how).map(RecordedResult::to_sgf).unwrap_or_default();
        let mut root = Properties::default();
        for (name, value) in [
            ("PB", black),
            ("PW", white),
            ("DT", &date),
            ("ON", rule),
            ("RE", &result),
            ("RIFID", id),
            ("RIFALT", fifths),
        ] {
            if !value.is_empty() {
                root.add(name, value);
            }
        }
        if board.line == 0 && moves.line == 0 {
            return Err(ReadErrorKind::UnknownElement.at(source.line));
        }
        let moves = if board.text.trim().is_empty() { moves } else { board };
        Ok(Self { root, rule: xml::rule_called(rule), moves })
    }
}

/// The day of a time in seconds since 1970, where 0 is none.
fn date(seconds: &str) -> Option<String> {
    let time = Timestamp::from_second(seconds.parse().ok().filter(|&seconds| seconds > 0)?).ok()?;
    Some(Offset::UTC.to_datetime(time).date().to_string())
}

fn result(winner: &str, how: &str) -> Option<RecordedResult> {
    let (winner, how) = (winner.to_ascii_lowercase(), how.to_ascii_lowercase());
    let winner = match Stone::from_id(&winner) {
        None if winner != "draw" && how != "draw" => return None,
        winner => winner,
    };
    let reason = match how.as_str() {
        "resign" => Some(Reason::Resignation),
        "time" | "timeout" => Some(Reason::Time),
        _ => None,
    };
    Some(RecordedResult { winner, reason })
}
