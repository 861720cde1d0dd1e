//! The punctuation between moves. Any will do, but a sign that breaks a list's own pattern may
//! set a move aside or begin another game, so it gets a note.

use super::characters::{is_invisible, plain};
use super::lexer::TextLine;
use super::words::Token;
use crate::Note;
use gomoku_text as text;

/// Signs that judge a move, end a number or wrap a point.
const HARMLESS: &str = " \n!?#.。()[]{}";
/// Signs that single out the word after them.
const EMPHASIS: &str = "\"'‘„`~*_@^";

#[derive(Default)]
pub(super) struct Signs {
    moves: usize,
    /// The first move in each [`Place`].
    examples: Vec<(Place, Example)>,
    /// The first sign that is out of pattern.
    pub odd: Option<Note>,
}

/// The moves that are expected to have the same signs before them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    BlackAfterWhite,
    WhiteAfterBlack,
    LineStart,
    /// Here only [`EMPHASIS`] counts.
    Anywhere,
}

struct Example {
    signs: String,
    word: String,
    line: usize,
}

impl Signs {
    /// Takes in a line, of which `moves` is the part that holds moves.
    pub fn read(&mut self, line: &TextLine<'_>, moves: &[Token<'_>]) {
        let mut last: Option<&Token<'_>> = None;
        for token in moves {
            let Some(before) = token.offset.checked_sub(line.offset).map(|at| &line.text[..at])
            else {
                continue;
            };
            if token.word.is_turn() {
                let emphasis = before.chars().last().map(plain).filter(|&c| EMPHASIS.contains(c));
                // Quotes that open on the first move may hold the whole list.
                if self.moves > 0 || emphasis.is_none() {
                    self.compare(Place::Anywhere, String::from_iter(emphasis), token, line);
                }
                if let Some(last) = last.filter(|last| last.word.is_turn()) {
                    let place = [Place::BlackAfterWhite, Place::WhiteAfterBlack][self.moves % 2];
                    let gap = &before[last.offset + last.text.len() - line.offset..];
                    self.compare(place, significant(gap), token, line);
                } else if token.offset == line.tokens[0].offset {
                    let mut signs = significant(before);
                    signs.retain(|c| !EMPHASIS.contains(c));
                    self.compare(Place::LineStart, signs, token, line);
                }
                self.moves += 1;
            }
            last = Some(token);
        }
    }

    /// Frees what only further moves would need.
    pub fn finish(&mut self) {
        self.examples = Vec::new();
    }

    fn compare(&mut self, place: Place, signs: String, token: &Token<'_>, line: &TextLine<'_>) {
        let own = Example { signs, word: token.text.to_owned(), line: line.number };
        match self.examples.iter().find(|(own, _)| *own == place) {
            Some((_, first)) if first.signs != own.signs && self.odd.is_none() => {
                let odd = if own.signs.len() < first.signs.len() { first } else { &own };
                let [word, signs] = [&odd.word, &odd.signs].map(|text| text::excerpt(text));
                self.odd = Some(Note::OddSign { line: odd.line, word, signs });
            }
            Some(_) => {}
            None => self.examples.push((place, own)),
        }
    }
}

fn significant(gap: &str) -> String {
    let signs = gap.chars().filter(|&c| !is_invisible(c)).map(plain);
    signs.filter(|&c| !HARMLESS.contains(c)).map(|c| if c == '、' { ',' } else { c }).collect()
}
