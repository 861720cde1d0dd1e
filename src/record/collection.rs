//! A file's games: told apart by content, found at once, and each parsed when it is asked for.

use std::fmt;
use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8};

use super::diagram::{self, Content, Diagram};
use super::encoding::{self, Decoded};
use super::limits::Limit;
use super::move_list::{self, PastedGame};
use super::source::{self, Span};
use super::{Format, Hints, Properties, ReadError, ReadErrorKind, Record, RecordedResult};
use super::{blank, psq, renju_offline, renlib, rif, sgf, xml};
use gomoku_text as text;

/// The properties that a game's title is made of, after its players.
const TITLE_DETAILS: [&str; 4] = ["GN", "EV", "DT", "RE"];

/// The games of one file.
///
/// ```
/// # use gomoku_record::*;
/// let games = read(b"(;PB[Ann]PW[Bo];B[hh])(;B[aa])", &Hints::default())?;
/// let sound = (0..games.len()).filter_map(|index| games.get(index).ok());
/// assert_eq!(sound.count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Collection {
    decoded: Decoded,
    reader: Reader,
    games: Vec<Span>,
    hints: Hints,
    /// The result that the name of a Gomocup file gives.
    named_result: Option<RecordedResult>,
}

enum Reader {
    Sgf,
    Rif(rif::Tables),
    RenjuOffline,
    Psq,
    Rec,
    Diagrams(Vec<Diagram>),
    /// Move lists with diagrams among them.
    Illustrated(Vec<PastedGame>),
    MoveList(Vec<PastedGame>),
    LongList,
    RenLib(renlib::Library),
}

/// How a game is kept in its file, for a save that changes only that game.
pub(super) enum Stored {
    Sgf(sgf::Place),
    Library(renlib::Library),
    /// The file's only game, in a format that is written whole.
    Alone(Format),
    ReadOnly,
}

/// What is known of a file besides its bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin<'a> {
    /// Its name, without folders or extension.
    pub stem: &'a str,
    pub hints: Hints,
    pub encoding: Option<&'static Encoding>,
}

impl Origin<'_> {
    pub fn read(self, bytes: &[u8]) -> Result<Collection, ReadError> {
        Limit::Mebibytes.check_bytes(bytes.len() as u64)?;
        read_from(bytes, self)
    }
}

/// Finds the games in a file of any format and encoding that is read.
///
/// # Errors
/// If the file holds no game or is past a limit. A fault within a game is reported by
/// [`Collection::get`], so that it does not hide the others.
///
/// ```
/// # use gomoku_record::*;
/// let games = read(b"Piskvorky 15x15, 11:11, 0\n8,8,0\n", &Hints::default())?;
/// assert_eq!(games.get(0)?.write(Format::Moves).into_text(), "h8\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Collection, ReadError> {
    Origin { hints: *hints, ..Origin::default() }.read(bytes)
}

/// [`Origin::read`], for a file whose size has been checked.
pub(super) fn read_from(bytes: &[u8], origin: Origin<'_>) -> Result<Collection, ReadError> {
    let Origin { stem, hints, encoding } = origin;
    if let [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] = bytes {
        return Err(ReadErrorKind::Compressed.into());
    } else if renlib::is_library(bytes) {
        let library = renlib::Library::open(bytes, encoding)?;
        let decoded = Decoded { text: String::new(), encoding: library.encoding, doubt: None };
        let (reader, games) = (Reader::RenLib(library), vec![Span::default()]);
        return Ok(Collection { decoded, reader, games, hints, named_result: None });
    }
    let decoded = encoding::decode(bytes, encoding, encoding::declared(bytes));
    if decoded.text.trim().is_empty() {
        return Err(ReadErrorKind::Empty.into());
    }
    let (reader, games) = index(&decoded.text, hints)?;
    if games.is_empty() {
        return Err(ReadErrorKind::NoGame.into());
    }
    let named_result = psq::result_in_name(stem).filter(|_| games.len() == 1);
    Ok(Collection { decoded, reader, games, hints, named_result })
}

