//! A result in words: `1-0`, `White resigns`, `Black wins on time`.

use super::words::Word;
use crate::game::{Reason, Stone};
use crate::record::RecordedResult;

/// Whether the words state a result and nothing else.
pub(super) fn is_phrase(words: &[Word]) -> bool {
    words.iter().any(|word| word.is_result())
        && !words.iter().any(|word| word.is_turn() || *word == Word::Other)
}

/// What a phrase says, in a game that ends with `next` to move.
pub(super) fn read(words: &[Word], next: Stone) -> Option<RecordedResult> {
    let subject = words.iter().find_map(|word| word.colour());
    let score = words.iter().find(|word| matches!(word, Word::Score(_)));
    let winner = match score.or_else(|| words.iter().find(|word| word.is_result()))? {
        Word::Score(winner) => *winner,
        Word::Wins => Some(subject.unwrap_or(next.opponent())),
        _ => Some(subject.unwrap_or(next).opponent()),
    };
    let reason = words.iter().find_map(|word| match word {
        Word::Resigns => Some(Reason::Resignation),
        Word::Reason(reason) => Some(*reason),
        _ => None,
    });
    Some(RecordedResult { winner, reason })
}
