//! Splits the bytes from a terminal into keys, clicks, pastes and answers.
//!
//! Crossterm's reader would take a terminal's answers for keys, and wait for ever on a paste that
//! has no end. So the sequences are cut here, and a library says what each key's means.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// After this much silence a paste is over, and what follows an Esc is no longer its sequence.
const PATIENCE: Duration = Duration::from_millis(750);
const LONGEST_SEQUENCE: usize = 256;
const LONGEST_PASTE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Decoded {
    Input(Event),
    /// A sequence that is no key. It may be an answer.
    Other(Vec<u8>),
}

#[derive(Default)]
pub(super) struct Decoder {
    /// The bytes of what is not yet whole.
    pending: Vec<u8>,
    last_read: Option<Instant>,
    /// Whether the last read ended with a lone Esc, which may have begun a sequence after all.
    ended_with_escape: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant, awaits_answer: bool) -> Vec<Decoded> {
        let mut decoded = Vec::new();
        let is_prompt = self.last_read.replace(now).is_some_and(|then| now - then < PATIENCE);
        if self.pending.starts_with(PASTE_START) && (!is_prompt || bytes == b"\x03") {
            decoded.push(self.take_paste());
        }
        // A person may press Esc and then `[`, but does not type the rest of a sequence with it.
        let goes_on = matches!(bytes, [b'[', _, ..] | [b'_', b'G', ..] | [b'P', b'>', ..])
            || (awaits_answer && matches!(bytes, [b'[' | b'_' | b'P']));
        if std::mem::take(&mut self.ended_with_escape) && goes_on && (is_prompt || awaits_answer) {
            self.pending.push(ESCAPE);
        }
        for &byte in bytes {
            decoded.extend(self.push(byte));
        }
        if self.pending == [ESCAPE] {
            self.pending.clear();
            self.ended_with_escape = true;
            decoded.push(escape_key());
        }
        decoded
    }

    fn push(&mut self, byte: u8) -> Option<Decoded> {
        if self.pending.starts_with(PASTE_START) {
            if self.pending.len() > LONGEST_PASTE {
                self.pending.remove(self.pending.len() - PASTE_END.len());
            }
            self.pending.push(byte);
            return self.pending.ends_with(PASTE_END).then(|| self.take_paste());
        }
        if self.pending == [ESCAPE] && byte == ESCAPE {
            return Some(escape_key());
        }
        // A control character ends whatever was under way, so that Ctrl-C always gets through.
        let breaks_off = byte < b' ' && !(is_string(&self.pending) && byte == ESCAPE);
        let breaks_character =
            self.pending.first().is_some_and(|first| !first.is_ascii()) && byte & 0xc0 != 0x80;
        if breaks_off || breaks_character || self.pending.len() > LONGEST_SEQUENCE {
            let was_escape = self.pending == [ESCAPE];
            self.pending.clear();
            if was_escape && byte != 3 {
                return None;
            }
        }
        self.pending.push(byte);
        if !is_whole(&self.pending) || self.pending == PASTE_START {
            return None;
        }
        let sequence = std::mem::take(&mut self.pending);
        Some(key_or_click(&sequence).map_or(Decoded::Other(sequence), Decoded::Input))
    }

    fn take_paste(&mut self) -> Decoded {
        let bytes = std::mem::take(&mut self.pending);
        let text = &bytes[PASTE_START.len()..];
        let text = String::from_utf8_lossy(text.strip_suffix(PASTE_END).unwrap_or(text));
        Decoded::Input(Event::Paste(text.into_owned()))
    }
}

fn escape_key() -> Decoded {
    Decoded::Input(Event::Key(KeyCode::Esc.into()))
}

/// Whether the bytes begin an answer about graphics or the terminal's name, which ends in `Esc \`.
fn is_string(bytes: &[u8]) -> bool {
    matches!(bytes, [ESCAPE, b'_', b'G', ..] | [ESCAPE, b'P', b'>', ..])
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        [ESCAPE] | [ESCAPE, b'[' | b'O' | b'P' | b'_'] | [ESCAPE, b'[', b'['] => false,
        _ if is_string(bytes) => bytes.ends_with(b"\x1b\\"),
        // The oldest mouse report has three raw bytes.
        [ESCAPE, b'[', b'M', rest @ ..] => rest.len() == 3,
        [ESCAPE, b'[', .., last] => *last >= b'@',
        [ESCAPE, character @ ..] | character => {
            !std::str::from_utf8(character).is_err_and(|error| error.error_len().is_none())
        }
    }
}

