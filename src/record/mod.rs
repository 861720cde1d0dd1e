//! Games as files. Reads SGF, RenLib, psq, rec, rif, `games.xml`, diagrams and move lists; writes
//! SGF, RenLib, psq, move lists and SVG.
//!
//! ```
//! use gomoku::record::{self, Format, Hints};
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

pub(crate) use annotations::{Hit, Symbol};
pub(crate) use edit::Edit;
pub(crate) use encoding::encoding_named;
pub(crate) use fault::Fault;
pub(crate) use file::{OpenError, is_standard_stream, open};
pub(crate) use grades::Grade;
pub(crate) use journal::Journal;
pub(crate) use limits::{Limit, MAX_BYTES};
pub(crate) use merge::read_pasted;
pub(crate) use move_list::{read_moves, read_point};
pub(crate) use note::{Loss, Note};
pub(crate) use original::Original;
pub(crate) use properties::Properties;
pub(crate) use rewrite::{Reading, Unwritable, rewrite};
pub(crate) use sgf::{Skimmed, parse_point, point_name, skim};
pub(crate) use transform::Transform;
pub(crate) use transpositions::{Elsewhere, NextMove, Transpositions};
