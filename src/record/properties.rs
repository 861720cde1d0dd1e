//! What a node says besides its move, in SGF's terms.

use std::borrow::Cow;

use crate::text;

/// Names and values in the order of the file. Values stay escaped as SGF has them, because
/// `\:` and `:` differ in some properties and an unknown one must go out as it came in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Properties(Vec<(Cow<'static, str>, String)>);

impl Properties {
    /// The first value of a property, as plain text.
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        self.all(name).next()
    }

    /// Every value of a property, as plain text.
    pub fn all(&self, name: &str) -> impl Iterator<Item = Cow<'_, str>> {
        self.escaped().filter(move |&(own, _)| own == name).map(|(_, value)| unescape(value))
    }

    /// The first value on one line and safe to show, unless it is blank.
    pub(super) fn line(&self, name: &str) -> Option<String> {
        let line = text::one_line(self.get(name)?.trim());
        (!line.is_empty()).then_some(line)
    }

    pub fn has(&self, name: &str) -> bool {
        self.escaped().any(|(own, _)| own == name)
    }

    /// Adds a value, given as plain text. Its line breaks become `\n`, as reading makes them.
    pub fn add(&mut self, name: &'static str, value: impl AsRef<str>) {
        let mut escaped = value.as_ref().replace('\\', "\\\\").replace(']', "\\]");
        if escaped.contains('\r') {
            escaped = escaped.replace("\r\n", "\n").replace('\r', "\n");
        }
        if swallowed_move(&escaped).is_some() {
            escaped = escaped.replace('[', "\\[");
        }
        self.0.push((name.into(), escaped));
    }

    /// Makes this the property's only value.
    pub fn set(&mut self, name: &'static str, value: impl AsRef<str>) {
        self.remove(name);
        self.add(name, value);
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| own != name);
    }

    pub(super) fn add_escaped(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned().into(), value.to_owned()));
    }

    pub(super) fn escaped(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }
}

/// A backslash makes the next character plain, and joins lines if that is a line break.
fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut plain = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    plain.into()
}

/// The move that a value ends in, such as `;B[hh`, if the `]` before it was lost.
pub(super) fn swallowed_move(escaped: &str) -> Option<&str> {
    let (before, point) = escaped.rsplit_once('[')?;
    let node = before.strip_suffix(['B', 'W', 'b', 'w'])?.trim_end().strip_suffix(';')?;
    let is_point = point.len() == 2 && point.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_point.then(|| &escaped[node.len()..])
}
