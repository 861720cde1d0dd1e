//! The secret that lets a friend in.

use std::{fmt, str::FromStr};

use gomoku_text as text;

/// A code to join or watch with. Letter case, spaces and dashes do not matter.
///
/// ```
/// # use gomoku_net::*;
/// let code: Code = "Blue Moon 7".parse()?;
/// assert_eq!(code, "bluemoon-7".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Code {
    /// The words as given, joined by dashes so that a shell takes them as one.
    shown: String,
}

/// Why a text is no [`Code`].
///
/// ```
/// # use gomoku_net::*;
/// let dashes = " - ".parse::<Code>();
/// assert_eq!(dashes, Err(ParseCodeError::Empty));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum ParseCodeError {
    /// It has nothing but spaces and dashes.
    Empty,
    /// It has more than 64 other characters.
    TooLong,
    /// It has a control character.
    Control,
}

impl Code {
    #[doc(hidden)]
    pub const MAX_CHARS: usize = 64;

    /// Nine digits in threes, which can be read aloud in any language.
    ///
    /// ```
    /// # use gomoku_net::*;
    /// let code = Code::random();
    /// assert_eq!(code.to_string().len(), "482-913-657".len());
    /// ```
    pub fn random() -> Self {
        let groups = [(); 3].map(|()| format!("{:03}", super::random() % 1000));
        Self { shown: groups.join("-") }
    }

    /// What both sides must agree on.
    pub(super) fn password(&self) -> String {
        // Upper case first, so that σ and ς, or ß and ss, compare equal.
        self.shown.replace('-', "").to_uppercase().to_lowercase()
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        // Chat programs turn a hyphen into the typographer's dashes.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let words: Vec<_> = code.split(is_gap).filter(|word| !word.is_empty()).collect();
        let shown = words.join("-");
        match shown.chars().filter(|&c| c != '-').count() {
            0 => Err(ParseCodeError::Empty),
            count if count > Self::MAX_CHARS => Err(ParseCodeError::TooLong),
            _ if text::one_line(&shown) != shown => Err(ParseCodeError::Control),
            _ => Ok(Self { shown }),
        }
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.password() == other.password()
    }
}

impl Eq for Code {}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.shown)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> Code {
        text.parse().unwrap()
    }

    #[test]
    fn case_spaces_and_dashes_do_not_matter() {
        assert_eq!(code(" Blue  MOON–7 "), code("bluemoon7"));
        assert_eq!(code("Größe"), code("GRÖSSE"));
        assert_ne!(code("bluemoon7"), code("bluemoon8"));
        assert_eq!(code("--Blue  MOON 7").to_string(), "Blue-MOON-7");
    }

    #[test]
    fn random_codes_differ_and_read_back() {
        let first = Code::random();
        assert_eq!(first.to_string().len(), "123-456-789".len());
        assert_eq!(code(&first.to_string()), first);
        assert!((0..3).any(|_| Code::random() != first));
    }

    #[test]
    fn unusable_codes_are_refused() {
        assert_eq!(" - ".parse::<Code>(), Err(ParseCodeError::Empty));
        assert_eq!("x".repeat(65).parse::<Code>(), Err(ParseCodeError::TooLong));
        assert_eq!("a\x1b[2J".parse::<Code>(), Err(ParseCodeError::Control));
    }
}