/// A comment in one format can quote another, so the sign that comes first decides.
fn index(text: &str, hints: Hints) -> Result<(Reader, Vec<Span>), ReadError> {
    let sgf = sgf::first_game(text);
    let xml = xml::start(&text[..sgf.unwrap_or(text.len())]);
    let psq = psq::games(&text[..xml.or(sgf).unwrap_or(text.len())]).next();
    Ok(match (psq, xml, sgf) {
        (Some(_), ..) => (Reader::Psq, source::spans(text, psq::games(text))?),
        (_, Some(start), _) if renju_offline::is_list(text, start) => {
            (Reader::RenjuOffline, xml::games(text, start)?)
        }
        (_, Some(start), _) => {
            (Reader::Rif(rif::Tables::of(text, start)), xml::games(text, start)?)
        }
        (.., Some(_)) => (Reader::Sgf, sgf::index(text)?),
        _ => match unmarked_format(text, hints) {
            Ok(reader) => {
                let games = match &reader {
                    Reader::MoveList(games) | Reader::Illustrated(games) => games.len(),
                    Reader::Diagrams(diagrams) => diagrams.len(),
                    _ => 1,
                };
                (reader, source::spans(text, std::iter::repeat_n(0..text.len(), games))?)
            }
            Err(ReadErrorKind::TooLarge(_))
                if let Some(games) = move_list::long::games(text, hints) =>
            {
                (Reader::LongList, source::spans(text, games)?)
            }
            Err(fault) => return Err(fault.into()),
        },
    })
}

/// The formats that have no sign of their own.
fn unmarked_format(text: &str, hints: Hints) -> Result<Reader, ReadErrorKind> {
    let head = &text[..text.floor_char_boundary(Limit::PlainText.most())];
    let reader = if head.contains('\0') {
        return Err(ReadErrorKind::NoGame);
    } else if psq::is_rec(head) {
        Reader::Rec
    } else {
        match diagram::read(head, hints) {
            Some(Content::Diagrams(diagrams)) => Reader::Diagrams(diagrams),
            Some(Content::Games(games)) => Reader::Illustrated(games),
            None => Reader::MoveList(move_list::games(head, hints.size)?),
        }
    };
    Limit::PlainText.check(text.len())?;
    Ok(reader)
}

