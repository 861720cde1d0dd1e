//! A result in words: English, Chinese, Japanese, Korean or Russian.
//!
//! Every word must be known, so that neither a player's name nor a "not" is misread.

use super::RecordedResult;
use gomoku_game::{Reason, Stone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Side(Stone),
    Wins,
    Loses,
    Draw,
    /// The side that does this loses, unless it is said to win by it.
    Ending(Option<Reason>),
    /// Ends a clause.
    Stop,
    Filler,
}

const WORDS: [(Word, &str); 11] = [
    (Word::Side(Stone::Black), "black 黑 黒 先手 흑 черные черных черными"),
    (Word::Side(Stone::White), "white 白 后手 後手 백 белые белых белыми"),
    (
        Word::Wins,
        "win wins won winner victory beat beats 胜 勝 赢 贏 승 승리 이김 \
         победа победили выигрыш выиграли",
    ),
    (Word::Loses, "lose loses lost loss 负 負 败 敗 输 輸 패 패배 поражение проигрыш проиграли"),
    (Word::Draw, "draw drawn tie tied jigo 和 平 引き分け 引分 満局 持碁 무승부 비김 ничья вничью"),
    (
        Word::Ending(Some(Reason::Resignation)),
        "resign resigns resigned resignation 中盘 中盤 认输 認輸 投子 投降 中押 投了 불계 기권 \
         сдались сдача сдачей",
    ),
    (
        Word::Ending(Some(Reason::Time)),
        "time timed timeout 超时 超時 时间 時間 시간 время времени просрочка просрочили",
    ),
    (
        Word::Ending(None),
        "forfeit forfeits forfeited foul forbidden 禁手 三三 四四 长连 長連 犯规 弃权 反則 \
         금수 반칙 삼삼 사사 장목 фол",
    ),
    (Word::Stop, ", . ; : ! ( ) ， 。 ； ： ！ （ ） 、 -"),
    (
        Word::Filler,
        "a the by on for to in of has is out game move moves five row agreement 's по на ходу",
    ),
    (
        Word::Filler,
        "棋 方 子 局 手 第 获 獲 利 五连 五連 满盘 滿盤 の が で ち け し 番 切れ 이 의 수 초과",
    ),
];

/// `text` is in lower case.
pub(super) fn read(text: &str) -> Option<RecordedResult> {
    let words: Vec<_> = words(text).collect::<Option<_>>()?;
    let mut winners = Vec::from_iter(words.contains(&Word::Draw).then_some(None));
    for clause in words.split(|&word| word == Word::Stop) {
        winners.extend(winners_in(clause)?.into_iter().map(Some));
    }
    let winner = *winners.first()?;
    let result = RecordedResult { winner, reason: winner.and(reason(text)) };
    winners.iter().all(|&own| own == winner).then_some(result)
}

/// Whether the text speaks of a win or a draw.
pub(super) fn has_verdict(text: &str) -> bool {
    words(text).any(|word| matches!(word, Some(Word::Wins | Word::Draw)))
}

/// Resignation or time, if the text names one.
pub(super) fn reason(text: &str) -> Option<Reason> {
    words(text).find_map(|word| match word? {
        Word::Ending(reason) => reason,
        _ => None,
    })
}

/// The winner by what is said of each side. Words go with the side before them, or else with
/// the first.
fn winners_in(clause: &[Word]) -> Option<Vec<Stone>> {
    let side_at = |(at, word): (usize, &Word)| match *word {
        Word::Side(stone) => Some((at, stone)),
        _ => None,
    };
    let sides: Vec<_> = clause.iter().enumerate().filter_map(side_at).collect();
    let mut winners = Vec::new();
    for (index, &(at, stone)) in sides.iter().enumerate() {
        let next = sides.get(index + 1).map(|&(next, _)| next);
        let said = &clause[if index == 0 { 0 } else { at }..next.unwrap_or(clause.len())];
        let has_ending = said.iter().any(|word| matches!(word, Word::Ending(_)));
        match (said.contains(&Word::Wins), said.contains(&Word::Loses)) {
            (true, true) => return None,
            // In "black resigned win for white", the win is the next side's.
            (true, false) if has_ending && next.is_some() => return None,
            (true, false) => winners.push(stone),
            (false, loses) => winners.extend((loses || has_ending).then_some(stone.opponent())),
        }
    }
    Some(winners)
}

/// The longest known word at each place, and `None` for each letter that begins none.
fn words(text: &str) -> impl Iterator<Item = Option<Word>> {
    let (text, mut at) = (text.replace('ё', "е"), 0);
    std::iter::from_fn(move || {
        let rest = text[at..].trim_start_matches(|c: char| c.is_whitespace() || c.is_numeric());
        let letter = rest.chars().next()?;
        let known = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |it| (word, it)));
        let longest = known.filter(|(_, it)| rest.starts_with(it)).max_by_key(|(_, it)| it.len());
        at = text.len() - rest.len() + longest.map_or(letter.len_utf8(), |(_, it)| it.len());
        Some(longest.map(|(word, _)| word))
    })
}
