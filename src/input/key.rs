//! One key, and its name.

use std::{fmt, str::FromStr};

use crossterm::event::KeyCode;

use crate::text;

const NAMED: [(&str, KeyCode); 14] = [
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Enter", KeyCode::Enter),
    ("Space", KeyCode::Char(' ')),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("Shift-Tab", KeyCode::BackTab),
    ("Delete", KeyCode::Delete),
];

const FUNCTION_KEYS: [&str; 12] =
    ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"];

/// A key without its letter case, so that Caps Lock changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(KeyCode);

impl Key {
    pub(super) fn new(code: KeyCode) -> Self {
        match code {
            KeyCode::Char(letter) => Self(KeyCode::Char(letter.to_ascii_uppercase())),
            _ => Self(code),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|(_, code)| *code == self.0) {
            Some((name, _)) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let function_keys = FUNCTION_KEYS.into_iter().zip((1..).map(KeyCode::F));
        let mut named = NAMED.into_iter().chain(function_keys);
        let is_meant = |(known, _): &(&str, _)| known.eq_ignore_ascii_case(name.trim());
        match name.as_bytes() {
            [b'0'..=b'9'] => Err("the digits are kept for cells and choices".into()),
            &[byte] if byte.is_ascii_graphic() => Ok(Self::new(KeyCode::Char(byte.into()))),
            _ if let Some((_, code)) = named.find(is_meant) => Ok(Self(code)),
            _ => {
                let (name, names) = (text::excerpt(name), NAMED.map(|(name, _)| name).join(", "));
                Err(format!(
                    "\"{name}\" is not a key (an ASCII letter or sign, F1 to F12, {names})"
                ))
            }
        }
    }
}
