//! Bytes to text: by the byte-order mark, else as UTF-8, else by a stated encoding that fits,
//! else by the detector's guess.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use memchr::memmem;

use super::{sgf, source};

/// How far into a game its encoding may be named.
const HEAD_BYTES: usize = 16 << 10;
/// How much the detector is given, as it is slow.
const SAMPLE_BYTES: usize = 64 << 10;
/// In these a character can end in the byte of `\` or `]`, which read wrongly breaks the game.
const OVERLAPPING_ASCII: [&Encoding; 3] = [SHIFT_JIS, GBK, BIG5];

#[derive(Default)]
pub(super) struct Decoded {
    /// Every line ends in `\n`.
    pub text: String,
    /// The parts of the text whose encoding was guessed, in order.
    guesses: Vec<(Range<usize>, &'static Encoding)>,
    pub runs: Runs,
}

/// The encoding that each part of a file was read in, with the offset at which the part begins.
#[derive(Default)]
pub(super) struct Runs(Vec<(usize, &'static Encoding)>);

impl Runs {
    pub fn whole(encoding: &'static Encoding) -> Self {
        Self(vec![(0, encoding)])
    }

    pub fn at(&self, offset: usize) -> &'static Encoding {
        self.0.iter().rfind(|&&(start, _)| start <= offset).map_or(UTF_8, |&(_, encoding)| encoding)
    }

    fn push(&mut self, start: usize, encoding: &'static Encoding) {
        match self.0.last() {
            // The first run takes in a byte-order mark.
            None => self.0.push((0, encoding)),
            Some(&(_, last)) if last != encoding => self.0.push((start, encoding)),
            Some(_) => {}
        }
    }

    fn parts<'a>(&self, bytes: &'a [u8]) -> impl Iterator<Item = (&'a [u8], &'static Encoding)> {
        let ranges = source::between(self.0.iter().map(|&(start, _)| start), bytes.len());
        ranges.zip(&self.0).map(|(range, &(_, encoding))| (&bytes[range], encoding))
    }

    /// The text with its line ends and its mark, and whether some bytes did not decode.
    pub fn decode(&self, bytes: &[u8]) -> (String, bool) {
        let (mut text, mut has_errors) = (String::new(), false);
        for (part, encoding) in self.parts(bytes) {
            let (decoded, is_damaged) = encoding.decode_without_bom_handling(part);
            text.push_str(&decoded);
            has_errors |= is_damaged;
        }
        (text, has_errors)
    }

    /// The file with a blank for each byte that is not an ASCII character of its own, so that
    /// its syntax can be found at the file's offsets.
    pub fn ascii_of(&self, bytes: &[u8]) -> String {
        let (mut ascii, mut decoded) =
            (String::with_capacity(bytes.len()), String::with_capacity(32));
        for (part, encoding) in self.parts(bytes) {
            let mut decoder = encoding.new_decoder_without_bom_handling();
            let mut is_plain = true;
            for &byte in part {
                // After a byte above ASCII, only the decoder knows whether the character goes on.
                if !is_plain || !byte.is_ascii() {
                    decoded.clear();
                    let _ = decoder.decode_to_string(&[byte], &mut decoded, false);
                    is_plain = byte.is_ascii() && decoded.ends_with(char::from(byte));
                }
                ascii.push(if is_plain { char::from(byte) } else { ' ' });
            }
        }
        ascii
    }
}

impl Decoded {
    /// The encoding of the text at an offset, if it was guessed.
    pub fn guess_at(&self, offset: usize) -> Option<&'static Encoding> {
        let next = self.guesses.partition_point(|(range, _)| range.end <= offset);
        self.guesses.get(next).filter(|(range, _)| range.start <= offset).map(|&(_, guess)| guess)
    }

    fn push(&mut self, text: Cow<'_, str>) -> Range<usize> {
        let start = self.text.len();
        let text = if text.contains('\r') { with_line_feeds(&text).into() } else { text };
        match start {
            0 => self.text = text.into_owned(),
            _ => self.text.push_str(&text),
        }
        start..self.text.len()
    }
}

/// In one pass, as a database from Windows is large and is read by one core up to here.
fn with_line_feeds(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((line, rest)) = text.split_once('\r') {
        plain.push_str(line);
        // A second conversion to CRLF leaves CR CR LF, which is still one line break.
        if !["\n", "\r\n", "\r\r\n"].iter().any(|end| rest.starts_with(end)) {
            plain.push('\n');
        }
        text = rest;
    }
    plain + text
}

/// The encoding with this name, as the web's standard or a Windows code page has it.
pub fn encoding_named(name: &[u8]) -> Option<&'static Encoding> {
    let name = name.trim_ascii().to_ascii_lowercase();
    Encoding::for_label_no_replacement(match name.as_slice() {
        b"cp936" | b"ms936" | b"euc-cn" => b"gbk",
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => b"euc-kr",
        b"cp932" | b"shiftjis" => b"shift_jis",
        b"cp950" | b"ms950" => b"big5",
        name => name,
    })
}

