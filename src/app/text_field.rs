//! Text that is being typed.

use ratatui::style::Style;
use ratatui_textarea::TextArea;

use super::Input;
use crate::text;

pub(crate) struct TextField {
    pub editor: Box<TextArea<'static>>,
    /// In characters.
    limit: usize,
}

impl TextField {
    /// One line, with the cursor after `text`.
    pub(super) fn new(text: &str, limit: usize) -> Self {
        let mut editor = Box::new(TextArea::default());
        editor.set_cursor_line_style(Style::new());
        editor.insert_str(text::one_line(text));
        Self { editor, limit }
    }

    pub fn text(&self) -> String {
        self.editor.lines().join("\n")
    }

    pub(super) fn input(&mut self, input: &Input) {
        match input {
            Input::Text(typed) => {
                let room = self.limit.saturating_sub(self.text().chars().count());
                let typed: String =
                    typed.trim_end_matches(['\r', '\n']).chars().take(room).collect();
                self.editor.insert_str(text::one_line(&typed));
            }
            Input::Edit(key) => _ = self.editor.input(key.clone()),
            _ => {}
        }
    }
}
