//! The word at the start of some text, told by its shape: points, numbers, scores and sizes.

use super::words::{Word, meaning};
use gomoku_game::{Point, Reason, Rules, Stone};

/// A word, and how many characters it takes.
type Found = (Word, usize);

/// No score, size or time is longer.
const LONGEST_FIGURE: usize = 32;

/// The word that `text` begins with, unless it begins with punctuation.
pub(super) fn word(text: &[char]) -> Option<Found> {
    let &first = text.first()?;
    let short = &text[..text.len().min(LONGEST_FIGURE)];
    Some(match first {
        // A mark of a move's worth, as chess programs write it.
        '$' => (Word::Filler, 1 + digits(&short[1..])?.1),
        '●' | '⚫' => (Word::Colour(Stone::Black), 1),
        '○' | '◯' | '⚪' => (Word::Colour(Stone::White), 1),
        '①'..='⑳' => (Word::Number(first as usize - '①' as usize + 1), 1),
        '❶'..='❿' => (Word::Number(first as usize - '❶' as usize + 1), 1),
        '0'..='9' | '½' => score(short)
            .or_else(|| size(short))
            .or_else(|| time(short))
            .unwrap_or_else(|| number(text)),
        _ if !first.is_alphanumeric() => return None,
        _ if is_unspaced_script(first) => unspaced_word(text),
        _ => colour_prefix(text).or_else(|| point(text)).unwrap_or_else(|| spelled_word(text)),
    })
}

/// `H-8`, `H,8` or `H 8`.
pub(super) fn parted_point(text: &[char]) -> Option<Found> {
    let gap = match text.get(1..)? {
        [',', ' ', ..] => 2,
        ['-' | ',' | ' ' | '_', ..] => 1,
        _ => return None,
    };
    let (point, digits) = point_of(text[0], &text[1 + gap..])?;
    let end = 1 + gap + digits;
    ends_word(text, end).then_some((Word::Point(point), end))
}

pub(super) fn run(text: &[char], belongs: impl Fn(char) -> bool) -> usize {
    text.iter().take_while(|&&c| belongs(c)).count()
}

/// The length of the first of these that the text begins with, in any case.
pub(super) fn prefix(text: &[char], options: &[&str]) -> Option<usize> {
    options.iter().find_map(|option| {
        let head = text.get(..option.chars().count())?;
        head.iter().map(char::to_ascii_lowercase).eq(option.chars()).then_some(head.len())
    })
}

/// Chinese, Japanese and Korean put no space around a point or a number.
fn is_unspaced_script(c: char) -> bool {
    c >= '\u{3040}' && c.is_alphabetic()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !is_unspaced_script(c) && !('①'..='❿').contains(&c)
}

fn ends_word(text: &[char], at: usize) -> bool {
    !text.get(at).copied().is_some_and(is_in_word)
}

fn digits(text: &[char]) -> Option<(usize, usize)> {
    let length = run(text, |c| c.is_ascii_digit());
    Some((String::from_iter(&text[..length]).parse().ok()?, length))
}

/// The point in a column whose row `text` begins with, and the row's length.
fn point_of(column: char, text: &[char]) -> Option<(Point, usize)> {
    let (row, length) = digits(text).filter(|&(row, length)| row > 0 && length <= 2)?;
    let col = column.is_ascii_alphabetic().then(|| column.to_ascii_lowercase() as u8 - b'a')?;
    Some((Point::new(row as u8 - 1, col), length))
}

