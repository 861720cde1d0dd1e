use std::{fmt, str::FromStr};

use gomoku_text as text;

/// A step along a line, as (rows, columns).
pub type Direction = (i8, i8);

/// Right, up, and the two diagonals.
pub const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

/// A place on a board. Rows count from the bottom and columns from the left, both from 0.
///
/// ```
/// use gomoku_game::Point;
///
/// assert_eq!(Point::new(0, 0).to_string(), "a1");
/// assert_eq!("J11".parse(), Ok(Point::new(10, 9)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    col: u8,
    row: u8,
}

impl Point {
    /// The point at a row and column. Whether it lies on a board is checked when it is played.
    ///
    /// ```
    /// # use gomoku_game::Point;
    /// assert_eq!(Point::new(7, 8).to_string(), "i8");
    /// ```
    #[inline]
    pub const fn new(row: u8, col: u8) -> Self {
        Self { col, row }
    }

    /// The row, 0 at the bottom.
    ///
    /// ```
    /// # use gomoku_game::Point;
    /// assert_eq!("a3".parse::<Point>()?.row(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, 0 at the left.
    ///
    /// ```
    /// # use gomoku_game::Point;
    /// assert_eq!("c1".parse::<Point>()?.col(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn col(self) -> u8 {
        self.col
    }

    /// The point `steps` along a direction, unless a coordinate would leave `u8`.
    #[doc(hidden)]
    #[inline]
    pub fn step(self, (rows, cols): Direction, steps: i8) -> Option<Self> {
        Some(Self::new(
            self.row.checked_add_signed(rows * steps)?,
            self.col.checked_add_signed(cols * steps)?,
        ))
    }

    /// The greater of the distances in rows and in columns.
    ///
    /// ```
    /// # use gomoku_game::Point;
    /// assert_eq!(Point::new(0, 0).distance(Point::new(2, 5)), 5);
    /// ```
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        let rows = self.row.abs_diff(other.row);
        rows.max(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.col < 26 {
            let letter = char::from(b'a' + self.col);
            f.pad(&format!("{letter}{}", u16::from(self.row) + 1))
        } else {
            f.pad(&format!("row {}, column {}", self.row, self.col))
        }
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that does not name a point.
///
/// ```
/// # use gomoku_game::Point;
/// let error = "8h".parse::<Point>().unwrap_err();
/// assert!(error.to_string().starts_with("\"8h\" is not a point"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a point (a column letter and a row number from 1, such as b2)")]
pub struct ParsePointError(String);

impl ParsePointError {
    /// The start of the text, safe to show.
    ///
    /// ```
    /// # use gomoku_game::Point;
    /// assert_eq!("8h".parse::<Point>().unwrap_err().text(), "8h");
    /// ```
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, digits) = word.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row = word[1..].parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self::new(row, letter.to_ascii_lowercase() - b'a'))
        };
        parse().ok_or_else(|| ParsePointError(text::excerpt(word)))
    }
}

/// Cuts a list such as `h8, i9j10` into one word for each point.
///
/// ```
/// # use gomoku_game::split_points;
/// let words: Vec<_> = split_points("h8, i9j10").collect();
/// assert_eq!(words, ["h8", "i9", "j10"]);
/// ```
pub fn split_points(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list;
    let is_separator = |c: char| c.is_whitespace() || c == ',';
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let mut after_digit = false;
        let end = rest.find(|c: char| {
            let ends = is_separator(c) || (after_digit && c.is_ascii_alphabetic());
            after_digit = c.is_ascii_digit();
            ends
        });
        let (word, tail) = rest.split_at(end.unwrap_or(rest.len()));
        rest = tail;
        (!word.is_empty()).then_some(word)
    })
}

/// The points, or plies, with a space between them.
///
/// ```
/// # use gomoku_game::{Point, join_points};
/// assert_eq!(join_points([Point::new(0, 0), Point::new(7, 7)]), "a1 h8");
/// ```
pub fn join_points(points: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let words: Vec<_> = points.into_iter().map(|point| point.to_string()).collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_column_letter_is_skipped() {
        assert_eq!("i1".parse(), Ok(Point::new(0, 8)));
        assert_eq!("Z26".parse(), Ok(Point::new(25, 25)));
    }

    #[test]
    fn other_words_are_not_points() {
        for word in ["", "a", "1", "a0", "a+1", "a-1", "aa1", "é1", "a1é", "a999"] {
            assert!(word.parse::<Point>().is_err(), "{word}");
        }
    }

    #[test]
    fn lists_split_at_spaces_commas_and_nothing() {
        let words: Vec<_> = split_points(" h8,I9j10 ,\tk11 what ").collect();
        assert_eq!(words, ["h8", "I9", "j10", "k11", "what"]);
    }
}
