//! A result in words: `1-0`, `White resigns`, `Black wins on time`.

use super::words::Word;
use crate::{Note, RecordedResult};
use gomoku_game::{Reason, Stone};

/// Whether the words state a result and nothing else.
pub(super) fn is_phrase(words: &[Word]) -> bool {
    words.iter().any(|word| word.is_result())
        && !words.iter().any(|word| word.is_turn() || *word == Word::Other)
}

/// What the phrases say, in a game that ends with `next` to move. They must agree.
pub(super) fn read(
    phrases: &[Vec<Word>],
    next: Stone,
    are_seats_swapped: bool,
) -> Result<Option<RecordedResult>, Note> {
    let mut winners = Vec::new();
    for words in phrases {
        let subject = words.iter().find_map(|word| word.colour());
        let by_seat = |side: Stone| if are_seats_swapped { side.opponent() } else { side };
        let mut has_score = false;
        for word in words {
            if let Word::Score(winner) = word {
                winners.push(winner.map(by_seat));
                has_score = true;
            }
        }
        // `White 1-0 Black` may give white's score first.
        if let [Word::Colour(Stone::White), Word::Score(Some(_)), ..] = words[..] {
            return Err(Note::UnclearResult);
        }
        // Beside a score, a verb counts only with its subject.
        let verb =
            words.iter().find(|word| matches!(word, Word::Wins | Word::Loses | Word::Resigns));
        match verb.filter(|_| !has_score || subject.is_some()) {
            Some(Word::Wins) => winners.push(Some(subject.unwrap_or(next.opponent()))),
            Some(_) => winners.push(Some(subject.unwrap_or(next).opponent())),
            None => {}
        }
    }
    let reason = phrases.iter().flatten().find_map(|word| match word {
        Word::Resigns => Some(Reason::Resignation),
        Word::Reason(reason) => Some(*reason),
        _ => None,
    });
    winners.dedup();
    match winners[..] {
        [] => Ok(None),
        [winner] => Ok(Some(RecordedResult { winner, reason })),
        _ => Err(Note::UnclearResult),
    }
}