fn key_or_click(sequence: &[u8]) -> Option<Event> {
    let is_answer = matches!(
        sequence,
        [ESCAPE, b'_' | b'P', ..]
            | [ESCAPE, b'[', b'?' | b'>', ..]
            | [ESCAPE, b'[', .., b'R' | b't']
    );
    // Places count from 1, and the parser subtracts that unchecked.
    let mut places = sequence.split(|byte| b";Mm".contains(byte)).skip(1);
    let is_nowhere = (matches!(sequence, [.., b'M' | b'm'])
        && places.any(|it| it.starts_with(b"0")))
        || (sequence.starts_with(b"\x1b[M") && sequence[4..].contains(&b' '));
    if is_answer || is_nowhere {
        return None;
    }
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(sequence).ok()??).ok()
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    const ANSWERS: &[u8] = b"\x1b[1;3R\x1bP>|kitty(0.26.5)\x1b\\\x1b[>1;4000;26c\
          \x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?1;0;256S\x1b[?1016;2$y\x1b[?62;4;22c";

    fn key(code: KeyCode) -> Decoded {
        Decoded::Input(Event::Key(code.into()))
    }

    #[test]
    fn answers_are_no_keys_wherever_they_are_cut() {
        let start = Instant::now();
        for size in 1..=ANSWERS.len() {
            let (mut decoder, mut decoded) = (Decoder::default(), Vec::new());
            for (piece, second) in ANSWERS.chunks(size).chain([&b"j"[..]]).zip(0..) {
                decoded.extend(decoder.feed(piece, start + Duration::from_secs(second), true));
            }
            decoded.retain(|it| *it != escape_key());
            assert_eq!(decoded.pop(), Some(key(KeyCode::Char('j'))));
            let answers = decoded.iter().filter(|it| matches!(it, Decoded::Other(_)));
            assert_eq!((answers.count(), decoded.len()), (8, 8), "in pieces of {size}");
        }
    }

    #[test]
    fn a_paste_without_an_end_gives_way_to_ctrl_c_at_once_and_to_other_keys_after_a_pause() {
        let (start, paste) = (Instant::now(), Decoded::Input(Event::Paste("abc".into())));
        let interrupt = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
        for (bytes, pause, then) in
            [(b"\x03", 0, Decoded::Input(interrupt)), (b"j", 1, key(KeyCode::Char('j')))]
        {
            let mut decoder = Decoder::default();
            assert_eq!(decoder.feed(b"\x1b[200~abc", start, false), []);
            let later = start + Duration::from_secs(pause);
            assert_eq!(decoder.feed(bytes, later, false), [paste.clone(), then]);
        }
    }

    #[test]
    fn keys_are_read_across_reads() {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        let pieces: [&[u8]; 6] =
            [b"\x1b[", b"A\xd1", b"\x86\x1b\x1b", b"[", b"\xff\xd1", b"w\x1bOQ"];
        let decoded = pieces.iter().flat_map(|piece| decoder.feed(piece, now, false));
        let keys: Vec<_> = decoded.filter(|it| matches!(it, Decoded::Input(_))).collect();
        let codes = [
            KeyCode::Up,
            KeyCode::Char('ц'),
            KeyCode::Esc,
            KeyCode::Esc,
            KeyCode::Char('['),
            KeyCode::Char('w'),
            KeyCode::F(2),
        ];
        assert_eq!(keys, codes.map(key));
    }

    #[test]
    fn any_bytes_leave_ctrl_c_working() {
        let mut rng = fastrand::Rng::with_seed(6);
        let alphabet = b"\x1b\x1b\x1b[[[<<MMm_GP>;;0012~O \xe4\x80u?";
        for _ in 0..20_000 {
            let (mut decoder, now) = (Decoder::default(), Instant::now());
            let noise: Vec<_> =
                (0..rng.usize(..12)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect();
            decoder.feed(&noise, now, rng.bool());
            let last = decoder.feed(b"\x03", now, false).pop();
            assert!(
                matches!(&last, Some(Decoded::Input(event)) if crate::input::is_control(event, 'c')),
                "{noise:?}"
            );
        }
    }
}
