//! Which part of a line is meant as moves.

use super::lexer::{self, TextLine};
use super::words::{Token, Word};
use super::{result, tags::Key};
use gomoku_game::Stone;

/// A line such as `Game 1: h8 i9 g6 and so on`.
pub(super) struct MoveLine<'l, 'a> {
    /// What stands before the moves.
    pub label: &'a str,
    /// The moves with their numbers, colours, asides and result. A word that has no place
    /// here is left in, to be refused.
    pub moves: &'l [Token<'a>],
    /// The prose after them.
    pub remark: &'a str,
}

fn count(tokens: &[Token<'_>], is: fn(Word) -> bool) -> usize {
    tokens.iter().filter(|token| is(token.word)).count()
}

/// The number of words in a heading such as `Game 2` or `Second game`.
fn heading_length(tokens: &[Token<'_>]) -> Option<usize> {
    let skipped = usize::from(tokens.first()?.word == Word::Filler);
    let mut words = tokens[skipped..].iter().map(|token| token.word);
    match (words.next()?, words.next()) {
        (Word::Game, Some(Word::Number(_) | Word::Colon))
        | (Word::Ordinal | Word::Number(_), Some(Word::Game)) => Some(skipped + 2),
        // `Game A`, `Game two`
        (Word::Game, Some(Word::Other))
            if tokens[skipped + 1].text.len() <= 3
                && matches!(words.next(), None | Some(Word::Colon)) =>
        {
            Some(skipped + 2)
        }
        _ => None,
    }
}

impl<'a> TextLine<'a> {
    pub fn words(&self) -> Vec<Word> {
        self.tokens.iter().map(|token| token.word).collect()
    }

    pub fn tag(&self) -> Option<(Key, &'a str)> {
        match self.tokens[..] {
            [Token { word: Word::Tag(key), text, .. }] => Some((key, text)),
            _ => None,
        }
    }

    pub fn is_heading(&self) -> bool {
        match self.tokens[..] {
            [Token { word: Word::Aside, text, .. }] => heading_length(&lexer::tokens(text)),
            _ => heading_length(&self.tokens),
        }
        .is_some()
    }

    pub fn is_result(&self) -> bool {
        !self.is_heading() && result::is_phrase(&self.words())
    }

    /// Whether the line heads a table whose first column is white's.
    pub fn puts_white_first(&self) -> bool {
        let columns = [Word::Colour(Stone::White), Word::Colour(Stone::Black)];
        self.words().ends_with(&columns) && !self.words().contains(&Word::Colon)
    }

    /// Whether the line holds more than asides.
    pub fn is_prose(&self) -> bool {
        count(&self.tokens, |word| !matches!(word, Word::Aside | Word::Dashes | Word::Dash)) > 0
    }

    /// Whether the line is only a number or a `Black:` for the moves on the next.
    pub fn is_lead_in(&self) -> bool {
        let mut words = self.words();
        words.retain(|word| !matches!(word, Word::Filler | Word::Aside));
        matches!(words[..], [Word::Number(_)] | [Word::Number(_) | Word::Colour(_), Word::Colon])
    }

    /// `None` for a line of text, even one that mentions points.
    pub fn moves(&self) -> Option<MoveLine<'_, 'a>> {
        let first = self.tokens.iter().position(|token| token.looks_like_move())?;
        let start = self.label_length(first)?;
        let (label, tokens) = self.tokens.split_at(start);
        let label =
            if label.is_empty() { "" } else { &self.text[..label_end(label) - self.offset] };
        let line = |moves, remark| Some(MoveLine { label: label.trim(), moves, remark });

        let turns = count(tokens, Word::is_turn);
        let prose = tokens.iter().filter(|token| token.word.is_prose() && !token.is_slip()).count();
        let before = &tokens[..first - start];
        let begins_as_moves = count(before, |word| word.is_prose() || word.is_result()) == 0;
        if !begins_as_moves {
            return line(tokens, "").filter(|_| turns >= 2 && turns > prose.max(1));
        }
        match remark_start(tokens) {
            Some(at) => line(&tokens[..at], self.text[tokens[at].offset - self.offset..].trim()),
            None => line(tokens, "").filter(|_| prose == 0 || turns > 0),
        }
    }

    /// How many words label the moves, the first of which is at `first`. `None` if they are not
    /// a game's: `Variation: g7 h7`, or the name of an opening in `Opening: D4`.
    fn label_length(&self, first: usize) -> Option<usize> {
        let before = &self.tokens[..first];
        if count(before, |word| word == Word::Unplayed) > 0 {
            return None;
        }
        let heading = heading_length(before);
        let last_prose = before.iter().rposition(|it| it.word.is_prose() || it.word.is_result());
        let Some(last_prose) = last_prose.filter(|&at| Some(at) >= heading) else {
            return Some(heading.unwrap_or(0));
        };
        match before[last_prose..].iter().position(|token| token.word == Word::Colon) {
            Some(_) if count(&self.tokens, Word::is_turn) < 2 => None,
            Some(colon) => Some(last_prose + colon + 1),
            None => Some(0),
        }
    }
}

fn label_end(label: &[Token<'_>]) -> usize {
    let last = &label[label.len() - 1];
    last.offset + if last.word == Word::Colon { 0 } else { last.text.len() }
}

/// Where prose begins that follows the moves and cannot be one of them.
fn remark_start(tokens: &[Token<'_>]) -> Option<usize> {
    let at = tokens.iter().position(|token| token.word.is_prose())?;
    let (moves, remark) = tokens.split_at(at);
    // `D4 opening` and `g6 was better` are prose throughout.
    let are_surely_moves = !moves.first()?.word.is_turn() || count(moves, Word::is_turn) >= 3;
    let could_be_move = remark.iter().any(|token| token.looks_like_move())
        || matches!(remark, [word] if word.text.len() <= 3 && word.text.is_ascii());
    let leads_in = |token: &&Token<'_>| {
        matches!(token.word, Word::Colour(_) | Word::Filler | Word::Dash | Word::Dashes)
    };
    (are_surely_moves && !could_be_move)
        .then(|| at - moves.iter().rev().take_while(leads_in).count())
}
