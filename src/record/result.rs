mod phrase;

use gomoku_game::{Outcome, Reason, Stone};

/// The result that a file states, which the board need not show.
///
/// ```
/// # use gomoku_record::*;
/// let result = "h8 i9 1/2-1/2".parse::<Record>()?.recorded_result();
/// assert_eq!(result, Some(RecordedResult { winner: None, reason: None }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordedResult {
    /// The side that won, or `None` for a draw.
    pub winner: Option<Stone>,
    /// Resignation or time, if the file says so.
    pub reason: Option<Reason>,
}

impl RecordedResult {
    /// Reads SGF's `RE`: one of its own forms, or a phrase. `Void` and `?` state no result.
    pub(super) fn parse(value: &str) -> Option<Self> {
        Self::parse_form(value).or_else(|| phrase::read(&value.to_lowercase()))
    }

    /// The forms that no other text is mistaken for: `B+R`, `1-0`, `Black wins …`, `Draw`.
    pub(super) fn parse_form(value: &str) -> Option<Self> {
        let value = value.trim().to_lowercase().replace(['–', '—', '−'], "-").replace('＋', "+");
        let (side, how) = value.split_once(['+', ' ']).unwrap_or((&value, ""));
        let is_win = how.is_empty()
            || value[side.len()..].trim_start().starts_with('+')
            || how.strip_prefix("win").is_some_and(|rest| !phrase::has_verdict(rest));
        let winner = match side {
            "b" | "black" | "黑" | "黒" | "흑" if is_win => Some(Stone::Black),
            "w" | "white" | "白" | "백" if is_win => Some(Stone::White),
            "1-0" | "1:0" => Some(Stone::Black),
            "0-1" | "0:1" => Some(Stone::White),
            "0" | "d" | "draw" | "jigo" | "1/2-1/2" | "½-½" | "½:½" | "0.5-0.5" | "0,5-0,5" => {
                None
            }
            _ => return None,
        };
        let reason = match how.trim_matches([' ', '+']) {
            "r" => Some(Reason::Resignation),
            "t" => Some(Reason::Time),
            words => phrase::reason(words),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_read_in_the_players_words() {
        for (sgf, phrases) in [
            (
                "B+",
                "B|B+1|黑胜|先手胜|黑棋获胜|黑方勝|白负|黑胜白|黒勝ち|黒の勝ち|先手勝ち|흑승|흑 승리|백패",
            ),
            (
                "B+",
                "Black wins|Black won by five in a row|Win for black|White lost|Black beat White",
            ),
            (
                "B+",
                "Победа чёрных|Выиграли черные|Белые проиграли|1-0|黑 35 手胜|Black wins the final",
            ),
            (
                "W+",
                "后手胜|後手勝|黑禁手负|黑三三禁手，白胜|白胜（黑长连）|黒の禁手負け|흑 금수패|백 반칙승",
            ),
            ("W+", "Black lost to White|Black forfeits|Поражение чёрных|White wins by foul"),
            (
                "W+R",
                "白中盘胜|白中盤勝|黑认输|黑棋认输，白胜|黑投子|白中押し勝ち|黒投了|백 불계승|흑 기권|백 기권승",
            ),
            (
                "W+R",
                "W+Resign|W + R|Black resigns|White wins by resignation|Black resigned. Win for white",
            ),
            (
                "W+R",
                "Чёрные сдались|Чёрные сдались, победа белых|White wins, Black resigned|0-1 (resign)",
            ),
            (
                "B+T",
                "B+Time|白超时负|白超时|黑超时胜|白時間切れ負け|黒の時間切れ勝ち|흑 시간승|백 시간패",
            ),
            (
                "B+T",
                "Black wins on time|White lost on time|White timed out|Победа чёрных по времени",
            ),
            (
                "0",
                "0|Draw|Jigo|和棋|和局|平局|满盘和棋|引き分け|満局|무승부|Ничья|Draw by agreement|Tie|½–½",
            ),
        ] {
            for phrase in phrases.split('|') {
                let read = RecordedResult::parse(phrase).map(RecordedResult::to_sgf);
                assert_eq!(read.as_deref(), Some(sgf), "{phrase}");
            }
        }
    }

    #[test]
    fn a_phrase_that_is_unclear_states_no_result() {
        let unclear = "|?|Void|Black to play|Black did not win|White wins, Black wins|White 1-0 Black|\
            黑先|胜负未分|黑未胜|李白胜|白石胜|백승호 승|Победа Белова|Resigned|Black wins or draw|\
            Black resigned win for white";
        for phrase in unclear.split('|') {
            assert_eq!(RecordedResult::parse(phrase), None, "{phrase}");
        }
    }
}
