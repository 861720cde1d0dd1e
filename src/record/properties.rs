//! What a node says besides its move, in SGF's terms.

use std::borrow::Cow;

use compact_str::{CompactString, ToCompactString};

use gomoku_text as text;

/// The most characters of a value that are taken for a name, a date or a label.
pub(super) const LINE_CHARS: usize = 4096;

/// Names and values in the order of the file. Values stay escaped as SGF has them, because
/// `\:` and `:` differ in some properties and an unknown one must go out as it came in.
///
/// They are packed as `NAME:LENGTH:VALUE`, one after another, to stay about as small as in the
/// file. An empty name repeats the one before.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "(;EV[Club night])".parse()?;
/// assert_eq!(record.properties(record.root()).get("EV").unwrap(), "Club night");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(CompactString);

impl Properties {
    /// The first value of a property, as plain text.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut properties = Properties::default();
    /// properties.add("C", "a [b]");
    /// assert_eq!(properties.get("C").unwrap(), "a [b]");
    /// ```
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        self.all(name).next()
    }

    /// Every value of a property, as plain text.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;AB[aa][bb])".parse()?;
    /// assert!(record.properties(record.root()).all("AB").eq(["aa", "bb"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(&self, name: &str) -> impl Iterator<Item = Cow<'_, str>> {
        self.values(name).map(|value| {
            if value.contains('\\') { unescaped(value).collect() } else { value.into() }
        })
    }

    /// The start of the first value, on one line and safe to show, unless it is blank.
    #[doc(hidden)]
    pub fn line(&self, name: &str) -> Option<String> {
        let mut start = Cow::from(self.values(name).next()?.trim_start());
        if start.len() > LINE_CHARS || start.contains('\\') {
            start = unescaped(&start).take(LINE_CHARS).collect();
        }
        Some(text::one_line(start.trim())).filter(|line| !line.is_empty())
    }

    /// Every value of a property, still escaped.
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.escaped().filter(move |&(own, _)| own == name).map(|(_, value)| value)
    }

    /// Whether the property has a value.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// assert!(!Properties::default().has("C"));
    /// ```
    pub fn has(&self, name: &str) -> bool {
        self.escaped().any(|(own, _)| own == name)
    }

    /// Adds a value, given as plain text. Its line breaks become `\n`, as reading makes them.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut properties = Properties::default();
    /// properties.add("TR", "aa");
    /// properties.add("TR", "bb");
    /// assert_eq!(properties.all("TR").count(), 2);
    /// ```
    pub fn add(&mut self, name: &str, value: impl AsRef<str>) {
        let value = value.as_ref();
        if !value.bytes().any(|byte| matches!(byte, b'\\' | b'[' | b']' | b'\r')) {
            return self.add_escaped(name, value);
        }
        let mut escaped = with_line_feeds(value).replace('\\', "\\\\").replace(']', "\\]");
        if swallowed_move(&escaped).is_some() {
            escaped = escaped.replace('[', "\\[");
        }
        self.add_escaped(name, &escaped);
    }

    /// Makes this the property's only value.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut properties = Properties::default();
    /// properties.set("RO", "1");
    /// properties.set("RO", "2");
    /// assert!(properties.all("RO").eq(["2"]));
    /// ```
    pub fn set(&mut self, name: &str, value: impl AsRef<str>) {
        self.remove(name);
        self.add(name, value);
    }

    /// Removes every value of a property.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut properties = Properties::default();
    /// properties.add("C", "Good.");
    /// properties.remove("C");
    /// assert_eq!(properties, Properties::default());
    /// ```
    pub fn remove(&mut self, name: &str) {
        if self.has(name) {
            *self = self.rewritten(|own, value| (own != name).then_some(value.into()));
        }
    }

    /// A copy with each escaped value replaced, or dropped for `None`.
    pub(super) fn rewritten(
        &self,
        mut rewrite: impl for<'v> FnMut(&str, &'v str) -> Option<Cow<'v, str>>,
    ) -> Self {
        let (mut copy, mut last) = (Self::default(), "");
        for (name, value) in self.escaped() {
            if let Some(value) = rewrite(name, value) {
                let is_further = std::mem::replace(&mut last, name) == name;
                copy.add_escaped(if is_further { "" } else { name }, &value);
            }
        }
        copy
    }

    /// Adds a value as SGF has it. With an empty name, it is one more of the last property.
    pub(super) fn add_escaped(&mut self, name: &str, value: &str) {
        self.0.extend([name, ":", &value.len().to_compact_string(), ":", value]);
    }

    pub(super) fn escaped(&self) -> impl Iterator<Item = (&str, &str)> {
        let (mut rest, mut name) = (self.0.as_str(), "");
        std::iter::from_fn(move || {
            let (own, after_name) = past_colon(rest)?;
            let (length, after_length) = past_colon(after_name)?;
            let value;
            (value, rest) = after_length.split_at(length.parse().ok()?);
            if !own.is_empty() {
                name = own;
            }
            Some((name, value))
        })
    }
}

/// As a record holds the text.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// `split_once`, which is slow to start for a colon that is only a few bytes in.
fn past_colon(text: &str) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == b':')?;
    Some((&text[..at], &text[at + 1..]))
}

/// A backslash makes the next character plain, and joins lines if that is a line break.
pub(super) fn unescaped(value: &str) -> impl Iterator<Item = char> {
    let mut chars = value.chars();
    std::iter::from_fn(move || {
        loop {
            match chars.next()? {
                '\\' => match chars.next()? {
                    '\n' => {}
                    plain => return Some(plain),
                },
                plain => return Some(plain),
            }
        }
    })
}

/// The move that a value ends in, such as `;B[hh`, if the `]` before it was lost.
pub(super) fn swallowed_move(escaped: &str) -> Option<&str> {
    let (before, point) = escaped.rsplit_once('[')?;
    let node = before.strip_suffix(['B', 'W', 'b', 'w'])?.trim_end().strip_suffix(';')?;
    let is_point = point.len() == 2 && point.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_point.then(|| &escaped[node.len()..])
}
