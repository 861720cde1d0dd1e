//! Bytes to text. A file's own word on its encoding is checked, as it is often wrong.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::memmem;

use super::{sgf, source};

/// How much text the guess of an encoding rests on.
const SAMPLE_BYTES: usize = 16 << 10;

pub(super) struct Decoded {
    /// Every line ends in `\n`.
    pub text: String,
    /// The encoding, if it was neither evident nor rightly named.
    pub guessed: Option<&'static str>,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let (marked, mark) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark.unwrap_or(0)..];
    let (mut text, guessed) = match marked.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) if encoding != UTF_8 || is_mostly_utf8(bytes) => {
            (encoding.decode_without_bom_handling(bytes).0.into_owned(), None)
        }
        _ => decode_by_game(bytes),
    };
    // Old programs end a file with Ctrl-Z or pad it with zeros.
    text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
    if text.contains('\r') {
        // A second conversion to CRLF leaves CR CR LF, which is still one line break.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    Decoded { text, guessed }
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
fn decode_by_game(bytes: &[u8]) -> (String, Option<&'static str>) {
    if let Ok(text) = str::from_utf8(bytes)
        && (text.is_ascii() || is_surely_utf8(text) || named_encoding(bytes) == Some(UTF_8))
    {
        return (text.to_owned(), None);
    }
    let games = || source::between([0].into_iter().chain(sgf::root_starts(bytes)), bytes.len());
    let mut guessed = None;
    let mut text = String::with_capacity(bytes.len());
    for game in games().map(|range| &bytes[range]) {
        let encoding =
            known(game).unwrap_or_else(|| *guessed.get_or_insert_with(|| guess(bytes, games())));
        text.push_str(&encoding.decode_without_bom_handling(game).0);
    }
    (text, guessed.map(Encoding::name))
}

/// The encoding that the bytes evidently have, or that they name and fit.
fn known(bytes: &[u8]) -> Option<&'static Encoding> {
    let named = || {
        let encoding = named_encoding(bytes)?;
        let fits = encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
        // Latin-1 is what editors write by default, and any bytes fit it. In western text,
        // though, accented letters stand apart.
        let in_runs = bytes.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()));
        (fits && !(encoding == WINDOWS_1252 && in_runs)).then_some(encoding)
    };
    match str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() || is_surely_utf8(text) => Some(UTF_8),
        Ok(_) => named().filter(|encoding| !encoding.is_single_byte()).or(Some(UTF_8)),
        Err(_) if is_mostly_utf8(bytes) => Some(UTF_8),
        Err(_) => named(),
    }
}

/// A few characters of GBK or EUC-KR can be valid UTF-8 by chance, as two bytes each.
fn is_surely_utf8(text: &str) -> bool {
    let mut wide = text.chars().filter(|c| !c.is_ascii()).enumerate();
    wide.any(|(before, c)| c.len_utf8() > 2 || before >= 3)
}

/// Whether the bytes are UTF-8 but for a cut character here and there.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound >= broken * 8
}

/// The encoding in SGF's `CA[…]` or XML's `encoding="…"`.
fn named_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes[..bytes.len().min(SAMPLE_BYTES)].to_ascii_lowercase();
    let after = |key: &[u8]| Some(memmem::find(&head, key)? + key.len());
    let rest = head.get(after(b"ca[").or_else(|| Some(after(b"encoding=")? + 1))?..)?;
    let label = rest.split(|byte| b"]\"'".contains(byte)).next()?.trim_ascii();
    let label: &[u8] = match label {
        b"cp936" | b"ms936" | b"euc-cn" => b"gbk",
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => b"euc-kr",
        b"cp932" | b"shiftjis" => b"shift_jis",
        b"cp950" | b"ms950" => b"big5",
        _ => label,
    };
    Encoding::for_label_no_replacement(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// The likeliest encoding of those games that have no known one.
fn guess(bytes: &[u8], games: impl Iterator<Item = Range<usize>>) -> &'static Encoding {
    let unknown = games.map(|range| &bytes[range]).filter(|game| known(game).is_none());
    // These bytes are part of no wider character in any encoding that can be guessed.
    let words = unknown.flat_map(|game| game.split_inclusive(|byte| b"\n;<".contains(byte)));
    let sample: Vec<_> =
        words.filter(|word| !word.is_ascii()).flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, false)
}
