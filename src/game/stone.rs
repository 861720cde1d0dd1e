use std::fmt;

/// The colour of a stone, and of the side that plays it.
///
/// ```
/// # use gomoku_game::Stone;
/// assert_eq!(Stone::BOTH, [Stone::Black, Stone::White]);
/// assert_eq!(Stone::Black.to_string(), "black");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Moves first. X in tic-tac-toe.
    Black,
    /// Moves second. O in tic-tac-toe.
    White,
}

impl Stone {
    /// Both colours, in playing order.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other side.
    ///
    /// ```
    /// # use gomoku_game::Stone;
    /// assert_eq!(Stone::Black.opponent(), Stone::White);
    /// ```
    #[must_use]
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// How files, JSON and protocols spell it. This never changes.
    ///
    /// ```
    /// # use gomoku_game::Stone;
    /// assert_eq!(Stone::White.id(), "white");
    /// ```
    pub const fn id(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    #[doc(hidden)]
    pub fn from_id(id: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|stone| stone.id() == id)
    }

    /// 0 for black and 1 for white, to index an array.
    ///
    /// ```
    /// # use gomoku_game::Stone;
    /// assert_eq!(["X", "O"][Stone::White.index()], "O");
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// `black` or `white`.
impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
