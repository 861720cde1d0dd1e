//! Bytes to text: one encoding is chosen for the whole file, which is decoded once.

use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;

use super::Note;

/// How far into a file its encoding may be declared.
const HEAD_BYTES: usize = 16 << 10;
/// How much the detector is given, as it is slow.
const SAMPLE_BYTES: usize = 64 << 10;

#[doc(hidden)]
pub struct Decoded {
    /// Every line ends in `\n`.
    pub text: String,
    pub encoding: &'static Encoding,
    /// That the encoding is a guess, or that some bytes are not valid in it.
    pub doubt: Option<Note>,
}

/// A byte-order mark comes first, then the `given` encoding, the `declared` one, and a guess.
#[doc(hidden)]
pub fn decode(
    bytes: &[u8],
    given: Option<&'static Encoding>,
    declared: Option<&'static Encoding>,
) -> Decoded {
    let known = given.or_else(|| evident(bytes, declared));
    let (text, encoding, has_errors) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let doubt = if has_errors {
        Some(Note::Undecoded(encoding.name()))
    } else if known.is_none() && Encoding::for_bom(bytes).is_none() {
        Some(Note::GuessedEncoding(encoding.name()))
    } else {
        None
    };
    let mut text = if text.contains('\r') { with_line_feeds(&text) } else { text.into_owned() };
    // Old programs end a file with Ctrl-Z or pad it with zeros.
    text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
    Decoded { text, encoding, doubt }
}

/// A declaration that the bytes contradict is none. Editors leave the old one in a file that
/// they turn into UTF-8, and text in other encodings is hardly ever valid UTF-8.
fn evident(bytes: &[u8], declared: Option<&'static Encoding>) -> Option<&'static Encoding> {
    if bytes.is_ascii() {
        declared.or(Some(UTF_8))
    } else if str::from_utf8(bytes).is_ok() {
        Some(UTF_8)
    } else {
        declared
            .filter(|it| it.decode_without_bom_handling_and_without_replacement(bytes).is_some())
    }
}

/// The encoding in SGF's `CA[…]` or XML's `encoding="…"`.
pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes[..bytes.len().min(HEAD_BYTES)].to_ascii_lowercase();
    let after = |key: &[u8]| Some(memmem::find(&head, key)? + key.len());
    let rest = head.get(after(b"ca[").or_else(|| Some(after(b"encoding=")? + 1))?..)?;
    let name = rest.split(|byte| b"]\"'".contains(byte)).next()?;
    Encoding::for_label(name).filter(|encoding| encoding.is_ascii_compatible())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&sample, false);
    detector.guess(None, true)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_break_becomes_one_line_feed() {
        assert_eq!(with_line_feeds("a\r\nb\r\r\nc\rd\r\re\n\r"), "a\nb\nc\nd\n\ne\n\n");
    }
}
