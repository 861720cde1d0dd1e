//! What a word of a pasted game can mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::tags::Key;
use gomoku_game::{Point, Reason, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Point(Point),
    Pass,
    /// `--`: a pass, or an empty slot in PlayOK's table.
    Dashes,
    /// One dash between spaces, or the slash of `j7/j8`.
    Dash,
    /// `...`, or a `?` on its own: something is left out.
    Gap,
    Colon,
    Number(usize),
    Colour(Stone),
    /// `W2`, where that is a colour and a move number.
    Label(Stone, usize),
    /// `15x15`
    Size(usize),
    /// `1-0` or `draw`, with the winner.
    Score(Option<Stone>),
    Wins,
    Loses,
    Resigns,
    /// The `time` of `wins on time`.
    Reason(Reason),
    /// A word that changes nothing, such as `move`, or a time.
    Filler,
    /// The two words of `Second game`.
    Ordinal,
    Game,
    /// A word such as `variation`, which introduces moves that were not played.
    Unplayed,
    /// Text in brackets, or after `#` or `//`.
    Aside,
    Link,
    /// The value of a tag such as `[Black "name"]`.
    Tag(Key),
    Other,
}

/// A word, and its text in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub word: Word,
    pub text: &'a str,
    /// Where the text begins, in bytes.
    pub offset: usize,
}

impl Word {
    pub fn point(self) -> Option<Point> {
        if let Self::Point(point) = self { Some(point) } else { None }
    }

    pub fn number(self) -> Option<usize> {
        if let Self::Number(number) | Self::Label(_, number) = self { Some(number) } else { None }
    }

    pub fn colour(self) -> Option<Stone> {
        if let Self::Colour(stone) | Self::Label(stone, _) = self { Some(stone) } else { None }
    }

    pub fn size(self) -> Option<usize> {
        if let Self::Size(size) = self { Some(size) } else { None }
    }

    pub fn is_turn(self) -> bool {
        matches!(self, Self::Point(_) | Self::Pass)
    }

    pub fn is_result(self) -> bool {
        matches!(self, Self::Score(_) | Self::Wins | Self::Loses | Self::Resigns)
    }

    /// Whether the word has no place among moves.
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Other | Self::Ordinal | Self::Game | Self::Unplayed)
    }
}

impl Token<'_> {
    /// Whether this could be a mistyped point, as `hh8` and `h1o` are.
    pub fn is_slip(self) -> bool {
        let is_short = self.text.chars().nth(3).is_none();
        self.word == Word::Other && is_short && self.text.contains(char::is_numeric)
    }

    pub fn looks_like_move(self) -> bool {
        self.word.is_turn() || self.is_slip()
    }
}

/// Each meaning with its spellings, in lower case.
const VOCABULARY: [(Word, &str); 13] = [
    (Word::Pass, "pass passes passed пас パス 停一手 虚手 패스"),
    (Word::Colour(Stone::Black), "black b x чёрные черные 黑 黒 黑方 黑棋 黑子 黒番 先手 흑"),
    (Word::Colour(Stone::White), "white w o белые 白 白方 白棋 白子 白番 后手 後手 백"),
    (Word::Score(None), "draw drawn tie ничья 和 和棋 和局 平局 引き分け 満局 무승부"),
    (Word::Wins, "win wins won winner выиграли 胜 勝 勝ち 获胜 胜利 승 승리"),
    (Word::Loses, "loses lost проиграли 负 負 負け"),
    (Word::Resigns, "resign resigns resigned сдались 认输 認輸 投了 投子 기권"),
    (Word::Reason(Reason::Resignation), "resignation"),
    (Word::Reason(Reason::Time), "time 超时"),
    (
        Word::Filler,
        "move moves turn ply plays stone stones result swap swap2 at by on in the and then \
         ход ходы 第 手 手目 步 棋谱 棋譜 结果 結果 交换 수",
    ),
    (
        Word::Ordinal,
        "first second third fourth fifth next another new 一 二 三 四 五 六 七 八 九 十",
    ),
    (Word::Game, "game match partie partia партия 局 盘 盤 对局 対局"),
    (
        Word::Unplayed,
        "alternative alternatives alt variation variations var better instead option options \
         offered offers candidates forbidden winning threat threats comment note вариант 打点 变化 変化",
    ),
];

/// The meaning of a word in lower case.
pub(super) fn meaning(word: &str) -> Option<Word> {
    static BY_SPELLING: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
        let entries = VOCABULARY.into_iter().flat_map(|(meaning, spellings)| {
            spellings.split(' ').map(move |spelling| (spelling, meaning))
        });
        entries.collect()
    });
    BY_SPELLING.get(word).copied()
}
