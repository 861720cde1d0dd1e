use crate::game::{Outcome, Reason, Stone};

/// The result that a file states, which the board need not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedResult {
    /// The side that won, or `None` for a draw.
    pub winner: Option<Stone>,
    /// Resignation or time, if the file says so.
    pub reason: Option<Reason>,
}

impl RecordedResult {
    /// Reads SGF's `RE`. `Void`, `?` and free text state no result.
    pub(super) fn parse(value: &str) -> Option<Self> {
        let value = value.trim().to_lowercase().replace(['–', '—', '−'], "-");
        let (side, how) = value.split_once(['+', ' ']).unwrap_or((&value, ""));
        let is_win = value.contains('+') || how.is_empty() || how.starts_with("win");
        let winner = match side {
            "b" | "black" if is_win => Some(Stone::Black),
            "w" | "white" if is_win => Some(Stone::White),
            "1-0" | "1:0" | "黑胜" | "先手胜" | "黒勝" => Some(Stone::Black),
            "0-1" | "0:1" | "白胜" | "后手胜" | "白勝" => Some(Stone::White),
            "0" | "d" | "draw" | "jigo" | "1/2-1/2" | "½-½" | "½:½" | "0.5-0.5" | "和棋" => {
                None
            }
            _ => return None,
        };
        let reason = match how.rsplit([' ', '+']).next() {
            Some("r" | "resign" | "resignation") => Some(Reason::Resignation),
            Some("t" | "time") => Some(Reason::Time),
            _ => None,
        };
        Some(Self { winner, reason })
    }

    /// The value for SGF's `RE`.
    pub(super) fn to_sgf(self) -> String {
        let how = match self.reason {
            Some(Reason::Resignation) => "R",
            Some(Reason::Time) => "T",
            _ => "",
        };
        match self.winner {
            Some(Stone::Black) => format!("B+{how}"),
            Some(Stone::White) => format!("W+{how}"),
            None => "0".to_owned(),
        }
    }
}

impl From<Outcome> for RecordedResult {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        let is_off_board = matches!(reason, Reason::Resignation | Reason::Time);
        Self { winner, reason: is_off_board.then_some(reason) }
    }
}
