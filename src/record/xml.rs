//! What the XML databases share: finding the games, and taking one apart.
//!
//! Each entry is parsed by itself, from its start tag to the next, so that broken XML in one
//! cannot hide the others.

use compact_str::CompactString;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::limits::Limit;
use super::source::{self, LineCounter, Source, Span};
use super::{Hints, Properties, ReadError, ReadErrorKind, Record, sgf};
use gomoku_game::{Ply, Point, Rule, Stone, split_points};
use gomoku_text as text;

const SIZE: usize = 15;

/// The offset of the database, past any text before it.
pub(super) fn start(text: &str) -> Option<usize> {
    entry_starts(text, 0, &["database", "games", "game"]).next()
}

pub(super) fn games(text: &str, start: usize) -> Result<Vec<Span>, ReadError> {
    source::spans(text, source::between(entry_starts(text, start, &["game"]), text.len()))
}

/// Text in which a tag is none.
struct Aside {
    opening: &'static str,
    closing: &'static str,
}

/// The offsets of the start tags with these names, outside comments and CDATA.
pub(super) fn entry_starts<'a>(
    text: &'a str,
    mut at: usize,
    names: &'a [&str],
) -> impl Iterator<Item = usize> {
    // One that is never closed hides nothing, and is not searched for twice.
    let mut asides = vec![
        Aside { opening: "!--", closing: "-->" },
        Aside { opening: "![CDATA[", closing: "]]>" },
    ];
    std::iter::from_fn(move || {
        loop {
            let open = at + memchr::memchr(b'<', &text.as_bytes()[at..])?;
            at = open + 1;
            let tag = &text[at..];
            let name = tag.bytes().take_while(u8::is_ascii_alphanumeric).count();
            if names.iter().any(|own| own.eq_ignore_ascii_case(&tag[..name])) {
                return Some(open);
            }
            if let Some(aside) = asides.iter().position(|it| tag.starts_with(it.opening)) {
                match tag.find(asides[aside].closing) {
                    Some(length) => at += length,
                    None => drop(asides.remove(aside)),
                }
            }
        }
    })
}

/// The start tag that the text begins with.
pub(super) fn first_tag(text: &str) -> Option<BytesStart<'_>> {
    match reader(text).read_event() {
        Ok(Event::Start(tag) | Event::Empty(tag)) => Some(tag),
        _ => None,
    }
}

/// The text of an element within a game.
#[derive(Default)]
pub(super) struct Field {
    pub text: String,
    /// Its line in the file; 0 if the game has no such element.
    pub line: usize,
}

/// A `<game>` element.
pub(super) struct Game<'a, const N: usize> {
    pub tag: BytesStart<'a>,
    pub fields: [Field; N],
    /// Whether it holds anything besides the text of those fields, or has text right after it.
    pub holds_more: bool,
}

impl<'a, const N: usize> Game<'a, N> {
    /// Reads the game, with a field for each of these names.
    pub fn read(source: Source<'a>, names: [&str; N]) -> Result<Self, ReadError> {
        let (mut xml, mut lines) = (reader(source.text), LineCounter::new(source));
        Self::read_events(&mut xml, names, &mut lines)
            .map_err(|fault| fault.at(lines.line_at(xml.error_position() as usize)))
    }

    fn read_events(
        xml: &mut Reader<&'a [u8]>,
        names: [&str; N],
        lines: &mut LineCounter<'_>,
    ) -> Result<Self, ReadErrorKind> {
        let broken =
            |why: quick_xml::Error| ReadErrorKind::BrokenXml(text::clipped(&why.to_string(), 100));
        let fields = std::array::from_fn(|_| Field::default());
        let mut game = match xml.read_event().map_err(broken)? {
            Event::Start(tag) => Self { tag, fields, holds_more: false },
            Event::Empty(tag) => return Ok(Self { tag, fields, holds_more: text_follows(xml) }),
            _ => return Err(ReadErrorKind::UnopenedElement),
        };
        let mut open = None;
        loop {
            let event = xml.read_event().map_err(broken)?;
            let text = match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    let own = place_among(&names, tag.name().as_ref()).filter(|_| open.is_none());
                    game.holds_more |= own.is_none() || tag.html_attributes().next().is_some();
                    if let Some(own) = own {
                        let field = &mut game.fields[own];
                        field.line = lines.line_at(xml.buffer_position() as usize);
                        field.text.extend((!field.text.is_empty()).then_some(' '));
                        open = matches!(event, Event::Start(_)).then_some(own);
                    }
                    continue;
                }
                Event::End(tag) if tag.name().as_ref().eq_ignore_ascii_case(b"game") => {
                    game.holds_more |= text_follows(xml);
                    return Ok(game);
                }
                Event::End(tag) => {
                    open = open.filter(|_| place_among(&names, tag.name().as_ref()).is_none());
                    continue;
                }
                Event::Text(text) => String::from_utf8_lossy(text),
                Event::CData(text) => String::from_utf8_lossy(text),
                Event::GeneralRef(name) => plain(&[b"&", &**name, b";"].concat()).into(),
                Event::Eof => return Err(ReadErrorKind::UnclosedElement),
                _ => continue,
            };
            match open {
                Some(own) => game.fields[own].text.push_str(&text),
                None => game.holds_more |= !text.trim().is_empty(),
            }
        }
    }
}

