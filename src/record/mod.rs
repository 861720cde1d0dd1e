//! Games as text. Reads SGF, psq, rec, rif and move lists; writes SGF, psq, move lists and SVG.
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

mod collection;
mod encoding;
mod error;
mod export;
mod hints;
mod limits;
mod move_list;
mod properties;
mod psq;
mod replay;
mod result;
mod rif;
mod sgf;
mod source;
mod svg;
mod tree;

pub use collection::{Collection, read};
pub use error::{ReadError, ReadErrorKind};
pub use export::{Format, Written};
pub use hints::Hints;
pub use replay::IllegalMove;
pub use result::RecordedResult;
pub use tree::{NodeId, Record};

pub(crate) use limits::{MAX_BYTES, check_size};
pub(crate) use properties::Properties;
pub(crate) use sgf::{Skimmed, parse_point, point_name, skim};
