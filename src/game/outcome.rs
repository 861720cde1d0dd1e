use super::{Foul, Stone};

/// Where a game stands.
///
/// ```
/// # use gomoku_game::{Game, Rules, Status};
/// assert_eq!(Game::new(Rules::GOMOKU).status(), Status::InProgress);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are moves to play.
    InProgress,
    /// This side has won.
    Won(Stone),
    /// Nobody has won, and nobody can.
    Draw,
}

/// How a game ended.
///
/// ```
/// # use gomoku_game::{Outcome, Position, Reason, Rules, Stone};
/// let mut position = Position::new(Rules::TIC_TAC_TOE);
/// for word in ["a1", "a2", "b1", "b2", "c1"] { position.play(word.parse()?)?; }
/// let end = Outcome { winner: Some(Stone::Black), reason: Reason::Line };
/// assert_eq!(position.outcome(), Some(end));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The side that won, or `None` for a draw.
    pub winner: Option<Stone>,
    /// What ended the game.
    pub reason: Reason,
}

/// What ended a game.
///
/// ```
/// # use gomoku_game::{Position, Reason, Rules};
/// let mut position = Position::new(Rules::TIC_TAC_TOE);
/// for word in ["a1", "a2", "b1", "b2", "c1"] { position.play(word.parse()?)?; }
/// assert_eq!(position.outcome().map(|end| end.reason), Some(Reason::Line));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The winner completed a line.
    Line,
    /// No empty point is left.
    BoardFull,
    /// Neither side can complete a line with the moves it has left.
    NoLineLeft,
    /// Every empty point is forbidden to black, who has to pass. White wins if it can then force
    /// a five, and otherwise the game is drawn.
    NoLegalMove,
    /// Black played a forbidden move, which only a record of a game can hold.
    Foul(Foul),
    /// The loser's clock ran out.
    Time,
    /// The loser resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// In renju, both sides passed in a row.
    Passes,
}

impl Reason {
    /// How saves and JSON spell it. This never changes.
    ///
    /// ```
    /// # use gomoku_game::Reason;
    /// assert_eq!(Reason::BoardFull.id(), "board-full");
    /// ```
    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::BoardFull => "board-full",
            Self::NoLineLeft => "no-line-left",
            Self::NoLegalMove => "no-legal-move",
            Self::Foul(_) => "foul",
            Self::Time => "time",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Passes => "passes",
        }
    }
}

impl Outcome {
    /// A win for this side.
    ///
    /// ```
    /// # use gomoku_game::{Outcome, Reason, Stone};
    /// assert_eq!(Outcome::win(Stone::White, Reason::Time).winner, Some(Stone::White));
    /// ```
    pub const fn win(winner: Stone, reason: Reason) -> Self {
        let winner = Some(winner);
        Self { winner, reason }
    }

    /// An end without a winner.
    ///
    /// ```
    /// # use gomoku_game::{Outcome, Reason};
    /// assert_eq!(Outcome::draw(Reason::Agreement).winner, None);
    /// ```
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

impl From<Option<Outcome>> for Status {
    fn from(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::InProgress, |end| end.winner.map_or(Self::Draw, Self::Won))
    }
}
