//! Which legacy encoding some text is in. A game file often holds no more of it than two names,
//! too little for the detector alone, so each reading is also asked to look like real text.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251};

const SAMPLE_BYTES: usize = 16 << 10;
/// With this many bytes beyond ASCII, the detector is right more often than a file's label.
const AMPLE_BYTES: usize = 10;
/// The encodings that players' files come in, those with the most telling shape first.
const USUAL: [&Encoding; 5] = [WINDOWS_1251, GBK, SHIFT_JIS, EUC_KR, BIG5];

/// The parts of some games that are not ASCII.
#[derive(Default)]
pub(super) struct Sample(Vec<u8>);

impl Sample {
    pub fn add(&mut self, game: &[u8]) {
        // These bytes are part of no wider character in any encoding that is guessed.
        let parts = game.split_inclusive(|byte| b"\n ;<".contains(byte));
        for part in parts.filter(|part| !part.is_ascii()) {
            if self.0.len() >= SAMPLE_BYTES {
                break;
            }
            self.0.extend(&part[..part.len().min(SAMPLE_BYTES)]);
            self.0.extend(b" ".iter().filter(|_| !part.ends_with(b" ")));
        }
    }

    /// The likeliest encoding, given the one that the file names.
    pub fn guess(&self, named: Option<&'static Encoding>) -> &'static Encoding {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&self.0, true);
        let detected = detector.guess(None, false);
        let is_ample = self.0.iter().filter(|byte| !byte.is_ascii()).count() >= AMPLE_BYTES;
        let named = named.filter(|named| fits(named, &self.0));
        let likely = match named {
            Some(named) if is_ample && !detected.is_single_byte() => [detected, named],
            Some(named) => [named, detected],
            None => [detected; 2],
        };
        // Names often have a rare character, so what is already likely may have more of them.
        let confirmed = likely.into_iter().find(|encoding| {
            self.oddness(encoding) <= if encoding.is_single_byte() { 0.125 } else { 0.5 }
        });
        // Any bytes fit a single-byte label, but to fit a wider one is evidence.
        let fitting = named.filter(|named| !named.is_single_byte());
        let usual = || USUAL.into_iter().find(|encoding| self.oddness(encoding) <= 0.125);
        confirmed.or(fitting).or_else(usual).or(named).unwrap_or(detected)
    }

    /// The share of the text that would not be everyday words or characters.
    fn oddness(&self, encoding: &'static Encoding) -> f32 {
        let (text, has_errors) = encoding.decode_without_bom_handling(&self.0);
        let verdicts: Vec<_> = if encoding.is_single_byte() {
            let words = text
                .split(|c: char| (c.is_ascii() && !c.is_ascii_alphabetic()) || is_punctuation(c));
            words.filter(|word| !word.is_ascii()).map(is_word).collect()
        } else {
            wide_characters(encoding, &self.0).map(|pair| is_everyday(encoding, pair)).collect()
        };
        let odd = verdicts.iter().filter(|&&is_usual| !is_usual).count();
        // Without kana, what fits EUC-JP is far more often GBK or EUC-KR.
        let lacks_kana = encoding == EUC_JP && !text.contains(|c| ('ぁ'..='ヶ').contains(&c));
        if has_errors || lacks_kana { 1.0 } else { odd as f32 / verdicts.len().max(1) as f32 }
    }
}

pub(super) fn fits(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

fn is_punctuation(c: char) -> bool {
    "\u{a0}«»–—…№°×½".contains(c)
}

/// Letters in a usual mix of cases: accented ones among plain, or all of another alphabet.
fn is_word(word: &str) -> bool {
    let word = word.trim_start_matches(['“', '„', '‘']).trim_end_matches(['”', '“', '’']);
    let word = &word.replace('’', "");
    let is_latin = |c: char| c < '\u{250}';
    let has_plain = word.contains(|c: char| c.is_ascii());
    let is_one_alphabet = if has_plain {
        word.chars().all(is_latin)
    } else {
        !word.contains(is_latin) || "àáåèéíóöøÀÉ".contains(word)
    };
    let has_inner_capital = word.chars().skip(1).any(char::is_uppercase);
    let is_cased =
        !has_inner_capital || (!word.contains(char::is_lowercase) && word.chars().count() > 2);
    word.chars().all(char::is_alphabetic) && is_one_alphabet && is_cased
}

/// The first two bytes of each character beyond ASCII.
fn wide_characters(encoding: &'static Encoding, bytes: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    let mut bytes = bytes.iter().copied();
    std::iter::from_fn(move || {
        let first = bytes.find(|byte| !byte.is_ascii())?;
        let is_narrow_kana = encoding == SHIFT_JIS && (0xa1..=0xdf).contains(&first);
        Some([first, if is_narrow_kana { 0 } else { bytes.next()? }])
    })
}

/// Each national standard puts punctuation, its own script and its commonest ideographs in
/// rows of their own, which the first byte names.
fn is_everyday(encoding: &'static Encoding, [row, cell]: [u8; 2]) -> bool {
    if encoding == SHIFT_JIS {
        matches!(row, 0x81..=0x83 | 0x88..=0x98)
    } else if encoding == BIG5 {
        matches!(row, 0xa1..=0xc6)
    } else if encoding == EUC_KR {
        cell > 0xa0 && matches!(row, 0xa1..=0xa4 | 0xb0..=0xc8)
    } else if encoding == EUC_JP {
        matches!(row, 0xa1..=0xa5 | 0xb0..=0xcf)
    } else {
        cell > 0xa0 && matches!(row, 0xa1..=0xa3 | 0xb0..=0xd7)
    }
}
