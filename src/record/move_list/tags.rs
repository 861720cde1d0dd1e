//! What a pasted game says about itself: `[Black "name"]`, or `Black: name`.

use super::characters::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// One that SGF has a property for.
    Property(&'static str),
    Result,
    Size,
    Rule,
    /// PlayOK's game number and board size: `61,15`.
    GameType,
    /// The game of China's university contest: `C5` is gomoku on 15×15.
    ContestGame,
    Unknown,
}

const BLACK: Key = Key::Property("PB");
const WHITE: Key = Key::Property("PW");
const DATE: Key = Key::Property("DT");
const EVENT: Key = Key::Property("EV");

/// The fields of the contest's header, in order.
pub(super) const CONTEST_KEYS: [Key; 6] =
    [Key::ContestGame, BLACK, WHITE, Key::Result, DATE, EVENT];

impl Key {
    pub fn named(name: &str) -> Self {
        match name.trim().chars().map(plain).collect::<String>().to_lowercase().as_str() {
            "black" | "黑" | "黑方" | "黑棋" | "黒" | "흑" | "чёрные" | "черные" => {
                BLACK
            }
            "white" | "白" | "白方" | "白棋" | "백" | "белые" => WHITE,
            "date" | "日期" => DATE,
            "event" | "tournament" | "赛事" => EVENT,
            "site" | "place" => Self::Property("PC"),
            "round" => Self::Property("RO"),
            "result" | "结果" | "結果" => Self::Result,
            "size" | "board size" | "boardsize" | "棋盘" => Self::Size,
            "rule" | "rules" | "variant" | "规则" => Self::Rule,
            "gametype" => Self::GameType,
            _ => Self::Unknown,
        }
    }
}

/// The key and value of a line such as `Black: name` or `Size 15`.
pub(super) fn in_line(line: &str) -> Option<(Key, &str)> {
    let spaced = || line.rsplit_once(' ').filter(|(name, _)| Key::named(name) == Key::Size);
    let (name, value) = line.split_once([':', '：', '=']).or_else(spaced)?;
    let key = Key::named(name);
    let has_second_key = key != DATE && value.contains([':', '：']);
    (key != Key::Unknown && !has_second_key).then_some((key, value.trim()))
}
