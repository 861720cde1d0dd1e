//! A file's games: told apart by content, found at once, and each parsed when it is asked for.

use std::fmt;

use super::error::malformed;
use super::source::{self, Span};
use super::{Hints, Properties, ReadError, ReadErrorKind, Record};
use super::{encoding, limits, move_list, psq, rif, sgf};
use crate::text;

/// The games of one file.
pub struct Collection {
    text: String,
    reader: Reader,
    games: Vec<Span>,
    hints: Hints,
    guessed_encoding: Option<&'static str>,
}

enum Reader {
    Sgf,
    Rif(rif::Tables),
    Psq,
    Rec,
    MoveList,
}

/// Finds the games in a file of any format and encoding that is read.
///
/// # Errors
/// If the file holds no game or is past a limit. A fault within a game is reported by
/// [`Collection::get`], so that it does not hide the others.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Collection, ReadError> {
    limits::check_size(bytes.len() as u64)?;
    refuse_known_binary(bytes)?;
    let encoding::Decoded { text, guessed } = encoding::decode(bytes);
    if source::trim(&text).is_empty() {
        return Err(malformed("the file is empty").into());
    }
    let (reader, games) = index(&text)?;
    if games.is_empty() {
        return Err(ReadErrorKind::NoGame.into());
    }
    Ok(Collection { text, reader, games, hints: *hints, guessed_encoding: guessed })
}

/// A comment in one format can quote another, so the sign that comes first decides.
fn index(text: &str) -> Result<(Reader, Vec<Span>), ReadError> {
    let sgf = sgf::first_game(text);
    let rif = rif::start(&text[..sgf.unwrap_or(text.len())]);
    let psq = psq::games(&text[..rif.or(sgf).unwrap_or(text.len())]).next();
    Ok(match (psq, rif, sgf) {
        (Some(_), ..) => (Reader::Psq, source::spans(text, psq::games(text))?),
        (_, Some(start), _) => {
            let (tables, games) = rif::index(text, start)?;
            (Reader::Rif(tables), games)
        }
        (.., Some(_)) => (Reader::Sgf, sgf::index(text)?),
        _ => (unmarked_format(text)?, source::spans(text, std::iter::once(0..text.len()))?),
    })
}

/// The formats that have no sign of their own, and hold one game.
fn unmarked_format(text: &str) -> Result<Reader, ReadErrorKind> {
    let head = &text[..text.floor_char_boundary(limits::PLAIN_TEXT.most)];
    let reader = if head.contains('\0') {
        return Err(ReadErrorKind::NoGame);
    } else if psq::is_rec(head) {
        Reader::Rec
    } else if move_list::has_moves(head) {
        Reader::MoveList
    } else {
        return Err(ReadErrorKind::NoGame);
    };
    limits::PLAIN_TEXT.check(text.len())?;
    Ok(reader)
}

fn refuse_known_binary(bytes: &[u8]) -> Result<(), ReadErrorKind> {
    let why = match bytes {
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => "this is a compressed file; unpack it first",
        _ if bytes.starts_with(b"\xffRenLib") => "this is a RenLib library; export it as SGF first",
        _ => return Ok(()),
    };
    Err(ReadErrorKind::Unsupported(why.to_owned()))
}

#[expect(clippy::len_without_is_empty, reason = "a file without games is an error")]
impl Collection {
    /// How many games there are, broken ones included. At least one.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The game at an index, from 0.
    ///
    /// # Errors
    /// If there is no such game, or it is broken.
    pub fn get(&self, index: usize) -> Result<Record, ReadError> {
        let missing = ReadErrorKind::NoSuchGame { index, len: self.len() };
        let source = self.games.get(index).ok_or(missing)?.of(&self.text);
        match &self.reader {
            Reader::Sgf => sgf::read(source, self.hints),
            Reader::Rif(tables) => tables.read(source, self.hints),
            Reader::Psq => psq::read(source, self.hints),
            Reader::Rec => psq::read_rec(source, self.hints),
            Reader::MoveList => move_list::read(source, self.hints),
        }
    }

    /// The players, event, date and result of a game on one line, without reading its moves.
    /// `Game 7` if the file names none of them.
    pub fn title(&self, index: usize) -> String {
        let source = self.games.get(index).map(|span| span.of(&self.text));
        let root = source.and_then(|source| match &self.reader {
            Reader::Sgf => Some(sgf::root_properties(source.text)),
            Reader::Rif(tables) => Some(tables.root_properties(source.text)),
            _ => self.get(index).ok().map(|record| record.properties(record.root()).clone()),
        });
        let title = root.as_ref().map(title).filter(|title| !title.is_empty());
        title.unwrap_or_else(|| format!("Game {}", index.saturating_add(1)))
    }

    /// The encoding that the text was taken to have, if the file did not settle it.
    pub(crate) fn guessed_encoding(&self) -> Option<&'static str> {
        self.guessed_encoding
    }
}

fn title(root: &Properties) -> String {
    let players = match [root.line("PB"), root.line("PW")] {
        [None, None] => None,
        names => Some(names.map(|name| name.unwrap_or_else(|| "?".to_owned())).join(" - ")),
    };
    let details = ["GN", "EV", "DT", "RE"].into_iter().filter_map(|name| root.line(name));
    text::clipped(&players.into_iter().chain(details).collect::<Vec<_>>().join(", "), 200)
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("len", &self.len()).finish_non_exhaustive()
    }
}
