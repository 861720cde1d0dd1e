//! Games as files. Reads SGF, RenLib, psq, rec, rif, `games.xml`, diagrams and move lists; writes
//! SGF, RenLib, psq, move lists and SVG.
//!
//! ```
//! use gomoku_record::{Format, Hints, Loss, read};
//!
//! let games = read(b"(;GM[4]SZ[15];B[hh];W[ig])", &Hints::default())?;
//! let mut record = games.get(0)?;
//! let centre = record.children(record.root())[0];
//! record.play(centre, "h9".parse()?)?;
//! assert!(record.write(Format::Sgf).into_text().contains("(;W[hg])"));
//! let list = record.write(Format::Moves);
//! assert_eq!(list.losses, [Loss::Variations]);
//! assert_eq!(list.into_text(), "h8 i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`read`] tells the format and the encoding from the bytes. A [`Record`] is one game with its
//! variations, and [`Record::notes`] has what was guessed. [`Record::apply`] makes edits that can
//! be undone, and [`rewrite()`] saves them into the file without touching the rest of it.

mod annotations;
mod arena;
mod blank;
mod collection;
mod diagram;
mod edit;
mod encoding;
mod error;
mod export;
#[doc(hidden)]
pub mod figure;
mod file;
mod grades;
mod hints;
mod journal;
mod limits;
mod merge;
mod merger;
mod move_list;
mod note;
mod original;
mod pairing;
mod properties;
mod psq;
mod renju_offline;
mod renlib;
mod replay;
mod result;
mod rewrite;
mod rif;
mod rule_guess;
mod set_up;
mod sgf;
mod source;
mod steps;
mod svg;
#[cfg(test)]
mod tests;
mod transform;
mod transpositions;
mod tree;
mod typed;
mod xml;

pub use arena::NodeId;
pub use collection::{Collection, read};
pub use edit::Edit;
pub use error::{ReadError, ReadErrorKind};
pub use export::{Format, Written};
pub use grades::Grade;
pub use hints::Hints;
pub use limits::Limit;
pub use note::{Loss, Note};
pub use properties::Properties;
pub use replay::IllegalMove;
pub use result::RecordedResult;
pub use rewrite::{Reading, Unwritable, rewrite};
pub use transform::Transform;
pub use tree::Record;

// Only the application needs these.
#[doc(hidden)]
pub use {
    annotations::{Hit, Symbol},
    encoding::decode,
    file::{OpenError, is_standard_stream, open},
    journal::Journal,
    limits::MAX_BYTES,
    merge::read_pasted,
    merger::Merger,
    move_list::read_point,
    original::Original,
    sgf::{Skimmed, parse_point, point_name, skim},
    steps::{CHOICE, OFFERS, parse_step, step_text},
    svg::as_markup,
    transpositions::{Elsewhere, NextMove, Transpositions},
    typed::read_moves,
};
