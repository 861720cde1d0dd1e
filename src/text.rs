//! Text from users, files and peers, made safe to show.

use std::fmt::Display;

use unicode_width::UnicodeWidthChar;

/// Whether a terminal would act on the character, or reorder the text around it.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line: white space becomes spaces and other control characters U+FFFD.
pub(crate) fn one_line(text: &str) -> String {
    let shown = |c: char| match (is_control(c), c.is_whitespace()) {
        (false, _) => c,
        (true, true) => ' ',
        (true, false) => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

/// [`one_line`], cut to `columns` terminal cells with `..` at the cut.
pub(crate) fn clipped(text: &str, columns: usize) -> String {
    // Marks of no width cannot make the result unbounded.
    let end = text.char_indices().nth(columns * 4 + 1).map_or(text.len(), |(at, _)| at);
    let mut line = one_line(&text[..end]);
    let width = |line: &str| line.chars().filter_map(UnicodeWidthChar::width).sum::<usize>();
    if end < text.len() || width(&line) > columns {
        while width(&line) + 2 > columns && line.pop().is_some() {}
        line.push_str(&".."[..columns.min(2)]);
    }
    line
}

/// Enough of the text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    clipped(text, 40)
}

/// The option that displays as `name`, in any letter case.
pub(crate) fn by_name<T: Display>(options: impl IntoIterator<Item = T>, name: &str) -> Option<T> {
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
    fn clipping_counts_cells() {
        assert_eq!(clipped("五目並べ", 8), "五目並べ");
        assert_eq!(clipped("五目並べ", 7), "五目..");
        assert_eq!(clipped("abc", 0), "");
    }
}
