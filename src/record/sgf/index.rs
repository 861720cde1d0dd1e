//! Finding the games in a collection without parsing them.

use std::ops::Range;

use super::lexer::value_end;
use crate::limits::Limit;
use crate::source::{self, LineCounter, Source, Span};
use crate::{ReadError, ReadErrorKind};

/// The offset of the first game, past any text before it.
pub(crate) fn first_game(text: &str) -> Option<usize> {
    next_game(text.as_bytes(), 0)
}

/// Where each game lies.
pub(crate) fn index(text: &str) -> Result<Vec<Span>, ReadError> {
    let bytes = text.as_bytes();
    let too_large = |start| {
        let line = LineCounter::new(Source { text, line: 1 }).line_at(start);
        move |kind: ReadErrorKind| kind.at(line)
    };
    let mut games: Vec<Range<usize>> = Vec::new();
    let mut end = 0;
    loop {
        let next = next_game(bytes, end);
        // Moves between games mean a stray parenthesis. They go with a game, to be reported.
        let mut start = next.unwrap_or(bytes.len());
        if has_moves(&bytes[end..start]) {
            match games.last_mut() {
                Some(last) => last.end = start,
                None => start = 0,
            }
        }
        let Some(open) = next else { break };
        match game_end(bytes, open) {
            Ok(Some(close)) => end = close,
            Ok(None) => {
                // A game that is never closed must not swallow those after it.
                let later = root_starts(&bytes[open + 1..]).map(|at| open + 1 + at);
                let rest = source::between([start].into_iter().chain(later), bytes.len());
                return source::spans(text, games.into_iter().chain(rest));
            }
            Err(kind) => return Err(too_large(open)(kind)),
        }
        games.push(start..end);
        Limit::Games.check(games.len())?;
    }
    source::spans(text, games)
}

/// The offsets of what look like roots of games, judged without trusting the brackets.
fn root_starts(bytes: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'(', bytes).filter(|&open| {
        let Some(node) = bytes[open + 1..].trim_ascii_start().strip_prefix(b";") else {
            return false;
        };
        let node = &node[..memchr::memchr(b';', node).unwrap_or(node.len())];
        node.windows(3).any(begins_as_root)
    })
}

fn begins_as_root(node: &[u8]) -> bool {
    let is_name = |own: &[u8]| {
        [b"GM[", b"FF[", b"SZ[", b"CA["].iter().any(|name| own.eq_ignore_ascii_case(*name))
    };
    node.get(..3).is_some_and(is_name)
}

/// The next `(` that goes on as SGF does, which a bracket in prose does not.
fn next_game(bytes: &[u8], from: usize) -> Option<usize> {
    memchr::memchr_iter(b'(', &bytes[from..]).map(|at| from + at).find(|&open| {
        let inside = bytes[open + 1..].trim_ascii_start();
        let Some(node) = inside.strip_prefix(b";").map(<[u8]>::trim_ascii_start) else {
            return begins_as_root(inside);
        };
        let name = node.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        match node[name..].trim_ascii_start().first() {
            Some(b'[') | None => true,
            Some(b';' | b'(' | b')') => name == 0,
            Some(_) => false,
        }
    })
}

/// The offset past the parenthesis that closes the one at `open`.
fn game_end(bytes: &[u8], open: usize) -> Result<Option<usize>, ReadErrorKind> {
    let (mut at, mut depth, mut nodes) = (open, 0, 0);
    while let Some(byte) = bytes.get(at) {
        at += 1;
        match byte {
            b'[' => at = value_end(bytes, at).unwrap_or(bytes.len()),
            b'(' => {
                depth += 1;
                Limit::Nesting.check(depth)?;
            }
            b';' => {
                Limit::Moves.check(nodes)?;
                nodes += 1;
            }
            b')' if depth == 1 => return Ok(Some(at)),
            b')' => depth -= 1,
            _ => {}
        }
    }
    Ok(None)
}

pub(super) fn has_moves(bytes: &[u8]) -> bool {
    memchr::memchr_iter(b';', bytes).any(|at| {
        matches!(bytes[at + 1..].trim_ascii_start(), [b'B' | b'W' | b'b' | b'w', b'[', ..])
    })
}