fn text_follows(xml: &mut Reader<&[u8]>) -> bool {
    matches!(xml.read_event(), Ok(Event::Text(text)) if !text.trim_ascii().is_empty())
}

/// Tournament gomoku counts exactly five. Every other rule of these sites is one of renju.
pub(super) fn rule_called(name: &str) -> Rule {
    if name.to_lowercase().contains("gomoku") { Rule::Standard } else { Rule::Renju }
}

/// A game on 15×15 that begins on `line`. It is renju unless it or a hint says otherwise.
pub(super) fn record(
    mut root: Properties,
    rule: Option<Rule>,
    moves: &Field,
    line: usize,
    hints: Hints,
) -> Result<Record, ReadError> {
    let stated = Hints { size: Some(SIZE), win: Some(5), rule };
    let known = stated.or(hints).or(Hints { rule: Some(Rule::Renju), ..hints });
    if rule.is_some() || hints.rule.is_none() {
        sgf::state_rule(&mut root, known);
    }
    let mut record = Record::new(known.rules(SIZE).map_err(ReadErrorKind::from)?, line);
    let mut last = record.root();
    *record.properties_mut(last) = root;
    record.nodes.reserve((moves.text.len() / 3).min(Limit::Depth.most()));
    for (word, played) in split_points(&moves.text).zip(0..) {
        let is_pass = ["pass", "--"].iter().any(|pass| word.eq_ignore_ascii_case(pass));
        let point = (!is_pass).then(|| word.parse::<Point>()).transpose();
        let not_a_point =
            |_| ReadErrorKind::NotAPoint { number: played + 1, word: text::excerpt(word) };
        let point = point.map_err(not_a_point).map_err(|fault| fault.at(moves.line))?;
        Limit::Depth.check(played)?;
        let ply = Ply { stone: Stone::BOTH[played % 2], point };
        last = record.nodes.add(last, Some(ply), moves.line);
    }
    record.checked(stated, hints)
}

/// A reader that bears with the stray `&` and unmatched tags of notes typed into a web form.
fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    reader
}

pub(super) fn is(tag: &BytesStart<'_>, name: &str) -> bool {
    tag.name().as_ref().eq_ignore_ascii_case(name.as_bytes())
}

/// The value of each key, or an empty one. A table's entry is copied into every game that
/// refers to it, so its length is bounded.
pub(super) fn attributes<const N: usize>(
    tag: &BytesStart<'_>,
    keys: [&str; N],
) -> [CompactString; N] {
    let mut values = [const { CompactString::const_new("") }; N];
    for attribute in tag.html_attributes().with_checks(false).flatten() {
        if let Some(index) = place_among(&keys, attribute.key.as_ref()) {
            let value = &attribute.value[..attribute.value.len().min(1024)];
            values[index] = plain(value.trim_ascii());
        }
    }
    values
}

pub(super) fn place_among(keys: &[&str], key: &[u8]) -> Option<usize> {
    keys.iter().position(|own| key.eq_ignore_ascii_case(own.as_bytes()))
}

/// The text with its entities resolved. Notes typed into a web form have those of HTML too.
pub(super) fn plain(bytes: &[u8]) -> CompactString {
    html_escape::decode_html_entities(&String::from_utf8_lossy(bytes)).into()
}
