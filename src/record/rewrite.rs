//! Saving an edited game in the file that it came from, so that only what was edited changes.

#[cfg(test)]
mod tests;

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::collection::{self, Origin, Stored};
use super::{Format, Hints, Loss, ReadError, Record, Written, sgf};

/// Which game of a file was opened, and with which flags.
///
/// ```
/// # use gomoku_record::*;
/// let (file, second) = (b"(;B[aa])(;B[bb])", Reading { game: 1, ..Reading::default() });
/// let saved = rewrite("two.sgf".as_ref(), file, second, &"(;B[cc])".parse()?)?;
/// assert_eq!(saved.bytes, b"(;B[aa])(;B[cc])");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// From 0.
    pub game: usize,
    /// What the file may leave out.
    pub hints: Hints,
    /// In place of the one that the file declares, or a guess.
    pub encoding: Option<&'static Encoding>,
}

/// Why a game cannot be saved in a file at all. A new SGF file may still take it.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "(;SZ[19];B[jj])".parse()?;
/// let saved = rewrite("new.lib".as_ref(), b"", Reading::default(), &record);
/// assert_eq!(saved, Err(Unwritable::Size(19)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unwritable {
    /// A format that is only read, or several games in another format than SGF.
    #[error("this format is only read")]
    Format,
    /// A library has no board of this size.
    #[error("a RenLib library has a 15x15 board, and this one is {0}x{0}")]
    Size(usize),
    /// The file would be refused, as one past a limit is.
    #[error("the file could not be opened again: {0}")]
    Unreadable(#[from] ReadError),
}

/// The file that held `original`, with `edited` in place of the game that was read from it.
///
/// The trees are compared by their content, so `edited` may have come through a draft or an
/// earlier save. An empty `original` is a new file: a library if `path` ends in `.lib`, else SGF.
/// Only the name of `path` is looked at. The result has been read back.
///
/// # Errors
/// If the format is only read, cannot hold the board, or the result would be refused.
///
/// ```
/// # use gomoku_record::*;
/// let file = b"From the club: (;B[hh] XY[1] ;W[ig])";
/// let mut record = read(file, &Hints::default())?.get(0)?;
/// record.set_comment(record.root(), "Good.");
/// let saved = rewrite("game.sgf".as_ref(), file, Reading::default(), &record)?;
/// assert_eq!(saved.bytes, b"From the club: (;B[hh] XY[1]C[Good.] ;W[ig])");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rewrite(
    path: &Path,
    original: &[u8],
    reading: Reading,
    edited: &Record,
) -> Result<Written, Unwritable> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let origin = Origin { stem: &stem, hints: reading.hints, encoding: reading.encoding };
    if original.is_empty() {
        let is_library = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("lib"));
        return new_file(edited, is_library);
    }
    let games = origin.read(original)?;
    let before = games.get(reading.game)?;
    if before.is_same_game(edited) {
        return Ok(Written { bytes: original.to_vec(), losses: Vec::new() });
    }
    match games.into_stored(reading.game) {
        Stored::Sgf(place) => {
            let old = sgf::Original { bytes: original, place, record: &before };
            patched(origin, reading.game, edited, &|in_utf8| Ok(old.patch(edited, in_utf8)?))
        }
        Stored::Library(library) => {
            drop(before);
            patched(origin, reading.game, edited, &|in_utf8| {
                library.patch(edited, in_utf8).ok_or(Unwritable::Size(edited.rules().size()))
            })
        }
        Stored::Alone(format) => {
            let mut written = edited.write(format);
            if before.write(format).bytes != original {
                written.losses.push(Loss::Layout);
            }
            edited.check_written(&written.bytes)?;
            Ok(written)
        }
        Stored::ReadOnly => Err(Unwritable::Format),
    }
}

fn new_file(record: &Record, is_library: bool) -> Result<Written, Unwritable> {
    let new = if is_library {
        record.write_library().ok_or(Unwritable::Size(record.rules().size()))?
    } else {
        record.write(Format::Sgf)
    };
    record.check_written(&new.bytes)?;
    Ok(new)
}

#[doc(hidden)]
impl Record {
    /// Reads a file that was written of this record, as nothing may be written that is refused.
    pub fn check_written(&self, bytes: &[u8]) -> Result<(), ReadError> {
        let rules = self.rules();
        let hints =
            Hints { size: Some(rules.size()), win: Some(rules.win()), rule: Some(rules.rule()) };
        collection::read(bytes, &hints)?.get(0).map(drop)
    }
}

/// What a format makes of a file and its edits.
pub(super) struct Patched {
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
    /// The encoding that the file's text had.
    pub encoding: &'static Encoding,
    pub new_text: NewText,
}

/// How the text that was not in the file fares in its encoding, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NewText {
    Ascii,
    Spelled,
    Unspellable,
}

/// Encodes new text, and keeps count of what that costs.
pub(super) struct Speller {
    pub encoding: &'static Encoding,
    pub new_text: NewText,
    /// Whether it has written the sign that stands for bytes that did not decode.
    pub has_undecoded: bool,
}

impl Speller {
    pub fn new(encoding: &'static Encoding) -> Self {
        Self { encoding, new_text: NewText::Ascii, has_undecoded: false }
    }

    pub fn spell(&mut self, text: &str) -> Vec<u8> {
        let bytes = self.encoding.encode(text).0;
        if !text.is_ascii() {
            // An encoder also takes look-alikes: in Shift-JIS, ¥ comes back as a backslash.
            let is_exact = self.encoding.decode_without_bom_handling(&bytes).0 == text;
            let fate = if is_exact { NewText::Spelled } else { NewText::Unspellable };
            self.new_text = self.new_text.max(fate);
            self.has_undecoded |= text.contains(char::REPLACEMENT_CHARACTER);
        }
        bytes.into_owned()
    }
}

/// The file in its own encoding if the new text comes back from that, and else in UTF-8.
fn patched(
    mut origin: Origin<'_>,
    game: usize,
    edited: &Record,
    patch: &dyn Fn(bool) -> Result<Patched, Unwritable>,
) -> Result<Written, Unwritable> {
    let mut new = patch(false)?;
    let comes_back = match new.new_text {
        NewText::Ascii => true,
        NewText::Spelled => origin.read(&new.bytes).is_ok_and(|it| it.encoding() == new.encoding),
        NewText::Unspellable => false,
    };
    if !comes_back {
        new = patch(true)?;
        new.losses.push(Loss::Encoding(new.encoding.name()));
        origin.encoding = Some(UTF_8);
    }
    let rule = edited.rules().rule();
    let again = origin.read(&new.bytes)?.get(game)?;
    new.losses.extend((again.rules().rule() != rule).then_some(Loss::Rule(rule)));
    Ok(Written { bytes: new.bytes, losses: new.losses })
}
