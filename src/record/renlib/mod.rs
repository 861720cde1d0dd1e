//! RenLib's `.lib`: a tree of renju moves on 15×15, with comments, marks and board text.
//!
//! | In a library | In a record |
//! |---|---|
//! | A comment's title, and its body | The first line of `C`, and the others |
//! | Board text on a move, or on no move | `LB` on the node before |
//! | A marked move | `MA` on its stone, or `HO` where it has none |
//! | The start position | `LIBSTART` |
//! | The code page | `CA` |

mod node;
mod patch;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(super) use read::{Library, is_library};

/// Our own SGF property for the node that a library opens at.
const START: &str = "LIBSTART";
const MARK: &str = "MA";
const HOTSPOT: &str = "HO";
