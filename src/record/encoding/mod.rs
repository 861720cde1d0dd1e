//! Bytes to text. A file's own word on its encoding is checked, as it is often wrong.

mod guess;

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use memchr::memmem;

use self::guess::{Sample, fits};
use super::{sgf, source};

/// How far into a game its encoding may be named.
const HEAD_BYTES: usize = 16 << 10;
/// Guessing is slow, so only this many games of a file get a guess of their own.
const LONE_GUESSES: usize = 100;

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
    let starts = [0].into_iter().chain(sgf::root_starts(bytes));
    let games = source::between(starts, bytes.len()).map(|range| &bytes[range]);
    // Games that name the same encoding, or none, are guessed together.
    let mut samples = HashMap::<_, Sample>::new();
    let mut labelled = Vec::new();
    for game in games {
        let named = (!is_utf8(game)).then(|| named_encoding(game));
        if let Some(named) = named {
            samples.entry(named).or_default().add(game);
        }
        labelled.push((game, named));
    }
    let by_label: HashMap<_, _> =
        samples.into_iter().map(|(named, sample)| (named, sample.guess(named))).collect();

    let (mut text, mut guessed) = (String::with_capacity(bytes.len()), None);
    let mut lone_guesses = 0..LONE_GUESSES;
    for (game, named) in labelled {
        let mut encoding = named.map_or(UTF_8, |named| by_label[&named]);
        if let Some(named) = named {
            if !fits(encoding, game) && lone_guesses.next().is_some() {
                let mut sample = Sample::default();
                sample.add(game);
                encoding = sample.guess(named);
            }
            guessed = guessed.or((named != Some(encoding)).then(|| encoding.name()));
        }
        text.push_str(&encoding.decode_without_bom_handling(game).0);
    }
    (text, guessed)
}

fn is_utf8(game: &[u8]) -> bool {
    let names_another = || {
        named_encoding(game)
            .is_some_and(|named| named != UTF_8 && !named.is_single_byte() && fits(named, game))
    };
    match str::from_utf8(game) {
        Ok(text) => text.is_ascii() || is_surely_utf8(text) || !names_another(),
        Err(_) => is_mostly_utf8(game),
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
    let head = bytes[..bytes.len().min(HEAD_BYTES)].to_ascii_lowercase();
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
