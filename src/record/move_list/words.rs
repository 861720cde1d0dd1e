//! The words of a line in a pasted move list.

use crate::game::{Point, Rules, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    Point(Point),
    Pass,
    /// A move number.
    Number(usize),
    Colour(Stone),
    /// A score such as `1-0`.
    Score(&'a str),
    Resign,
    Wins,
    Other(&'a str),
}

impl Word<'_> {
    pub fn is_turn(self) -> bool {
        matches!(self, Self::Point(_) | Self::Pass)
    }

    /// Whether this is a slip of the finger away from a point, as `hh8` and `h1o` are.
    pub fn is_near_point(self) -> bool {
        let Self::Other(word) = self else { return false };
        // Two bytes take in the Cyrillic letters that look like Latin ones.
        let is_short = word.chars().nth(3).is_none() && word.chars().all(|c| c.len_utf8() <= 2);
        is_short && word.contains(|c: char| c.is_ascii_digit()) && board_size(word).is_none()
    }
}

/// The size in `15x15`.
pub(super) fn board_size(word: &str) -> Option<usize> {
    let (width, height) = word.split_once(['x', 'X', '×'])?;
    let is_size = |size: &usize| (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(size);
    width.parse().ok().filter(|size| width == height && is_size(size))
}

const SCORES: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5"];

/// Full-width letters and digits, as East Asian keyboards type them, made plain.
pub(super) fn narrowed(line: &str) -> String {
    let narrow = |c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    line.chars().map(narrow).collect()
}

/// Cuts at everything but letters and digits, and between the points of `h8i9`.
pub(super) fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_score = |score: &&str| {
            rest.strip_prefix(score).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        let score = SCORES.into_iter().find(is_score);
        let length = score.map(str::len).or_else(|| point_length(rest.as_bytes()));
        let word_length = || rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (word, after) = rest.split_at(length.unwrap_or_else(word_length));
        rest = after;
        (!word.is_empty()).then(|| score.map_or_else(|| classify(word), Word::Score))
    })
}

/// The length of a point that another follows at once.
fn point_length(text: &[u8]) -> Option<usize> {
    let point = |text: &[u8]| {
        let digits = text.get(1..)?.iter().take(3).take_while(|c| c.is_ascii_digit()).count();
        (text[0].is_ascii_alphabetic() && (1..=2).contains(&digits)).then_some(1 + digits)
    };
    point(text).filter(|&length| point(&text[length..]).is_some())
}

fn classify(word: &str) -> Word<'_> {
    let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let point = (word.len() <= 3).then(|| word.parse::<Point>().ok()).flatten();
    if let Some(point) = point {
        Word::Point(point)
    } else if let Ok(number) = word.parse() {
        Word::Number(number)
    } else if is(&["pass"]) {
        Word::Pass
    } else if is(&["black", "b", "x", "黑", "黒", "흑"]) {
        Word::Colour(Stone::Black)
    } else if is(&["white", "w", "o", "白", "백"]) {
        Word::Colour(Stone::White)
    } else if is(&["resign", "resigns", "resigned"]) {
        Word::Resign
    } else if is(&["wins", "won"]) {
        Word::Wins
    } else {
        Word::Other(word)
    }
}
