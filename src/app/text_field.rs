//! Text that is being typed.

use ratatui::style::{Modifier, Style};
use ratatui_textarea::{CursorMove, DataCursor, Key, TextArea, WrapMode};
use unicode_segmentation::UnicodeSegmentation;

use super::{Command, Input};
use crate::text;

pub(crate) struct TextField {
    pub editor: Box<TextArea<'static>>,
    /// In characters.
    limit: usize,
    has_lines: bool,
}

impl TextField {
    /// Marks the caret's cell in a frame. The terminal's own cursor goes there, since that is
    /// where an input method draws.
    pub const CARET: Modifier = Modifier::RAPID_BLINK;

    /// One line, with the cursor after `text`.
    pub(super) fn new(text: &str, limit: usize) -> Self {
        let mut editor = Box::new(TextArea::default());
        editor.set_cursor_style(Style::new().add_modifier(Self::CARET));
        editor.set_cursor_line_style(Style::new());
        editor.insert_str(text::one_line(text));
        Self { editor, limit, has_lines: false }
    }

    /// One line, in which the first key that is typed replaces `text`.
    pub(super) fn selected(text: &str, limit: usize) -> Self {
        let mut field = Self::new(text, limit);
        field.editor.set_selection_style(Style::new().underlined());
        field.editor.select_all();
        field
    }

    /// Several lines that wrap, with room for 32,768 more characters.
    pub(super) fn lines(text: &str) -> Self {
        let mut field =
            Self { has_lines: true, ..Self::new("", text.chars().count() + (32 << 10)) };
        field.editor.set_wrap_mode(WrapMode::WordOrGlyph);
        field.editor.insert_str(text);
        field
    }

    pub fn text(&self) -> String {
        self.editor.lines().join("\n")
    }

    /// The editor steps and erases by characters, and a person by what looks like one.
    fn edit(&mut self, edit: &ratatui_textarea::Input) {
        let DataCursor(row, column) = self.editor.cursor();
        let line = &self.editor.lines()[row];
        let caret = line.char_indices().nth(column).map_or(line.len(), |(at, _)| at);
        let length = |grapheme: Option<&str>| grapheme.map_or(0, |it| it.chars().count());
        let before = length(line[..caret].graphemes(true).next_back());
        let after = length(line[caret..].graphemes(true).next());
        let jump = |column: usize| CursorMove::Jump(row as u16, column as u16);
        match edit.key {
            _ if self.editor.is_selecting() => _ = self.editor.input(edit.clone()),
            Key::Left if before > 1 => self.editor.move_cursor(jump(column - before)),
            Key::Right if after > 1 => self.editor.move_cursor(jump(column + after)),
            Key::Backspace if before > 1 => {
                for _ in 0..before {
                    self.editor.delete_char();
                }
            }
            Key::Delete if after > 1 => _ = self.editor.delete_str(after),
            _ => _ = self.editor.input(edit.clone()),
        }
    }

    /// Says whether the input is one for a field.
    pub(super) fn input(&mut self, input: &Input) -> bool {
        match input {
            Input::Text(typed) => {
                let room = self.limit.saturating_sub(self.text().chars().count());
                let typed: String =
                    typed.trim_end_matches(['\r', '\n']).chars().take(room).collect();
                // Terminals paste a line break as a carriage return.
                let typed = typed.replace("\r\n", "\n");
                let lines: Vec<_> = typed.split(['\r', '\n']).map(text::one_line).collect();
                self.editor.insert_str(lines.join(if self.has_lines { "\n" } else { " " }));
            }
            Input::Edit(key) => self.edit(key),
            _ if !self.has_lines => return false,
            Input::Command(Command::Accept) => self.editor.insert_newline(),
            Input::Command(Command::Up) | Input::Scroll(..0) => {
                self.editor.move_cursor(CursorMove::Up);
            }
            Input::Command(Command::Down) | Input::Scroll(_) => {
                self.editor.move_cursor(CursorMove::Down);
            }
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_step_over_and_erase_whole_graphemes() {
        let mut field = TextField::new("a👨\u{200d}👩\u{200d}👧e\u{301}🇯🇵", 24);
        let mut after = |keys: &[Key]| {
            for &key in keys {
                field.input(&Input::Edit(ratatui_textarea::Input { key, ..Default::default() }));
            }
            field.text()
        };
        assert_eq!(after(&[Key::Backspace]), "a👨\u{200d}👩\u{200d}👧e\u{301}");
        assert_eq!(after(&[Key::Left, Key::Backspace]), "ae\u{301}");
        assert_eq!(after(&[Key::Right, Key::Left, Key::Delete]), "a");
    }
}
