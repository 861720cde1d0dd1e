use super::{Foul, Stone};

/// Where a game stands.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The side that won, or `None` for a draw.
    pub winner: Option<Stone>,
    /// What ended the game.
    pub reason: Reason,
}

/// What ended a game.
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
    pub const fn win(winner: Stone, reason: Reason) -> Self {
        let winner = Some(winner);
        Self { winner, reason }
    }

    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

impl From<Option<Outcome>> for Status {
    fn from(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::InProgress, |end| end.winner.map_or(Self::Draw, Self::Won))
    }
}
