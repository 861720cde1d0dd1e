//! Text from users, files and peers, made safe to show.
//!
//! Widths are counted in terminal cells, and no control code survives.
//!
//! ```
//! use gomoku_text::{clipped, one_line, padded, wrapped};
//!
//! assert_eq!(one_line("Ann\n\x1b[2J"), "Ann \u{fffd}[2J");
//! assert_eq!(clipped("五目並べ", 7), "五目..");
//! assert_eq!(padded("五目", 6), "五目  ");
//! assert_eq!(wrapped("five in a row", 7, 2), ["five in", "a row"]);
//! ```

use std::fmt::Display;

use textwrap::{WordSeparator, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether a terminal would act on the character, or reorder the text around it.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line: white space becomes spaces and other control characters U+FFFD.
///
/// ```
/// assert_eq!(gomoku_text::one_line("two\nlines\x07"), "two lines\u{fffd}");
/// ```
pub fn one_line(text: &str) -> String {
    let shown = |c: char| match (is_control(c), c.is_whitespace()) {
        (false, _) => c,
        (true, true) => ' ',
        (true, false) => char::REPLACEMENT_CHARACTER,
    };
    if text.contains(is_control) { text.chars().map(shown).collect() } else { text.to_owned() }
}

/// The start of the text that `columns` cells can possibly hold, so that huge texts cost nothing.
fn at_most(text: &str, columns: usize) -> &str {
    /// A family emoji has seven characters in two cells.
    const CHARACTERS_A_CELL: usize = 8;
    let end = text.char_indices().nth(columns * CHARACTERS_A_CELL + 1);
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// As many whole graphemes of [`one_line`] as fit `columns` terminal cells.
///
/// ```
/// assert_eq!(gomoku_text::leading("五目並べ", 5), "五目");
/// ```
pub fn leading(text: &str, columns: usize) -> String {
    let mut width = 0;
    let fits = |grapheme: &&str| {
        width += grapheme.width();
        width <= columns
    };
    one_line(at_most(text, columns)).graphemes(true).take_while(fits).collect()
}

/// [`one_line`], cut to `columns` terminal cells with `..` at the cut.
///
/// ```
/// assert_eq!(gomoku_text::clipped("five in a row", 9), "five in..");
/// ```
pub fn clipped(text: &str, columns: usize) -> String {
    let start = at_most(text, columns);
    match one_line(start) {
        line if start.len() == text.len() && line.width() <= columns => line,
        line => leading(&line, columns.saturating_sub(2)) + &".."[..columns.min(2)],
    }
}

/// At most `most` lines of `columns` cells, broken where Unicode allows, with `..` at a cut.
///
/// ```
/// assert_eq!(gomoku_text::wrapped("five in a row wins", 10, 1), ["five in .."]);
/// ```
pub fn wrapped(text: &str, columns: usize, most: usize) -> Vec<String> {
    let start = at_most(text, (most + 1) * columns);
    // Unicode lets Korean break within a word, which is hard to read.
    let is_korean = start.contains(|c| matches!(c, '가'..='힣'));
    let options = textwrap::Options::new(columns.max(1))
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(if is_korean {
            WordSeparator::AsciiSpace
        } else {
            WordSeparator::UnicodeBreakProperties
        });
    let wrap = |line| -> Vec<String> {
        textwrap::wrap(&one_line(line), &options).into_iter().map(Into::into).collect()
    };
    let mut lines: Vec<_> = start.lines().flat_map(wrap).take(most + 1).collect();
    if lines.len() > most || start.len() < text.len() {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            *last = leading(last, columns.saturating_sub(3)) + " ..";
        }
    }
    lines
}

/// The text with spaces after it, so that it takes at least `columns` cells.
///
/// ```
/// assert_eq!(gomoku_text::padded("黑", 4), "黑  ");
/// ```
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// [`padded`], with the spaces before it.
///
/// ```
/// assert_eq!(gomoku_text::padded_left("黑", 4), "  黑");
/// ```
pub fn padded_left(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}

/// The ASCII character behind a full-width one, as Chinese and Japanese input methods type them.
///
/// ```
/// assert_eq!(gomoku_text::narrow('Ｈ'), Some('H'));
/// assert_eq!(gomoku_text::narrow('H'), None);
/// ```
pub fn narrow(wide: char) -> Option<char> {
    match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - u32::from('！') + u32::from('!')),
        '\u{3000}' => Some(' '),
        _ => None,
    }
}

/// The text as a search compares it: in lower case, and as it is typed on a plain keyboard, so
/// that `dvorak` finds Dvořák. Chinese, Japanese and Korean stay, as many of their words sound alike.
///
/// ```
/// assert_eq!(gomoku_text::folded("Dvořák 王"), "dvorak 王");
/// ```
pub fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() || (c.is_alphabetic() && c.width() == Some(2) && narrow(c).is_none()) {
            plain.push(c);
        } else {
            plain.push_str(any_ascii::any_ascii_char(c));
        }
    }
    plain.make_ascii_lowercase();
    plain
}

/// Enough of the text to recognise it in a message.
///
/// ```
/// assert_eq!(gomoku_text::excerpt(&"x".repeat(1000)).len(), 40);
/// ```
pub fn excerpt(text: &str) -> String {
    clipped(text, 40)
}

/// The option that displays as `name`, in any letter case.
///
/// ```
/// assert_eq!(gomoku_text::by_name([true, false], " TRUE"), Some(true));
/// ```
pub fn by_name<T: Display>(options: impl IntoIterator<Item = T>, name: &str) -> Option<T> {
    let mut options = options.into_iter();
    options.find(|option| option.to_string().eq_ignore_ascii_case(name.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_do_not_survive() {
        assert_eq!(one_line("a\x1b[2J\u{9b}\u{202e}\r\nb"), "a�[2J��  b");
    }

    #[test]
    fn folding_leaves_what_a_plain_keyboard_types() {
        assert_eq!(folded("Dvořák Łukasz ＶＣＦ Café cafe\u{301}"), "dvorak lukasz vcf cafe cafe");
        assert_eq!(["Фёдоров", "ФЕДОРОВ"].map(folded), ["fedorov"; 2]);
        assert_eq!(folded("王 汪 はば 흑"), "王 汪 はば 흑");
    }

    #[test]
    fn clipping_counts_cells() {
        assert_eq!(clipped("五目並べ", 8), "五目並べ");
        assert_eq!(clipped("五目並べ", 7), "五目..");
        assert_eq!(clipped("abc", 0), "");
    }

    #[test]
    fn a_grapheme_is_kept_whole_and_counted_once() {
        let family = "👨\u{200d}👩\u{200d}👧";
        assert_eq!(clipped(&format!("{family}e\u{301}"), 3), format!("{family}e\u{301}"));
        assert_eq!(clipped(&format!("a{family}bcd"), 4), "a..");
        assert_eq!(leading("❤\u{fe0f}x", 2), "❤\u{fe0f}");
    }

    #[test]
    fn wrapping_breaks_between_words_and_between_ideographs() {
        assert_eq!(wrapped("five in a row", 7, 3), ["five in", "a row"]);
        assert_eq!(wrapped("五目並べ", 5, 3), ["五目", "並べ"]);
        assert_eq!(wrapped("黑方获胜。白方（你）", 8, 3), ["黑方获", "胜。白方", "（你）"]);
        assert_eq!(wrapped("흑이 이깁니다.", 10, 3), ["흑이", "이깁니다."]);
        assert_eq!(wrapped(&"word ".repeat(1_000_000), 12, 2), ["word word", "word word .."]);
    }
}