#[expect(clippy::len_without_is_empty, reason = "a file without games is an error")]
impl Collection {
    /// How many games there are, broken ones included. At least one.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let games = read(b"(;PB[Ann]PW[Bo];B[hh])(;B[aa])", &Hints::default())?;
    /// assert_eq!(games.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The game at an index, from 0.
    ///
    /// # Errors
    /// If there is no such game, or it is broken.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let games = read(b"(;PB[Ann]PW[Bo];B[hh])(;B[aa])", &Hints::default())?;
    /// assert!(games.get(1).is_ok() && games.get(2).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn get(&self, index: usize) -> Result<Record, ReadError> {
        let span =
            self.games.get(index).ok_or(ReadErrorKind::NoSuchGame { index, len: self.len() })?;
        let source = span.of(&self.decoded.text);
        let record = match &self.reader {
            Reader::Sgf => sgf::read(source, self.hints),
            Reader::Rif(tables) => tables.read(source, self.hints),
            Reader::RenjuOffline => renju_offline::read(source, self.hints),
            Reader::Diagrams(diagrams) => diagrams[index].record(self.hints),
            Reader::Psq => psq::read(source, self.hints, self.named_result),
            Reader::Rec => psq::read_rec(source, self.hints),
            Reader::MoveList(games) | Reader::Illustrated(games) => games[index].record(self.hints),
            Reader::LongList => move_list::long::read(source, self.hints),
            Reader::RenLib(library) => library.record(self.hints),
        };
        // A wrong encoding can turn half of a character into syntax.
        let doubt = || self.decoded.doubt.clone().filter(|_| !source.text.is_ascii());
        let mut record = record.map_err(|why| why.with_note(doubt()))?;
        blank::check(&record, || self.passed_over(index)).map_err(|it| it.at(source.line))?;
        if let Some(doubt) = &self.decoded.doubt {
            record.note(doubt.clone());
        }
        Ok(record)
    }

    /// The text before a game and after it, in which its reader expects no moves.
    fn passed_over(&self, index: usize) -> [&str; 2] {
        let (text, own) = (&self.decoded.text, &self.games[index]);
        let before = if index == 0 { &text[..own.start()] } else { "" };
        let end = self.games.get(index + 1).map_or(text.len(), Span::start);
        let own_text = own.of(text).text;
        match self.reader {
            Reader::Sgf => {
                [before, text.get(own.start() + own_text.len()..end).unwrap_or_default()]
            }
            Reader::Psq => [before, psq::after_header(own_text)],
            _ => [""; 2],
        }
    }

    /// Of a game that exists.
    pub(super) fn into_stored(self, index: usize) -> Stored {
        match self.reader {
            Reader::Sgf => {
                let before = &self.decoded.text.as_bytes()[..self.games[index].start()];
                let brackets_before = memchr::memchr_iter(b'(', before).count();
                Stored::Sgf(sgf::Place { brackets_before, encoding: self.decoded.encoding })
            }
            Reader::RenLib(library) => Stored::Library(library),
            Reader::Psq if self.games.len() == 1 => Stored::Alone(Format::Psq),
            Reader::MoveList(_) if self.games.len() == 1 => Stored::Alone(Format::Moves),
            _ => Stored::ReadOnly,
        }
    }

    /// The encoding that the file's text was read in.
    pub(super) fn encoding(&self) -> &'static Encoding {
        self.decoded.encoding
    }

    /// The players, event, date and result of a game on one line, without reading its moves.
    /// `None` if the file names none of them.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let games = read(b"(;PB[Ann]PW[Bo];B[hh])(;B[aa])", &Hints::default())?;
    /// assert_eq!([games.title(0), games.title(1)], [Some("Ann - Bo".into()), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn title(&self, index: usize) -> Option<String> {
        let source = self.games.get(index)?.of(&self.decoded.text);
        let is_wanted = |name: &str| ["PB", "PW"].contains(&name) || TITLE_DETAILS.contains(&name);
        let root = match &self.reader {
            Reader::Sgf => sgf::root_properties(source.text, is_wanted),
            Reader::Rif(tables) => tables.root_properties(source.text),
            Reader::RenjuOffline => renju_offline::root_properties(source),
            Reader::RenLib(_) => return None,
            _ => self.get(index).map(|record| record.properties(record.root()).clone()).ok()?,
        };
        Some(title(&root)).filter(|title| !title.is_empty())
    }
}

/// The only game in a text of any format.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let games = read_text(text)?;
        match games.len() {
            1 => games.get(0),
            count => Err(ReadErrorKind::SeveralGames(count).into()),
        }
    }
}

/// The games in text that is decoded already, whatever encoding it declares.
pub(super) fn read_text(text: &str) -> Result<Collection, ReadError> {
    Origin { encoding: Some(UTF_8), ..Origin::default() }.read(text.as_bytes())
}

fn title(root: &Properties) -> String {
    let players = match [root.line("PB"), root.line("PW")] {
        [None, None] => None,
        names => Some(names.map(|name| name.unwrap_or_else(|| "?".to_owned())).join(" - ")),
    };
    let details = TITLE_DETAILS.into_iter().filter_map(|name| root.line(name));
    text::clipped(&players.into_iter().chain(details).collect::<Vec<_>>().join(", "), 200)
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("len", &self.len()).finish_non_exhaustive()
    }
}
