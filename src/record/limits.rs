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
        self.most_and_unit().0
    }

    pub(super) const fn unit(self) -> &'static str {
        self.most_and_unit().1
    }

    const fn most_and_unit(self) -> (usize, &'static str) {
        const DEPTH: usize = 20_000;
        match self {
            Self::Mebibytes => ((MAX_BYTES >> 20) as usize, "MiB in a file"),
            Self::DatabaseMebibytes => (2048, "MiB in a file of a database"),
            Self::Games => (2_000_000, "games in a file"),
            // Any node of a line may begin a variation, inside the game's own parentheses.
            Self::Nesting => (DEPTH + 1, "nested variations"),
            Self::Depth => (DEPTH, "nodes in one line of play"),
            Self::Moves => (50_000_000, "moves in a game"),
            Self::PlainText => (1 << 20, "bytes in a move list or rec file"),
            Self::Words => (100_000, "words in a move list"),
            Self::ListedGames => (5_000, "games in a move list"),
            Self::Name => (64, "letters in a property's name"),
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
