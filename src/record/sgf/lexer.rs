//! SGF text to tokens.

use std::borrow::Cow;

use crate::ReadErrorKind;
use crate::limits::Limit;
use gomoku_text as text;

#[derive(Debug)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, still escaped.
    Value {
        name: Cow<'a, str>,
        value: &'a str,
        /// Whether it follows another value without a name of its own.
        is_further: bool,
    },
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// Where the last token or fault begins.
    start: usize,
    /// The property that a further value would belong to.
    name: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, start: 0, name: "" }
    }

    pub fn offset(&self) -> usize {
        self.start
    }

    /// Where the last token ends.
    pub fn end(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next token. A game ends with its parenthesis, so the end of the text is a fault.
    #[inline]
    pub fn next(&mut self) -> Result<Token<'a>, ReadErrorKind> {
        let token = match self.peek() {
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            Some(_) => return self.value(),
            None => return Err(ReadErrorKind::UnclosedGame),
        };
        self.at += 1;
        self.name = "";
        Ok(token)
    }

    /// Skips white space, and gives the byte after it.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        let mut byte = *self.text.as_bytes().get(self.at)?;
        if !byte.is_ascii_graphic() {
            self.at = self.text.len() - self.rest().trim_start().len();
            byte = *self.text.as_bytes().get(self.at)?;
        }
        self.start = self.at;
        Some(byte)
    }

    #[inline]
    fn value(&mut self) -> Result<Token<'a>, ReadErrorKind> {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        self.at += bytes[start..].iter().take_while(in_name).count();
        let is_further = self.at == start;
        if !is_further {
            Limit::Name.check(self.at - start)?;
            self.name = &self.text[start..self.at];
        }
        let is_property = self.peek() == Some(b'[') && !self.name.is_empty();
        self.start = start;
        if !is_property {
            return Err(not_a_property(&self.text[start..]));
        }
        let first = self.at + 1;
        let end = value_end(bytes, first).ok_or(ReadErrorKind::UnclosedValue)?;
        self.at = end + 1;
        Ok(Token::Value { name: canonical(self.name), value: &self.text[first..end], is_further })
    }
}

#[cold]
fn not_a_property(rest: &str) -> ReadErrorKind {
    ReadErrorKind::NotAProperty(text::excerpt(rest.lines().next().unwrap_or_default()))
}

/// The offset of the `]` that ends the value which begins at `at`.
#[inline]
pub(super) fn value_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    // Nearly every value is a point, too short for a vectorised search to pay.
    let short = at + 8;
    loop {
        match bytes.get(at)? {
            b']' => return Some(at),
            b'\\' => at += 2,
            _ if at < short => at += 1,
            _ => at += memchr::memchr2(b']', b'\\', &bytes[at..])?,
        }
    }
}

/// Some files are in lower case throughout, and old ones spell names out. A long name that
/// is not known stays as it is.
#[inline]
fn canonical(name: &str) -> Cow<'_, str> {
    const SPELLED_OUT: [&str; 15] = [
        "Black",
        "White",
        "AddBlack",
        "AddWhite",
        "AddEmpty",
        "PLayer",
        "Comment",
        "LaBel",
        "GaMe",
        "SiZe",
        "RUles",
        "REsult",
        "PlayerBlack",
        "PlayerWhite",
        "FileFormat",
    ];
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        name.into()
    } else if let Some(known) = SPELLED_OUT.iter().find(|known| known.eq_ignore_ascii_case(name)) {
        known.replace(char::is_lowercase, "").into()
    } else if name.len() <= 2 || !name.contains(char::is_uppercase) {
        name.to_ascii_uppercase().into()
    } else {
        name.into()
    }
}
