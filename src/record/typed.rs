//! Moves that were typed as an argument.

use super::move_list::{self, TypedMoves};
use super::{Limit, ReadErrorKind, diagram};

/// Reads one game's moves without playing them. They may have no prose or diagram beside them.
#[doc(hidden)]
pub fn read_moves(text: &str, size: Option<usize>) -> Result<TypedMoves, ReadErrorKind> {
    Limit::PlainText.check(text.len())?;
    if diagram::is_in(text) {
        return Err(ReadErrorKind::NotOnlyMoves);
    }
    move_list::typed_moves(text, size)
}
