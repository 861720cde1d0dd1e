//! What keyboards, word processors and web pages make of the characters of a list.

/// The ASCII character that this one is typed for, by an East Asian keyboard or a word processor.
pub(super) fn plain(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '【' | '〔' | '「' | '『' | '《' | '«' => '[',
        '】' | '〕' | '」' | '』' | '》' | '»' => ']',
        '“' | '”' => '"',
        '’' => '\'',
        '×' => 'x',
        _ if c.is_whitespace() && c != '\n' => ' ',
        _ => c,
    }
}

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}
