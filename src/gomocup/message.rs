//! Lines and points, as both ends write them.

use std::io::{self, BufRead};

use crate::game::{Point, Rules};
use crate::text;

/// The longest line that is read, in bytes.
pub const LONGEST_LINE: usize = 1 << 16;

/// A line of more than [`LONGEST_LINE`] bytes. Its rest is skipped.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// The lines of a stream, trimmed, whether they end in CR, LF or both. An error ends them.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, TooLong>> {
    let mut skipping = false;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let bytes = match input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) | Err(_) if line.is_empty() => return None,
                Ok([]) | Err(_) => break,
                Ok(bytes) => bytes,
            };
            let end = bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.map_or(bytes.len(), |end| end + 1);
            if !skipping {
                line.extend_from_slice(&bytes[..length]);
            }
            input.consume(length);
            if line.len() > LONGEST_LINE {
                skipping = end.is_none();
                return Some(Err(TooLong));
            }
            if end.is_some() && !std::mem::take(&mut skipping) {
                break;
            }
        }
        Some(Ok(encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim().to_owned()))
    })
}

/// The first word in capitals, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PointError {
    #[error("\"{0}\" is not a point (x,y)")]
    Malformed(String),
    #[error("{0} is outside the board")]
    Outside(String),
}

pub fn parse_point(rules: Rules, point: &str) -> Result<Point, PointError> {
    let number = |number: &str| number.trim().parse::<i64>().ok().map(usize::try_from);
    match point.split_once(',').and_then(|(x, y)| number(x).zip(number(y))) {
        Some((Ok(x), Ok(y))) if let Some(point) = rules.point_from_top(x, y) => Ok(point),
        Some(_) => Err(PointError::Outside(text::excerpt(point))),
        None => Err(PointError::Malformed(text::excerpt(point))),
    }
}

pub fn format_point(rules: Rules, point: Point) -> String {
    let (x, y) = rules.xy_from_top(point);
    format!("{x},{y}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlong_line_is_reported_once_and_the_next_is_read() {
        let input = format!("a\rb\r\n{}\nc", "x".repeat(3 * LONGEST_LINE));
        let read =
            lines(io::BufReader::new(input.as_bytes())).filter(|line| line.as_deref() != Ok(""));
        let line = |text: &str| Ok(text.to_owned());
        assert_eq!(read.collect::<Vec<_>>(), [line("a"), line("b"), Err(TooLong), line("c")]);
    }

    #[test]
    fn points_count_from_the_top_left() {
        let point = parse_point(Rules::GOMOKU, " 1 , 0").unwrap();
        assert_eq!(
            (point.to_string(), format_point(Rules::GOMOKU, point)),
            ("b19".into(), "1,0".into())
        );
        assert!(matches!(parse_point(Rules::GOMOKU, "-1,0"), Err(PointError::Outside(_))));
        assert!(matches!(parse_point(Rules::GOMOKU, "1,2,3"), Err(PointError::Malformed(_))));
    }
}
