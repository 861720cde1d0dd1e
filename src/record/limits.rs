//! How much a file may hold. Below these limits, time and memory are linear in its size.
//! Those on move lists bound the format that takes the most memory for a byte.

use super::{ReadError, ReadErrorKind};

#[doc(hidden)]
pub const MAX_BYTES: u64 = 1024 << 20;

/// Something that a file may hold only so much of.
///
/// ```
/// # use gomoku_record::*;
/// let error = read("(;".repeat(30_000).as_bytes(), &Hints::default()).unwrap_err();
/// assert_eq!(*error.kind(), ReadErrorKind::TooLarge(Limit::Nesting));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The size of a file.
    Mebibytes,
    /// The size of a file that is searched as a database.
    DatabaseMebibytes,
    /// The games in a file.
    Games,
    /// Variations within variations.
    Nesting,
    /// The nodes in one line of play.
    Depth,
    /// The nodes of a game after its root, in any format.
    Moves,
    /// The bytes of a move list, a diagram or a rec file.
    PlainText,
    /// The words of a move list.
    Words,
    /// The games of a move list that does not set them clearly apart.
    ListedGames,
    /// The letters in the name of an SGF property.
    Name,
}

impl Limit {
    /// The largest count that is read.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// assert_eq!(Limit::Moves.most(), 50_000_000);
    /// ```
    pub const fn most(self) -> usize {
        match self {
            Self::Mebibytes => (MAX_BYTES >> 20) as usize,
            Self::DatabaseMebibytes => 2048,
            Self::Games => 2_000_000,
            // Any node of a line may begin a variation, inside the game's own parentheses.
            Self::Nesting => Self::Depth.most() + 1,
            Self::Depth => 20_000,
            Self::Moves => 50_000_000,
            Self::Words => 100_000,
            Self::PlainText => 1 << 20,
            Self::ListedGames => 5_000,
            Self::Name => 64,
        }
    }

    pub(super) const fn unit(self) -> &'static str {
        match self {
            Self::Mebibytes => "MiB in a file",
            Self::DatabaseMebibytes => "MiB in a file of a database",
            Self::Games => "games in a file",
            Self::Nesting => "nested variations",
            Self::Depth => "nodes in one line of play",
            Self::Moves => "moves in a game",
            Self::PlainText => "bytes in a move list or rec file",
            Self::Words => "words in a move list",
            Self::ListedGames => "games in a move list",
            Self::Name => "letters in a property's name",
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), ReadErrorKind> {
        if count > self.most() { Err(ReadErrorKind::TooLarge(self)) } else { Ok(()) }
    }

    /// Holds a file's length to a limit on mebibytes.
    pub(super) fn check_bytes(self, bytes: u64) -> Result<(), ReadError> {
        Ok(self.check(bytes.div_ceil(1 << 20) as usize)?)
    }
}