/// `given` overrides all but a byte-order mark. `is_intact` says whether a text reads as a game.
pub(super) fn decode(
    bytes: &[u8],
    given: Option<&'static Encoding>,
    is_intact: impl Fn(&str) -> bool,
) -> Decoded {
    let (marked, mark) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark.unwrap_or(0)..];
    // The mark of UTF-8 may be that of only the first of several joined files.
    let known = marked.filter(|&marked| marked != UTF_8 || given.is_some()).or(given);
    let mut decoded = Decoded::default();
    match known.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => {
            decoded.push(encoding.decode_without_bom_handling(bytes).0);
            decoded.runs = Runs::whole(encoding);
        }
        None => match str::from_utf8(bytes) {
            Ok(text) => {
                decoded.push(text.into());
                decoded.runs = Runs::whole(UTF_8);
            }
            Err(_) => decode_by_game(bytes, mark.unwrap_or(0), is_intact, &mut decoded),
        },
    }
    // Old programs end a file with Ctrl-Z or pad it with zeros.
    decoded.text.truncate(decoded.text.trim_end_matches(['\0', '\u{1a}']).len());
    decoded
}

/// Every format is largely ASCII, which in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates = |many: usize, few: usize| many > head.len() / 16 && many > few * 8;
    match (zeros(0), zeros(1)) {
        (even, odd) if dominates(odd, even) => Some(UTF_16LE),
        (even, odd) if dominates(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}

/// Collections are often files joined together, each game in its writer's encoding.
fn decode_by_game(
    bytes: &[u8],
    mark_length: usize,
    is_intact: impl Fn(&str) -> bool,
    decoded: &mut Decoded,
) {
    let games = || {
        let starts = [0].into_iter().chain(sgf::root_starts(bytes));
        source::between(starts, bytes.len()).map(|range| &bytes[range]).filter(|it| !it.is_empty())
    };
    // Two names are little to go by, so the games that need a guess share one.
    let shared = LazyCell::new(|| guess(games().filter(|game| evident(game).is_none())));
    let (mut is_marked, mut end) = (mark_length > 0, mark_length);
    for game in games() {
        let start = end;
        end += game.len();
        let marked = std::mem::take(&mut is_marked).then_some(UTF_8);
        let evident = marked.or_else(|| evident(game));
        let text = |encoding: &'static Encoding| encoding.decode_without_bom_handling(game).0;
        let keeps_game = |encoding: &&'static Encoding| {
            let fitting = encoding.decode_without_bom_handling_and_without_replacement(game);
            fitting.is_some_and(|text| is_intact(&text))
        };
        // Any bytes fit an encoding of single bytes, so there the game must survive it too.
        if let Some(encoding) = evident.filter(|it| !it.is_single_byte() || keeps_game(it)) {
            decoded.push(text(encoding));
            decoded.runs.push(start, encoding);
            continue;
        }
        let own = LazyCell::new(|| guess([game].into_iter()));
        let shared = evident.is_none().then(|| *shared);
        let mut likely =
            shared.into_iter().chain(std::iter::once_with(|| *own)).chain(OVERLAPPING_ASCII);
        let encoding = likely
            .find(keeps_game)
            .or_else(|| is_intact(&text(UTF_8)).then_some(UTF_8))
            .unwrap_or_else(|| evident.unwrap_or(*own));
        let range = decoded.push(text(encoding));
        decoded.guesses.push((range, encoding));
        decoded.runs.push(start, encoding);
    }
}

/// UTF-8, or else the stated encoding, if the bytes are valid in it.
fn evident(game: &[u8]) -> Option<&'static Encoding> {
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(game).is_some()
    };
    Some(UTF_8).filter(fits).or_else(|| stated(game).filter(fits))
}

/// The encoding in SGF's `CA[…]` or XML's `encoding="…"`.
fn stated(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes[..bytes.len().min(HEAD_BYTES)].to_ascii_lowercase();
    let after = |key: &[u8]| Some(memmem::find(&head, key)? + key.len());
    let rest = head.get(after(b"ca[").or_else(|| Some(after(b"encoding=")? + 1))?..)?;
    let name = rest.split(|byte| b"]\"'".contains(byte)).next()?;
    encoding_named(name).filter(|encoding| encoding.is_ascii_compatible())
}

pub(super) fn guess<'a>(games: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let lines = games.flat_map(|game| game.split_inclusive(|&byte| byte == b'\n'));
    let sample = lines.filter(|line| !line.is_ascii()).flat_map(|line| line.iter().copied());
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&sample.take(SAMPLE_BYTES).collect::<Vec<_>>(), false);
    detector.guess(None, false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_break_becomes_one_line_feed() {
        assert_eq!(with_line_feeds("a\r\nb\r\r\nc\rd\r\re\n\r"), "a\nb\nc\nd\n\ne\n\n");
    }
}
