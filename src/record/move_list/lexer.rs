//! Pasted text to lines of words. Brackets may span lines.

use std::num::NonZeroU32;
use std::ops::Range;

use super::characters;
use super::result;
use super::shapes::{self, prefix, run};
use super::tags::{CONTEST_KEYS, Key};
use super::words::{Token, Word};
use crate::limits::Limit;

const BRACKETS: [[char; 2]; 4] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>']];
const LINK_STARTS: [&str; 8] = [
    "http://",
    "https://",
    "www.",
    "gomocalc.com",
    "playok.com",
    "renju-note.com",
    "renjuportal.com",
    "v1.renjuportal.com",
];

pub(super) struct TextLine<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    /// Where the text begins, in bytes.
    pub offset: usize,
    pub tokens: Vec<Token<'a>>,
}

/// The lines of a text. The outer `wrapping` levels of brackets only wrap what they hold, as in
/// `["h8", "i9"]`; deeper ones hold asides. Reading stops once the words are over their limit.
pub(super) fn lines(text: &str, wrapping: usize) -> Vec<TextLine<'_>> {
    let visible = text.char_indices().filter(|&(_, c)| !characters::is_invisible(c));
    let (mut offsets, chars): (Vec<_>, Vec<_>) =
        visible.map(|(offset, c)| (offset as u32, characters::plain(c))).unzip();
    offsets.push(text.len() as u32);
    let closers = if wrapping == usize::MAX { Vec::new() } else { closers(&chars) };
    let start = Lexer { line_number: 1, ..Lexer::default() };
    Lexer { text, chars: &chars, offsets, closers, wrapping, ..start }.run()
}

/// Every word of a text, whatever its lines and brackets.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    lines(text, usize::MAX).into_iter().flat_map(|line| line.tokens).collect()
}

/// For each bracket that is closed, where.
fn closers(chars: &[char]) -> Vec<Option<NonZeroU32>> {
    let mut open = BRACKETS.map(|_| Vec::new());
    let mut closers = vec![None; chars.len()];
    for (at, &c) in chars.iter().enumerate() {
        for ([opening, closing], open) in BRACKETS.into_iter().zip(&mut open) {
            if c == opening {
                open.push(at as u32);
            } else if c == closing
                && let Some(start) = open.pop()
            {
                closers[start as usize] = NonZeroU32::new(at as u32);
            }
        }
    }
    closers
}

/// Positions count characters of `chars`.
#[derive(Default)]
struct Lexer<'a, 'c> {
    text: &'a str,
    chars: &'c [char],
    offsets: Vec<u32>,
    closers: Vec<Option<NonZeroU32>>,
    wrapping: usize,
    /// The ends of the wrapping brackets that are open.
    wrapped_until: Vec<usize>,
    at: usize,
    /// How many are on the lines before the current one.
    words: usize,
    line_start: usize,
    line_number: usize,
    /// Those of the current line.
    tokens: Vec<Token<'a>>,
    lines: Vec<TextLine<'a>>,
}

