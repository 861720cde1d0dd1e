use std::fmt;

/// The colour of a stone, and of the side that plays it.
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
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// How files, JSON and protocols spell it. This never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|stone| stone.id() == id)
    }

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