fn begins_as_point(text: &[char]) -> bool {
    matches!(text, [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// `h8`, also in `h8i9`.
fn point(text: &[char]) -> Option<Found> {
    let (point, digits) = point_of(text[0], &text[1..])?;
    let rest = &text[1 + digits..];
    let is_whole = ends_word(rest, 0) || begins_as_point(rest) || prefix(rest, &["pass"]).is_some();
    is_whole.then_some((Word::Point(point), 1 + digits))
}

/// The letter of `Bh8` and `W100`, and SGF's results such as `B+R`.
fn colour_prefix(text: &[char]) -> Option<Found> {
    let stone = match text[0] {
        'B' => Stone::Black,
        'W' => Stone::White,
        _ => return None,
    };
    let rest = &text[1..];
    if rest.first() == Some(&'+') {
        // The letter after the plus is a word of its own only where it gives a reason.
        let margin = run(&rest[1..], |c| c.is_ascii_digit());
        return Some((Word::Score(Some(stone)), 2 + margin));
    }
    let is_long_number = digits(rest).is_some_and(|(_, length)| length == 3);
    (begins_as_point(rest) || is_long_number).then_some((Word::Colour(stone), 1))
}

/// The `R` of `B+R`.
pub(super) fn reason_letter(text: &[char]) -> Option<Found> {
    let reason = match text.first()? {
        'R' => Reason::Resignation,
        'T' => Reason::Time,
        _ => return None,
    };
    ends_word(text, 1).then_some((Word::Reason(reason), 1))
}

fn spelled_word(text: &[char]) -> Found {
    if let Some(length) = prefix(text, &["pass"]).filter(|&at| begins_as_point(&text[at..])) {
        return (Word::Pass, length);
    }
    // `White plays and wins` sets a problem, and is no result.
    if let Some(length) = prefix(text, &["plays and wins"]) {
        return (Word::Other, length);
    }
    // `No. 1` is a number, but `no g7` and `no winner` deny what follows.
    if let Some(length) = prefix(text, &["no. ", "no.", "no "])
        && text.get(length).is_some_and(char::is_ascii_digit)
    {
        return (Word::Filler, length);
    }
    let length = run(text, is_in_word).max(1);
    let word = meaning(&String::from_iter(&text[..length]).to_lowercase());
    let possessive = prefix(&text[length..], &["'s"]).unwrap_or(0);
    (word.unwrap_or(Word::Other), length + possessive)
}

/// The longest known word, or else all up to the next character of another script.
fn unspaced_word(text: &[char]) -> Found {
    const LONGEST: usize = 4;
    let known = (1..=text.len().min(LONGEST))
        .rev()
        .find_map(|length| Some((meaning(&String::from_iter(&text[..length]))?, length)));
    known.unwrap_or_else(|| (Word::Other, run(text, is_unspaced_script)))
}

/// The offset past one of `signs` at `at`, with any spaces around it.
fn past_sign(text: &[char], at: usize, signs: &[char]) -> Option<usize> {
    let sign = at + run(&text[at..], |c| c == ' ');
    signs.contains(text.get(sign)?).then(|| sign + 1 + run(&text[sign + 1..], |c| c == ' '))
}

/// `1-0`, `0:1` or `½-½`.
fn score(text: &[char]) -> Option<Found> {
    const HALF: &[&str] = &["½", "1/2", "0.5", "0,5"];
    let scores: [(&[&str], &[&str], _); 3] = [
        (HALF, HALF, None),
        (&["1"], &["0"], Some(Stone::Black)),
        (&["0"], &["1"], Some(Stone::White)),
    ];
    scores.into_iter().find_map(|(black, white, winner)| {
        let second = past_sign(text, prefix(text, black)?, &['-', ':'])?;
        let end = second + prefix(&text[second..], white)?;
        ends_word(text, end).then_some((Word::Score(winner), end))
    })
}

/// `15x15`, `15 x 15` or `15路`.
fn size(text: &[char]) -> Option<Found> {
    let (size, length) = digits(text)?;
    let square = || {
        let second = past_sign(text, length, &['x', 'X', '*', 'х'])?;
        digits(&text[second..]).filter(|&(height, _)| height == size).map(|(_, own)| second + own)
    };
    let end = prefix(&text[length..], &["路"]).map(|unit| length + unit).or_else(square)?;
    (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&size).then_some((Word::Size(size), end))
}

/// `0:05`, `01:02:03`, `1.5s` or `120 ms`, and an engine's value such as `0.35`.
fn time(text: &[char]) -> Option<Found> {
    let mut end = run(text, |c| c.is_ascii_digit());
    let mut is_figure = matches!(text, ['0', '.', digit, ..] if digit.is_ascii_digit());
    while let [mark @ (':' | '.'), rest @ ..] = &text[end..]
        && let Some((_, length)) = digits(rest)
    {
        is_figure |= *mark == ':' && length == 2;
        end += 1 + length;
    }
    let unit = prefix(&text[end..], &["ms", " ms", "sec", " sec", "min", " min", "s", "秒", "%"]);
    end += unit.unwrap_or(0);
    ((is_figure || unit.is_some()) && ends_word(text, end)).then_some((Word::Filler, end))
}

/// A move number, also in `1st`, `1B` and `1h8`. A date or `9-7` is not one.
fn number(text: &[char]) -> Found {
    let whole = |(number, length): (usize, usize)| {
        let rest = &text[length..];
        let ordinal = prefix(rest, &["st", "nd", "rd", "th"]).filter(|&at| ends_word(rest, at));
        let is_number = match rest {
            ['.' | '-' | '/' | ':', digit, ..] if digit.is_ascii_digit() => false,
            ['B' | 'W', ..] if ends_word(rest, 1) => true,
            _ => ordinal.is_some() || ends_word(rest, 0) || begins_as_point(rest),
        };
        is_number.then_some((Word::Number(number), length + ordinal.unwrap_or(0)))
    };
    let other = || (Word::Other, run(text, |c| is_in_word(c) || ".-/".contains(c)));
    digits(text).and_then(whole).unwrap_or_else(other)
}
