//! Where in a file a game lies.

use std::ops::Range;

use super::ReadError;
use super::limits::Limit;

/// The text of one game, and the line of the file on which it begins.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl<'a> Source<'a> {
    /// The lines that hold something, trimmed, with their numbers.
    pub fn lines(self) -> impl Iterator<Item = (&'a str, usize)> + Clone {
        let trimmed = self.text.split('\n').map(str::trim);
        trimmed.zip(self.line..).filter(|(line, _)| !line.is_empty())
    }
}

/// Turns offsets that never go back into line numbers, in linear time overall.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { text: source.text.as_bytes(), offset: 0, line: source.line }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.offset += passed.len();
        self.line
    }
}

/// A [`Source`] that does not borrow the file.
#[derive(Clone, Debug, Default)]
pub(super) struct Span {
    range: Range<usize>,
    line: usize,
}

impl Span {
    pub fn start(&self) -> usize {
        self.range.start
    }

    pub fn of<'a>(&self, text: &'a str) -> Source<'a> {
        Source { text: &text[self.range.clone()], line: self.line }
    }
}

/// Numbers the lines of the games at these ranges, which come in order.
pub(super) fn spans(
    text: &str,
    ranges: impl IntoIterator<Item = Range<usize>>,
) -> Result<Vec<Span>, ReadError> {
    let mut lines = LineCounter::new(Source { text, line: 1 });
    let mut spans = Vec::new();
    for range in ranges {
        spans.push(Span { line: lines.line_at(range.start), range });
        Limit::Games.check(spans.len())?;
    }
    Ok(spans)
}

/// The ranges from each start to the next, and from the last to `end`.
pub(super) fn between(
    starts: impl Iterator<Item = usize>,
    end: usize,
) -> impl Iterator<Item = Range<usize>> {
    let mut starts = starts.peekable();
    std::iter::from_fn(move || Some(starts.next()?..starts.peek().copied().unwrap_or(end)))
}
