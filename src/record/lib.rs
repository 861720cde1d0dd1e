//! Games as files. Reads SGF, RenLib, psq, rec, rif, `games.xml`, diagrams and move lists; writes
//! SGF, RenLib, psq, move lists and SVG.
//!
//! ```
//! use gomoku_record::{self as record, Format, Hints};
//!
//! let games = record::read(b"(;GM[4]SZ[15];B[hh]C[The centre.];W[ig])", &Hints::default())?;
//! let record = games.get(0)?;
//! assert_eq!(record.game().moves().len(), 2);
//!
//! let list = record.write(Format::Moves);
//! assert_eq!(list.text, "h8 i9\n");
//! assert_eq!(list.dropped, ["comments"]);
//! # Ok::<(), record::ReadError>(())
//! ```

#![allow(missing_docs)]

mod annotations;
mod arena;
mod blank;
mod collection;
mod diagram;
mod edit;
mod encoding;
mod error;
mod export;
mod fault;
mod file;
mod grades;
mod hints;
mod journal;
mod limits;
mod merge;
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
mod sgf;
mod source;
mod svg;
mod transform;
mod transpositions;
mod tree;
mod xml;

pub use arena::NodeId;
pub use collection::{Collection, read};
pub use error::{ReadError, ReadErrorKind};
pub use export::{Format, Written};
pub use hints::Hints;
pub use renlib::WrittenLibrary;
pub use replay::IllegalMove;
pub use result::RecordedResult;
pub use tree::Record;

pub use annotations::{Hit, Symbol};
pub use edit::Edit;
pub use encoding::encoding_named;
pub use fault::Fault;
pub use file::{OpenError, is_standard_stream, open};
pub use grades::Grade;
pub use journal::Journal;
pub use limits::{Limit, MAX_BYTES};
pub use merge::read_pasted;
pub use move_list::{read_moves, read_point};
pub use note::{Loss, Note};
pub use original::Original;
pub use properties::Properties;
pub use rewrite::{Reading, Unwritable, rewrite};
pub use sgf::{Skimmed, parse_point, point_name, skim};
pub use transform::Transform;
pub use transpositions::{Elsewhere, NextMove, Transpositions};