impl<'a> Lexer<'a, '_> {
    fn run(mut self) -> Vec<TextLine<'a>> {
        while self.at < self.chars.len() && self.words + self.tokens.len() <= Limit::Words.most() {
            self.step();
        }
        self.end_line();
        self.lines
    }

    fn step(&mut self) {
        let rest = &self.chars[self.at..];
        let follows_space = self.chars[..self.at].last().is_none_or(|c| c.is_whitespace());
        let sign = |c| {
            let length = run(rest, |own| own == c);
            (length, follows_space && rest.get(length).is_none_or(|c| " \n,;".contains(*c)))
        };
        match rest {
            ['\n', ..] => {
                self.at += 1;
                self.end_line();
            }
            ['(' | '[' | '{', ..] if self.reads_asides() => self.bracket(),
            ['<', next, ..] if *next != '-' && self.closer(self.at).is_some() => {
                self.bracket();
            }
            ['/', '*', inside @ ..] if self.reads_asides() => {
                let length = inside.windows(2).position(|end| end == ['*', '/']);
                self.aside(2, length.unwrap_or(inside.len()));
                self.at = self.chars.len().min(self.at + 2);
            }
            ['%' | ';', ' ', line @ ..] if self.at == self.line_start && self.reads_asides() => {
                self.aside(2, run(line, |c| c != '\n'));
            }
            ['/', next, ..]
                if !follows_space
                    && next.is_ascii_alphabetic()
                    && self.last_word().is_some_and(Word::is_turn) =>
            {
                self.take((Word::Dash, 1));
            }
            ['#', digit, ..] if digit.is_ascii_digit() => self.at += 1,
            ['#', ..] | ['/', '/', ..] if follows_space && self.reads_asides() => {
                let signs = run(rest, |c| c == rest[0]);
                self.aside(signs, run(&rest[signs..], |c| c != '\n'));
            }
            [':', ..] => self.take((Word::Colon, 1)),
            ['…', ..] => self.take((Word::Gap, 1)),
            ['.', '.', '.', ..] => self.take((Word::Gap, sign('.').0)),
            [c @ ('-' | '?' | '_'), ..] => match (c, sign(*c)) {
                ('-', (1, true)) => self.take((Word::Dash, 1)),
                ('-', (2, true)) => self.take((Word::Dashes, 2)),
                ('-', (2, false)) if self.last_word().is_some_and(|word| !word.is_turn()) => {
                    self.take((Word::Dashes, 2));
                }
                ('?' | '_', (length, true)) => self.take((Word::Gap, length)),
                (_, (length, _)) => self.at += length,
            },
            _ if prefix(rest, &LINK_STARTS).is_some() => {
                let length = run(rest, |c| c.is_ascii_graphic() && !")]>\"".contains(c));
                self.take((Word::Link, length));
            }
            _ => match self.in_context(rest).or_else(|| shapes::word(rest)) {
                Some(found) => self.take(found),
                None => self.at += 1,
            },
        }
    }

    fn aside(&mut self, opening: usize, length: usize) {
        self.at += opening;
        self.take((Word::Aside, length));
    }

    fn reads_asides(&self) -> bool {
        self.wrapping != usize::MAX
    }

    /// The words that are told by what stands around them.
    fn in_context(&self, rest: &[char]) -> Option<(Word, usize)> {
        if self.chars[..self.at].ends_with(&['+']) {
            return shapes::reason_letter(rest);
        }
        // The contest gives a move's worth as `MARK[1]`.
        if let Some(length) = prefix(rest, &["mark["]) {
            return Some((Word::Filler, length - 1));
        }
        let (point, length) = shapes::parted_point(rest)?;
        // In `1. h8 B 2. i9 W` the letters are colours, and the numbers are those of moves.
        let could_be_colour = rest[1] != '-' && "bwxoBWXO".contains(rest[0]);
        let ends_numbered_move = matches!(
            self.tokens[..],
            [.., Token { word: Word::Number(_), .. }, Token { word: Word::Point(_), .. }]
        );
        let number_follows = matches!(rest[length..], ['.' | ')' | ':', ..]);
        (!could_be_colour || !(ends_numbered_move || number_follows)).then_some((point, length))
    }

    fn bracket(&mut self) {
        if prefix(&self.chars[self.at..], &["{[c5]", "{[c6]", "{ [c5]"]).is_some() {
            return self.contest_header();
        }
        let Some(close) = self.closer(self.at) else {
            return self.take((Word::Other, 1));
        };
        let inside = self.at + 1..close;
        if let Some((key, value)) = self.tag(inside.clone()) {
            self.at = close + 1;
            return self.push_tag(key, value);
        }
        self.wrapped_until.retain(|&end| end > self.at);
        if self.wrapped_until.len() < self.wrapping {
            self.wrapped_until.push(close);
            self.at += 1;
            return;
        }
        let held = tokens(self.slice(inside.clone()));
        let words: Vec<_> = held.iter().map(|token| token.word).collect();
        let is_part_of_game = match words[..] {
            [Word::Point(_)] => {
                matches!(self.last_word(), Some(Word::Colour(_)))
                    || held[0].text.contains([',', '，'])
            }
            // A number in brackets after a move may be its time.
            [Word::Number(_)] => self.tokens.is_empty() || self.begins_with_bracket(),
            [Word::Colour(_) | Word::Pass | Word::Size(_)] => true,
            _ => result::is_phrase(&words),
        };
        self.at = close + 1;
        if is_part_of_game {
            let base = self.offset(inside.start);
            let moved =
                held.into_iter().map(|token| Token { offset: base + token.offset, ..token });
            self.tokens.extend(moved);
        } else {
            self.push(Word::Aside, inside);
        }
    }

    fn begins_with_bracket(&self) -> bool {
        let line = &self.chars[self.line_start..];
        matches!(line, ['(' | '[', ..] | [' ', '(' | '[', ..])
    }

    /// The key and the value of `[Black "name"]`. An unknown key stays with its value.
    fn tag(&self, inside: Range<usize>) -> Option<(Key, Range<usize>)> {
        let held = &self.chars[inside.clone()];
        let name = run(held, char::is_alphabetic);
        let quote = name + run(&held[name..], |c| c == ' ');
        let is_tag = name > 0 && matches!(held[quote..], ['"', .., '"']);
        is_tag.then(|| match Key::named(&String::from_iter(&held[..name])) {
            Key::Unknown => (Key::Unknown, inside),
            key => (key, inside.start + quote + 1..inside.end - 1),
        })
    }

    /// `{[C5][black][white][result][date][event]`, as China's university contest writes it.
    fn contest_header(&mut self) {
        self.at += 1;
        for key in CONTEST_KEYS {
            let open = self.at + run(&self.chars[self.at..], char::is_whitespace);
            let Some(close) = self.closer(open).filter(|_| self.chars[open] == '[') else {
                return;
            };
            self.at = close + 1;
            self.push_tag(key, open + 1..close);
        }
    }

    /// A tag is a line of its own, wherever the file breaks its lines.
    fn push_tag(&mut self, key: Key, value: Range<usize>) {
        if !self.tokens.is_empty() {
            self.end_line();
        }
        self.push(Word::Tag(key), value);
        self.end_line();
    }

    fn closer(&self, bracket: usize) -> Option<usize> {
        self.closers.get(bracket)?.map(|at| at.get() as usize)
    }

    fn offset(&self, at: usize) -> usize {
        self.offsets[at] as usize
    }

    fn last_word(&self) -> Option<Word> {
        self.tokens.last().map(|token| token.word)
    }

    fn take(&mut self, (word, length): (Word, usize)) {
        self.push(word, self.at..self.at + length);
        self.at += length;
    }

    fn push(&mut self, word: Word, range: Range<usize>) {
        let offset = self.offset(range.start);
        self.tokens.push(Token { word, text: self.slice(range), offset });
    }

    fn slice(&self, range: Range<usize>) -> &'a str {
        &self.text[self.offset(range.start)..self.offset(range.end)]
    }

    fn end_line(&mut self) {
        let (text, offset) = (self.slice(self.line_start..self.at), self.offset(self.line_start));
        let mut tokens = std::mem::take(&mut self.tokens);
        tokens.shrink_to_fit();
        self.words += tokens.len();
        // One line without words is as good as many.
        if !tokens.is_empty() || self.lines.last().is_some_and(|line| !line.tokens.is_empty()) {
            self.lines.push(TextLine { number: self.line_number, text, offset, tokens });
        }
        self.line_number += text.matches('\n').count();
        self.line_start = self.at;
    }
}
